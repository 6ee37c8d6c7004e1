"""Chances in words, such as "4 times in 5". Only a chance of exactly 0 or 1 is called certain."""

from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.words import translate

_SCALES = (5, 10, 20, 50)
_MOST_ERROR, _MOST_NEAR_AN_END = 0.05, 0.025
_AS_A_SHARE = 0.25
"""Between those two, a chance may be out by this share of its distance from 0 or 1."""


def how_often(*chances: float) -> list[str]:
    """Words chances on one scale: the roundest that is true to each and tells them apart."""
    scale = next((each for each in _SCALES if _suits(each, chances)), _SCALES[-1])
    return [_worded(chance, scale) for chance in chances]


def _suits(scale: int, chances: tuple[float, ...]) -> bool:
    apart = len({round(chance * scale) for chance in chances}) == len(chances)
    return apart and all(_is_near(chance, scale) for chance in chances)


def _is_near(chance: float, scale: int) -> bool:
    allowed = min(max(_AS_A_SHARE * min(chance, 1 - chance), _MOST_NEAR_AN_END), _MOST_ERROR)
    return abs(round(chance * scale) / scale - chance) <= allowed


def _worded(chance: float, scale: int) -> str:
    times = round(chance * scale)
    if times == 0:
        return translate("odds", "almost never") if chance else translate("odds", "never")
    if times == scale:
        nearly = translate("odds", "nearly every time")
        return nearly if chance < 1 else translate("odds", "every time")
    if 2 * times == scale:
        return translate("odds", "half the time")
    return translate("odds", "%Ln time(s) in {all}", None, times).format(all=words.number(scale))
