"""From a game to its record, and back.

The record is the truth. A game is resumed or scored only by replaying one through the rules.
"""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from trix_desktop.rules.actions import Double, IllegalAction, Move, Name, Pass, Play, Redeal
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import Hands, format_cards, parse_cards, split_cards
from trix_desktop.rules.causes import Cause
from trix_desktop.rules.deal import Deal
from trix_desktop.rules.doubling import doublable
from trix_desktop.rules.game import Game
from trix_desktop.rules.notation import broken_rule, format_moves, parse_move
from trix_desktop.rules.record import FORMAT, AutoMark, DealRecord, Record
from trix_desktop.rules.seats import HAND_SIZE, SEATS, Seat, round_from
from trix_desktop.text import translate


def record_of(game: Game, game_id: str | None = None, auto: Collection[AutoMark] = ()) -> Record:
    deals = tuple(_written(deal, auto) for deal in game.deals)
    return Record(format=FORMAT, id=game_id, rules=game.rules, deals=deals)


def brought_up_to(record: Record, deal: Deal, auto: Collection[AutoMark]) -> Record:
    """Writes only the latest deal afresh, since a game is saved at every move."""
    return replace(record, deals=(*record.deals[: deal.number], _written(deal, auto)))


def replay(record: Record) -> Game:
    """Plays a record through the rules. Raises BadInput, counting deals and plays from 1."""
    game = Game(record.rules)
    for written in record.deals:
        game = with_recorded_deal(game, written)
    return game


def with_recorded_deal(game: Game, written: DealRecord) -> Game:
    """Raises BadInput."""
    number = len(game.deals) + 1
    try:
        game = _dealt(game, written)
        deal = _doubled(_offered_a_redeal(_named(game.deal, written), written), written)
    except Cause as error:
        raise Cause(translate("causes", "deal {deal}: {cause}"), deal=number, cause=error) from None
    for index, word in enumerate(split_cards(written.plays), start=1):
        try:
            deal = _moved(deal, parse_move(word))
        except Cause as error:
            raise Cause(
                translate("causes", "deal {deal}, play {play}: {cause}"),
                deal=number,
                play=index,
                cause=error,
            ) from None
    return game.with_latest(deal)


def _written(deal: Deal, auto: Collection[AutoMark]) -> DealRecord:
    board = deal.board
    kept: tuple[Seat, ...] = ()
    sealed, answered, thrown_in = [], None, None
    if board.play and not board.moves:
        if board.contract.doubles and board.step in (Step.DOUBLING, Step.PLAYING):
            sealed = [card for answer in deal.sealed for card in answer or ()]
            answered = tuple(s for s in SEATS if s not in board.asked or deal.sealed[s] is not None)
        elif board.contract.redeal:
            shown = deal.sealed if board.redeal_open else board.face_up
            kept = tuple(seat for seat in SEATS if shown[seat] == ())
            thrown_in = next((seat for seat in SEATS if shown[seat]), None)
    marked = [what for number, what in auto if number == deal.number]
    return DealRecord(
        contract=board.contract.key if board.play else None,
        dealer=board.dealer,
        hands=tuple(map(format_cards, deal.dealt)),
        kept=kept,
        thrown_in=thrown_in,
        doubled=format_cards(sorted([*(each.card for each in board.doubled), *sealed])),
        answered=answered,
        plays=format_moves(board.moves),
        auto=tuple(sorted(each for each in marked if isinstance(each, int))),
        auto_calls=tuple(sorted(each for each in marked if not isinstance(each, int))),
    )


def _dealt(game: Game, written: DealRecord) -> Game:
    if game.finished:
        raise Cause(translate("causes", "this game has only {count} deals"), count=len(game.deals))
    if game.thrown_in:
        raise Cause(
            translate(
                "causes", "the deal before it was thrown in, and so does not belong in the record"
            )
        )
    if not game.between_deals:
        raise Cause(translate("causes", "the deal before it is not finished"))
    hands = _hands(written)
    if (dealer := game.next_dealer(hands)) not in (None, written.dealer):
        first = translate(
            "causes", "the dealer must be seat {seat}, who holds 7H, not seat {written}"
        )
        later = translate("causes", "the dealer must be seat {seat}, not seat {written}")
        raise Cause(later if game.deals else first, seat=dealer, written=written.dealer)
    return game.with_deal(hands, written.dealer)


