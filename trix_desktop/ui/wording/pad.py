"""The score pad's people, questions and refusals, in words."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from trix_desktop.pad.messages import LEVEL, Fault, Line, Question, Sheet
from trix_desktop.pad.sentences import REASONS, TOPICS
from trix_desktop.rules.seats import BySeat, Seat
from trix_desktop.rules.variants import Rules
from trix_desktop.ui.wording import games, words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.words import translate


def name(names: Sequence[str], seat: Seat) -> str:
    if names[seat]:
        return words.isolated(names[seat])
    return translate("pad", "Player {number}").format(number=words.number(seat + 1))


def side_name(sheet: Sheet, side: Sequence[Seat]) -> str:
    return words.listed([name(sheet.names, seat) for seat in side])


def option(sheet: Sheet, answer: int) -> str:
    return translate("pad", "Equal") if answer == LEVEL else name(sheet.names, answer)


def topic(key: str) -> str:
    return QCoreApplication.translate("pad", TOPICS[key])


def asked(question: Question) -> str:
    """Returns a question's title, with the one card that it is about."""
    card = [words.card_name(question.cards[0])] if len(question.cards) == 1 else []
    return words.listed([*card, topic(question.topic)])


def refusal(sheet: Sheet, fault: Fault) -> str:
    return QCoreApplication.translate("pad", REASONS[fault.reason]).format(
        topic=topic(fault.topic) if fault.topic else "",
        name=name(sheet.names, fault.seat or 0),
        side=side_name(sheet, sheet.rules.sides.of(fault.seat or 0)),
        count=words.number(fault.count or 0),
        most=words.number(fault.most or 0),
    )


def game_name(rules: Rules) -> str:
    sides = [games.sides_name(True)] if rules.partners else []
    return words.SEPARATOR.join([games.name(rules.game), *sides])


def first_dealer_title(rules: Rules) -> str:
    if rules.schedule.kingdoms:
        return translate("pad", "First kingdom")
    return translate("pad", "First dealer")


def whose(sheet: Sheet, line: Line) -> str:
    """Returns whose kingdom a deal is in, or who deals it in a game that has none."""
    dealer = name(sheet.names, line.dealer)
    if line.kingdom is None:
        return translate("pad", "Dealer: {name}").format(name=dealer)
    return translate("contracts", "{name}'s kingdom").format(name=dealer)


def progress(sheet: Sheet) -> str:
    """Returns the deal that is due, or who has won."""
    if sheet.due is not None:
        return words.deal_count(sheet.due, len(sheet.lines))
    best = [side for side in sheet.sides if sheet.standing.places[side[0]] == 1]
    if len(best) == len(sheet.sides):
        return translate("standing", "Draw")
    names = words.listed([side_name(sheet, side) for side in best])
    return translate("pad", "First place: {names}").format(names=names)


def figures(sheet: Sheet, points: BySeat) -> str:
    """Returns each side's points, for a screen reader."""
    return words.listed(
        [f"{side_name(sheet, s)} {words.signed(points[s[0]])}" for s in sheet.sides]
    )


def deal(sheet: Sheet, line: Line) -> str:
    """Returns a written deal, for a screen reader."""
    assert line.entry is not None
    assert line.points is not None
    which = [words.deal_count(line.number, len(sheet.lines)), present(line.entry.contract).name]
    return f"{words.listed(which)}: {figures(sheet, line.points)}"
