"""How a figure on the score sheet arose, in words."""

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
from trix_desktop.rules.seats import Seat
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.words import translate

_COUNTED = (EACH_QUEEN.key, EACH_DIAMOND.key)


def explain(scores: Scores, seats: Collection[Seat]) -> str:
    """Says how a figure arose, such as "doubled queen of spades −50, 2 tricks −30"."""
    groups: dict[object, list[Score]] = defaultdict(list)
    for score in scores:
        if score.seat in seats:
            groups[_kind(score)].append(score)
    # Cards first, the costliest first, and then the tricks.
    ordered = sorted(groups.values(), key=lambda g: (isinstance(g[0], TrickPenalty), g[0].points))
    parts = [
        f"{_describe(group, scores)}\u00a0{words.signed(sum(each.points for each in group))}"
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


def _describe(group: list[Score], scores: Scores) -> str:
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
        case RankBonus(tricks=tricks, face_value=value):
            level = sum(isinstance(each, RankBonus) and each.tricks == tricks for each in scores)
            if level == 1 or not tricks:
                return words.tricks(tricks)
            text = translate("explanation", "{tricks} of face value {value}")
            return text.format(tricks=words.tricks(tricks), value=words.number(value))
