"""Chances in words, such as "4 times in 5". Only a chance of exactly 0 or 1 is called certain."""

from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.words import translate

_SCALES = (5, 10, 20, 50)
_MOST_ERROR, _MOST_ERROR_AS_A_SHARE = 0.05, 0.25
_NEAR_AN_END = 0.025


def how_often(*chances: float) -> list[str]:
    """Words chances on one scale: the roundest that is true to each and tells them apart."""
    scale = next((each for each in _SCALES if _suits(each, chances)), _SCALES[-1])
    return [_worded(chance, scale) for chance in chances]


def _suits(scale: int, chances: tuple[float, ...]) -> bool:
    apart = len({round(chance * scale) for chance in chances}) == len(chances)
    return apart and all(_is_near(chance, scale) for chance in chances)


def _is_near(chance: float, scale: int) -> bool:
    times, from_an_end = round(chance * scale), min(chance, 1 - chance)
    if times in (0, scale):
        return from_an_end <= _NEAR_AN_END
    return abs(times / scale - chance) <= min(_MOST_ERROR, _MOST_ERROR_AS_A_SHARE * from_an_end)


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
