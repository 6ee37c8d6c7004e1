"""A challenge as one whole number, in which each choice is a digit of its own base.

A hand is its rank among the possible hands, and an action its place among the legal ones. So a
forced card takes no room, and unpacking replays the game through the rules: a code holds no score,
and cannot hold an illegal play. Released codes must stay readable, so the order of every list that
is indexed here may only be added to.
"""

from collections.abc import Sequence
from datetime import date, timedelta
from math import comb
from typing import TypeVar

from trix_desktop.bots.levels import Level
from trix_desktop.contests.challenge import SENDER_BITS, Challenge, key_of
from trix_desktop.contests.daily import DAILY_RULES, SEAT, Daily
from trix_desktop.contests.lines import Line
from trix_desktop.rules.cards import DECK, Card, Cards, Hands
from trix_desktop.rules.game import Game
from trix_desktop.rules.house_rules import HOUSE_RULES
from trix_desktop.rules.replay import replay
from trix_desktop.rules.seats import HAND_SIZE, SEATS, Seat, round_from
from trix_desktop.rules.steps import steps
from trix_desktop.rules.variants import GAMES, Rules
from trix_desktop.table.preset import with_next_deal
from trix_desktop.table.setup import AVATAR_COUNT, Player, Players
from trix_desktop.text import plain_name

T = TypeVar("T")

_FLAG = (False, True)
_FEW, _MANY = 8, 32
"""Bases that leave room for lists that later releases may lengthen."""
_LEVELS = (None, *Level)
_VERSIONS = 1 << 24
_FIRST_DAY, _DAYS = date(2020, 1, 1), 1 << 16
_LATIN_AND_ARABIC = (*range(0x20, 0x7F), *range(0x621, 0x653))
_UNICODE = range(0x110000)


class _Digits:
    """The first digit that is put is the lowest, and so the first to be taken."""

    def __init__(self, number: int = 0) -> None:
        self.number, self._weight = number, 1

    def put(self, digit: int, base: int) -> None:
        assert 0 <= digit < base
        self.number += digit * self._weight
        self._weight *= base

    def take(self, base: int) -> int:
        self.number, digit = divmod(self.number, base)
        return digit

    def put_one(self, chosen: T, among: Sequence[T], base: int | None = None) -> None:
        self.put(among.index(chosen), base or len(among))

    def take_one(self, among: Sequence[T], base: int | None = None) -> T:
        return among[self.take(base or len(among))]


def pack(challenge: Challenge) -> int:
    digits, line, game = _Digits(), challenge.line, replay(challenge.line.record)
    digits.put(challenge.sender, 1 << SENDER_BITS)
    _put_person(digits, line.person)
    digits.put(line.result.bots, _VERSIONS)
    digits.put_one(line.result.assisted, _FLAG)
    daily = Daily.with_key(challenge.key)
    is_daily = daily is not None and (daily.day - _FIRST_DAY).days in range(_DAYS)
    digits.put_one(is_daily, _FLAG)
    if daily and is_daily:
        digits.put((daily.day - _FIRST_DAY).days, _DAYS)
        digits.put_one(daily.game, list(DAILY_RULES), _FEW)
    else:
        _put_rules(digits, game.rules)
        digits.put_one(line.seat, SEATS)
        digits.put_one(game.deals[0].board.dealer, SEATS)
        for seat in round_from(line.seat)[1:]:
            digits.put_one(line.players[seat].level, _LEVELS, _FEW)
    for deal in game.deals:
        if not is_daily:
            _put_hands(digits, deal.dealt)
        for before, seat, action in steps(deal):
            digits.put_one(action, before.actions(seat))
    return digits.number


