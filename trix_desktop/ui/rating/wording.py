"""A rating, and what lies behind it, in the reader's language."""

from trix_desktop.coach.rating.form import Move
from trix_desktop.coach.rating.scale import Rating, calibration
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.contracts import distinct_name
from trix_desktop.ui.wording.words import translate

_STEADY = 5
"""A smaller change is not worth explaining."""


def with_error(rating: Rating) -> str:
    return words.left_to_right(f"{words.number(rating.rating)} ± {words.number(rating.error)}")


def among_the_bots(rating: Rating) -> str:
    """Says where a rating stands. It is level with a bot that is within one standard error."""
    places = {level: place.rating for level, place in calibration().bots.items()}
    nearest = min(places, key=lambda level: abs(places[level] - rating.rating))
    by_place = sorted(places, key=places.__getitem__)
    below = [words.level_name(level) for level in by_place if places[level] < rating.rating]
    above = [words.level_name(level) for level in by_place if places[level] > rating.rating]
    if abs(places[nearest] - rating.rating) <= rating.error:
        text = translate("rating", "About level with {level}")
        return text.format(level=words.level_name(nearest))
    if not below:
        return translate("rating", "On the way to {level}").format(level=above[0])
    if not above:
        return translate("rating", "Above every bot")
    text = translate("rating", "Between {lower} and {higher}")
    return text.format(lower=below[-1], higher=above[0])


def what_moved(move: Move) -> str:
    if abs(move.change) < _STEADY:
        return translate("rating", "Steady over your last %Ln game(s).", None, move.games)
    up = translate(
        "rating",
        "Up {change} over your last %Ln game(s), mostly from better play in {contract}.",
        None,
        move.games,
    )
    down = translate(
        "rating",
        "Down {change} over your last %Ln game(s), mostly from points lost in {contract}.",
        None,
        move.games,
    )
    return (up if move.change > 0 else down).format(
        change=words.number(abs(move.change)), contract=distinct_name(move.contract)
    )
