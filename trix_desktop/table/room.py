"""A room: people gather, play games at its table, and talk. Messages and the time go in.

Every game is played in one. An offline game's has one member and no door. A host who takes no
seat is the room's screen: it is sent what the public is, and has no chips at stake.
"""

import time
from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from trix_desktop.bots.levels import Level
from trix_desktop.pad.messages import Again, Draft, Erase
from trix_desktop.rules.actions import Action
from trix_desktop.rules.seats import BySeat, Seat
from trix_desktop.rules.view import View
from trix_desktop.table.assistance import Assistance
from trix_desktop.table.broadcast import Broadcaster
from trix_desktop.table.chat import ChatLog
from trix_desktop.table.door import Caller, Door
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
    Void,
)
from trix_desktop.table.evening import EveningKeeper
from trix_desktop.table.keys import digest_of
from trix_desktop.table.lobby import (
    Denial,
    Denied,
    GiveSeat,
    NewEvening,
    Quit,
    Remove,
    Said,
    Say,
    Sit,
    Stage,
    Start,
    Watch,
)
from trix_desktop.table.lobby_rules import LobbyRules
from trix_desktop.table.messages import Act, Declined, Hurry, Linger, Pause, Ready, SetClock, Skip
from trix_desktop.table.presence import Presence
from trix_desktop.table.protocol import RefusalReason, Refused, Request, Welcome
from trix_desktop.table.saved_room import SavedRoom, people_of
from trix_desktop.table.seating import Attendee, Seating
from trix_desktop.table.setup import (
    Evening,
    Key,
    Keys,
    Player,
    SavedGame,
    SavedMember,
    Terms,
    Ticket,
    playable,
    with_bot_at,
)
from trix_desktop.table.table import Table, new_game
from trix_desktop.table.table_talk import React
from trix_desktop.table.timing import Pace

_OFFLINE_KEY = "0" * 64