def _hands(deal: DealRecord) -> Hands:
    if len(deal.hands) != len(SEATS):
        raise Cause(
            translate("causes", "it has {count} hands, not {wanted}"),
            count=len(deal.hands),
            wanted=len(SEATS),
        )
    hands = tuple(map(parse_cards, deal.hands))
    for card, count in Counter(card for hand in hands for card in hand).items():
        if count > 1:
            raise Cause(translate("causes", "{card} is dealt twice"), card=card)
    for seat, hand in enumerate(hands):
        if len(hand) != HAND_SIZE:
            raise Cause(
                translate("causes", "seat {seat} is dealt {count} cards, not {wanted}"),
                seat=seat,
                count=len(hand),
                wanted=HAND_SIZE,
            )
    return hands


def _named(deal: Deal, written: DealRecord) -> Deal:
    if written.contract is None:
        if split_cards(written.plays):
            raise Cause(translate("causes", "it has plays but no contract"))
        if split_cards(written.doubled) or written.answered:
            raise Cause(translate("causes", "it has doubling but no contract"))
        return deal
    key, keys = written.contract.strip().lower(), [each.key for each in deal.board.on_offer]
    if key not in keys:
        offered = _any_of([repr(each) for each in dict.fromkeys(keys)])
        raise Cause(
            translate("causes", "the contract must be {offered}, not {named}"),
            offered=offered,
            named=repr(written.contract[:20]),
        )
    return deal.act(deal.board.dealer, Name(key)) if deal.board.step is Step.NAMING else deal


def _any_of(choices: list[str]) -> Cause | str:
    first, *others = choices
    either = translate("causes", "{first} or {second}")
    return Cause(either, first=first, second=_any_of(others)) if others else first


def _offered_a_redeal(deal: Deal, written: DealRecord) -> Deal:
    """A deal that has gone any further was kept by all four."""
    shower = written.thrown_in
    if deal.board.step is not Step.REDEAL:
        if written.kept or shower is not None:
            raise Cause(translate("causes", "it has no redeal"))
        return deal
    further = split_cards(f"{written.doubled} {written.plays}") or written.answered is not None
    kept: Collection[int] = SEATS if further else written.kept
    if shower is not None:
        if shower in kept:
            raise Cause(
                translate("causes", "seat {seat} has both kept its hand and thrown it in"),
                seat=shower,
            )
        if Redeal(True) not in deal.actions(shower):
            raise Cause(translate("causes", "seat {seat} has no hand for a redeal"), seat=shower)
    for seat in SEATS:
        if seat in kept or seat == shower:
            deal = deal.act(seat, Redeal(seat == shower))
    return deal


def _doubled(deal: Deal, written: DealRecord) -> Deal:
    cards, begun = parse_cards(written.doubled), bool(split_cards(written.plays))
    if deal.board.step is not Step.DOUBLING:
        if cards or written.answered:
            if any(each.doubles for each in deal.board.rules.schedule.contracts):
                raise Cause(translate("causes", "this contract has no doubling"))
            raise Cause(translate("causes", "this game has no doubling"))
        return deal
    answered: Collection[int] = written.answered or ()
    if begun or (cards and written.answered is None):
        answered = SEATS
    for card in cards:
        if not doublable(deal.board.contract, (card,)):
            raise Cause(
                translate("causes", "{card} cannot be doubled in {contract}"),
                card=card,
                contract=deal.board.contract.key,
            )
        if cards.count(card) > 1:
            raise Cause(translate("causes", "{card} is doubled twice"), card=card)
        if not any(card in deal.hands[seat] for seat in answered):
            raise Cause(
                translate("causes", "{card} is doubled, but its holder has not answered"), card=card
            )
    for seat in round_from(deal.board.dealer):
        if seat in answered:
            if seat not in deal.to_act:
                raise Cause(
                    translate("causes", "seat {seat} has answered on doubling before its turn"),
                    seat=seat,
                )
            deal = deal.act(seat, Double(tuple(c for c in cards if c in deal.hands[seat])))
    return deal


def _moved(deal: Deal, move: Move) -> Deal:
    play = deal.board.play
    assert play is not None
    try:
        return deal.act(play.turn, move)
    except IllegalAction as error:
        # Passes are forced, so a record may leave them out.
        if isinstance(move, Play) and deal.actions(play.turn) == (Pass(),):
            return _moved(deal.act(play.turn, Pass()), move)
        raise broken_rule(deal.board, move, error.refusal) from None
