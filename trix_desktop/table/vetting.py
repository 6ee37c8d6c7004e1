"""Checks what a host says against the rules, so that a window is only ever given a possible game.

Types were checked as the message was read. These checks are about how its parts fit together.
"""

from functools import lru_cache

from msgspec.structs import replace

from trix_desktop import text
from trix_desktop.errors import BadInput
from trix_desktop.rules.actions import Move, Name
from trix_desktop.rules.board import Board, Step
from trix_desktop.rules.cards import DECK
from trix_desktop.rules.doubling import Shown, doublable
from trix_desktop.rules.game import Game
from trix_desktop.rules.record import Record
from trix_desktop.rules.redeal import grounds
from trix_desktop.rules.replay import brought_up_to, record_of, replay, with_recorded_deal
from trix_desktop.rules.scores import OutBonus
from trix_desktop.rules.seats import HAND_SIZE, SEATS, Seat
from trix_desktop.rules.view import DealView, View, build_view, total
from trix_desktop.table.lobby import (
    MAX_CHAT_LENGTH,
    MAX_TABLE_NAME_LENGTH,
    EveningStandings,
    Lobby,
    Member,
    Said,
)
from trix_desktop.table.messages import (
    Acted,
    Doubled,
    Event,
    Phase,
    ThrownIn,
    TrickTaken,
    TwosShown,
    Update,
    WentOut,
)
from trix_desktop.table.protocol import Malformed, Recorded
from trix_desktop.table.setup import Evening, Players

_MAX_ADDRESS_LENGTH = 64
_MAX_SECONDS = 3600
_MAX_FIGURE = 100_000
_MAX_MOVES = len(SEATS) * len(DECK)
"""At most three passes come before each card."""
_STEPS = {
    Phase.NAMING: Step.NAMING,
    Phase.REDEAL: Step.REDEAL,
    Phase.DOUBLING: Step.DOUBLING,
    Phase.PLAYING: Step.PLAYING,
    Phase.PASSING: Step.PLAYING,
    Phase.DEAL_OVER: Step.OVER,
}


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Malformed(complaint)


def vet_lobby(lobby: Lobby) -> Lobby:
    ids = [member.id for member in lobby.members]
    seats = [member.seat for member in lobby.members if member.seat is not None]
    require(len(set(ids)) == len(ids) and len(set(seats)) == len(seats), "members collide")
    require(lobby.you in ids and lobby.host in (*ids, None), "a member is missing")
    require(not lobby.is_host, "a guest is not the host")
    return replace(
        lobby,
        name=text.plain(lobby.name, MAX_TABLE_NAME_LENGTH),
        addresses=tuple(text.plain(address, _MAX_ADDRESS_LENGTH) for address in lobby.addresses),
        members=tuple(map(plain_member, lobby.members)),
        evening=_plain_standings(lobby.evening) if lobby.evening else None,
    )


def vet_said(said: Said) -> Said:
    words = text.plain(said.text, MAX_CHAT_LENGTH)
    return replace(said, member=plain_member(said.member), text=words)


def vet_recorded(recorded: Recorded, before: tuple[Recorded, Game] | None) -> tuple[Recorded, Game]:
    """Checks a record by replaying it.

    `before` is what this returned for the host's last record.
    """
    record, people = recorded.record, [key for key in recorded.keys if key]
    require(record.rules == recorded.terms.rules, "other rules")
    require(len(set(people)) == len(people), "one person in two seats")
    for key, player in zip(recorded.keys, recorded.players, strict=True):
        require((key is None) != (player.level is None), "neither a person nor a bot")
    try:
        game, tidy = _replayed(recorded, before)
    except BadInput as error:
        raise Malformed(str(error)) from None
    require(game.between_deals and not game.thrown_in, "an unfinished deal")
    require(tidy == record, "an untidy record")
    players, evening = _plain_players(recorded.players), _vet_evening(recorded.evening)
    return replace(recorded, players=players, evening=evening), game


def vet_update(update: Update, recorded: Recorded, game: Game, seat: Seat | None) -> Update:
    """Checks an update against `recorded` and the `game` that `vet_recorded` made of it."""
    state, view, stake = update.state, update.state.view, recorded.terms.stake
    require(state.game_id == recorded.game_id, "another game")
    require((state.terms.stake, state.terms.rules) == (stake, game.rules), "other terms")
    require(not (state.may_assist or state.may_undo), "help, which exists only offline")
    require(view == _rebuilt(view, game, seat), "a view that the rules do not give")
    settlement = recorded.terms.settlement(game.standing.places) if game.finished else None
    require(state.settlement == settlement and view.finished == game.finished, "a false result")
    require(state.phase is not Phase.GAME_OVER or game.finished, "the game is not over")
    require(_STEPS.get(state.phase, view.deal.step) is view.deal.step, "a phase out of step")
    require(state.phase is not Phase.FULL_TRICK or view.deal.tricks, "no trick is full")
    require(max(len(state.decisions), len(update.events)) <= len(SEATS), "too much at once")
    for pending in state.decisions:
        seconds, remaining = pending.seconds, pending.remaining
        require((seconds is None) == (remaining is None), "half a clock")
        require(all(0 <= (each or 0) <= _MAX_SECONDS for each in (seconds, remaining)), "no clock")
    for event in update.events:
        require(_borne_out(event, view.deal), "an event that the view does not show")
    for missed in update.missed:
        named = not isinstance(missed.action, Name) or missed.action.contract in view.contracts
        require(named and 0 <= missed.deal <= view.deal.number, "a play that nobody missed")
    lent = _plain_players(state.players)
    players = tuple((lent if at in state.borrowed else recorded.players)[at] for at in SEATS)
    return replace(update, state=replace(state, players=players))


