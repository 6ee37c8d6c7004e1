"""Every lesson against the real rules: each right answer, and what is said of each wrong one."""

from copy import copy
from random import Random

import pytest

from tests.games import plays
from trix_desktop.bots.expert import expert
from trix_desktop.bots.levels import Level
from trix_desktop.lessons.aims import GUARDS, SlipKind
from trix_desktop.lessons.attempt import Attempt, opening
from trix_desktop.lessons.course import LEARNER, LESSONS, PARTS, TACTICS
from trix_desktop.rules.actions import Name, Pass, Play
from trix_desktop.rules.cards import DECK, Card, Suit, parse_cards
from trix_desktop.rules.contracts import LTOOSH
from trix_desktop.rules.notation import parse_move
from trix_desktop.rules.scores import points_of
from trix_desktop.rules.variants import GAMES, Rules
from trix_desktop.table.messages import Phase, TrickTaken
from trix_desktop.table.setup import Player, with_bots
from trix_desktop.table.timing import FOR_PEOPLE

PLAYERS = with_bots(Player("", 0), Level.EASY, Random(0))
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)


def positions(sitting):
    """Returns the learner's every decision, by way of every right answer."""
    sitting.advance()
    if sitting.task:
        yield sitting
        for action in sitting.right_answers:
            (onward := copy(sitting)).answer(action)
            yield from positions(onward)


POSITIONS = [p for lesson in LESSONS for p in positions(Attempt(lesson, PLAYERS, FOR_PEOPLE))]
SLIPS = [(p, a, slip) for p in POSITIONS for a in p.view.actions if (slip := p.judge(a))]


def board_after(sitting, action):
    """With the rest of the trick, as the lesson has the others play it."""
    game = sitting.game.act(LEARNER, action)
    for word in sitting.task.after.split():
        game = game.act(game.to_act[0], parse_move(word))
    return game.deal.board


def takes(sitting, card):
    return board_after(sitting, Play(card)).tricks[-1].winner == LEARNER


def paid(sitting, card):
    """By all four, in the trick that this card is played to."""
    board = board_after(sitting, Play(card))
    return min(points_of(board.scores_in(board.tricks[-1:])))


def test_there_is_one_lesson_for_each_contract_of_every_game():
    contracts = {each.key for game in GAMES for each in Rules(game).schedule.contracts}
    assert sorted(each.key for each in LESSONS if not each.tactic) == sorted(contracts)
    assert len({lesson.key for lesson in LESSONS}) == len(LESSONS)


def test_a_game_is_offered_only_when_all_of_its_contracts_have_been_taught():
    taught = set()
    for part in PARTS:
        taught |= {lesson.contract for lesson in part.lessons}
        assert {contract.key for contract in part.game.schedule.contracts} <= taught


@each_lesson
def test_the_deal_is_one_that_could_be_dealt(lesson):
    hands = opening(lesson).deal.dealt
    assert [len(hand) for hand in hands] == [13] * 4
    assert sorted(card for hand in hands for card in hand) == sorted(DECK)
    assert lesson.rules.schedule.first_dealer(hands) in (None, lesson.dealer)


def test_every_task_is_reached_on_the_learners_turn_and_has_a_right_answer():
    assert {each.task for each in POSITIONS} == {t for lesson in LESSONS for t in lesson.tasks}
    assert all(each.right_answers for each in POSITIONS)


@each_lesson
def test_the_frames_show_only_the_learners_view_and_wait_for_nobody_else(lesson):
    sitting, frames = Attempt(lesson, PLAYERS, FOR_PEOPLE), []
    while (asking := sitting.advance()) and sitting.task:
        assert asking[-1].update.state.decision_of(LEARNER)
        answered = sitting.answer(sitting.right_answers[0])
        assert not any(f.update.state.decision_of(LEARNER) for f in asking[:-1] + answered)
        frames += asking + answered
    frames += asking
    states = [frame.update.state for frame in frames]
    assert {state.view.seat for state in states} == {LEARNER}
    assert states[-1].view.deal.contract == lesson.contract
    gathered = [e for frame in frames for e in frame.update.events if isinstance(e, TrickTaken)]
    full = [state for state in states if state.phase is Phase.FULL_TRICK]
    assert len(gathered) == len(full) == len(sitting.view.deal.tricks)


@pytest.mark.parametrize(
    ("task", "right", "taker", "points"),
    [
        ("follow", "QC KC AC", 0, (0, 0, 0, 0)),
        ("lead", "5D", 1, (0, 0, 0, 0)),
        ("throw", "KH", 2, (0, 0, -75, 0)),
        ("duck", "3S TS", 2, (0, 0, -25, 0)),
        ("slip_under", "QC", 2, (0, 0, -25, 0)),
        ("duck_high", "9D", 2, (0, 0, -40, 0)),
        ("throw_high", "KD", 2, (0, 0, -10, 0)),
        ("take_low", "TS", 0, (0, 0, 0, 0)),
        ("cash", "AS", 0, (0, 0, 0, 0)),
        ("lead_low", "2C", 1, (0, -15, 0, 0)),
        ("take_high", "AS", 0, (-15, 0, 0, 0)),
        ("add_up", "QD", 2, (0, 0, -80, 0)),
        ("collect", "KH", 2, (75, 0, -165, 0)),
        ("stay_under", "2H 3H 4H", 2, (0, 0, 0, 0)),
        ("cash_in", "QC", 3, (25, 0, 0, -50)),
        ("spare", "AS", 2, (0, 0, -15, 0)),
        ("load", "KH", 1, (0, -90, 0, 0)),
        ("overtake", "JH", 0, (-15, 0, 0, 0)),
    ],
)
def test_each_trick_ends_as_the_guide_says(task, right, taker, points):
    for sitting in (each for each in POSITIONS if each.task.key == task):
        assert sitting.right_answers == tuple(map(Play, parse_cards(right)))
        for action in sitting.right_answers:
            board = board_after(sitting, action)
            assert board.tricks[-1].winner == taker
            assert points_of(board.scores_in(board.tricks[-1:])) == points


