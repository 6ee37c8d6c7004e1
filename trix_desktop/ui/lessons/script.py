"""What the guide says in each lesson. Names and points are filled in from the position."""

from typing import NamedTuple

from trix_desktop.lessons.attempt import Attempt
from trix_desktop.lessons.course import LEARNER
from trix_desktop.rules.contracts import EACH_DIAMOND, EACH_QUEEN, LTOOSH, THE_KING, TREX
from trix_desktop.rules.scores import points_of
from trix_desktop.ui.lessons import tactics_script
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.words import translate


class Lines(NamedTuple):
    teaching: str
    request: str
    outcome: str
    """Said once the task is done."""


def lines(task: str) -> Lines:
    return Lines(*{**_basics(), **_kingdoms(), **tactics_script.lines()}[task])


def filled(text: str, sitting: Attempt) -> str:
    """Fills in a text.

    `{name}` took the latest trick, which gave them `{points}` and the learner `{gain}`.
    """
    facts = {
        "king": words.signed(THE_KING.points),
        "queen": words.signed(EACH_QUEEN.points),
        "diamond": words.signed(EACH_DIAMOND.points),
        "trick": words.signed(LTOOSH.per_trick),
        "bonuses": words.listed([words.signed(bonus) for bonus in TREX.bonuses]),
    }
    board = sitting.game.deal.board
    if board.tricks:
        taker, points = board.trick.leader, points_of(board.scores_in(board.tricks[-1:]))
        facts["name"] = words.player_name(sitting.players[taker])
        facts["points"], facts["gain"] = words.signed(points[taker]), words.signed(points[LEARNER])
    return text.format(**facts)


def summing_up(lesson: str) -> str:
    return {
        "king": translate(
            "lessons",
            "That is the first deal of a game: thirteen tricks, and only the Sheikh counts. It has "
            "one rule of its own: nobody may lead a heart while holding another suit.",
        ),
        "queens": translate(
            "lessons",
            "That is the second deal. Duck the tricks that have a queen in them, and give your own "
            "queens away.",
        ),
        "diamonds": translate(
            "lessons",
            "That is the third deal. Duck as high as you can, and throw high diamonds when you are "
            "out of a suit.",
        ),
        "trex": translate(
            "lessons",
            "Those four deals are a Standard game. Lose little in the first three, earn a lot in "
            "the last, and you win. You are ready to play!",
        ),
        "ltoosh": translate(
            "lessons",
            "A Classic kingdom has five contracts: King of Hearts, Queens, Diamonds, Ltoosh and "
            "Trix. When all are used, the next player owns a kingdom.",
        ),
        "layout": translate(
            "lessons",
            "Open the way for your own cards, and hold back those that others are waiting for, as "
            "long as you have something else to lay.",
        ),
        "complex": translate(
            "lessons",
            "Now you know every contract. In the kingdom games the highest total wins, and you can "
            "play them alone or with a partner.",
        ),
        **tactics_script.summings_up(),
    }[lesson]


def _basics() -> dict[str, Lines]:
    return {
        "follow": Lines(
            translate(
                "lessons",
                "Each of the four players puts down one card, and those four cards are a trick. "
                "The first card sets the suit, and you must follow it if you can.",
            ),
            translate("lessons", "Clubs are led. Click one of your clubs: the bright cards."),
            translate(
                "lessons",
                "The highest card of the led suit takes the trick: yours. From the top come ace, "
                "king, queen, jack, then ten down to two. In this deal a trick costs nothing "
                "unless the king of hearts is in it.",
            ),
        ),
        "lead": Lines(
            translate(
                "lessons",
                "Whoever takes a trick leads to the next. You hold the king of hearts, the Sheikh, "
                "who costs his taker {king}. Running out of a suit will let you get rid of him.",
            ),
            translate("lessons", "Lead your only diamond."),
            translate("lessons", "{name} takes the trick, and you have no diamonds left."),
        ),
        "throw": Lines(
            translate(
                "lessons",
                "Diamonds are led again, and you have none, so you may play any card. A card of "
                "another suit never takes the trick, however high it is.",
            ),
            translate("lessons", "Throw the king of hearts on this trick."),
            translate(
                "lessons", "Well played! {name} takes the trick, and the Sheikh with it: {points}."
            ),
        ),
        "duck": Lines(
            translate(
                "lessons",
                "In this deal each queen costs its taker {queen}, and one is falling in this "
                "trick. To follow suit with a card that loses is called ducking.",
            ),
            translate("lessons", "Duck: play a spade lower than the king."),
            translate(
                "lessons",
                "{name} takes the queen: {points}. The star always marks the card that is winning "
                "the trick.",
            ),
        ),
        "slip_under": Lines(
            translate(
                "lessons",
                "A queen in your hand is a danger, because she may take a trick herself. Under a "
                "king or an ace of her suit, she cannot.",
            ),
            translate("lessons", "Get rid of your queen while it is safe."),
            translate("lessons", "Exactly. The ace wins, so {name} pays for your queen: {points}."),
        ),
        "duck_high": Lines(
            translate(
                "lessons",
                "In this deal every diamond costs {diamond}, small or large. Low cards get you out "
                "of trouble, so save them for when you need them.",
            ),
            translate("lessons", "Play your highest diamond that still loses."),
            translate(
                "lessons",
                "{name} takes four diamonds: {points}. And you still have your lowest for next "
                "time.",
            ),
        ),
        "throw_high": Lines(
            translate(
                "lessons",
                "Spades are led, and you have none. It is a free throw: choose the card that is "
                "most likely to cost you later.",
            ),
            translate("lessons", "Throw your most dangerous diamond."),
            translate(
                "lessons",
                "That king could have taken a whole trick of diamonds for you. Now {name} pays for "
                "it: {points}.",
            ),
        ),
        "take_low": Lines(
            translate(
                "lessons",
                "In Trex everything turns around: you want tricks. From most tricks to fewest, the "
                "players earn {bonuses}.",
            ),
            translate(
                "lessons", "You play last. Take the trick with the lowest card that will do it."
            ),
            translate("lessons", "The trick is yours, and you have kept your ace for another."),
        ),
        "cash": Lines(
            translate(
                "lessons",
                "You lead now. There are no trumps in Trix, so the highest card that is left in a "
                "suit is sure to win when you lead it.",
            ),
            translate("lessons", "Lead a card that nobody can beat."),
            translate(
                "lessons", "Two tricks out of two. The bonuses are paid after the thirteenth."
            ),
        ),
    }


