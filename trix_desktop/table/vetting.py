"""Checks what a host says against the rules, so that a window is only ever given a possible game.

Types were checked as the message was read. These checks are about how its parts fit together.
"""

from functools import lru_cache

from msgspec.structs import replace

from trix_desktop import text
from trix_desktop.rules.actions import IllegalAction, Play
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import DECK, Cards, NotACard, parse_cards
from trix_desktop.rules.contracts import Contract, points_of
from trix_desktop.rules.documents import BadInput
from trix_desktop.rules.game import Game
from trix_desktop.rules.places import settle
from trix_desktop.rules.record import Record, record_of, replay
from trix_desktop.rules.seats import HAND_SIZE, SEATS, Seat
from trix_desktop.rules.view import View, build_view
from trix_desktop.table.lobby import MAX_CHAT_LENGTH, MAX_TABLE_NAME_LENGTH, Lobby, Member, Said
from trix_desktop.table.messages import Phase, TrickTaken, Update
from trix_desktop.table.protocol import Malformed, Recorded
from trix_desktop.table.setup import Players

_MAX_ADDRESS_LENGTH = 64
_MAX_SECONDS = 3600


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
        members=tuple(map(_plain_member, lobby.members)),
    )


def vet_said(said: Said) -> Said:
    return Said(_plain_member(said.member), text.plain(said.text, MAX_CHAT_LENGTH), said.phrase)


def vet_recorded(recorded: Recorded, before: Game | None) -> tuple[Recorded, Game]:
    """`before` is the game that the host's last record gave."""
    record, people = recorded.record, [key for key in recorded.keys if key]
    require(record.rules == recorded.terms.rules, "other rules")
    require(len(set(people)) == len(people), "one person in two seats")
    for key, player in zip(recorded.keys, recorded.players, strict=True):
        require((key is None) != (player.level is None), "neither a person nor a bot")
    try:
        game = _extended(before, record) if before else None
        game = game or replay(record)
    except (BadInput, NotACard, IllegalAction) as error:
        raise Malformed(str(error)) from None
    require(game.between_deals, "an unfinished deal")
    require(record_of(game, recorded.game_id, record.auto) == record, "an untidy record")
    return replace(recorded, players=_plain_players(recorded.players)), game


def vet_update(update: Update, recorded: Recorded, game: Game, seat: Seat | None) -> Update:
    """`recorded` and `game` are the host's latest record, as `vet_recorded` returned it."""
    state, view, stake = update.state, update.state.view, recorded.terms.stake
    require(state.game_id == recorded.game_id, "another game")
    require((state.terms.stake, state.terms.rules) == (stake, game.rules), "other terms")
    require(view == _rebuilt(view, game, seat), "a view that the rules do not give")
    settlement = settle(stake, game.standing.places) if game.finished else None
    require(state.settlement == settlement and view.finished == game.finished, "a false result")
    require(state.phase is not Phase.GAME_OVER or game.finished, "the game is not over")
    require(state.phase is not Phase.DEAL_OVER or view.deal.turn is None, "the deal is not over")
    require(state.phase is not Phase.FULL_TRICK or view.deal.tricks, "no trick is full")
    require(max(len(state.decisions), len(update.events)) <= len(SEATS), "too much at once")
    for pending in state.decisions:
        seconds, remaining = pending.seconds, pending.remaining
        require((seconds is None) == (remaining is None), "half a clock")
        require(all(0 <= (each or 0) <= _MAX_SECONDS for each in (seconds, remaining)), "no clock")
    for event in update.events:
        if isinstance(event, TrickTaken):
            require(set(event.scores) <= set(view.deal.scores), "points from nowhere")
    return Update(update.events, replace(state, players=recorded.players))


def _extended(before: Game, record: Record) -> Game | None:
    """Plays only the one deal that a record adds, since a card is waiting to be shown."""
    known = record_of(before, auto=record.auto).deals
    if before.finished or not record.deals or record.deals[:-1] != known:
        return None
    deal = record.deals[-1]
    hands = tuple(map(parse_cards, deal.hands))
    require([len(hand) for hand in hands] == [HAND_SIZE for _ in SEATS], "a misdeal")
    require(set(DECK) == {card for hand in hands for card in hand}, "a misdeal")
    require(before.next_dealer in (None, deal.dealer), "a wrong dealer")
    game = before.with_deal(hands, deal.dealer)
    for card in parse_cards(deal.plays):
        game = game.act(game.deal.board.trick.turn, Play(card))
    return game


@lru_cache(maxsize=len(DECK) + 1)
def _board(contract: Contract, dealer: Seat, played: Cards) -> Board:
    """Cached, so that each update costs one card and not the whole deal."""
    if not played:
        return Board.start(contract, dealer)
    return _board(contract, dealer, played[:-1]).with_card(played[-1])


def _rebuilt(view: View, game: Game, seat: Seat | None) -> View:
    """The view that follows from the record, the cards on the table and this hand."""
    deal, sheet = view.deal, game.sheet
    if deal.turn is None:
        require(game.deals and not view.hand, "a deal that ended unrecorded")
        number, board = len(sheet) - 1, game.deal.board
    else:
        require(not game.finished, "a deal after the last")
        played = tuple(card for trick in (*deal.tricks, deal.trick) for card in trick.cards)
        require(len({*played, *view.hand}) == len(played) + len(view.hand), "a card twice")
        number, board = len(sheet), _board(game.next_contract, deal.dealer, played)
        require(len(view.hand) == (0 if seat is None else board.hand_sizes[seat]), "a wrong hand")
    before = points_of(score for line in sheet[:number] for score in line.scores)
    return build_view(game.rules, number, board, seat, view.hand, before, sheet)


def _plain_member(member: Member) -> Member:
    return replace(member, name=text.plain_name(member.name))


def _plain_players(players: Players) -> Players:
    return tuple(replace(player, name=text.plain_name(player.name)) for player in players)
