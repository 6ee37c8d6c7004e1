"""The sentence for each of the coach's reasons. `coaching.sentence` fills in the fields.

`better` and `worse` are the two choices, and `first` and `second` their figures. A sentence about a
chance begins with the likelier case, so it has `more` and `less`, with `high` and `low`.
"""

from collections.abc import Callable

from trix_desktop.coach.reasons import Reason, Why
from trix_desktop.rules.seats import Seat
from trix_desktop.ui.wording.words import translate


def template(why: Why) -> str:
    return {
        Why.THIS_TRICK: translate(
            "reasons", "With the {more}, {who_takes} this trick {high}. With the {less}, {low}."
        ),
        Why.CARD_IN_TRICK: translate(
            "reasons",
            "With the {more}, {who_takes} the {card} in this trick {high}. With the {less}, {low}.",
        ),
        Why.NOW_OR_LATER: translate(
            "reasons",
            "If the {card} goes now, {who_takes} it {first}. If it is kept, {other_takes} it"
            " {second}.",
        ),
        Why.TAKES_CARD: translate(
            "reasons", "With the {more}, {who_takes} the {card} {high}. With the {less}, {low}."
        ),
        Why.KEPT_WINS: translate(
            "reasons", "If kept, the {less} takes a later trick {high}; the {more}, {low}."
        ),
        Why.KEPT_COSTS: translate(
            "reasons", "If kept, the {less} takes a costly trick {high}; the {more}, {low}."
        ),
        Why.KEPT_CATCHES: translate(
            "reasons", "If kept, the {less} catches the {card} {high}; the {more}, {low}."
        ),
        Why.OTHER_WINS: translate(
            "reasons",
            "With the {more}, the {card} takes a later trick {high}. With the {less}, {low}.",
        ),
        Why.OTHER_COSTS: translate(
            "reasons",
            "With the {more}, the {card} later takes a costly trick {high}. With the {less},"
            " {low}.",
        ),
        Why.THROWS_CARD: translate(
            "reasons",
            "With the {more}, the {card} is later thrown on another suit {high}. With the {less},"
            " {low}.",
        ),
        Why.GETS_RID: translate(
            "reasons", "It is a safe chance: {who_takes} the {card} for certain."
        ),
        Why.TRICKS: translate(
            "reasons",
            "With the {better}, {who_takes} {first} tricks in all, on average. With the {worse},"
            " {second}.",
        ),
        Why.QUEENS: translate(
            "reasons",
            "With the {better}, {who_takes} {first} queens in all, on average. With the {worse},"
            " {second}.",
        ),
        Why.DIAMONDS: translate(
            "reasons",
            "With the {better}, {who_takes} {first} diamonds in all, on average. With the {worse},"
            " {second}.",
        ),
        Why.OPENS_WAY: translate(
            "reasons",
            "With the {better}, the {card} fits after {first} turns on average. With the {worse},"
            " {second}.",
        ),
        Why.BLOCKS: translate(
            "reasons",
            "If kept, the {worse} holds up {second} of the rivals' cards; the {better}, {first}.",
        ),
        Why.FREES_PARTNER: translate(
            "reasons",
            "The {better} opens the way to {first} cards for {whom} on average; the {worse},"
            " {second}.",
        ),
        Why.PASSES: translate(
            "reasons",
            "The {better} means {first} passes for {whom} on average; the {worse}, {second}.",
        ),
        Why.FIRST_PLACE: translate(
            "reasons", "With the {more}, {who_takes} first place {high}. With the {less}, {low}."
        ),
        Why.LAST_PLACE: translate(
            "reasons", "With the {more}, {who_takes} last place {high}. With the {less}, {low}."
        ),
        Why.WINS_GAME: translate(
            "reasons", "With the {more}, {who_takes} the whole game {high}. With the {less}, {low}."
        ),
        Why.SCORES_MORE: translate(
            "reasons", "The {better} ends in the better score {high}; the {worse}, {low}."
        ),
        Why.SAME_SCORE: translate("reasons", "The {worse} would end in the same score {first}."),
        Why.DOUBLE: translate("reasons", "Doubled, the {card} goes to a rival {first}{others}."),
        Why.NO_DOUBLE: translate(
            "reasons", "If the {card} were doubled, it would come back {second}{others}."
        ),
        Why.SUITS_HAND: translate(
            "reasons",
            "This hand averages {first} in {better}, where {third} is usual. In {worse} it"
            " averages {second}, where {fourth} is usual.",
        ),
        Why.CAN_WAIT: translate(
            "reasons",
            "{worse} can wait for another hand. This one averages {first} in {better}, where"
            " {third} is usual.",
        ),
        Why.NEW_CARDS: translate(
            "reasons", "With {better}, the points average {first}. With {worse}, {second}."
        ),
        Why.EQUAL_CARDS: translate(
            "reasons", "The {worse} would do the same: no card in play ranks between them."
        ),
        Why.DECIDED: translate("reasons", "No card that is left can change the points."),
    }[why]


def of_the_card_itself(likelier_now: bool) -> str:
    """Replaces the sentence of TAKES_CARD where its card is one of the two choices."""
    if likelier_now:
        return translate(
            "reasons", "If the {card} goes now, {who_takes} it {high}. If it is kept, {low}."
        )
    return translate(
        "reasons", "If the {card} is kept, {who_takes} it {high}. If it goes now, {low}."
    )


def of_another_card() -> str:
    """Continues a sentence about doubling, as its `others`."""
    return translate("reasons", "; the {card}, {often}")


def people(
    reason: Reason, seats: tuple[Seat, ...], name_of: Callable[[Seat], str], own: bool
) -> tuple[str, str]:
    """Returns `who_takes` and `whom` for some seats. Only in `own` is the chooser "you"."""
    if len(seats) > 1 and seats[0] not in reason.side:
        return translate("reasons", "a rival takes"), translate("reasons", "the rivals")
    if own and len(seats) > 1:
        return translate("reasons", "your side takes"), translate("reasons", "your side")
    if own and seats[0] == reason.side[0]:
        return translate("reasons", "you take"), translate("reasons", "you")
    if own and seats[0] in reason.side:
        return translate("reasons", "your partner takes"), translate("reasons", "your partner")
    name = name_of(seats[0])
    if len(seats) > 1:
        name = translate("reasons", "{name}'s side").format(name=name)
    takes, whom = translate("reasons", "{name} takes"), translate("reasons", "{name}", "whom")
    return takes.format(name=name), whom.format(name=name)
