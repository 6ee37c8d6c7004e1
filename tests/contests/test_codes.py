"""A code carries a whole game through a chat, and a damaged one is refused with the cause."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.archives import played
from tests.games import HOUSES, SHORT_GAMES
from tests.presets import DAILY, challenge_from, quick_line
from trix_desktop.bots.levels import Level
from trix_desktop.contests import packing
from trix_desktop.contests.challenge import Challenge
from trix_desktop.contests.codes import (
    BadCode,
    Damage,
    challenge_text_in,
    challenges_in,
    code_of,
    file_of,
)
from trix_desktop.rules.house_rules import HOUSE_RULES
from trix_desktop.rules.variants import GAMES
from trix_desktop.storage import exchange
from trix_desktop.table.setup import Player

SENT = challenge_from(played(1))
CODE = code_of(SENT)
RELEASED = {
    (
        "TRIX12CR4kJ3cS265RtGQW3Lb3XdhkqtHSTVVV2aLL3opTLH1HDm73C3H7t5LtasoCuV5rsME75ncSZU"
        "enzLLVYRM2jP6Y08BSEsSVVf3qIe7iHAJN2GcVtOAzcAarWJjLTLHxL6J5y7pxKAWJO"
    ): (1234, "Salma", 0, (0, -25, -60, 200)),
    (
        "TRIX12V1m2kqMWY0y95HxgeaL8k7ieh31CELqOJAKhPGohlYz4i0Zsno4uK6j5xwgY0dqNX7bjktpzpc"
        "gawD0X13ThoOjcvwjBTAGWnFFLVVajf8DCkKeTLmWeGMFRFKXIZ5OLZxuBB5joeBH4arWflzmoEoiTMZ"
        "e7fdXG"
    ): (99, "سامر", 1, (-105, 50, -25, -40, -150)),
}
"""Codes of the first version, and what they hold. They must be readable for good."""


def essence(challenge):
    key, sender, line = challenge
    levels = [player.level for player in line.players]
    return key, sender, line.person, line.seat, levels, line.record, line.result


def damage_of(text):
    with pytest.raises(BadCode) as refused:
        challenges_in(text)
    return refused.value.damage


@pytest.mark.parametrize(("seed", "rules"), [*enumerate(HOUSES)])
def test_a_game_under_any_rules_comes_back_whole(seed, rules):
    sent = challenge_from(played(seed, rules, guest="Samir", assisted=seed % 2 == 1), seed % 4)
    assert [*map(essence, challenges_in(code_of(sent)))] == [essence(sent)]


@pytest.mark.parametrize("name", ["", "أم سامر", "Zoë 🌹", "M" * 20])
def test_a_name_in_any_script_comes_back(name):
    sent = SENT._replace(line=SENT.line.played_by(Player(name, 7)))
    assert challenges_in(code_of(sent))[0].line.person == Player(name, 7)


def test_a_daily_game_is_sent_by_its_date_and_so_is_shorter():
    sent = Challenge(DAILY.key, 5, quick_line(DAILY, Level.HARD).played_by(Player("Me", 0)))
    assert essence(*challenges_in(code_of(sent))) == essence(sent)
    assert len(code_of(sent)) < 100 < len(CODE) < 170


@pytest.mark.parametrize(("code", "holds"), RELEASED.items(), ids=["standard", "classic"])
def test_a_released_code_is_still_read(code, holds):
    [(_, sender, line)] = challenges_in(code)
    assert (sender, line.person.name, line.seat, line.result.points) == holds


def test_the_lists_that_codes_index_have_only_been_added_to():
    assert list(GAMES)[:4] == ["standard", "classic", "complex", "cc"]
    assert [(key, [*rule.values]) for key, rule in HOUSE_RULES.items()][:10] == [
        ("lowest_signed_wins", [False, True]),
        ("partners", [False, True]),
        ("kingdoms", [4, 2, 1]),
        ("doubling", ["closed", "open", "off"]),
        ("own_double", ["other_gains", "nobody_gains", "plain"]),
        ("heart_lead_ban", [True, False]),
        ("complex_lead_ban", [False, True]),
        ("forced_discard", [False, True]),
        ("show_twos", [True, False]),
        ("redeal", [False, True]),
    ]


@pytest.mark.parametrize(
    "through_chat",
    [
        lambda code: f"Trix 1 more time? TRIX 2026! Beat me {code} if you can",
        lambda code: "\r\n> ".join(textwrap.wrap(code, 3)),
        lambda code: "\u200f\u202a" + "\u200b\u00ad".join(code) + "\u202c يلا",
        lambda code: f"[10:42] Samir: *```{code}```*",
        lambda code: code.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")),
        lambda code: f"{code[:50]}… Read more\n{code}",
    ],
    ids=["words", "lines", "marks", "markup", "digits", "quoted"],
)
def test_a_code_survives_a_chat(through_chat):
    assert [*map(essence, challenges_in(through_chat(CODE)))] == [essence(SENT)]


@given(st.integers(len("TRIX1"), len(CODE) - 1), st.sampled_from(["", "x", "7", "QQ"]))
def test_any_changed_character_is_noticed(at, instead):
    if (changed := CODE[:at] + instead + CODE[at + 1 :])[: len(CODE)] != CODE:
        assert damage_of(changed) in (Damage.ALTERED, Damage.CUT_SHORT)


def test_a_refusal_names_its_cause(monkeypatch):
    for text in ("", "hello", "We played Trix 3 times yesterday and it was fun"):
        assert damage_of(text) is Damage.NO_CODE
    assert damage_of(CODE.lower()) is damage_of(CODE[:-5] + " good luck") is Damage.ALTERED
    assert damage_of(CODE.replace("TRIX1", "TRIX2")) is Damage.NEWER
    assert damage_of(CODE[:-30]) is Damage.CUT_SHORT
    of_a_later_game = code_of(challenge_from(played(1, SHORT_GAMES[2])))
    monkeypatch.setattr(packing, "GAMES", ["standard"])
    assert damage_of(of_a_later_game) is Damage.NEWER


def test_a_code_carries_no_score_that_could_be_edited():
    boast = replace(SENT.line, result=replace(SENT.line.result, points=(0, 0, 0, 999)))
    assert challenges_in(code_of(SENT._replace(line=boast)))[0].line.result == SENT.line.result


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_told_from_a_record(tmp_path, encoding):
    file = tmp_path / "from Samir.trix"
    file.write_text(file_of(SENT).decode(), encoding)
    assert essence(*challenges_in(challenge_text_in(file))) == essence(SENT)
    with pytest.raises(exchange.Unusable) as refused:
        exchange.read(file, "NESW")
    assert refused.value.flaw is exchange.Flaw.A_CHALLENGE
    named = replace(played(1), players=(Player("TRIX1 champion of all", 0),) * 4)
    file.write_bytes(exchange.written(exchange.Copy(named, 0, None)))
    assert challenge_text_in(file) is None
