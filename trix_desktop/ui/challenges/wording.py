"""Challenges, in words."""

from trix_desktop.bots.edition import bots_version
from trix_desktop.contests.challenge import Challenge, Outcome, in_place_of_people, lead
from trix_desktop.contests.codes import BadCode, Damage
from trix_desktop.contests.daily import Daily
from trix_desktop.contests.lines import Line
from trix_desktop.contests.parting import Parting
from trix_desktop.rules.board import Step
from trix_desktop.rules.contracts import LAYOUT
from trix_desktop.rules.seats import SEATS
from trix_desktop.rules.variants import Rules
from trix_desktop.storage.challenges import Duel, RunningScore
from trix_desktop.ui.wording import games, words
from trix_desktop.ui.wording.message import Message
from trix_desktop.ui.wording.words import translate


def game_name(key: str, rules: Rules) -> str:
    if daily := Daily.with_key(key):
        return words.listed([games.daily_name(daily), games.full_name(rules)])
    return games.full_name(rules)


def terms(challenge: Challenge) -> str:
    rules, seated = challenge.line.record.rules, challenge.players(challenge.line.person)
    parts = [
        game_name(challenge.key, rules),
        translate("challenges", "%Ln deal(s)", None, rules.schedule.deal_count),
        games.bots_name([each.level for each in seated if each.level]),
    ]
    return words.SEPARATOR.join(parts)


def differences(challenge: Challenge) -> list[str]:
    """Returns each way in which a game with these cards is not the one that its sender had."""
    line, notes = challenge.line, []
    if sum(each.level is None for each in line.players) > 1:
        text = translate(
            "challenges",
            "This game was played among people. Their seats repeat their plays until yours "
            "differs, and then {level} takes over for the rest of the deal.",
        )
        notes.append(text.format(level=words.level_name(in_place_of_people(line.record.rules))))
    if line.result.assisted:
        notes.append(status_in_full(Outcome.ASSISTED))
    elif line.result.bots != bots_version() and Daily.with_key(challenge.key):
        notes.append(status_in_full(Outcome.OTHER_BOTS))
    elif line.result.bots != bots_version():
        notes.append(
            translate(
                "challenges",
                "Its sender has other bots. Ours repeat their plays until yours differs.",
            )
        )
    return notes


def status(outcome: Outcome) -> str:
    return {
        Outcome.UNANSWERED: translate("challenges", "No answer yet"),
        Outcome.TO_PLAY: translate("challenges", "Your turn"),
        Outcome.IN_PLAY: translate("history", "In play"),
        Outcome.WON: translate("standing", "Won"),
        Outcome.DRAWN: translate("standing", "Draw"),
        Outcome.LOST: translate("standing", "Lost"),
        Outcome.GIVEN_UP: translate("history", "Abandoned"),
    }.get(outcome) or translate("challenges", "Not counted")


def status_in_full(outcome: Outcome) -> str:
    """Returns why the points alone did not settle a challenge, or nothing if they did."""
    return {
        Outcome.GIVEN_UP: translate("challenges", "An abandoned attempt counts as a loss."),
        Outcome.SEEN: translate(
            "challenges", "Your history has these cards already, so you cannot play them blind."
        ),
        Outcome.ASSISTED: translate(
            "challenges", "A game with help or a second try stays out of the running score."
        ),
        Outcome.OTHER_BOTS: translate(
            "challenges", "The bots' versions differ, so it stays out of the running score."
        ),
    }.get(outcome, "")


def verdict(duel: Duel) -> str:
    theirs = duel.theirs.line
    if duel.own is None or status_in_full(duel.outcome):
        return status(duel.outcome)
    ahead = lead(theirs.record.rules, duel.own.result.total, theirs.result.total)
    if ahead > 0:
        return translate("challenges", "You win by %Ln point(s)!", None, ahead)
    if ahead < 0:
        return translate("challenges", "You lose by %Ln point(s)", None, -ahead)
    return translate("challenges", "It is a draw")


def running_score(score: RunningScore) -> str:
    text = translate("challenges", "Won {won}, drawn {drawn}, lost {lost}")
    won, drawn, lost = map(words.number, (score.won, score.drawn, score.lost))
    return text.format(won=won, drawn=drawn, lost=lost)


def where_parted(parting: Parting | None, line: Line, number: int) -> str:
    if parting is None:
        return translate("challenges", "Nowhere: the same play")
    if parting.step is Step.NAMING:
        return translate("challenges", "The contract")
    if parting.moves is None:
        return translate("challenges", "Doubling")
    layout = line.record.deals[number].contract == LAYOUT.key
    text = translate("challenges", "Turn {number}")
    text = text if layout else translate("challenges", "Trick {number}")
    when = text.format(number=words.number(parting.moves // len(SEATS) + 1))
    if parting.seat == line.seat:
        return when
    return words.listed([when, translate("challenges", "at another seat")])


def message(challenge: Challenge, answering: Line | None) -> str:
    """Returns the words that go to the chat above the code."""
    line = challenge.line
    if answering:
        text = translate("challenges", "The same cards in Trix: my {own} against your {theirs}.")
        own, theirs = (words.signed(each.result.total) for each in (line, answering))
        first = text.format(own=own, theirs=theirs)
    else:
        text = translate("challenges", "Beat my score in Trix with my cards: {points} ({game}).")
        game = game_name(challenge.key, line.record.rules)
        first = text.format(points=words.signed(line.result.total), game=game)
    how = translate("challenges", "Copy this message, and paste it under More, Challenges.")
    return f"{first}\n{how}"


def about_bad_code(fault: BadCode) -> Message:
    again = translate("challenges", "Copy the whole message again, or ask for it as a file.")
    cause = {
        Damage.NO_CODE: translate("challenges", "There is no challenge's code in it."),
        Damage.CUT_SHORT: translate("challenges", "Its code is cut short."),
        Damage.ALTERED: translate("challenges", "Part of its code is missing or has been changed."),
        Damage.NEWER: translate("challenges", "It was made by a newer Trix. Update this one."),
    }[fault.damage]
    text = cause if fault.damage is Damage.NEWER else f"{cause}\n{again}"
    return Message(refusal_title(), text)


def refusal_title() -> str:
    return translate("challenges", "This challenge cannot be opened")


def about_own_code() -> Message:
    return Message(
        translate("challenges", "This is your own challenge"),
        translate("challenges", "Send it to a friend, and paste their answer here."),
    )


def about_having_no_game() -> Message:
    return Message(
        translate("challenges", "Finish a game first"),
        translate("challenges", "Any game that you have played to its end can be a challenge."),
    )