def _kingdoms() -> dict[str, Lines]:
    return {
        "name": Lines(
            translate(
                "lessons",
                "In the kingdom games, whoever is dealt the seven of hearts owns the first "
                "kingdom. The owner names each contract once, in any order.",
            ),
            translate(
                "lessons", "The kingdom is yours, and your cards are mostly low. Name Ltoosh."
            ),
            translate(
                "lessons",
                "In Ltoosh every trick costs {trick}, whatever is in it. Low cards are just what "
                "you need.",
            ),
        ),
        "lead_low": Lines(
            translate(
                "lessons",
                "The owner of the kingdom always plays first. You do not want the trick, so make "
                "the others go above you.",
            ),
            translate("lessons", "Lead a card that nobody can go under."),
            translate(
                "lessons", "They all had to go higher, and {name} pays for the trick: {points}."
            ),
        ),
        "take_high": Lines(
            translate(
                "lessons",
                "Sometimes you cannot duck. Here both of your spades will win, and the trick costs "
                "the same with either.",
            ),
            translate("lessons", "Take it with the card that you least want to keep."),
            translate(
                "lessons",
                "That costs you {points}, but your ace is gone, and the spade that you kept may "
                "still duck.",
            ),
        ),
        "open": Lines(
            translate(
                "lessons",
                "The Trix contract has no tricks. Each player in turn lays one card in a row of "
                "its suit, and only a jack can open a row.",
            ),
            translate("lessons", "Open the row of spades."),
            translate(
                "lessons",
                "The row is open. It grows one card at a time: up to the ace, and down to the two.",
            ),
        ),
        "extend": Lines(
            translate(
                "lessons",
                "The table marks the places where a card fits next. If you have such a card you "
                "must lay one, and if you have none you pass.",
            ),
            translate("lessons", "Lay the card that fits."),
            translate(
                "lessons",
                "Good. The aim is to lay all your cards first. In the order of going out, the "
                "players earn {bonuses}.",
            ),
        ),
        "hold_back": Lines(
            translate(
                "lessons",
                "Now you have a choice. One card leads towards low cards of your own. The other "
                "only opens the way for your rivals.",
            ),
            translate("lessons", "Lay the card that helps you."),
            translate(
                "lessons",
                "Your low spades are a step nearer. And while you hold the ten of hearts, every "
                "heart below it has to wait.",
            ),
        ),
        "double": Lines(
            translate(
                "lessons",
                "Before the first lead you may double the Sheikh or a queen: its taker pays twice, "
                "and you gain its value. You may have to take it yourself, unless low cards of its "
                "suit guard it.",
            ),
            translate("lessons", "Choose only the card that is well guarded, and double it."),
            translate(
                "lessons",
                "Five low hearts guard your Sheikh. Everyone now knows that you hold him.",
            ),
        ),
        "add_up": Lines(
            translate(
                "lessons",
                "Complex is four contracts at once. The Sheikh costs {king}, each queen {queen}, "
                "each diamond {diamond} and each trick {trick}.",
            ),
            translate("lessons", "Play your costliest card under the ace."),
            translate(
                "lessons",
                "The penalties add up. For one queen, four diamonds and the trick itself, {name} "
                "gets {points}.",
            ),
        ),
        "collect": Lines(
            translate(
                "lessons",
                "Clubs are led, and you have none. This is the moment that you doubled for.",
            ),
            translate("lessons", "Make your double pay."),
            translate(
                "lessons",
                "{name} takes the doubled Sheikh and the trick: {points}. You gain {gain}.",
            ),
        ),
    }
