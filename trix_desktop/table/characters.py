"""The bots' characters, one for each avatar, and what each says on every occasion.

The window and the phones' page both look a line up in the catalogues. Its Arabic is Levantine, and
is what that character would say rather than a translation. No line may speak of a hidden card.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from trix_desktop.table.table_talk import Occasion
from trix_desktop.text import translate


@dataclass(frozen=True)
class Character:
    chattiness: float
    """What it multiplies the chance of each quip by."""
    lines: Mapping[Occasion, str]


# Dallah keeps the café, and looks after everyone.
_DALLAH = Character(
    1.1,
    {
        Occasion.GREETING: translate("quips", "Welcome! The coffee's on."),
        Occasion.ATE_DOUBLED_KING: translate("quips", "Doubled, and bitter as my coffee."),
        Occasion.STUNG: translate("quips", "Ah well. Spilt coffee is lucky."),
        Occasion.DOUBLE_PAID: translate("quips", "Enjoy! It's on the house."),
        Occasion.ESCAPED: translate("quips", "Not a drop spilt."),
        Occasion.PARTNERS_HELP: translate("quips", "Bless your hands, partner."),
        Occasion.PARTNERS_GIFT: translate("quips", "For me? You shouldn't have."),
        Occasion.FIRST_OUT: translate("quips", "All done. Who's for coffee?"),
        Occasion.STUCK: translate("quips", "My coffee's going cold here."),
        Occasion.TREATED: translate("quips", "Now that's hospitality!"),
        Occasion.TEASED: translate("quips", "No more coffee for anyone."),
    },
)
# Yasmin is gentle, and sorry even when winning.
_YASMIN = Character(
    0.9,
    {
        Occasion.GREETING: translate("quips", "A jasmine evening to you all."),
        Occasion.ATE_DOUBLED_KING: translate("quips", "Oh, my poor heart."),
        Occasion.STUNG: translate("quips", "Every rose has its thorn."),
        Occasion.DOUBLE_PAID: translate("quips", "So sorry. I did warn you."),
        Occasion.ESCAPED: translate("quips", "Like a breeze."),
        Occasion.PARTNERS_HELP: translate("quips", "How very kind, partner."),
        Occasion.PARTNERS_GIFT: translate("quips", "Flowers would have been nicer."),
        Occasion.FIRST_OUT: translate("quips", "Do excuse me, everyone."),
        Occasion.STUCK: translate("quips", "I'm wilting over here."),
        Occasion.TREATED: translate("quips", "Oh, how lovely!"),
        Occasion.TEASED: translate("quips", "That wasn't very nice."),
    },
)
# Hilal stays up every night, and is half asleep.
_HILAL = Character(
    0.8,
    {
        Occasion.GREETING: translate("quips", "One game, and then bed."),
        Occasion.ATE_DOUBLED_KING: translate("quips", "Well, that woke me up."),
        Occasion.STUNG: translate("quips", "I only shut my eyes a second."),
        Occasion.DOUBLE_PAID: translate("quips", "Sweet dreams."),
        Occasion.ESCAPED: translate("quips", "Even half asleep!"),
        Occasion.PARTNERS_HELP: translate("quips", "Good thing one of us is awake."),
        Occasion.PARTNERS_GIFT: translate("quips", "Which of us is the sleepy one?"),
        Occasion.FIRST_OUT: translate("quips", "Wake me for the next deal."),
        Occasion.STUCK: translate("quips", "I'll just have a nap, then."),
        Occasion.TREATED: translate("quips", "That'll keep me up till dawn."),
        Occasion.TEASED: translate("quips", "Quietly. People are sleeping."),
    },
)
# Rumman has a short fuse.
_RUMMAN = Character(
    1.2,
    {
        Occasion.GREETING: translate("quips", "Tonight I spare nobody."),
        Occasion.ATE_DOUBLED_KING: translate("quips", "Doubled?! Who dealt this?"),
        Occasion.STUNG: translate("quips", "Why is it always me?"),
        Occasion.DOUBLE_PAID: translate("quips", "Eat it, and like it!"),
        Occasion.ESCAPED: translate("quips", "Ha! Not this time!"),
        Occasion.PARTNERS_HELP: translate("quips", "That's my partner!"),
        Occasion.PARTNERS_GIFT: translate("quips", "I'm on YOUR side!"),
        Occasion.FIRST_OUT: translate("quips", "Out of my way!"),
        Occasion.STUCK: translate("quips", "Who's sitting on my cards?!"),
        Occasion.TREATED: translate("quips", "Fine. I'm calm. I'm calm."),
        Occasion.TEASED: translate("quips", "Laugh. Your turn is coming."),
    },
)
# Arza has seen it all, and says little.
_ARZA = Character(
    0.6,
    {
        Occasion.GREETING: translate("quips", "Let us begin."),
        Occasion.ATE_DOUBLED_KING: translate("quips", "I have stood through worse."),
        Occasion.STUNG: translate("quips", "It will pass."),
        Occasion.DOUBLE_PAID: translate("quips", "Patience pays."),
        Occasion.ESCAPED: translate("quips", "As I reckoned."),
        Occasion.PARTNERS_HELP: translate("quips", "Well brought up."),
        Occasion.PARTNERS_GIFT: translate("quips", "We shall speak later."),
        Occasion.FIRST_OUT: translate("quips", "Slow and sure."),
        Occasion.STUCK: translate("quips", "I have all night."),
        Occasion.TREATED: translate("quips", "May it always be so."),
        Occasion.TEASED: translate("quips", "We shall see who laughs last."),
    },
)
# Fanous makes a joke of everything.
_FANOUS = Character(
    1.3,
    {
        Occasion.GREETING: translate("quips", "I light up any table."),
        Occasion.ATE_DOUBLED_KING: translate("quips", "A double helping! I was hungry."),
        Occasion.STUNG: translate("quips", "There goes my diet."),
        Occasion.DOUBLE_PAID: translate("quips", "Special delivery!"),
        Occasion.ESCAPED: translate("quips", "Missed me by a whisker!"),
        Occasion.PARTNERS_HELP: translate("quips", "Just what I wished for!"),
        Occasion.PARTNERS_GIFT: translate("quips", "But it isn't my birthday!"),
        Occasion.FIRST_OUT: translate("quips", "Last one out gets the lights."),
        Occasion.STUCK: translate("quips", "Pass. I'm just the decoration."),
        Occasion.TREATED: translate("quips", "Is this a bribe? I accept."),
        Occasion.TEASED: translate("quips", "Hey, I do the jokes here."),
    },
)
# Oud hears music in everything.
_OUD = Character(
    1.0,
    {
        Occasion.GREETING: translate("quips", "Let me tune up first."),
        Occasion.ATE_DOUBLED_KING: translate("quips", "This calls for a sad song."),
        Occasion.STUNG: translate("quips", "A wrong note."),
        Occasion.DOUBLE_PAID: translate("quips", "Music to my ears."),
        Occasion.ESCAPED: translate("quips", "Right on the beat."),
        Occasion.PARTNERS_HELP: translate("quips", "What a duet!"),
        Occasion.PARTNERS_GIFT: translate("quips", "We're playing different songs."),
        Occasion.FIRST_OUT: translate("quips", "And that's the finale."),
        Occasion.STUCK: translate("quips", "O night, O long night…"),
        Occasion.TREATED: translate("quips", "This song's for you."),
        Occasion.TEASED: translate("quips", "Everyone's a critic."),
    },
)
# Najma is the star, and knows it.
_NAJMA = Character(
    1.1,
    {
        Occasion.GREETING: translate("quips", "The star is here. You may begin."),
        Occasion.ATE_DOUBLED_KING: translate("quips", "Nobody saw that. Nobody!"),
        Occasion.STUNG: translate("quips", "It's the evil eye, I tell you."),
        Occasion.DOUBLE_PAID: translate("quips", "No applause, please."),
        Occasion.ESCAPED: translate("quips", "You can't catch a star."),
        Occasion.PARTNERS_HELP: translate("quips", "You're learning from me."),
        Occasion.PARTNERS_GIFT: translate("quips", "I only accept real diamonds."),
        Occasion.FIRST_OUT: translate("quips", "First, naturally."),
        Occasion.STUCK: translate("quips", "A star, kept waiting?"),
        Occasion.TREATED: translate("quips", "Ah, my fans!"),
        Occasion.TEASED: translate("quips", "Jealous, all of you."),
    },
)

CHARACTERS = (_DALLAH, _YASMIN, _HILAL, _RUMMAN, _ARZA, _FANOUS, _OUD, _NAJMA)
"""By avatar."""
