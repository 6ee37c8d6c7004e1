"""The part of a deal that lies face up. It holds no hand, so anyone may be shown all of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from trix_desktop.rules import doubling, redeal
from trix_desktop.rules.actions import Action, IllegalAction, Move, Name, Pass, Play, Refusal
from trix_desktop.rules.cards import Card, Cards, Hands
from trix_desktop.rules.contracts import Contract, FirstOut
from trix_desktop.rules.doubling import Doubling, Shown
from trix_desktop.rules.layout import Layout
from trix_desktop.rules.schedules import Contracts
from trix_desktop.rules.scores import Scores
from trix_desktop.rules.seats import HAND_SIZE, SEATS, BySeat, Seat, round_from
from trix_desktop.rules.trick_play import TrickPlay
from trix_desktop.rules.tricks import Trick, Tricks
from trix_desktop.rules.variants import Rules


class Step(StrEnum):
    NAMING = "naming"
    REDEAL = "redeal"
    THROWN_IN = "thrown_in"
    """A hand has been shown. The deal is void, and a new one takes its place."""
    DOUBLING = "doubling"
    PLAYING = "playing"
    OVER = "over"

    @property
    def sealed(self) -> bool:
        """Returns whether every seat is asked at this step, with its answer kept secret."""
        return self in (Step.REDEAL, Step.DOUBLING)


@dataclass(frozen=True)
class Board:
    rules: Rules
    dealer: Seat
    on_offer: Contracts
    """What the dealer had to choose from."""
    play: TrickPlay | Layout | None = None
    """None until the contract is named."""
    asked: tuple[Seat, ...] = ()
    """The seats whose sealed answers are still to be revealed, in order from the dealer."""
    doubled: tuple[Shown, ...] = ()
    twos: tuple[Shown, ...] = ()
    redeal_open: bool = False
    """The seats are being asked about a redeal, which comes before doubling."""
    thrown_in: tuple[Shown, ...] = ()
    """The hand that was shown for a redeal."""

    @classmethod
    def start(cls, rules: Rules, dealer: Seat, on_offer: Contracts) -> "Board":
        """Returns the board of a new deal. A contract that is the only choice is named at once."""
        board, (first, *others) = cls(rules, dealer, on_offer), on_offer
        return board.named(first.key) if all(other == first for other in others) else board

    @property
    def step(self) -> Step:
        if self.play is None:
            return Step.NAMING
        if self.asked:
            return Step.REDEAL if self.redeal_open else Step.DOUBLING
        if self.thrown_in:
            return Step.THROWN_IN
        return Step.OVER if self.play.finished else Step.PLAYING

    @property
    def finished(self) -> bool:
        return self.step is Step.OVER

    @property
    def contract(self) -> Contract:
        """Returns the contract, which must have been named."""
        assert self.play is not None
        return self.play.contract

    @property
    def to_act(self) -> tuple[Seat, ...]:
        """Returns the seats to act as the public sees it, which is blind to closed answers."""
        if self.play is None:
            return (self.dealer,)
        if self.asked:
            together = self.redeal_open or self.rules.doubling is Doubling.CLOSED
            return self.asked if together else self.asked[:1]
        return () if self.play.finished or self.thrown_in else (self.play.turn,)

    @property
    def turn(self) -> Seat | None:
        """Returns the one seat to act.

        It is None while all four answer at once, and when the deal is over.
        """
        return self.to_act[0] if len(self.to_act) == 1 else None

    @property
    def trick(self) -> Trick:
        """Returns the trick in progress. It is empty where there are none."""
        return self.play.trick if isinstance(self.play, TrickPlay) else Trick(self.dealer)

    @property
    def tricks(self) -> Tricks:
        return self.play.tricks if isinstance(self.play, TrickPlay) else ()

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        return self.play.moves if self.play else ()

    @cached_property
    def plays(self) -> Cards:
        """Returns the cards among the moves."""
        return tuple(move.card for move in self.moves if isinstance(move, Play))

    @cached_property
    def hand_sizes(self) -> BySeat:
        return self.play.hand_sizes if self.play else tuple(HAND_SIZE for _ in SEATS)

    @cached_property
    def face_up(self) -> Hands:
        """Returns the cards that each seat has shown and has yet to play."""
        shown = (*self.thrown_in, *self.doubled, *self.twos)
        held = [each for each in shown if Play(each.card) not in self.moves]
        return tuple(tuple(each.card for each in held if each.seat == seat) for seat in SEATS)

    @property
    def twos_due(self) -> bool:
        """Returns whether partners show their twos now, after one turn for every seat."""
        showing = self.rules.partners and self.rules.show_twos
        return showing and isinstance(self.play, Layout) and len(self.moves) == len(SEATS)

    @cached_property
    def decided(self) -> bool:
        """Returns whether no card that is left can change any side's points."""
        if isinstance(self.play, Layout):
            left = (seat for seat in SEATS if seat not in self.play.out)
            return len({self.rules.sides.of(seat) for seat in left}) <= 1
        return self.play is not None and self.play.decided

    @cached_property
    def scores(self) -> Scores:
        if isinstance(self.play, Layout):
            return self.play.contract.scores(self.play.out)
        return self.scores_in(self.tricks)

    def scores_in(self, tricks: Tricks) -> Scores:
        if not isinstance(self.play, TrickPlay):
            return ()
        plain = self.play.contract.scores(tricks)
        if not self.doubled:
            return plain
        terms = self.rules.sides, self.rules.own_double
        return tuple(
            doubling.with_doubles(plain, self.contract, self.doubled, self._leader_of, *terms)
        )

    def actions(self, hand: Cards) -> tuple[Action, ...]:
        """Returns what a seat that is to act may do with this hand."""
        if self.step is Step.NAMING:
            return tuple(dict.fromkeys(Name(contract.key) for contract in self.on_offer))
        if self.step is Step.REDEAL:
            return redeal.answers(self.contract, hand)
        if self.step is Step.DOUBLING:
            return doubling.answers(doubling.doublable(self.contract, hand))
        refused = self.refusals(hand)
        return tuple(Play(card) for card in hand if card not in refused) or (Pass(),)

    def refusals(self, hand: Cards) -> dict[Card, Refusal]:
        """Returns why cards may not be played from the hand whose turn it is. The others may."""
        return self.play.refusals(hand) if self.play and self.step is Step.PLAYING else {}

    def objection(self, move: Move, hand: Cards) -> Refusal | None:
        """Returns why the hand whose turn it is may not make a move."""
        if isinstance(move, Play) and move.card.suit is self.trick.suit and move.card in hand:
            return None  # Most plays, and no rule stands in their way.
        refusals = self.refusals(hand)
        if isinstance(move, Play):
            return refusals.get(move.card) if move.card in hand else Refusal.NOT_IN_HAND
        stuck = isinstance(self.play, Layout) and len(refusals) == len(hand)
        return None if stuck else Refusal.MUST_PLAY

    def objection_to_any(self, move: Move) -> Refusal | None:
        """Returns why no hand at all could make a move.

        It is the test for one whose hand is unseen.
        """
        return self.objection(move, (move.card,) if isinstance(move, Play) else ())

    def named(self, key: str) -> "Board":
        """Raises IllegalAction."""
        contract = next((each for each in self.on_offer if each.key == key), None)
        if contract is None:
            raise IllegalAction(Refusal.NOT_ON_OFFER)
        play: TrickPlay | Layout
        if isinstance(contract, FirstOut):
            play = Layout(contract, self.dealer)
        else:
            play = TrickPlay(contract, Trick(self.dealer))
        # Every seat is asked, whatever it holds, or the asking would tell.
        asked = round_from(self.dealer) if contract.redeal or contract.doubles else ()
        return replace(self, play=play, asked=asked, redeal_open=contract.redeal)

    def with_redeal(self, shown: Iterable[Shown] = ()) -> "Board":
        """Reveals the answers on a redeal, if they are awaited: one whole hand, or nothing."""
        if not self.redeal_open:
            return self
        hand = tuple(sorted(shown))
        asked = self.asked if self.contract.doubles and not hand else ()
        return replace(self, asked=asked, redeal_open=False, thrown_in=hand)

    def with_doubles(self, shown: Iterable[Shown]) -> "Board":
        """Reveals the answers of the seats that were to act."""
        doubled = tuple(sorted((*self.doubled, *shown)))
        return replace(self, asked=self.asked[len(self.to_act) :], doubled=doubled)

    def with_twos(self, shown: Iterable[Shown]) -> "Board":
        return replace(self, twos=tuple(sorted(shown)))

    def after(self, move: Move) -> "Board":
        assert self.play is not None
        # Spelled out, because `replace` would be a third of the time that a replay takes.
        play = self.play.after(move)
        return Board(
            self.rules, self.dealer, self.on_offer, play, self.asked, self.doubled, self.twos
        )

    def _leader_of(self, card: Card) -> Seat:
        return next(trick.leader for trick in self.tricks if card in trick.cards)