def test_the_layout_shows_a_pass_and_ends_with_the_ten_of_hearts_held_back():
    sitting = next(each for each in POSITIONS if each.task.key == "hold_back")
    assert Pass() in sitting.view.deal.moves
    assert sitting.view.actions == (Play(Card("TH")), Play(Card("8S")))
    assert sitting.right_answers == (Play(Card("8S")),)


def test_the_block_is_held_to_the_end_against_a_rival_while_the_partner_waits_elsewhere():
    tasks = [each for each in POSITIONS if each.lesson.key == "blocking"]
    assert [each.right_answers for each in tasks] == [plays(card) for card in ("QS", "KS", "4S")]
    assert all(Play(Card("8D")) in each.view.actions for each in tasks)
    deal = tasks[-1].view.deal
    assert (deal.face_up[1], deal.face_up[2]) == (parse_cards("2D"), parse_cards("2C 2S"))
    assert deal.layout.passed == (2,)


@pytest.mark.parametrize("task", [task.key for each in TACTICS.lessons for task in each.tasks])
def test_expert_plays_each_tactic_as_the_guide_teaches_it(task):
    sitting = next(each for each in POSITIONS if each.task.key == task)
    assert expert(sitting.view, Random(0)) in sitting.right_answers


def test_every_kind_of_slip_can_be_made():
    assert {slip.fault for _, _, slip in SLIPS} == set(SlipKind)


@pytest.mark.parametrize("fault", SlipKind, ids=lambda fault: fault.name)
def test_what_is_said_of_a_slip_is_true(fault):
    for sitting, action, slip in SLIPS:
        assert slip.fault is not fault or is_true(sitting, action, slip), (sitting.task.key, slip)


def is_true(sitting, action, slip):
    """By playing it out, or by looking at the hidden hands, neither of which an aim does."""
    card, other, (hand, *hidden) = slip.card, slip.other, sitting.game.deal.hands
    suit = [each for each in hand if card and each.suit is card.suit]
    lower, higher = [c for c in suit if c < card], [c for c in suit if c > card]
    elsewhere = any(other in each for each in hidden) and other.suit is card.suit
    match slip.fault:
        case SlipKind.TAKES:
            return card > other and takes(sitting, card) and paid(sitting, card) < 0
        case SlipKind.DUCKS_LOW:
            return not takes(sitting, card) and any(not takes(sitting, c) for c in higher)
        case SlipKind.LOSES:
            return card < other and not takes(sitting, card)
        case SlipKind.WASTES:
            return takes(sitting, card) and any(takes(sitting, c) for c in lower)
        case SlipKind.KEEPS_HIGH:
            return other in higher and all(takes(sitting, c) for c in suit)
        case SlipKind.KEEPS_PENALTY:
            return not takes(sitting, other) and paid(sitting, other) < paid(sitting, card)
        case SlipKind.SHEDS_LOW:
            return other in higher and paid(sitting, other) == paid(sitting, card) < 0
        case SlipKind.NOT_ALONE:
            return len(suit) > 1 and any(sum(c.suit is s for c in hand) == 1 for s in Suit)
        case SlipKind.CAN_BE_BEATEN:
            return elsewhere and other > card
        case SlipKind.CAN_BE_DUCKED:
            return elsewhere and other < card and any(each.rank == 2 for each in hand)
        case SlipKind.FREES_OTHERS:
            return suit == [card]
        case SlipKind.UNGUARDED:
            return card in action.cards and len(lower) < GUARDS
        case SlipKind.UNDOUBLED:
            return card not in action.cards and len(lower) >= GUARDS
        case SlipKind.OTHER_CONTRACT:
            return isinstance(action, Name) and action.contract != sitting.lesson.contract
        case SlipKind.CATCHES:
            return other in hidden[0] and other < card and card.rank == 14
        case SlipKind.BURDENS_PARTNER:
            return not takes(sitting, card) and paid(sitting, card) < LTOOSH.per_trick
        case SlipKind.WASTES_A_CHANCE:
            return other.rank > card.rank and paid(sitting, other) == paid(sitting, card)
        case SlipKind.FREES_MORE:
            return not lower and card.rank == 8 and other.rank >= 12
        case SlipKind.FREES_A_RIVAL:
            return other in (*hidden[0], *hidden[2]) and other.suit is card.suit
