"""A room: people gather, play games at its table, and talk. Messages and the time go in.

Every game is played in one. An offline game's has one member and no door. A host who takes no
seat is the room's screen: he is sent what the public is, and has no chips at stake.
"""

from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from trix_desktop import text
from trix_desktop.bots.levels import Level
from trix_desktop.rules.actions import Action
from trix_desktop.rules.seats import SEATS, BySeat, Seat
from trix_desktop.table.assistance import Assistance
from trix_desktop.table.audience import Audience
from trix_desktop.table.door import Door, Throttle, key_of
from trix_desktop.table.effects import (
    AskBot,
    AskCoach,
    Dismiss,
    Effect,
    Keep,
    Reply,
    RoomEffect,
    Save,
    Send,
    Show,
)
from trix_desktop.table.lobby import (
    MAX_CHAT_LENGTH,
    Denial,
    Denied,
    Lobby,
    LobbyCommand,
    Remove,
    Said,
    Say,
    SetBot,
    Sit,
    Stage,
    Start,
    Swap,
    Watch,
)
from trix_desktop.table.messages import (
    Act,
    Declined,
    HostRequest,
    Hurry,
    Pause,
    Ready,
    SeatRequest,
    SetClock,
    Update,
)
from trix_desktop.table.protocol import Hello, Reason, Refused, Request, Welcome
from trix_desktop.table.seating import Seating
from trix_desktop.table.setup import (
    Id,
    Key,
    Player,
    SavedGame,
    Terms,
    Ticket,
    new_id,
    playable,
    with_bot_at,
)
from trix_desktop.table.table import STAND_IN, Table, new_game
from trix_desktop.table.timing import Pace

CHAT_LINES = 5
CHAT_SECONDS = 5.0
MOVES = 5
MOVE_SECONDS = 5.0

_OFFLINE_TOKEN = "0" * 32


@dataclass(frozen=True)
class Admission:
    member: Key
    effects: list[RoomEffect]


