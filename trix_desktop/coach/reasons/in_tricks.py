"""What is measured in the contracts with tricks: who takes which trick, and with what in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

import numpy as np

from trix_desktop.bots.instinct import contract_of
from trix_desktop.bots.lockstep.bits import NO_CARD, NUMBERS, SUIT_BITS, Array
from trix_desktop.coach.playouts import NOBODY, Playouts
from trix_desktop.coach.reasons import Reason, Why
from trix_desktop.coach.reasons.measures import Measure, Proof, among, chance, slope
from trix_desktop.coach.reasons.proof import must_take
from trix_desktop.rules.actions import Play
from trix_desktop.rules.cards import Card, Cards
from trix_desktop.rules.contracts import EACH_DIAMOND, EACH_QUEEN, THE_KING, Avoid
from trix_desktop.rules.seats import SEATS, Seat

_THE_LEAD = 1.0
"""Points. A trick with nothing in it still leaves its taker to lead."""
_WORTH_NAMING = 0.1
"""Who takes a card is told only if the chance is at least this."""


@dataclass(frozen=True)
class PlayedTricks:
    """The tricks of two choices' playouts. Arrays are by choice, world and trick."""

    pair: Playouts

    @cached_property
    def cards(self) -> Array:
        return self.pair.cards.reshape(*self.pair.cards.shape[:2], -1, len(SEATS))

    @cached_property
    def _winning(self) -> Array:
        followed = self.cards // SUIT_BITS == self.cards[..., :1] // SUIT_BITS
        places: Array = np.where(followed & (self.cards != NO_CARD), self.cards, -1).argmax(axis=-1)
        return places[..., None]

    @cached_property
    def takers(self) -> Array:
        seats = self.pair.seats.reshape(self.cards.shape)
        return np.take_along_axis(seats, self._winning, axis=-1)[..., 0]

    @cached_property
    def ours(self) -> Array:
        return np.isin(self.takers, self.pair.side)

    @cached_property
    def winning_cards(self) -> Array:
        return np.take_along_axis(self.cards, self._winning, axis=-1)[..., 0]

    @cached_property
    def played(self) -> Cards:
        return tuple(each.card for each in self.pair.actions if isinstance(each, Play))

    def holding(self, card: Card) -> Array:
        """Marks the trick that `card` falls in."""
        return np.asarray((self.cards == NUMBERS[card]).any(axis=-1))

    def taker_of(self, card: Card) -> Array:
        """Returns who takes a card, by choice and world."""
        return np.asarray(np.where(self.holding(card), self.takers, NOBODY).max(axis=-1))

    def won_by(self, card: Card) -> Array:
        """Marks the trick that `card` takes."""
        return np.asarray(self.winning_cards == NUMBERS[card])

    def won_by_kept(self) -> Array:
        """Marks the trick that the card which was not chosen takes later."""
        better, worse = self.played
        return np.stack([self.won_by(worse)[0], self.won_by(better)[1]])

    def others_in_hand(self) -> Iterator[Card]:
        return (card for card in self.pair.view.hand if card not in self.played)

    def proof(self, seats: tuple[Seat, ...]) -> Proof:
        """Returns whether one of `seats` must take the trick on the table."""
        better, worse = (must_take(self.pair.view, card, seats) for card in self.played)
        return better, worse

    def this_trick(self, worth: float) -> Measure:
        seats = among(self.takers[..., 0], self.pair.side)
        return Measure(Why.THIS_TRICK, self.ours[..., 0], worth, None, seats, self.proof(seats))

    def total(self, worth: float) -> Measure:
        before = sum(trick.winner in self.pair.side for trick in self.pair.view.deal.tricks)
        return Measure(Why.TRICKS, before + self.ours.sum(axis=-1), worth, seats=self.pair.side)


def measures(pair: Playouts) -> Iterator[Measure]:
    tricks, contract = PlayedTricks(pair), contract_of(pair.view)
    return _avoiding(tricks, contract) if isinstance(contract, Avoid) else _winning(tricks)


def now_or_later(pair: Playouts, card: Card) -> Reason | None:
    """Tells who takes a penalty if it is played to this trick, and who does if it is kept.

    The first figure is for those named, and the second for the other side of the table.
    """
    tricks = PlayedTricks(pair)
    now = tricks.played.index(card)
    first, second = (pair.rivals, pair.side) if now == 0 else (pair.side, pair.rivals)
    takers = tricks.taker_of(card)
    seats = among(takers[now], first)
    figures = (
        chance(np.isin(takers[now], seats), tricks.proof(seats)[now]),
        chance(np.isin(takers[1 - now], second)),
    )
    if min(figures) < _WORTH_NAMING:
        return None
    better, worse = pair.actions
    return Reason(Why.NOW_OR_LATER, better, worse, figures, card, seats, pair.side)


def riddance(pair: Playouts) -> Reason | None:
    """Tells that the better card is the dearer one, and is certain to go to a rival."""
    contract, cards = contract_of(pair.view), PlayedTricks(pair).played
    if not isinstance(contract, Avoid):
        return None
    dear, cheap = _stakes(pair, contract)[[NUMBERS[card] for card in cards]]
    if dear >= cheap or not must_take(pair.view, cards[0], pair.rivals):
        return None
    better, worse = pair.actions
    return Reason(Why.GETS_RID, better, worse, (1,), cards[0], pair.rivals, pair.side)


