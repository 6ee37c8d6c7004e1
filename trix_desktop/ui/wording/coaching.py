"""The coach's advice and its reasons, in the reader's language."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from trix_desktop.coach.findings import Hint
from trix_desktop.coach.reasons import Reason, Why
from trix_desktop.rules.actions import Action, Double, Name, Play, Redeal
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.table.messages import State
from trix_desktop.ui.wording import coach_reasons, words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.odds import how_often
from trix_desktop.ui.wording.words import translate

_AVERAGES = {Why.TRICKS, Why.QUEENS, Why.DIAMONDS, Why.OPENS_WAY, Why.FREES_PARTNER, Why.PASSES}
_POINTS = {Why.SUITS_HAND, Why.CAN_WAIT, Why.NEW_CARDS}
_APART = {Why.NOW_OR_LATER, Why.NO_DOUBLE}
"""The two chances of these are not set against each other, so each has its own scale."""
_NO_CONTEST = {Why.EQUAL_CARDS, Why.DECIDED, Why.GETS_RID, Why.DOUBLE, Why.NO_DOUBLE}
"""These are never called close: they have no rival, are certain, or speak of several cards."""


def advice(hint: Hint) -> str:
    """Says what the hint would have the player do."""
    action = hint.action
    if isinstance(action, Name):
        return translate("reasons", "Name {contract}.").format(contract=action_name(action))
    if isinstance(action, Play):
        return translate("reasons", "Play the {card}.").format(card=action_name(action))
    if isinstance(action, Redeal):
        show = translate("reasons", "Show your hand, and have the cards dealt again.")
        return show if action.show else translate("reasons", "Keep your hand.")
    if not isinstance(action, Double):
        return translate("reasons", "Pass.")
    if action.cards:
        return translate("reasons", "Double the {cards}.").format(cards=action_name(action))
    return translate("reasons", "Do not double.")


def because(hint: Hint, state: State) -> str:
    """Returns the hint's reason, or its figure where none was found."""
    if hint.reason is None:
        if (points := round(hint.margin)) > 0:
            return translate("reasons", "It is worth about %Ln point(s) more.", None, points)
        return translate("reasons", "There is little to choose here.")
    said = sentence(hint.reason, partial(words.seat_name, state))
    if hint.margin or hint.reason.why in _NO_CONTEST:
        return said
    return translate("reasons", "A close call.") + " " + said


def not_coached() -> str:
    return translate(
        "reasons",
        "The coach plays for the most points. At this table the lowest points win, so it gives no"
        " hints and no review.",
    )


def sentence(reason: Reason, name_of: Callable[[Seat], str], own: bool = True) -> str:
    """Words a reason. Unless it is the reader's `own`, the seat that chooses is named."""
    said = []
    for _, (first, *others) in groupby((reason, *reason.also), key=lambda each: each.why):
        fields = _fields(first, name_of, own)
        fields["others"] = "".join(
            coach_reasons.of_another_card().format(
                card=_fields(each, name_of, own)["card"], often=how_often(each.figures[-1])[0]
            )
            for each in others
        )
        said.append(_template(first).format_map(fields))
    return " ".join(said)


def action_name(action: Action) -> str:
    if isinstance(action, Name):
        return present(action.contract).name
    if isinstance(action, Play):
        return words.card_name(action.card)
    if isinstance(action, Redeal):
        return (
            translate("reasons", "a redeal") if action.show else translate("reasons", "no redeal")
        )
    if not isinstance(action, Double):
        return translate("reasons", "a pass")
    if not action.cards:
        return translate("reasons", "no double")
    *others, last = map(words.card_name, action.cards)
    both = translate("reasons", "{cards} and {last}").format(cards=words.listed(others), last=last)
    return both if others else last


def _template(reason: Reason) -> str:
    choices = reason.better, reason.worse
    if reason.why is Why.TAKES_CARD and reason.card and Play(reason.card) in choices:
        now = reason.figures[choices.index(Play(reason.card))]
        return coach_reasons.of_the_card_itself(likelier_now=now == max(reason.figures))
    return coach_reasons.template(reason.why)


def _fields(reason: Reason, name_of: Callable[[Seat], str], own: bool) -> dict[str, str]:
    figures, names = _figures(reason), [action_name(reason.better), action_name(reason.worse)]
    fields = dict(zip(("first", "second", "third", "fourth"), figures, strict=False))
    fields |= {"better": names[0], "worse": names[1]}
    if len(figures) == len(names):
        top = int(reason.figures[1] > reason.figures[0])
        fields |= {"more": names[top], "high": figures[top]}
        fields |= {"less": names[1 - top], "low": figures[1 - top]}
    if reason.card:
        fields["card"] = words.card_name(reason.card)
    if seats := reason.seats:
        rivals = tuple(seat for seat in SEATS if seat not in reason.side)
        other = rivals if seats[0] in reason.side else reason.side
        fields["who_takes"], fields["whom"] = coach_reasons.people(reason, seats, name_of, own)
        fields["other_takes"], _ = coach_reasons.people(reason, other, name_of, own)
    return fields


def _figures(reason: Reason) -> list[str]:
    if reason.why is Why.BLOCKS:
        # With no partner, every card that is not the seat's own is a rival's.
        return [_cards_held_up(figure, exact=len(reason.side) == 1) for figure in reason.figures]
    if reason.why in _AVERAGES:
        return list(map(words.tenths, reason.figures))
    if reason.why in _POINTS:
        return [words.signed(round(figure)) for figure in reason.figures]
    if reason.why in _APART:
        return [how_often(figure)[0] for figure in reason.figures]
    return how_often(*reason.figures)


def _cards_held_up(count: float, exact: bool) -> str:
    if not exact and count:
        return translate("reasons", "about {number}").format(number=words.tenths(count))
    if not count:
        return translate("reasons", "none") if exact else translate("reasons", "next to none")
    return words.number(round(count))
