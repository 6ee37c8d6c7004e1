"""The game's words, in the reader's language.

Figures and names are wrapped in Unicode isolates. Without them, Arabic text turns −75 into 75−, and
a Latin name can flip the sentence around it.
"""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QCoreApplication, QLocale

from trix_desktop.bots.levels import Level
from trix_desktop.rules.actions import Refusal
from trix_desktop.rules.cards import Card, Suit
from trix_desktop.rules.contracts import COMPLEX
from trix_desktop.rules.seats import Seat
from trix_desktop.rules.tricks import taken_by
from trix_desktop.rules.view import DealView, View
from trix_desktop.table.messages import State
from trix_desktop.table.setup import Clock, Player
from trix_desktop.text import plain_name

translate = QCoreApplication.translate

SEPARATOR = "  |  "
"""A raised dot would pass for the Arabic-Indic zero."""


def left_to_right(text: str) -> str:
    return f"\u2066{text}\u2069"


def isolated(text: str) -> str:
    """Wraps a player's own words, so that their direction cannot change the sentence's."""
    return f"\u2068{text}\u2069"


def number(value: int) -> str:
    return left_to_right(("−" if value < 0 else "") + QLocale().toString(abs(value)))


def figure(value: int) -> str:
    """Returns a figure that stands on its own, where the Arabic-Indic zero would be a speck."""
    is_speck = value == 0 and QLocale().zeroDigit() != "0"
    return translate("words", "zero") if is_speck else number(value)


def signed(value: int) -> str:
    return left_to_right("+" + QLocale().toString(value)) if value > 0 else figure(value)


def tenths(value: float) -> str:
    return left_to_right(QLocale().toString(float(value), "f", 1))


def percent(value: int) -> str:
    """Western digits keep the Western sign: beside the Arabic one, the font's 0 reads as a five."""
    if QLocale().zeroDigit() == "0":
        return left_to_right(f"{value}%")
    return translate("words", "{number}%").format(number=number(value))


def listed(items: list[str]) -> str:
    return translate("words", ", ", "between the items of a list").join(items)


def avatar_name(avatar: int) -> str:
    return (
        translate("words", "Dallah"),
        translate("words", "Yasmin"),
        translate("words", "Hilal"),
        translate("words", "Rumman"),
        translate("words", "Arza"),
        translate("words", "Fanous"),
        translate("words", "Oud"),
        translate("words", "Najma"),
    )[avatar]


def player_name(player: Player, is_reader: bool = False) -> str:
    if name := plain_name(player.name):
        return isolated(name)
    return translate("words", "You") if is_reader else avatar_name(player.avatar)


def seat_name(state: State, seat: Seat) -> str:
    """Returns a player's name, with the seat's number where two have the same name."""
    names = [player_name(each, at == state.view.seat) for at, each in enumerate(state.players)]
    return names[seat] if names.count(names[seat]) == 1 else f"{names[seat]} {number(seat + 1)}"


def side_name(state: State, side: Sequence[Seat]) -> str:
    if len(side) == 1 or state.view.seat is None:
        return listed([seat_name(state, seat) for seat in side])
    return translate("words", "Us") if state.view.seat in side else translate("words", "Them")


def place(value: int) -> str:
    return (
        translate("words", "1st"),
        translate("words", "2nd"),
        translate("words", "3rd"),
        translate("words", "4th"),
    )[value - 1]


def went_out(value: int) -> str:
    return (
        translate("words", "out first"),
        translate("words", "out second"),
        translate("words", "out third"),
        translate("words", "out last"),
    )[value - 1]


def tricks(count: int) -> str:
    return translate("words", "%Ln trick(s)", None, count)


def cards(count: int) -> str:
    return translate("words", "%Ln card(s)", None, count)


def tally(deal: DealView, seat: Seat) -> str:
    """Returns a seat's tricks, or in the layout the cards that it has left."""
    return cards(deal.hand_sizes[seat]) if deal.layout else tricks(len(taken_by(seat, deal.tricks)))


def settled(amount: int) -> str:
    if amount == 0:
        return translate("StandingsPanel", "You break even.")
    collect = translate("StandingsPanel", "You collect {chips}.")
    text = collect if amount > 0 else translate("StandingsPanel", "You pay {chips}.")
    return text.format(chips=chips(abs(amount)))


def chips(count: int) -> str:
    return translate("words", "%Ln chip(s)", None, count)


def suit_name(suit: Suit) -> str:
    return {
        Suit.CLUBS: translate("words", "clubs"),
        Suit.DIAMONDS: translate("words", "diamonds"),
        Suit.HEARTS: translate("words", "hearts"),
        Suit.SPADES: translate("words", "spades"),
    }[suit]


def card_name(card: Card) -> str:
    # Arabic says every rank as a word, so that a card's name can take a prefix as any noun does.
    ranks = translate("words", "2 3 4 5 6 7 8 9 10 jack queen king ace", "the ranks, by spaces")
    rank = ranks.split()[card.rank - 2]
    return translate("words", "{rank} of {suit}").format(rank=rank, suit=suit_name(card.suit))


def refusal(reason: Refusal, view: View) -> str:
    if reason is Refusal.FOLLOW_SUIT and (led := view.deal.trick.suit):
        return translate("words", "You must follow {suit}").format(suit=suit_name(led))
    if reason is Refusal.HEART_LEAD and view.deal.contract == COMPLEX.key:
        return translate("words", "You may not lead hearts until the king of hearts is played")
    if reason is Refusal.HEART_LEAD:
        return translate("words", "You may not lead hearts while you hold another suit")
    if reason is Refusal.THROW_KING:
        return translate("words", "You cannot follow suit, so you must throw the king of hearts")
    if reason is Refusal.DOES_NOT_FIT:
        return translate("words", "Play a jack, or a card at the end of its row")
    if reason is Refusal.CANNOT_DOUBLE:
        return translate("words", "That card cannot be doubled")
    return translate("words", "That card cannot be played now")


def deal_count(number_from_zero: int, total: int) -> str:
    return translate("words", "Deal {number} of {total}").format(
        number=number(number_from_zero + 1), total=number(total)
    )


def level_name(level: Level) -> str:
    return {
        Level.EASY: translate("words", "Easy"),
        Level.NORMAL: translate("words", "Normal"),
        Level.HARD: translate("words", "Hard"),
        Level.EXPERT: translate("words", "Expert"),
    }[level]


def level_description(level: Level) -> str:
    return {
        Level.EASY: translate("words", "Forgets what has been played, and makes small mistakes."),
        Level.NORMAL: translate("words", "Counts the cards, and notices who is out of a suit."),
        Level.HARD: translate(
            "words", "Plays by instinct, like a seasoned regular, and seldom slips."
        ),
        Level.EXPERT: translate(
            "words", "Works out where the cards may lie, and thinks ahead before it plays."
        ),
    }[level]


def levels_described(levels: Iterable[Level]) -> str:
    """Returns a line for each that is at the table, and then what is true of them all."""
    used = set(levels)
    lines = [f"{level_name(each)}: {level_description(each)}" for each in Level if each in used]
    return "\n".join([*lines, translate("words", "No bot ever sees another player's cards.")])


def clock_name(clock: Clock) -> str:
    if clock is None:
        return translate("words", "No clock")
    return translate("words", "%Ln second(s)", None, clock)


def stake_name(stake: int) -> str:
    if not stake:
        return translate("words", "No stake")
    return translate("words", "Stake: {chips}").format(chips=chips(stake))
