"""A review's decisions, in words. `other` names the player, and is None if that is the reader."""

from PySide6.QtCore import QLocale

from trix_desktop.coach.findings import DealReview, Grade, JudgedChoice, Review, Verdict
from trix_desktop.rules.actions import Action, Double, Name, Redeal
from trix_desktop.rules.seats import SEATS
from trix_desktop.ui.art import theme
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.coaching import action_name
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.words import translate

COLOURS = {
    Grade.BEST: theme.GAIN,
    Grade.SOUND: theme.PEARL,
    Grade.UNCLEAR: theme.MUTED,
    Grade.INACCURACY: theme.BRASS_LIGHT,
    Grade.MISTAKE: "#ffb76b",
    Grade.BLUNDER: theme.LOSS,
}


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: translate("review", "Best"),
        Grade.SOUND: translate("review", "Sound"),
        Grade.UNCLEAR: translate("review", "Unclear"),
        Grade.INACCURACY: translate("review", "Inaccuracy"),
        Grade.MISTAKE: translate("review", "Mistake"),
        Grade.BLUNDER: translate("review", "Blunder"),
    }[grade]


def tally(review: Review) -> dict[Grade, str]:
    """Returns how often the best was chosen, and the faults of each kind that there were."""
    counts, texts = (
        review.grades,
        {
            Grade.BEST: translate("review", "Best: {count} of {total}"),
            Grade.INACCURACY: translate("review", "Inaccuracies: {count}"),
            Grade.MISTAKE: translate("review", "Mistakes: {count}"),
            Grade.BLUNDER: translate("review", "Blunders: {count}"),
        },
    )
    return {
        grade: text.format(count=words.number(counts[grade]), total=words.number(counts.total()))
        for grade, text in texts.items()
        if counts[grade]
    }


def deal_name(number: int, contract: str) -> str:
    return translate("review", "Deal {number}: {contract}").format(
        number=words.number(number + 1), contract=present(contract).name
    )


def stage(decision: JudgedChoice, deal: DealReview) -> str:
    """Returns where in its deal it came."""
    made = decision.verdict.made
    if isinstance(made, Name):
        return translate("review", "Naming")
    if isinstance(made, Redeal):
        return translate("review", "Redeal")
    if isinstance(made, Double):
        return translate("review", "Doubling")
    if deal.contract == "layout":
        return translate("review", "Card {number}").format(number=words.number(decision.play + 1))
    trick = decision.play // len(SEATS) + 1
    return translate("review", "Trick {number}").format(number=words.number(trick))


def choices(other: str | None) -> str:
    return translate("review", "Choices") if other else translate("review", "Your choices")


def made(action: Action, other: str | None = None) -> str:
    match action:
        case Name():
            yours = translate("review", "You named {contract}.")
            theirs = translate("review", "{name} named {contract}.")
        case Redeal(show=True):
            yours = translate("review", "You asked for a redeal.")
            theirs = translate("review", "{name} asked for a redeal.")
        case Redeal():
            yours = translate("review", "You kept your hand.")
            theirs = translate("review", "{name} did not ask for a redeal.")
        case Double(cards=()):
            yours = translate("review", "You did not double.")
            theirs = translate("review", "{name} did not double.")
        case Double():
            yours = translate("review", "You doubled the {cards}.")
            theirs = translate("review", "{name} doubled the {cards}.")
        case _:
            yours = translate("review", "You played the {card}.")
            theirs = translate("review", "{name} played the {card}.")
    what = action_name(action)
    return (theirs if other else yours).format(name=other, contract=what, card=what, cards=what)


def better(action: Action) -> str:
    if isinstance(action, Double) and action.cards:
        return translate("review", "Better: double the {cards}").format(cards=action_name(action))
    return translate("review", "Better: {choice}").format(choice=action_name(action))


def leaning(action: Action) -> str:
    text = translate(
        "review", "The coach leans to another choice, but finds no clear fault: {choice}."
    )
    return text.format(choice=action_name(action))


def figures(verdict: Verdict) -> str:
    """Returns the loss, with its standard error."""
    spread = f"{_tenths(verdict.loss)} ± {_tenths(verdict.error)}"
    return translate("review", "Expected points lost: {loss}").format(
        loss=words.left_to_right(spread)
    )


def loss(verdict: Verdict) -> str:
    return words.signed(-round(verdict.loss)) if round(verdict.loss) else ""


def _tenths(value: float) -> str:
    return QLocale().toString(float(value), "f", 1)
