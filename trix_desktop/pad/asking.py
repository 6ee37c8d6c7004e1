"""Builds a form one question at a time, so that each can depend on the answers before it."""

from collections.abc import Sequence

from trix_desktop.pad.messages import Answers, Blank, Fault, Kind, Question, Reason
from trix_desktop.rules.cards import Card, Cards
from trix_desktop.rules.seats import SEATS, BySeat, Seat
from trix_desktop.rules.sides import Sides


def count_key(topic: str, side: Sequence[Seat]) -> str:
    return f"{topic}:{'+'.join(map(str, side))}"


class Asking:
    """Each method adds a question, and returns its answer, or None while that is not known."""

    def __init__(self, answers: Answers, sides: Sides) -> None:
        self._answers, self._sides = answers, sides
        self.questions: list[Question] = []
        self.faults: list[Fault] = []

    @property
    def given(self) -> Answers:
        """Returns the answers that were asked for and that people gave."""
        blanks = (blank for question in self.questions for blank in question.blanks)
        return {b.key: b.value for b in blanks if b.value is not None and not b.follows}

    @property
    def is_complete(self) -> bool:
        needed = (b for each in self.questions if each.kind is not Kind.TICKS for b in each.blanks)
        return not self.faults and all(blank.value is not None for blank in needed)

    def counts(self, topic: str, total: int) -> BySeat | None:
        """Asks how many each side took. The last side's count follows, and so do zeros.

        Partners keep one pile, so it is all put down to the first of them.
        """
        keys = [count_key(topic, side) for side in self._sides.seats]
        given = [self._answers.get(key) for key in keys]
        count, empty = sum(filter(None, given)), given.count(None)
        rest = total - count if count == total or (empty == 1 and count < total) else None
        blanks = tuple(_blank(key, value, rest) for key, value in zip(keys, given, strict=True))
        self.questions.append(Question(Kind.COUNTS, topic, blanks, tuple(range(total + 1))))
        if count > total or (count < total and not empty):
            reason = Reason.TOO_MANY if count > total else Reason.TOO_FEW
            self.faults.append(Fault(reason, topic, count=count, most=total))
        by_seat = {seat: blank.value for seat, blank in enumerate(blanks)}
        return None if rest is None else tuple(by_seat.get(seat) or 0 for seat in SEATS)

    def who(
        self,
        topic: str,
        card: Card | None = None,
        follows: int | None = None,
        options: Sequence[int] = SEATS,
        key: str = "",
    ) -> int | None:
        """Asks for a seat. `follows` is the answer unless another is given."""
        key = key or (f"{topic}:{card}" if card else topic)
        given = self._answers.get(key)
        blank = _blank(key, given if given in options else None, follows)
        about = (card,) if card else ()
        self.questions.append(Question(Kind.WHO, topic, (blank,), tuple(options), about))
        return blank.value

    def ticks(self, topic: str, cards: Cards) -> Cards:
        """Asks which of these cards, and returns those that are ticked."""
        keys = {card: f"{topic}:{card}" for card in cards}
        ticked = tuple(card for card in cards if self._answers.get(keys[card]) == 1)
        blanks = tuple(Blank(keys[card], 1 if card in ticked else None) for card in cards)
        self.questions.append(Question(Kind.TICKS, topic, blanks, (1,), cards))
        return ticked


def _blank(key: str, given: int | None, follows: int | None) -> Blank:
    return Blank(key, given) if given is not None else Blank(key, follows, follows is not None)