class Room:
    """Begin with `open` or `resume`. A table with no host begins with neither, or with `reopen`."""

    def __init__(
        self,
        terms: Terms,
        pace: Pace,
        rng: Random,
        door: Door | None = None,
        level: Level = Level.NORMAL,
        quorum: int = 0,
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        self._pace, self._rng, self._door = pace, rng, door
        self._seating = Seating(playable(level, terms.rules))
        self._lobby_rules = LobbyRules(self._seating, terms, quorum, pace.seat_kept)
        self._broadcaster, self._chat = Broadcaster(self._seating), ChatLog(rng)
        self._evenings = EveningKeeper(self._seating, wall_clock)
        self._own_key, self._next_terms = door.key if door else _OFFLINE_KEY, terms
        self._saved: SavedGame | None = None
        self._table: Table | None = None
        self._kept: Ticket | None = None

    @property
    def stage(self) -> Stage:
        return self._lobby_rules.stage

    @property
    def host(self) -> Key | None:
        return self._lobby_rules.host

    @property
    def is_forsaken(self) -> bool:
        """Returns whether every player has left the game, so that others may clear it away."""
        return self._is_undecided and self._seating.players_presence is Presence.LEFT

    @property
    def saved(self) -> SavedRoom:
        assert self._door is not None
        game, results = None if self.stage.seating else self._saved, (*self._broadcaster.results,)
        door, terms, owners = self._door, self._lobby_rules.terms, self._seating.owners
        return SavedRoom(
            door.venue, terms, self._members, owners, game, results, door.token, self._evening
        )

    def open(
        self, person: Player, seated: bool = True, earlier: Evening | None = None
    ) -> list[RoomEffect]:
        """`earlier` is the evening at the host's last table, whose people may be coming to this."""
        if earlier:
            self._evenings.carry_over(earlier)
        host = self._seating.add(self._own_key, person)
        self._lobby_rules.host = host.key
        if seated:
            host.seat, host.agreed = 0, True
        return self._lobbies()

    def resume(self, saved: SavedGame, seat: Seat | None, now: float) -> list[RoomEffect]:
        """Hosts a saved game from `seat`, whether it was saved offline, by a host or by a guest."""
        host = self._lobby_rules.host = self._own_key
        self._evenings.evening = saved.ticket.evening if saved.ticket else Evening()
        self._take_up(saved, *people_of(saved, host, seat), now)
        self._seating.arrive(self._seating.members[host])
        return self._changed(now)

    def reopen(self, saved: SavedRoom, now: float) -> list[RoomEffect]:
        """Takes up a saved room.

        Its game goes on under its own terms, and waits for the first of its players.
        """
        self._broadcaster.results.extend(saved.results)
        self._evenings.evening = saved.evening
        if saved.game:
            self._take_up(saved.game, saved.owners, saved.members, now)
            return self._start(now)
        keeps = saved.terms.is_same_bet(self._lobby_rules.terms)
        self._seating.restore((replace(m, agreed=m.agreed and keeps) for m in saved.members), now)
        return []

    @property
    def next_deadline(self) -> float | None:
        if self._table and self.stage is Stage.PLAYING:
            return self._table.next_deadline
        return self._lobby_rules.starts_at

    @property
    def foreseen(self) -> list[View]:
        return self._table.foreseen if self._table and self.stage is Stage.PLAYING else []

    def tick(self, now: float) -> list[RoomEffect]:
        if self._table and self.stage is Stage.PLAYING:
            return self._relay(self._table.tick(now), now)
        return self._start(now) if self._is_time_to_start(now) else []

    def set_pace(self, pace: Pace) -> None:
        self._pace = pace
        if self._table:
            self._table.pace = pace

    def set_addresses(self, addresses: tuple[str, ...]) -> list[RoomEffect]:
        assert self._door is not None
        self._door.addresses = addresses
        return self._lobbies()

    def answer(self, decision_id: int, action: Action) -> None:
        if self._table:
            self._table.answer(decision_id, action)

    def assist(self, assistance: Assistance, now: float) -> list[RoomEffect]:
        seat = self._seating.members[self.host].seat if self.host else None
        if self._table is None or seat is None:
            return []
        return self._relay(self._table.assist(seat, assistance, now), now)

    def admit(self, caller: Caller, now: float) -> list[RoomEffect] | Refused:
        key, hello, seating = caller.key, caller.hello, self._seating
        old_key = digest_of(hello.old_token) if hello.old_token and caller.is_invited else None
        if old_key in seating.members and key not in seating.members:
            seating.rekey(old_key, key)
            self._broadcaster.rekey(old_key, key)
        if reason := self._objection(caller, now):
            return Refused(reason)
        person = Player(hello.name, hello.avatar)
        if member := seating.members.get(key):
            seating.rename(member, person)
        else:
            member = seating.add(key, person)
        member.far, member.poor = caller.far, False
        seating.arrive(member)
        welcome = Welcome(
            forgotten=hello.game is not None and not self._has_game(member, hello.game),
            chat=self._chat.since_arrival_of(member.id),
        )
        return [Send(key, welcome), *self._changed(now, arrival=member)]

    def set_poor(self, key: Key, poor: bool) -> list[RoomEffect]:
        self._seating.members[key].poor = poor
        return self._lobbies()

    def lose(self, key: Key, now: float) -> list[RoomEffect]:
        """Marks a guest as away, because their link has closed or gone silent."""
        self._seating.members[key].attendance.drop(now)
        return self._changed(now)

    def request(self, key: Key, request: Request, now: float) -> list[RoomEffect]:
        member, lobby_rules, table = self._seating.members[key], self._lobby_rules, self._table
        match request:
            case Act() | Ready() | Hurry() | Skip() | Linger():
                if table and self.stage is Stage.PLAYING and member.seat is not None:
                    return self._relay(table.request(member.seat, request, now), now)
                if isinstance(request, Act):
                    return [Send(key, Declined(request.decision, None))]
                return []
            case Say():
                return self._say(member, request, now)
            case React(reaction):
                return [*self._broadcaster.react(table, member, reaction, now)] if table else []
            case Quit():
                self._seating.leave(member)
                return [Dismiss(key, Refused(RefusalReason.LEFT)), *self._changed(now)]
            case Sit() | Watch():
                denial = lobby_rules.move(member, request, now)
            case GiveSeat():
                denial = lobby_rules.give_seat(member, request)
            case Start() if lobby_rules.may_start(member):
                return self._start_without_them(member, now)
            case Draft() | Erase() | Again():  # These are for a score pad.
                denial = Denial.NOT_NOW
            case _ if key != self.host:
                denial = Denial.NOT_HOST
            case NewEvening() if self.stage.seating:
                self._evenings.start_afresh()
                denial = None
            case Start() | NewEvening():
                denial = Denial.NOT_NOW
            case Pause():
                return self._relay(table.command(request, now), now) if table else []
            case SetClock(clock):
                lobby_rules.terms = replace(lobby_rules.terms, clock=clock)
                effects = table.command(request, now) if table and not table.over else []
                return [*self._lobbies(), *self._relay(effects, now)]
            case Remove(member_id):
                return self._remove(member, self._seating.with_id(member_id), now)
            case _:
                denial = lobby_rules.arrange(request)
        return [Send(key, Denied(denial))] if denial else self._changed(now)

    def _take_up(
        self, saved: SavedGame, owners: Keys, members: tuple[SavedMember, ...], now: float
    ) -> None:
        self._saved, self._seating.owners = saved, owners
        self._lobby_rules.stage, self._lobby_rules.terms = Stage.RESUMING, saved.terms
        self._seating.restore(members, now)
        if self.host:
            self._seating.bots = [player.level or saved.stand_in for player in saved.players]

    def _has_game(self, member: Attendee, game_id: str) -> bool:
        in_play = self._saved and self._saved.id == game_id and member.key in self._seating.owners
        return bool(
            in_play or (member.last_game == game_id and self._broadcaster.record_of(game_id))
        )

    def _objection(self, caller: Caller, now: float) -> RefusalReason | None:
        key, hello, known = caller.key, caller.hello, caller.key in self._seating.members
        if self._door is None or key == self._own_key:
            return RefusalReason.CLOSED
        if self._door.bars(key):
            return RefusalReason.REMOVED
        if not (known or caller.is_invited):
            return RefusalReason.STRANGER
        would_watch = known or hello.watch or self.is_forsaken
        has_place = self._lobby_rules.has_place_for(key, would_watch, now)
        return None if has_place else RefusalReason.FULL

    def _say(self, member: Attendee, say: Say, now: float) -> list[RoomEffect]:
        newest = max(each.id for each in self._seating.members.values())
        outcome = self._chat.add(member.shown, say, newest, now)
        hearers = self._seating.here if isinstance(outcome, Said) else [member]
        return [Send(each.key, outcome) for each in hearers] if outcome else []

    def _start_without_them(self, member: Attendee, now: float) -> list[RoomEffect]:
        if self.stage.seating:
            member.agreed = member.seat is not None
            if not any(each.agreed for each in self._seating.seated):
                return [Send(member.key, Denied(Denial.NOBODY_SEATED))]
        return self._start(now)

    def _remove(self, host: Attendee, member: Attendee | None, now: float) -> list[RoomEffect]:
        if member is None or member is host or self._door is None:
            return [Send(host.key, Denied(Denial.NOT_NOW))]
        self._door.bar(member.key, self._rng)
        effects: list[RoomEffect] = [Dismiss(member.key, Refused(RefusalReason.REMOVED))]
        seat = member.seat if member.key in self._seating.owners else None
        self._seating.remove(member)
        if seat is not None and self._table:
            effects += self._relay(self._table.hand_over(seat), now)
        elif seat is not None and (saved := self._saved):
            self._saved = replace(saved, players=with_bot_at(saved.players, seat, saved.stand_in))
        return [*effects, *self._changed(now)]

    def _changed(self, now: float, arrival: Attendee | None = None) -> list[RoomEffect]:
        """Follows any change in who is here or where they sit, and tells everyone."""
        seating, effects = self._seating, list[RoomEffect]()
        seating.keep_promises()
        if self.is_forsaken and seating.here and self._saved:
            effects += [Void(self._saved)] if self.host else []
            self._table = self._saved = None
            self._broadcaster.clear()
            self._end_game(Stage.GATHERING)
        if self.stage.seating:
            self._evenings.lapse()
        if self._is_undecided and self._ticket != self._kept:
            effects += self._keep(None)
        effects += [*self._lobbies(), *(self._broadcaster.welcome(arrival) if arrival else ())]
        if self._is_time_to_start(now):
            return [*effects, *self._start(now)]
        shown = self._seat_people(now) if self.stage is Stage.PLAYING else []
        return [*effects, *self._relay(shown or ([Show()] if arrival and self._table else []), now)]

    def _seat_people(self, now: float) -> list[Effect]:
        assert self._table is not None
        deserted = self._seating.players_presence is not Presence.HERE
        return self._table.seat_people(self._seating.sitters, deserted, now)

    def _is_time_to_start(self, now: float) -> bool:
        return (start := self._lobby_rules.starts_at) is not None and start <= now

    def _start(self, now: float) -> list[RoomEffect]:
        seating, terms = self._seating, self._lobby_rules.terms
        if self.stage is Stage.RESUMING and self._saved:
            self._saved = replace(self._saved, terms=terms)
        else:
            players = seating.line_up(self._rng)
            self._evenings.begin_game()
            levels = [player.level for player in players if player.level] or seating.bots
            stand_in = max(levels, key=list(Level).index)
            self._saved = replace(new_game(players, terms, self._rng), stand_in=stand_in)
        for key in filter(None, seating.owners):
            seating.members[key].last_game = self._saved.id
        self._lobby_rules.begin_game()
        self._broadcaster.clear()
        table = self._table = Table(self._saved, self._pace, self._rng, offline=self._door is None)
        self._seat_people(now)
        return [*self._lobbies(), *self._relay(table.start(now), now)]

    def _end_game(self, stage: Stage) -> None:
        self._seating.end_game()
        self._lobby_rules.stage = stage
        if self.host is None:
            self._lobby_rules.terms = self._next_terms

    def _relay(self, effects: list[Effect], now: float) -> list[RoomEffect]:
        """Turns what the table says to seats into what the room says to members."""
        relayed: list[RoomEffect] = []
        for effect in effects:
            match effect:
                case Save(game, places):
                    self._saved = game
                    if places:
                        self._evenings.count(game, places)
                    relayed += self._keep(places)
                case Show():
                    relayed += self._show(effect, now)
                case Reply(seat, message) if member := self._seating.at(seat):
                    relayed.append(Send(member.key, message))
                case AskBot() | AskCoach():
                    relayed.append(effect)
        if self._table and not self._table.hands_are_secret:
            self._seating.forget_hands()
            if self._seating.keep_promises():
                relayed += self._changed(now)
        return relayed

    def _show(self, show: Show, now: float) -> list[RoomEffect]:
        assert self._table is not None
        assert self._saved is not None
        effects: list[RoomEffect] = [
            *self._broadcaster.publish(self._table, self._saved, self._evening)
        ]
        # The lobby first, so that whoever sees the game end can ask for a rematch.
        if self._table.over and self.stage is Stage.PLAYING:
            self._broadcaster.end()
            self._end_game(Stage.FINISHED)
            effects += self._lobbies()
        return [*effects, *self._broadcaster.show(self._table, show, now)]

    @property
    def _is_undecided(self) -> bool:
        """Returns whether there is a game whose last card has not been played."""
        return not (self.stage.seating or (self._table and self._table.settlement))

    @property
    def _evening(self) -> Evening:
        return self._evenings.evening

    @property
    def _members(self) -> tuple[SavedMember, ...]:
        return tuple(each.saved for each in self._seating.members.values())

    @property
    def _ticket(self) -> Ticket | None:
        if self._door is None or self.host is None:
            return None
        host, owners = self._seating.members[self.host], self._seating.owners
        screen = host.person if host.seat is None else None
        return Ticket(
            self._door.venue, self._door.token, owners, screen, self._members, evening=self._evening
        )

    def _keep(self, places: BySeat | None) -> list[RoomEffect]:
        if self._saved is None or self.host is None:
            return []
        self._kept, seat = self._ticket, self._seating.members[self.host].seat
        return [Keep(replace(self._saved, ticket=self._kept), seat, places)]

    def _lobbies(self) -> list[RoomEffect]:
        if self._door is None:
            return []
        lobbies = self._lobby_rules.lobbies(self._door, self._evenings.standings)
        return [Send(key, lobby) for key, lobby in lobbies.items()]