class Room:
    """Begin with `open` or `resume`, or with neither for a table that has no host."""

    def __init__(
        self,
        terms: Terms,
        pace: Pace,
        rng: Random,
        door: Door | None = None,
        level: Level = STAND_IN,
        quorum: int | None = None,
    ) -> None:
        """With a `quorum`, a game starts by itself once that many people have sat down."""
        self._terms, self._pace, self._rng = terms, pace, rng
        self._door, self._quorum = door, quorum
        self._seating = Seating(playable(level, terms.rules))
        self._chat = Throttle(CHAT_LINES, CHAT_SECONDS)
        self._moves = Throttle(MOVES, MOVE_SECONDS)
        self.stage = Stage.GATHERING
        self.host: Key | None = None
        self._host_token = _OFFLINE_TOKEN
        self._saved: SavedGame | None = None
        self._table: Table | None = None
        self._audience = Audience(self._seating)
        self._host_paused = False

    def open(self, host: Player, seated: bool = True) -> list[RoomEffect]:
        self._host_token = new_id(self._rng)
        self.host = key_of(self._host_token)
        self._seating.add(self.host, host)
        if seated:
            self._seating.sit(self.host)
        return self._lobbies()

    def resume(self, saved: SavedGame, seat: Seat | None, now: float) -> list[RoomEffect]:
        """Hosts a saved game from `seat`, whether it was saved offline, by a host or by a guest."""
        self._host_token = saved.ticket.token if saved.ticket else _OFFLINE_TOKEN
        self.host, self._saved, self.stage = key_of(self._host_token), saved, Stage.RESUMING
        alone = tuple(self.host if each == seat else None for each in SEATS)
        keys = self._audience.keys = saved.ticket.keys if saved.ticket else alone
        if saved.ticket and saved.ticket.screen:
            self._seating.add(self.host, saved.ticket.screen)
        for each, (player, key) in enumerate(zip(saved.players, keys, strict=True)):
            if key:
                self._seating.add(key, player, each, present=each == seat)
            self._seating.bots[each] = player.level or STAND_IN
        return [*(self._keep(None) if self._door else []), *self._changed(now)]

    @property
    def next_deadline(self) -> float | None:
        return self._table.next_deadline if self._table else None

    def tick(self, now: float) -> list[RoomEffect]:
        return self._relay(self._table.tick(now), now) if self._table else []

    def set_pace(self, pace: Pace) -> None:
        self._pace = pace
        if self._table:
            self._table.pace = pace

    def answer(self, decision_id: int, action: Action) -> None:
        if self._table:
            self._table.answer(decision_id, action)

    def assist(self, assistance: Assistance, now: float) -> list[RoomEffect]:
        seat = self._audience.seat_of(self.host) if self.host else None
        if self._table is None or seat is None:
            return []
        return self._relay(self._table.assist(seat, assistance, now), now)

    def admit(self, hello: Hello, address: str, now: float) -> Admission | Refused:
        known = hello.token if hello.token and self._knows(key_of(hello.token)) else None
        if reason := self._objection(hello, known, address, now):
            return Refused(reason)
        token = known or new_id(self._rng)
        key = key_of(token)
        if key in self._seating.members:
            self._seating.arrive(key)
        else:
            self._seating.add(key, Player(hello.name, hello.avatar))
        table, seat = self._table, self._audience.seat_of(key)
        records = self._audience.records_for(key)
        effects = [Send(key, Welcome(token)), *self._changed(now)]
        if table and table is self._table:
            effects += [Send(key, recorded) for recorded in records]
            if seat is None:
                effects.append(Send(key, Update((), table.state(None, now))))
            else:
                effects += self._relay([*table.regain(seat), *self._hold(now)], now)
        return Admission(key, effects)

    def lose(self, key: Key, now: float) -> list[RoomEffect]:
        """A guest's link has closed or gone silent."""
        self._seating.depart(key)
        seat = self._audience.seat_of(key)
        if self.stage is Stage.PLAYING and self._table and seat is not None:
            effects = [*self._table.lose(seat, now), *self._hold(now)]
            return [*self._lobbies(), *self._relay(effects, now)]
        return self._changed(now)

    def request(self, key: Key, request: Request, now: float) -> list[RoomEffect]:
        match request:
            case Act() | Ready() | Hurry():
                return self._play(key, request, now)
            case Say():
                return self._say(key, request, now)
            case Sit() | Watch():
                denial = self._move(key, request, now)
                return [Send(key, Denied(denial))] if denial else self._changed(now)
            case _ if key != self.host:
                return [Send(key, Denied(Denial.NOT_HOST))]
            case Pause() | SetClock():
                return self._command(request, now)
            case _:
                return self._arrange(key, request, now)

    def _knows(self, key: Key) -> bool:
        # A second copy of the app on the host's computer finds the host's token, and is a stranger.
        return key != self.host and (key in self._seating.members or self._audience.has_result(key))

    def _objection(self, hello: Hello, known: Id | None, address: str, now: float) -> Reason | None:
        if self._door is None:
            return Reason.CLOSED
        if hello.token and self._door.bars(key_of(hello.token)):
            return Reason.REMOVED
        if known and key_of(known) in self._seating.members:
            return None
        if not known and (reason := self._door.check_code(hello.code, address, now)):
            return reason
        seat_free = self.stage.seating and self._seating.free_seat is not None
        return (
            Reason.FULL if self._seating.full or not (known or hello.watch or seat_free) else None
        )

    def _play(self, key: Key, request: SeatRequest, now: float) -> list[RoomEffect]:
        if self._table and (seat := self._audience.seat_of(key)) is not None:
            return self._relay(self._table.request(seat, request, now), now)
        return [Send(key, Declined(request.decision, None))] if isinstance(request, Act) else []

    def _say(self, key: Key, say: Say, now: float) -> list[RoomEffect]:
        words = "" if say.phrase else text.plain(say.text, MAX_CHAT_LENGTH)
        if not (words or say.phrase):
            return []
        if self._chat.spent(key, now):
            return [Send(key, Denied(Denial.TOO_FAST))]
        self._chat.note(key, now)
        said = Said(self._seating.members[key], words, say.phrase)
        return [Send(each, said) for each in self._seating.present]

    def _move(self, key: Key, request: Sit | Watch, now: float) -> Denial | None:
        if not self.stage.seating:
            return Denial.NOT_NOW
        # Each move redraws everybody's lobby.
        if self._moves.spent(key, now):
            return Denial.TOO_FAST
        self._moves.note(key, now)
        if isinstance(request, Sit):
            if request.stake != self._terms.stake:
                return Denial.OTHER_STAKE
            return None if self._seating.sit(key) else Denial.NO_SEAT
        self._seating.stand(key)
        return None

    def _command(self, request: HostRequest, now: float) -> list[RoomEffect]:
        if isinstance(request, Pause):
            self._host_paused = request.paused
            return self._relay(self._hold(now), now)
        self._terms = replace(self._terms, clock=request.clock)
        effects = self._table.command(request, now) if self._table else []
        return [*self._lobbies(), *self._relay(effects, now)]

    def _hold(self, now: float) -> list[Effect]:
        """Pauses while the host asks, and while a room's screen has cards left but no players."""
        if (table := self._table) is None:
            return []
        seated = self._seating.seated
        deserted = self.host and seated and not any(member.present for member in seated)
        paused = self._host_paused or bool(deserted and table.settlement is None)
        return [] if paused == table.paused else table.command(Pause(paused), now)

    def _arrange(self, host: Key, command: LobbyCommand, now: float) -> list[RoomEffect]:
        match command:
            case Swap(first, second) if self.stage.seating:
                self._seating.swap(first, second)
                return self._lobbies()
            case SetBot(seat, level) if self.stage.seating:
                self._seating.bots[seat] = playable(level, self._terms.rules)
                return self._lobbies()
            case Start() if self.stage is Stage.RESUMING:
                return self._start(now)
            case Start() if self.stage.seating:
                if self._seating.members[host].seat is not None:
                    self._seating.sit(host)
                if not self._seating.willing:
                    return [Send(host, Denied(Denial.NOBODY_SEATED))]
                return self._start(now)
            case Remove(member) if (key := self._seating.key_of(member)) and key != host:
                return [Dismiss(key, Refused(Reason.REMOVED)), *self._remove(key, now)]
        return [Send(host, Denied(Denial.NOT_NOW))]

    def _remove(self, key: Key, now: float) -> list[RoomEffect]:
        assert self._door is not None
        self._door.bar(key, self._rng)
        del self._seating.members[key]
        seat = self._audience.seat_of(key)
        if seat is None or self._saved is None or self.stage.seating:
            return self._changed(now)
        self._audience.keys, level = self._seating.keys, self._seating.bots[seat]
        if self._table:
            effects = [*self._table.hand_over(seat, level, now), *self._hold(now)]
            return [*self._lobbies(), *self._relay(effects, now)]
        self._saved = replace(self._saved, players=with_bot_at(self._saved.players, seat, level))
        return [*self._keep(None), *self._changed(now)]

    def _changed(self, now: float) -> list[RoomEffect]:
        """Tells everyone how the seating now stands, and starts if that is all it waited for."""
        seated, willing = self._seating.seated, self._seating.willing
        if self.stage is Stage.RESUMING:
            ready = all(member.present for member in seated)
        elif self._quorum:
            ready = self.stage.seating and willing >= self._quorum
        else:
            ready = self.stage is Stage.FINISHED and 0 < willing == len(seated)
        return self._start(now) if ready else self._lobbies()

    def _start(self, now: float) -> list[RoomEffect]:
        if self.stage is Stage.RESUMING and self._saved:
            self._saved = replace(self._saved, terms=self._terms)
        else:
            self._saved = new_game(self._seating.line_up(self._rng), self._terms, self._rng)
        self._moves = Throttle(MOVES, MOVE_SECONDS)
        self.stage, self._host_paused = Stage.PLAYING, False
        self._audience.begin()
        self._table = Table(self._saved, self._pace, self._rng, offline=self._door is None)
        for member in self._seating.seated:
            if not member.present and member.seat is not None:
                self._table.lose(member.seat, now)
        return [*self._lobbies(), *self._relay([*self._table.start(now), *self._hold(now)], now)]

    def _relay(self, effects: list[Effect], now: float) -> list[RoomEffect]:
        """Turns what the table says to seats into what the room says to members."""
        relayed: list[RoomEffect] = []
        for effect in effects:
            match effect:
                case Save(game, places):
                    self._saved = game
                    relayed += self._keep(places)
                case Show():
                    assert self._table is not None
                    assert self._saved is not None
                    relayed += self._audience.publish(self._table, self._saved)
                    # The lobby first, so that whoever sees the game end can ask for a rematch.
                    relayed += [*self._finish(), *self._audience.show(self._table, effect, now)]
                case Reply(seat, message) if key := self._audience.keys[seat]:
                    relayed.append(Send(key, message))
                case AskBot() | AskCoach():
                    relayed.append(effect)
        return relayed

    def _keep(self, places: BySeat | None) -> list[RoomEffect]:
        if self._saved is None or self.host is None:
            return []
        seat, host, ticket = (
            self._audience.seat_of(self.host),
            self._seating.members[self.host],
            None,
        )
        if self._door:
            screen = Player(host.name, host.avatar) if seat is None else None
            ticket = Ticket(self._door.venue, self._host_token, self._audience.keys, screen)
        return [Keep(replace(self._saved, ticket=ticket), seat, places)]

    def _finish(self) -> list[RoomEffect]:
        if self.stage is Stage.FINISHED or not (self._table and self._table.over):
            return []
        self.stage = Stage.FINISHED
        self._audience.end()
        return self._lobbies()

    def _lobbies(self) -> list[RoomEffect]:
        if self._door is None:
            return []
        venue, members = self._door.venue, self._seating.members
        lobby = Lobby(
            name=venue.name,
            code=venue.code,
            addresses=self._door.addresses,
            terms=self._terms,
            stage=self.stage,
            members=tuple(members.values()),
            bots=tuple(self._seating.bots),
            host=members[self.host].id if self.host else None,
            you=0,
        )
        return [Send(key, replace(lobby, you=members[key].id)) for key in self._seating.present]
