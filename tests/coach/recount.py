"""Counts what a reason claims once more, in fresh playouts and without the coach's arithmetic."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from trix_desktop.bots.lockstep.bits import CARDS
from trix_desktop.coach import playouts
from trix_desktop.coach.reasons import Why
from trix_desktop.rules.cards import DECK, JACK, QUEEN, Suit
from trix_desktop.rules.seats import SEATS
from trix_desktop.rules.tricks import Trick
from trix_desktop.rules.view import View

FRESH_LOOK = 99


@dataclass
class Story:
    """One playout, told in the rules' own terms."""

    view: View
    moves: list
    """Each is a seat and its card, which is None for a pass."""
    points: list

    @cached_property
    def tricks(self):
        tricks = []
        for seat, card in self.moves:
            if not tricks or tricks[-1].full:
                tricks.append(Trick(seat))
            assert tricks[-1].turn == seat
            tricks[-1] = tricks[-1].with_card(card)
        return tricks

    @property
    def score(self):
        return self.points[self.view.seat]

    def trick_with(self, card):
        return next((each for each in self.tricks if card in each.cards), Trick(0))

    def wins(self, card):
        return self.trick_with(card).winning_card is card

    def wins_at_a_cost(self, card):
        penalties = self.view.rules.contract(self.view.deal.contract).penalties
        return self.wins(card) and any(each in penalties for each in self.trick_with(card).cards)

    def taken_by(self, seats):
        every = (*self.view.deal.tricks, *self.tricks)
        return [card for trick in every if trick.winner in seats for card in trick.cards]

    @cached_property
    def out(self):
        out, laid = list(self.view.deal.layout.out), Counter()
        for seat, card in self.moves:
            laid[seat] += card is not None
            if card and laid[seat] == self.view.deal.hand_sizes[seat]:
                out.append(seat)
        return out + [seat for seat in SEATS if seat not in out]

    def place(self, seat):
        if self.view.deal.layout:
            return self.out.index(seat)
        return sum(each > self.points[seat] for each in self.points)

    def held_behind(self, card, seats):
        holders = {each: seat for seat, each in self.moves}
        suit = [each for each in DECK if each.suit is card.suit]
        behind = [c for c in suit if c.rank > card.rank >= JACK or c.rank < card.rank <= JACK]
        return sum(holders.get(each, self.out[-1]) in seats for each in behind)

    def turns_until_it_fits(self, card):
        turns, inner = 0, card.rank + (1 if card.rank < JACK else -1)
        for seat, laid in self.moves:
            turns += seat == self.view.seat
            if laid and (laid.suit, laid.rank) == (card.suit, inner):
                break
        return turns


def stories(view, actions, worlds):
    played = playouts.play(view, actions, worlds, FRESH_LOOK)
    by_action = played.seats.tolist(), played.cards.tolist(), played.points.tolist()
    return [
        [
            Story(view, [(s, CARDS.get(c)) for s, c in zip(seats, cards, strict=True) if s >= 0], p)
            for seats, cards, p in zip(*worlds, strict=True)
        ]
        for worlds in zip(*by_action, strict=True)
    ]


def recounted(reason, better, worse):
    """Returns the samples behind each figure of `reason`, from the two choices' stories."""
    why, card, seats, side = reason.why, reason.card, reason.seats, reason.side
    gaps = [one.score - other.score for one, other in zip(better, worse, strict=True)]
    if why is Why.SAME_SCORE:
        return [[gap == 0 for gap in gaps]]
    if why is Why.SCORES_MORE:
        return [[gap > 0 for gap in gaps], [gap < 0 for gap in gaps]]
    if why is Why.GETS_RID:
        return [
            [card in each.tricks[0].cards and each.tricks[0].winner in seats for each in better]
        ]
    if why is Why.NOW_OR_LATER:
        now, kept = (better, worse) if reason.better.card is card else (worse, better)
        other = set(SEATS) - set(side) if seats[0] in side else side
        return [
            [card in each.tricks[0].cards and each.tricks[0].winner in seats for each in now],
            [card in each.taken_by(other) for each in kept],
        ]
    count = _counters(card, seats)[why]
    chosen = [getattr(each, "card", None) for each in (reason.better, reason.worse)]
    both = [[count(s, *chosen) for s in better], [count(s, *chosen[::-1]) for s in worse]]
    return both[: len(reason.figures)]


def _counters(card, seats):
    """Each counts one story, given the card that was played and the one that was kept."""

    def wins_the_game(s, *_):
        totals = [a + b for a, b in zip(s.points, s.view.standing.points, strict=True)]
        return all(totals[seats[0]] > totals[rival] for rival in SEATS if rival not in seats)

    def takes_it(s, *_):
        return card in s.taken_by(seats)

    def score(s, *_):
        return s.score

    return {
        Why.THIS_TRICK: lambda s, *_: s.tricks[0].winner in seats,
        Why.CARD_IN_TRICK: lambda s, *_: card in s.tricks[0].cards and takes_it(s),
        Why.TAKES_CARD: takes_it,
        Why.KEPT_WINS: lambda s, _, kept: s.wins(kept),
        Why.KEPT_COSTS: lambda s, _, kept: s.wins_at_a_cost(kept),
        Why.KEPT_CATCHES: lambda s, _, kept: s.trick_with(card).winning_card is kept,
        Why.OTHER_WINS: lambda s, *_: s.wins(card),
        Why.OTHER_COSTS: lambda s, *_: s.wins_at_a_cost(card),
        Why.THROWS_CARD: lambda s, *_: s.trick_with(card).suit is not card.suit,
        Why.TRICKS: lambda s, *_: len(s.taken_by(seats)) / len(SEATS),
        Why.QUEENS: lambda s, *_: sum(each.rank == QUEEN for each in s.taken_by(seats)),
        Why.DIAMONDS: lambda s, *_: sum(each.suit is Suit.DIAMONDS for each in s.taken_by(seats)),
        Why.OPENS_WAY: lambda s, *_: s.turns_until_it_fits(card),
        Why.BLOCKS: lambda s, played, _: s.held_behind(played, seats),
        Why.FREES_PARTNER: lambda s, played, _: s.held_behind(played, seats),
        Why.PASSES: lambda s, *_: sum(seat in seats and not laid for seat, laid in s.moves),
        Why.FIRST_PLACE: lambda s, *_: s.place(*seats) == 0,
        Why.LAST_PLACE: lambda s, *_: s.place(*seats) == len(SEATS) - 1,
        Why.WINS_GAME: wins_the_game,
        Why.DOUBLE: takes_it,
        Why.NO_DOUBLE: takes_it,
        Why.SUITS_HAND: score,
        Why.CAN_WAIT: score,
        Why.NEW_CARDS: score,
    }
