"""What a solver has to know besides the trick and the hand. All of it is in the seat's view."""

from dataclasses import dataclass

from trix_desktop.bots.counting import Count
from trix_desktop.rules.actions import Name
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import Cards, Suit
from trix_desktop.rules.contracts import MostTricks
from trix_desktop.rules.seats import Seat, round_from
from trix_desktop.rules.view import View
from trix_desktop.table.messages import State
from trix_desktop.ui.scene.geometry import SUIT_ORDER
from trix_desktop.ui.wording import narration, words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.words import translate


@dataclass(frozen=True)
class SeatFacts:
    seat: Seat
    partner: bool = False
    face_up: Cards = ()
    """Its doubled cards, or in the layout its twos, that it still holds."""
    void: tuple[Suit, ...] = ()
    """The suits that it has shown it lacks, while any of them is still out."""
    passed: bool = False
    """It passed on its last turn in the layout."""
    tricks: int = 0
    """Those that it has taken, where they decide its place."""


def seats_in_order(view: View) -> list[SeatFacts]:
    """Returns the four seats in order of play: from the trick's leader, or else from the viewer."""
    assert view.seat is not None
    deal, count, viewer = view.deal, Count.of(view), view.seat
    ranked = deal.contract is not None and isinstance(
        view.rules.contract(deal.contract), MostTricks
    )

    def facts(seat: Seat) -> SeatFacts:
        tricks = sum(trick.winner == seat for trick in deal.tricks) if ranked else 0
        if seat == viewer:
            return SeatFacts(seat, tricks=tricks)
        void = (suit for suit in SUIT_ORDER if (seat, suit) in count.voids and count.unseen[suit])
        passed = deal.layout is not None and seat in deal.layout.passed
        partner = view.rules.sides.together(seat, viewer)
        return SeatFacts(seat, partner, deal.face_up[seat], tuple(void), passed, tricks)

    if deal.step is not Step.PLAYING:
        first = deal.dealer
    else:
        first = viewer if deal.layout else deal.trick.leader
    return [facts(seat) for seat in round_from(first)]


def cards_gone(view: View, high_first: bool = False) -> dict[Suit, Cards]:
    """Returns the cards of the finished tricks, or nothing if there are none."""
    gone = sorted((card for trick in view.deal.tricks for card in trick.cards), reverse=high_first)
    return {s: tuple(card for card in gone if card.suit is s) for s in SUIT_ORDER} if gone else {}


def on_offer(view: View) -> str:
    """Lists the contracts that may be named, or is empty if none is being named."""
    names = [present(each.contract).name for each in view.actions if isinstance(each, Name)]
    text = translate("review", "Left to name: {contracts}")
    return text.format(contracts=words.listed(names)) if names else ""


def in_words(state: State) -> str:
    """Returns all that the diagram shows, for a screen reader."""
    view = state.view
    middle = narration.middle(state) if view.deal.step is Step.PLAYING else on_offer(view)
    seats = (_seat_in_words(state, each) for each in seats_in_order(view))
    gone = words.listed([words.card_name(c) for cards in cards_gone(view).values() for c in cards])
    doubled = words.listed([words.card_name(each.card) for each in view.deal.doubled])
    return narration.sentences(
        middle,
        *seats,
        translate("review", "Doubled: {cards}").format(cards=doubled) if doubled else "",
        translate("review", "Gone: {cards}").format(cards=gone) if gone else "",
        translate("review", "In hand: {cards}").format(cards=narration.hand(state)),
    )


def _seat_in_words(state: State, facts: SeatFacts) -> str:
    deal = state.view.deal
    shows, lacks = translate("narration", "shows the {card}"), translate("review", "has no {suit}")
    parts = [translate("review", "Partner")] if facts.partner else []
    parts += [words.cards(deal.hand_sizes[facts.seat])] if deal.layout else []
    parts += [words.tricks(facts.tricks)] if facts.tricks else []
    parts += [translate("review", "Pass")] if facts.passed else []
    parts += [shows.format(card=words.card_name(card)) for card in facts.face_up]
    parts += [lacks.format(suit=words.suit_name(suit)) for suit in facts.void]
    return f"{words.seat_name(state, facts.seat)}: {words.listed(parts)}" if parts else ""