def unpack(number: int) -> Challenge:
    """Raises LookupError for what only a later release could have written, or else ValueError."""
    digits = _Digits(number)
    sender, person = digits.take(1 << SENDER_BITS), _take_person(digits)
    bots, assisted = digits.take(_VERSIONS), digits.take_one(_FLAG)
    preset, dealer = None, SEAT
    if digits.take_one(_FLAG):
        day = _FIRST_DAY + timedelta(digits.take(_DAYS))
        daily = Daily(day, digits.take_one(list(DAILY_RULES), _FEW))
        game, seat, players, preset = Game(daily.rules), SEAT, daily.players(person), daily.preset()
    else:
        game = Game(_take_rules(digits))
        seat, dealer = digits.take_one(SEATS), digits.take_one(SEATS)
        players = _take_players(digits, person, seat)
    while not game.finished:
        if not game.between_deals:
            turn = game.to_act[0]
            game = game.act(turn, digits.take_one(game.deal.actions(turn)))
        elif preset:
            game = with_next_deal(game, preset)
        else:
            hands = _take_hands(digits)
            follows = game.next_dealer(hands)
            game = game.with_deal(hands, dealer if follows is None else follows)
    if digits.number:
        raise ValueError("there is more than a game")
    line = Line.of(game, players, seat, bots, assisted)
    return Challenge(preset.key if preset else key_of(line.record, seat), sender, line)


def _put_person(digits: _Digits, person: Player) -> None:
    points = [ord(letter) for letter in plain_name(person.name)]
    common = set(points) <= set(_LATIN_AND_ARABIC)
    digits.put(person.avatar, _MANY)
    digits.put(len(points), _MANY)
    digits.put_one(common, _FLAG)
    for point in points:
        digits.put_one(point, _LATIN_AND_ARABIC if common else _UNICODE)


def _take_person(digits: _Digits) -> Player:
    avatar, length = digits.take(_MANY) % AVATAR_COUNT, digits.take(_MANY)
    letters = _LATIN_AND_ARABIC if digits.take_one(_FLAG) else _UNICODE
    return Player(plain_name("".join(chr(digits.take_one(letters)) for _ in range(length))), avatar)


def _take_players(digits: _Digits, person: Player, seat: Seat) -> Players:
    """The others come nameless, since they have not chosen to send anything."""
    avatars = ((person.avatar + steps) % AVATAR_COUNT for steps in SEATS[1:])
    seated = person, *(Player("", avatar, digits.take_one(_LEVELS, _FEW)) for avatar in avatars)
    return tuple(seated[each - seat] for each in SEATS)


def _put_rules(digits: _Digits, rules: Rules) -> None:
    digits.put_one(rules.game, list(GAMES), _FEW)
    digits.put(len(rules.house_rules), _MANY)
    for key, value in rules.house_rules.items():
        digits.put_one(key, list(HOUSE_RULES), _MANY)
        digits.put_one(value, list(HOUSE_RULES[key].values), _FEW)


def _take_rules(digits: _Digits) -> Rules:
    game, chosen = digits.take_one(list(GAMES), _FEW), {}
    for _ in range(digits.take(_MANY)):
        key = digits.take_one(list(HOUSE_RULES), _MANY)
        chosen[key] = digits.take_one(list(HOUSE_RULES[key].values), _FEW)
    if chosen.get("redeal"):
        raise ValueError("a challenge has no redeal")
    return Rules(game, **chosen)


def _put_hands(digits: _Digits, hands: Hands) -> None:
    """Ranks each hand among the cards that are left, by the combinatorial number system."""
    left = list(DECK)
    for hand in hands:
        rank = sum(comb(left.index(card), count) for count, card in enumerate(hand, start=1))
        digits.put(rank, comb(len(left), HAND_SIZE))
        left = [card for card in left if card not in hand]


def _take_hands(digits: _Digits) -> Hands:
    left, hands = list(DECK), list[Cards]()
    while left:
        rank, hand = digits.take(comb(len(left), HAND_SIZE)), list[Card]()
        for index in reversed(range(len(left))):
            if len(hand) < HAND_SIZE and (below := comb(index, HAND_SIZE - len(hand))) <= rank:
                rank -= below
                hand.append(left.pop(index))
        hands.append(tuple(sorted(hand)))
    return tuple(hands)