def _winning(tricks: PlayedTricks) -> Iterator[Measure]:
    worth = max(slope(tricks.ours.sum(axis=-1), tricks.pair.scores), 1)
    yield tricks.this_trick(worth)
    yield tricks.total(worth)
    yield Measure(Why.KEPT_WINS, _ever(tricks.won_by_kept()), worth)
    for card in tricks.others_in_hand():
        yield Measure(Why.OTHER_WINS, _ever(tricks.won_by(card)), worth, card)


def _avoiding(tricks: PlayedTricks, contract: Avoid) -> Iterator[Measure]:
    pair, stakes = tricks.pair, _stakes(tricks.pair, contract)
    costs = stakes[tricks.cards].sum(axis=-1) + contract.per_trick

    def costly(why: Why, won: Array, card: Card | None = None) -> Measure:
        won = won & (costs < 0)
        worth = costs[won].mean() if won.any() else 0
        return Measure(why, _ever(won), worth, card)

    ours_now = costs[..., 0][tricks.ours[..., 0]]
    yield tricks.this_trick(ours_now.mean() - _THE_LEAD if len(ours_now) else 0)
    kept = costly(Why.KEPT_COSTS, tricks.won_by_kept())
    # Where every trick costs, there is no need to say that this one does.
    yield Measure(Why.KEPT_WINS, kept.values, kept.worth) if contract.per_trick else kept
    for card in tricks.others_in_hand():
        why = Why.OTHER_WINS if contract.per_trick else Why.OTHER_COSTS
        yield costly(why, tricks.won_by(card), card)

    gone = [(trick.winner, card) for trick in pair.view.deal.tricks for card in trick.cards]
    honours = {c for each in (THE_KING, EACH_QUEEN) if each in contract.charges for c in each.cards}
    # Of two penalties that could be played, only the dearer one can be the reason.
    dearer = {
        c for c, other in permutations(tricks.played) if stakes[NUMBERS[c]] < stakes[NUMBERS[other]]
    }
    for card in sorted(honours - {*tricks.played, *(card for _, card in gone)} | dearer):
        yield from _of_a_penalty(tricks, card, stakes[NUMBERS[card]])

    if contract.per_trick:
        yield tricks.total(contract.per_trick)
    for why, charge in ((Why.QUEENS, EACH_QUEEN), (Why.DIAMONDS, EACH_DIAMOND)):
        if charge in contract.charges:
            charged = np.isin(tricks.cards, [NUMBERS[card] for card in charge.cards])
            taken = (charged & tricks.ours[..., None]).sum(axis=(-2, -1))
            before = sum(seat in pair.side and card in charge.cards for seat, card in gone)
            yield Measure(why, before + taken, charge.points, seats=pair.side)


def _of_a_penalty(tricks: PlayedTricks, card: Card, stake: float) -> Iterator[Measure]:
    view, side = tricks.pair.view, tricks.pair.side
    holding, takers = tricks.holding(card), tricks.taker_of(card)
    seats, taken = among(takers, side), np.isin(takers, side)
    if card in tricks.played:
        yield Measure(Why.NOW_OR_LATER, taken, stake, card)
    elif card in view.hand:
        led = tricks.cards[..., 0] // SUIT_BITS
        thrown = _ever(holding & (led != NUMBERS[card] // SUIT_BITS))
        if Measure(Why.TAKES_CARD, taken, stake).gain > 0:
            yield Measure(Why.THROWS_CARD, thrown, -stake * _saved_by(thrown, taken), card)
    else:
        now = among(np.where(holding[..., 0], takers, NOBODY), side)
        better, worse = tricks.proof(now)
        if card not in view.deal.trick.cards:
            better, worse = (False if each is False else None for each in (better, worse))
        in_this_trick = taken & holding[..., 0]
        yield Measure(Why.CARD_IN_TRICK, in_this_trick, stake, card, now, (better, worse))
        yield Measure(Why.KEPT_CATCHES, _ever(tricks.won_by_kept() & holding), stake, card)
    if card not in view.deal.trick.cards:
        better, worse = (
            proof if played is card else None
            for proof, played in zip(tricks.proof(seats), tricks.played, strict=True)
        )
        yield Measure(Why.TAKES_CARD, taken, stake, card, seats, (better, worse))


def _ever(marks: Array) -> Array:
    """Returns whether any trick is marked, by choice and world."""
    return np.asarray(marks.any(axis=-1))


def _saved_by(thrown: Array, taken: Array) -> float:
    """Returns how much less often a card is taken by its own side when it is thrown."""
    return max(-slope(thrown, taken), 0)


def _stakes(pair: Playouts, contract: Avoid) -> Array:
    """Returns, by card, about how much worse off the side is for taking it.

    A doubled card costs twice. The side's own also loses it what a rival would have paid.
    """
    stakes = np.zeros(NO_CARD + 1)
    for card, points in contract.penalties.items():
        stakes[NUMBERS[card]] = points
    for each in pair.view.deal.doubled:
        doubled = sum(charge.points for charge in contract.doubles if each.card in charge.cards)
        stakes[NUMBERS[each.card]] += doubled * (2 if each.seat in pair.side else 1)
    return stakes
