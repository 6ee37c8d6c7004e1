"""Contracts with tricks, in lock step."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import ALL, NO_CARD, NOTHING, ONLY, OVER, SUIT, UNDER, Array
from trix_desktop.bots.lockstep.clues import CLUES, DOUBTS_AVOIDING, DOUBTS_GRABBING, HABITS
from trix_desktop.bots.lockstep.deals import ROUND, Deals
from trix_desktop.bots.lockstep.terms import (
    DIAMONDS,
    HONOURS,
    KING,
    QUEENS,
    THROWN_FIRST,
    Term,
    banned_leads,
)
from trix_desktop.rules.cards import DECK
from trix_desktop.rules.contracts import EACH_DIAMOND, EACH_QUEEN, LTOOSH, THE_KING, TREX

_RANKS = np.arange(bits.RANKS)
_FACE_VALUES = (np.arange(2**bits.RANKS)[:, None] >> _RANKS & 1) @ (_RANKS + 2)
_BONUSES_ABOVE = np.cumsum([0, *TREX.bonuses])


def face_value(sets: Array) -> Array:
    values: Array = _FACE_VALUES.take(bits.holdings(sets)).sum(axis=-1)
    return values


def _honour_points(honours: Array) -> Array:
    kings, queens = (bits.count(honours & each).astype(np.intp) for each in (KING, QUEENS))
    points: Array = THE_KING.points * kings + EACH_QUEEN.points * queens
    return points


@dataclass
class TrickDeals(Deals):
    leader: Array
    trick: Array
    best: Array
    """The card that is winning the trick, or NO_CARD before the lead."""
    winner: Array
    tricks: Array
    """By seat, as are the rest."""
    faces: Array
    """The face value of the cards that it has taken, where that counts."""
    doubted: Array
    """The cards that it would probably have played by now, if it held them."""
    habits: Array
    """In each suit, a bit for having led it and one for having thrown it."""

    doubts: ClassVar[Array]

    @staticmethod
    def _own_fields(dealer: Array) -> dict[str, Array]:
        rows = len(dealer)
        return {
            "leader": dealer,
            "trick": np.zeros(rows, np.uint64),
            "best": np.full(rows, NO_CARD),
            "winner": dealer,
            "tricks": np.zeros((rows, 4), np.intp),
            "faces": np.zeros((rows, 4), np.intp),
            "doubted": np.zeros((rows, 4), np.uint64),
            "habits": np.zeros((rows, 4), np.uint64),
        }

    def legal(self) -> Array:
        hand = self.hand()
        if self.moves % 4 == 0:
            allowed = hand & ~banned_leads(self.terms, self.gone)
        else:
            following = hand & SUIT[self.best]
            allowed = np.where(following, following, hand & THROWN_FIRST[self.terms])
        return np.where(allowed, allowed, hand)

    def distinct(self, cards: Array) -> Array:
        plain, gaps = cards & ~HONOURS[self.terms], self._gaps()
        # The carry runs through the gaps, from each card to the next that is still in play.
        lowest: Array = cards & ~(((plain << np.uint64(1)) + gaps) & plain)
        return lowest

    def equals(self, choices: Array) -> Array:
        plain = self.hand() & ~HONOURS[self.terms]
        fence = bits.lowest(OVER[choices] & ~plain & ~self._gaps())
        run = plain & OVER[choices] & ~OVER[fence]
        equals: Array = ONLY[choices] | np.where(ONLY[choices] & plain, run, NOTHING)
        return equals

    def sizes(self) -> Array:
        has_played = (ROUND - self.leader[:, None]) & 3 < self.moves % 4
        sizes: Array = bits.RANKS - self.moves // 4 - has_played
        return sizes

    def play(self, cards: Array) -> None:
        self.watch(self.turn[:, None], self.best[:, None], cards[:, None])
        played = ONLY[cards]
        self.hands &= ~played[:, None]
        self.gone |= played
        self.trick |= played
        wins = (self.best == NO_CARD) | (played & OVER[self.best] != 0)
        self.best = np.where(wins, cards, self.best)
        self.winner = np.where(wins, self.turn, self.winner)
        self.turn = (self.turn + 1) & 3
        self.moves += 1
        if self.moves % 4 == 0:
            self.tricks[np.arange(len(self)), self.winner] += 1
            self._score()
            self.turn = self.leader = self.winner
            self.trick, self.best = np.zeros_like(self.trick), np.full_like(self.best, NO_CARD)

    def watch(self, seats: Array, best: Array, cards: Array) -> None:
        """Notes what plays tell: by row, seats that played cards under or over the best so far."""
        rows, terms, played = np.arange(len(self))[:, None], self.terms[:, None], ONLY[cards]
        threw = (best != NO_CARD) & (played & SUIT[best] == 0)
        gone_before = self.gone[:, None] | (np.bitwise_or.accumulate(played, axis=1) ^ played)
        banned = banned_leads(terms, gone_before)
        had_no_other = (best == NO_CARD) & (played & banned != 0)
        lacks = np.where(threw, SUIT[best] | (THROWN_FIRST[terms] & ~played), NOTHING)
        for notes, news in (
            (self.barred, np.where(had_no_other, ALL & ~banned, lacks)),
            (self.doubted, self.doubts[best, cards]),
            (self.habits, HABITS[best, cards]),
            (self.clues, CLUES[best, cards]),
        ):
            if seats.shape[1] == 1:
                notes[rows, seats] |= news
            else:  # Far slower, but a seat may be named twice.
                np.bitwise_or.at(notes, (rows, seats), news)

    def _gaps(self) -> Array:
        """Returns the cards that no longer rank between any two."""
        return self.gone & ~ONLY[self.best]

    @abstractmethod
    def _score(self) -> None:
        """Scores a full trick."""


class AvoidDeals(TrickDeals):
    doubts = DOUBTS_AVOIDING

    def undecided(self) -> Array:
        charged = np.where(self.has(Term.EACH_TRICK), ALL, (HONOURS | DIAMONDS)[self.terms])
        at_large: Array = charged & (~self.gone | self.trick) != 0
        return at_large

    def scale(self) -> Array:
        doubled = np.bitwise_or.reduce(self.shown, axis=1)
        at_stake = self._cost(np.full(len(self), ALL), bits.RANKS) + 2 * _honour_points(doubled)
        scale: Array = 2 * np.sqrt(-at_stake)
        return scale

    def natural(self, choices: Array) -> Array:
        """Picks among equal cards: the lowest for a lead, and otherwise the highest."""
        return bits.highest(self.equals(choices)) if self.moves % 4 else choices

    def _cost(self, cards: Array, tricks: int) -> Array:
        diamonds = bits.count(cards & DIAMONDS[self.terms]).astype(np.intp)
        cost: Array = _honour_points(cards & HONOURS[self.terms]) + EACH_DIAMOND.points * diamonds
        cost += tricks * LTOOSH.per_trick * self.has(Term.EACH_TRICK)
        return cost

    def _score(self) -> None:
        rows = np.arange(len(self))
        self.points[rows, self.winner] += self._cost(self.trick, tricks=1)
        if not (doubled := self.trick[:, None] & self.shown).any():
            return
        worth, partners = -_honour_points(doubled), self.has(Term.PARTNERS)
        apart = np.where(partners, 1, 3)
        own = (ROUND ^ self.winner[:, None]) & apart[:, None] == 0
        ours, theirs = (worth * own).sum(axis=1), worth * ~own
        self.points += theirs
        self.points[rows, self.winner] -= theirs.sum(axis=1) + ours * ~self.has(Term.PLAIN)
        gainer = (self.leader + (partners & ((self.leader ^ self.winner) & 1 == 0))) & 3
        self.points[rows, gainer] += ours * ~self.has(Term.PLAIN | Term.NOBODY_GAINS)


class TrexDeals(TrickDeals):
    doubts = DOUBTS_GRABBING

    def undecided(self) -> Array:
        return np.full(len(self), self.moves < len(DECK))

    def scale(self) -> Array:
        return np.full(len(self), 2 * np.sqrt(sum(TREX.bonuses)))

    def natural(self, choices: Array) -> Array:
        """Picks among equal cards.

        Face value breaks ties, so it is the highest where that should take the trick, and otherwise
        the lowest.
        """
        top = bits.highest(self.equals(choices))
        ahead = (self.best == NO_CARD) | (ONLY[self.best] & UNDER[top] != 0)
        safe = (self.moves % 4 == 3) | (self.unseen() & OVER[top] == 0)
        return np.where(ahead & safe, top, choices)

    def _score(self) -> None:
        self.faces[np.arange(len(self)), self.winner] += face_value(self.trick)
        if self.moves == len(DECK):
            merit = (self.tricks << 16) + self.faces
            above = (merit[:, None] > merit[:, :, None]).sum(axis=2)
            tied = (merit[:, None] == merit[:, :, None]).sum(axis=2)
            self.points += (_BONUSES_ABOVE[above + tied] - _BONUSES_ABOVE[above]) // tied
