<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Charts</name>
    <message numerus="yes">
        <source>%Ln assisted game(s) are not counted here.</source>
        <translation>
            <numerusform>%Ln assisted game is not counted here.</numerusform>
            <numerusform>%Ln assisted games are not counted here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DealResultPanel</name>
    <message numerus="yes">
        <source>The game goes on in %Ln second(s)</source>
        <translation>
            <numerusform>The game goes on in %Ln second</numerusform>
            <numerusform>The game goes on in %Ln seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FamilyView</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %Ln game(s) to get a place.</source>
        <translation>
            <numerusform>It takes %Ln game to get a place.</numerusform>
            <numerusform>It takes %Ln games to get a place.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %Ln day(s).</source>
        <translation>
            <numerusform>Your streak is %Ln day.</numerusform>
            <numerusform>Your streak is %Ln days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LobbyPanel</name>
    <message numerus="yes">
        <source>Waiting for %Ln more player(s).</source>
        <translation>
            <numerusform>Waiting for %Ln more player.</numerusform>
            <numerusform>Waiting for %Ln more players.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MissedPlays</name>
    <message numerus="yes">
        <source>%Ln earlier deal(s): see Scores</source>
        <translation>
            <numerusform>%Ln earlier deal: see Scores</numerusform>
            <numerusform>%Ln earlier deals: see Scores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message numerus="yes">
        <source>Double %Ln card(s)</source>
        <translation>
            <numerusform>Double %Ln card</numerusform>
            <numerusform>Double %Ln cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingView</name>
    <message numerus="yes">
        <source>From %Ln game(s)</source>
        <translation>
            <numerusform>From %Ln game</numerusform>
            <numerusform>From %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln assisted game(s) are not counted here.</source>
        <translation>
            <numerusform>%Ln assisted game is not counted here.</numerusform>
            <numerusform>%Ln assisted games are not counted here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TransferPanel</name>
    <message numerus="yes">
        <source>%Ln game(s) exported.</source>
        <translation>
            <numerusform>%Ln game was exported.</numerusform>
            <numerusform>%Ln games were exported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had no finished deal to export.</source>
        <translation>
            <numerusform>%Ln game had no finished deal to export.</numerusform>
            <numerusform>%Ln games had no finished deal to export.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) added to your history. No chips move.</source>
        <translation>
            <numerusform>%Ln game was added to your history. Your chips are unchanged.</numerusform>
            <numerusform>%Ln games were added to your history. Your chips are unchanged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) already in your history.</source>
        <translation>
            <numerusform>%Ln game was already in your history.</numerusform>
            <numerusform>%Ln games were already in your history.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be imported:</source>
        <translation>
            <numerusform>%Ln file could not be imported:</numerusform>
            <numerusform>%Ln files could not be imported:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calendar</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>Day %Ln of a streak</numerusform>
            <numerusform>%Ln days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>challenges</name>
    <message numerus="yes">
        <source>%Ln deal(s)</source>
        <translation>
            <numerusform>%Ln deal</numerusform>
            <numerusform>%Ln deals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win by %Ln point(s)!</source>
        <translation>
            <numerusform>You win by %Ln point!</numerusform>
            <numerusform>You win by %Ln points!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose by %Ln point(s)</source>
        <translation>
            <numerusform>You lose by %Ln point</numerusform>
            <numerusform>You lose by %Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>evening</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The evening, after %Ln game(s)</source>
        <translation>
            <numerusform>The evening, after %Ln game</numerusform>
            <numerusform>The evening, after %Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>explanation</name>
    <message numerus="yes">
        <source>%Ln queen(s)</source>
        <translation>
            <numerusform>%Ln queen</numerusform>
            <numerusform>%Ln queens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diamond(s)</source>
        <translation>
            <numerusform>%Ln diamond</numerusform>
            <numerusform>%Ln diamonds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>games</name>
    <message numerus="yes">
        <source>About %Ln minute(s).</source>
        <translation>
            <numerusform>About %Ln minute.</numerusform>
            <numerusform>About %Ln minutes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>notices</name>
    <message numerus="yes">
        <source>%Ln game(s) could not be recovered.</source>
        <translation>
            <numerusform>%Ln game could not be recovered.</numerusform>
            <numerusform>%Ln games could not be recovered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) to your chips could not be recovered.</source>
        <translation>
            <numerusform>%Ln change to your chips could not be recovered.</numerusform>
            <numerusform>%Ln changes to your chips could not be recovered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>odds</name>
    <message numerus="yes">
        <source>%Ln time(s) in {all}</source>
        <translation>
            <numerusform>%Ln time in {all}</numerusform>
            <numerusform>%Ln times in {all}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>phone</name>
    <message numerus="yes">
        <source>Waiting for %Ln player(s) to come back.</source>
        <translation>
            <numerusform>Waiting for %Ln player to come back.</numerusform>
            <numerusform>Waiting for %Ln players to come back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) played for you:</source>
        <translation>
            <numerusform>%Ln card was played for you:</numerusform>
            <numerusform>%Ln cards were played for you:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rating</name>
    <message numerus="yes">
        <source>Steady over your last %Ln game(s).</source>
        <translation>
            <numerusform>Steady over your last game.</numerusform>
            <numerusform>Steady over your last %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up {change} over your last %Ln game(s), mostly from better play in {contract}.</source>
        <translation>
            <numerusform>Up {change} over your last game, mostly from better play in {contract}.</numerusform>
            <numerusform>Up {change} over your last %Ln games, mostly from better play in {contract}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Down {change} over your last %Ln game(s), mostly from points lost in {contract}.</source>
        <translation>
            <numerusform>Down {change} over your last game, mostly from points lost in {contract}.</numerusform>
            <numerusform>Down {change} over your last %Ln games, mostly from points lost in {contract}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reasons</name>
    <message numerus="yes">
        <source>It is worth about %Ln point(s) more.</source>
        <translation>
            <numerusform>It is worth about %Ln point more.</numerusform>
            <numerusform>It is worth about %Ln points more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>result</name>
    <message numerus="yes">
        <source>You gain %Ln point(s)</source>
        <translation>
            <numerusform>You gain %Ln point</numerusform>
            <numerusform>You gain %Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This deal costs you %Ln point(s)</source>
        <translation>
            <numerusform>This deal costs you %Ln point</numerusform>
            <numerusform>This deal costs you %Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>words</name>
    <message numerus="yes">
        <source>%Ln trick(s)</source>
        <translation>
            <numerusform>%Ln trick</numerusform>
            <numerusform>%Ln tricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln card</numerusform>
            <numerusform>%Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chip(s)</source>
        <translation>
            <numerusform>%Ln chip</numerusform>
            <numerusform>%Ln chips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln second</numerusform>
            <numerusform>%Ln seconds</numerusform>
        </translation>
    </message>
</context>
</TS>