def _borne_out(event: Event, deal: DealView) -> bool:
    match event:
        case Acted(action=Name(contract)):
            return contract == deal.contract
        case TrickTaken(scores=scores):
            return set(scores) <= set(deal.scores)
        case ThrownIn(seat):
            return deal.step is Step.THROWN_IN and bool(deal.face_up[seat])
        case Doubled(seats, cards):
            return len(seats) <= len(SEATS) and set(cards) <= set(deal.doubled)
        case TwosShown(cards):
            return deal.layout is not None and cards == deal.layout.twos
        case WentOut(seat, place, points):
            return OutBonus(seat, points, place) in deal.scores
        case _:
            return True


def _replayed(recorded: Recorded, before: tuple[Recorded, Game] | None) -> tuple[Game, Record]:
    """Returns the game, and its record as we would write it."""
    record = recorded.record
    if before and record.deals:
        known, game = before[0].record, before[1]
        if (recorded.game_id, record.rules, record.deals[:-1]) == (
            known.id,
            known.rules,
            known.deals,
        ):
            # Only the new deal is replayed, since a card is waiting to be shown.
            game = with_recorded_deal(game, record.deals[-1])
            return game, brought_up_to(known, game.deal, record.auto)
    game = replay(record)
    return game, record_of(game, recorded.game_id, record.auto)


def _rebuilt(view: View, game: Game, seat: Seat | None) -> View:
    """Returns the view that follows from the record, what lies on the table and this hand."""
    if view.deal.step is Step.OVER:
        require(game.deals, "a deal that ended unrecorded")
        return game.view(seat)
    require(not game.finished, "a deal after the last")
    deal, hand, sheet = view.deal, view.hand, game.sheet
    twos = deal.layout.twos if deal.layout else ()
    require(all(each.card.rank == 2 for each in twos), "twos that are not")
    require(len(deal.moves) <= _MAX_MOVES, "too many moves")
    board = _after(_before_the_first_lead(deal, game), deal.moves, twos)
    shown = [card for each in SEATS if each != seat for card in board.face_up[each]]
    cards = (*board.plays, *shown, *hand)
    require(len(set(cards)) == len(cards), "a card twice")
    require(len(hand) == (0 if seat is None else board.hand_sizes[seat]), "a wrong hand")
    require(seat is None or set(board.face_up[seat]) <= set(hand), "a wrong hand")
    require(all(len(board.face_up[s]) <= board.hand_sizes[s] for s in SEATS), "too many shown")
    if view.sealed is not None:
        require(board.asked and seat in board.to_act, "an answer to nothing")
        if board.redeal_open:
            possible = not view.sealed or (view.sealed == hand and grounds(board.contract, hand))
            require(possible, "a false answer")
        else:
            require(set(view.sealed) <= set(doublable(board.contract, hand)), "a false answer")
    return build_view(len(sheet), board, seat, hand, total(sheet), sheet, view.sealed)


def _before_the_first_lead(deal: DealView, game: Game) -> Board:
    board = Board.start(game.rules, deal.dealer, game.next_on_offer)
    if board.step is Step.NAMING and deal.contract is not None:
        require(deal.contract in [each.key for each in board.on_offer], "a contract not on offer")
        board = board.named(deal.contract)
    if board.redeal_open and deal.step is not Step.REDEAL:
        board = board.with_redeal(_thrown_in(deal, board) if deal.step is Step.THROWN_IN else ())
    while board.step is Step.DOUBLING and len(board.asked) > len(deal.asked):
        board = board.with_doubles({each for each in deal.doubled if each.seat in board.to_act})
    cards = tuple(each.card for each in board.doubled)
    require(not cards or doublable(board.contract, cards) == cards, "a card that cannot be doubled")
    return board


def _thrown_in(deal: DealView, board: Board) -> list[Shown]:
    shown = [(seat, cards) for seat, cards in zip(SEATS, deal.face_up, strict=False) if cards]
    require(len(shown) == 1, "no one hand is thrown in")
    [(seat, hand)] = shown
    require(len(hand) == HAND_SIZE and grounds(board.contract, hand), "no hand for a redeal")
    return [Shown(card, seat) for card in hand]


@lru_cache(maxsize=_MAX_MOVES + 1)
def _after(start: Board, moves: tuple[Move, ...], twos: tuple[Shown, ...]) -> Board:
    """Returns the board after `moves`.

    It is cached, so that each update costs one move and not the whole deal.
    """
    if not moves:
        return start
    board = _after(start, moves[:-1], twos)
    require(board.step is Step.PLAYING and not board.objection_to_any(moves[-1]), "a wrong move")
    board = board.after(moves[-1])
    return board.with_twos(twos) if board.twos_due else board


def plain_member(member: Member) -> Member:
    return replace(member, name=text.plain_name(member.name))


def _plain_standings(standings: EveningStandings) -> EveningStandings:
    lines = (replace(line, name=text.plain_name(line.name)) for line in standings.lines)
    return replace(standings, lines=tuple(lines))


def _vet_evening(evening: Evening) -> Evening:
    """Checks only that it can be shown and added to. The guest may not have seen its games."""
    hauls = evening.hauls
    figures = [(each.games, each.wins, each.stars, each.gained or 0) for each in hauls]
    is_sound = all(0 <= n <= _MAX_FIGURE for each in (*figures, (evening.games,)) for n in each)
    require(is_sound, "an evening that cannot be")
    people = _plain_players(tuple(each.person for each in hauls))
    plain = (replace(each, person=person) for each, person in zip(hauls, people, strict=True))
    return replace(evening, hauls=tuple(plain))


def _plain_players(players: Players) -> Players:
    return tuple(replace(player, name=text.plain_name(player.name)) for player in players)
