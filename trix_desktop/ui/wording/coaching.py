"""The coach's advice and its reasons, in the reader's language."""

from collections.abc import Callable
from functools import partial

from trix_desktop.coach.findings import Hint
from trix_desktop.coach.reasons import Reason
from trix_desktop.rules.actions import Action, Double, Name, Play, Redeal
from trix_desktop.rules.seats import Seat
from trix_desktop.table.messages import State
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.coach_reasons import template
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.words import translate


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
    if hint.reason:
        return sentence(hint.reason, partial(words.seat_name, state))
    if points := round(hint.margin):
        return translate("reasons", "It is worth about %Ln point(s) more.", None, points)
    return translate("reasons", "There is little to choose here.")


def not_coached() -> str:
    return translate(
        "reasons",
        "The coach plays for the most points. At this table the lowest points win, so it gives no"
        " hints and no review.",
    )


def sentence(reason: Reason, name_of: Callable[[Seat], str]) -> str:
    fields = dict(zip(("first", "second"), map(_count, reason.counts), strict=False))
    named = {"better": reason.better, "worse": reason.worse}
    named |= {"card": Play(reason.card)} if reason.card else {}
    for field, action in named.items():
        fields[field] = action_name(action)
        if isinstance(action, Play):
            fields[f"{field}_suit"] = words.suit_name(action.card.suit)
    if reason.seat is not None:
        fields["name"] = name_of(reason.seat)
    return template(reason.why).format_map(fields)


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
    cards = words.listed([words.card_name(card) for card in action.cards])
    return cards or translate("reasons", "no double")


def _count(count: int) -> str:
    return words.number(count) if count else translate("reasons", "none")
