"""How a figure on the score sheet arose, and where it leaves each side, in words."""

from collections import defaultdict
from collections.abc import Collection

from trix_desktop.rules.contracts import EACH_DIAMOND, EACH_QUEEN
from trix_desktop.rules.scores import (
    DoubleGain,
    OutBonus,
    Penalty,
    RankBonus,
    Score,
    Scores,
    TrickPenalty,
)
from trix_desktop.rules.seats import BySeat, Seat
from trix_desktop.rules.view import View
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.words import translate

_COUNTED = (EACH_QUEEN.key, EACH_DIAMOND.key)


def own_side_first(view: View) -> list[tuple[Seat, ...]]:
    return sorted(view.sides, key=lambda side: view.seat not in side)


def final_place(places: BySeat, seat: Seat, partners: bool) -> str:
    """Returns a player's place. A pair has none: it wins, loses or draws."""
    if not partners:
        return words.place(places[seat])
    if max(places) == 1:
        return translate("standing", "Draw")
    return translate("standing", "Won") if places[seat] == 1 else translate("standing", "Lost")


def place_so_far(view: View, places: BySeat, seat: Seat) -> str:
    """Returns nothing until the game ends for a pair, and for anyone while all are level."""
    placed = view.finished or (not view.rules.partners and max(places) > 1)
    return final_place(places, seat, view.rules.partners) if placed else ""


def level_with(bonus: RankBonus, scores: Scores) -> list[RankBonus]:
    """Returns the bonuses of the other seats that took as many tricks."""
    ranked = (each for each in scores if isinstance(each, RankBonus))
    return [each for each in ranked if each.tricks == bonus.tricks and each.seat != bonus.seat]


def explain(scores: Scores, seats: Collection[Seat]) -> str:
    """Says how a figure arose, such as "doubled queen of spades −50, 2 tricks −30"."""
    groups: dict[object, list[Score]] = defaultdict(list)
    for score in scores:
        if score.seat in seats:
            groups[_kind(score)].append(score)
    # Cards first, the costliest first, and then the tricks.
    ordered = sorted(groups.values(), key=lambda g: (isinstance(g[0], TrickPenalty), g[0].points))
    parts = [
        f"{_describe(group)}\u00a0{words.signed(sum(each.points for each in group))}"
        + _tie_break(group[0], scores)
        for group in ordered
    ]
    # A short part is kept on one line.
    parts = [part.replace(" ", "\u00a0") if len(part) < 24 else part for part in parts]
    return words.listed(parts) or translate("explanation", "nothing taken")


def _kind(score: Score) -> object:
    """Lines of one kind are counted together. Any other stands alone."""
    if isinstance(score, Penalty) and not score.doubled and score.charge in _COUNTED:
        return score.charge
    return TrickPenalty if isinstance(score, TrickPenalty) else score


def _describe(group: list[Score]) -> str:
    count = len(group)
    match group[0]:
        case Penalty(doubled=True, card=card):
            return translate("explanation", "doubled {card}").format(card=words.card_name(card))
        case Penalty(charge=EACH_QUEEN.key):
            return translate("explanation", "%Ln queen(s)", None, count)
        case Penalty(charge=EACH_DIAMOND.key):
            return translate("explanation", "%Ln diamond(s)", None, count)
        case Penalty(card=card):
            return words.card_name(card)
        case TrickPenalty():
            return words.tricks(count)
        case DoubleGain(card=card):
            text = translate("explanation", "gain on the doubled {card}")
            return text.format(card=words.card_name(card))
        case OutBonus(place=place):
            return words.went_out(place)
        case RankBonus(tricks=tricks):
            return words.tricks(tricks)


def _tie_break(score: Score, scores: Scores) -> str:
    if not (isinstance(score, RankBonus) and (rivals := level_with(score, scores))):
        return ""
    if any(each.face_value == score.face_value for each in rivals):
        return " " + translate("explanation", "(a tie, so the bonus is shared)")
    text = translate("explanation", "(the tie was broken by face value: {value} against {others})")
    others = words.listed([words.number(each.face_value) for each in rivals])
    return " " + text.format(value=words.number(score.face_value), others=others)
