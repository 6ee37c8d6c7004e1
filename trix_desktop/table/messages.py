"""What a table and its viewers say to each other.

Messages carry codes, never sentences. Events are public; only a State depends on who is looking.
A State is complete, so a viewer that missed events loses nothing but their animation.
"""

from enum import StrEnum

from msgspec import Struct

from trix_desktop.rules.actions import Action, Move, Name, Play, Refusal
from trix_desktop.rules.board import Step
from trix_desktop.rules.doubling import Shown
from trix_desktop.rules.scores import Scores
from trix_desktop.rules.seats import BySeat, Seat
from trix_desktop.rules.tricks import Trick
from trix_desktop.rules.view import View
from trix_desktop.table.setup import Clock, Players, Terms
from trix_desktop.table.table_talk import Highlight, Quip


class Act(Struct, frozen=True, tag="act", omit_defaults=True):
    decision: int
    action: Action
    forced: bool = False
    """Nobody chose this only card, so the table holds it back for as long as a choice takes."""


class Ready(Struct, frozen=True, tag="ready"):
    """The player has read the deal's result."""

    decision: int


class Hurry(Struct, frozen=True, tag="hurry"):
    """Play the rest of my cards for me. Heeded only when the state has `may_hurry`."""


class Skip(Struct, frozen=True, tag="skip"):
    """End this pause, and go on to the next. Heeded only from a person who is alone with bots."""


class Linger(Struct, frozen=True, tag="linger"):
    """Wait a little before the first lead, because I am being told the contract's aim."""


SeatRequest = Act | Ready | Hurry | Skip | Linger


class Pause(Struct, frozen=True, tag="pause"):
    paused: bool


class SetClock(Struct, frozen=True, tag="set_clock"):
    clock: Clock


HostRequest = Pause | SetClock


class Actor(StrEnum):
    """Who really chose an action."""

    PLAYER = "player"
    CLOCK = "clock"
    HURRY = "hurry"
    STAND_IN = "stand_in"
    TABLE = "table"
    """A forced pass, or a person's last card."""


class Dealt(Struct, frozen=True, tag="dealt"):
    pass


class Acted(Struct, frozen=True, tag="acted"):
    seat: Seat
    action: Name | Move
    by: Actor


class TrickTaken(Struct, frozen=True, tag="trick_taken"):
    seat: Seat
    scores: Scores
    """The penalties in this trick, and the gains from its doubled cards."""


class HandsKept(Struct, frozen=True, tag="hands_kept"):
    """Nobody has asked for a redeal. Nothing says whether anybody could have."""


class ThrownIn(Struct, frozen=True, tag="thrown_in"):
    """A seat shows its hand, which the view has face up. New cards follow."""

    seat: Seat


class Doubled(Struct, frozen=True, tag="doubled"):
    """Answers on doubling are revealed. Nothing says who chose them, since that would tell."""

    seats: tuple[Seat, ...]
    """All four, or one in open doubling."""
    cards: tuple[Shown, ...]
    """What they doubled, which may be nothing."""


class TwosShown(Struct, frozen=True, tag="twos_shown"):
    cards: tuple[Shown, ...]


class WentOut(Struct, frozen=True, tag="went_out"):
    seat: Seat
    place: int
    points: int


Event = Dealt | Acted | TrickTaken | HandsKept | ThrownIn | Doubled | TwosShown | WentOut


class Phase(StrEnum):
    DEALING = "dealing"
    NAMING = "naming"
    REDEAL = "redeal"
    DOUBLING = "doubling"
    SHOWING = "showing"
    """A pause to see a contract just named, cards just turned face up, or a finished layout."""
    PLAYING = "playing"
    PASSING = "passing"
    """The seat on turn has no card for the layout, and the table is about to pass for it."""
    FULL_TRICK = "full_trick"
    """The view's latest trick still lies on the table, for everyone to read."""
    DEAL_OVER = "deal_over"
    GAME_OVER = "game_over"

    @classmethod
    def of(cls, step: Step) -> "Phase":
        """Returns the phase in which a table waits at this step."""
        waits = {Step.THROWN_IN: cls.SHOWING, Step.OVER: cls.DEAL_OVER}
        return waits.get(step) or cls(step)

    @property
    def acting(self) -> bool:
        """Returns whether this phase's decisions are answered with an Act."""
        return self in (Phase.NAMING, Phase.PLAYING) or self.sealed

    @property
    def sealed(self) -> bool:
        """Returns whether this phase keeps its answers and their timing secret for now."""
        return self in (Phase.REDEAL, Phase.DOUBLING)


class Pending(Struct, frozen=True):
    """A decision that the table waits for: an Act, or a Ready when a deal is over.

    A sealed one stays pending, to everyone but its own seat, until the answer is revealed.
    """

    id: int
    seat: Seat
    seconds: float | None
    remaining: float | None
    """Both None when there is no clock."""


class State(Struct, frozen=True):
    game_id: str
    players: Players
    terms: Terms
    phase: Phase
    view: View
    decisions: tuple[Pending, ...]
    paused: bool
    hurrying: tuple[Seat, ...]
    """The viewer's own seat, if the table plays the rest of its cards. No other's is told."""
    settlement: BySeat | None
    """The chips that each seat collects or pays, once the game is finished."""
    away: tuple[Seat, ...] = ()
    """The people whose seats a bot holds until they are back."""
    assisted: bool = False
    may_assist: bool = False
    """The game is offline and has no stake, so it has hints, undo and the cards still out."""
    may_undo: bool = False
    left: tuple[Seat, ...] = ()
    """Those of `away` who chose to go."""
    borrowed: tuple[Seat, ...] = ()
    """The seats that are lent to spectators, who play for no chips. `players` has their names."""
    may_hurry: bool = False
    """The rest of the deal is certain from what this seat can see."""

    @property
    def against_bots(self) -> bool:
        """Returns whether only one seat has a person."""
        return sum(player.level is None for player in self.players) == 1

    @property
    def trick_on_table(self) -> Trick:
        deal = self.view.deal
        return deal.tricks[-1] if self.phase is Phase.FULL_TRICK else deal.trick

    @property
    def has_stake(self) -> bool:
        """Returns whether the viewer's own chips depend on this game."""
        return bool(self.terms.stake) and self.view.seat not in (None, *self.borrowed)

    @classmethod
    def on_show(
        cls,
        game_id: str,
        players: Players,
        terms: Terms,
        phase: Phase,
        view: View,
        decisions: tuple[Pending, ...] = (),
        paused: bool = False,
    ) -> "State":
        """Returns the state of a position from a lesson, a replay or a record."""
        return cls(game_id, players, terms, phase, view, decisions, paused, (), None)

    def decision_of(self, seat: Seat | None) -> Pending | None:
        return next((pending for pending in self.decisions if pending.seat == seat), None)


class Missed(Struct, frozen=True):
    """A choice that was made for a player who was absent."""

    deal: int
    action: Name | Play


class Update(Struct, frozen=True, tag="update"):
    events: tuple[Event, ...]
    state: State
    missed: tuple[Missed, ...] = ()
    """Only in the first update that a returning player gets."""
    highlight: Highlight | None = None
    quip: Quip | None = None


class Declined(Struct, frozen=True, tag="declined"):
    """An Act that changed nothing."""

    decision: int
    refusal: Refusal | None
    """None if the decision is not open to that seat: it was already made, or play is paused."""
