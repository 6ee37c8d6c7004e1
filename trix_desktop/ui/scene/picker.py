"""Turns pointing at cards into at most one Act for each decision. No Qt."""

from trix_desktop.rules.actions import Action, Double, Play, Redeal, Refusal
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import Card, Cards
from trix_desktop.table.messages import Act, Pending, Phase, State

Picked = Act | Refusal | None


def my_decision(state: State) -> Pending | None:
    """Returns the viewer's open decision on a card, unless the table is finishing their deal."""
    if state.phase is not Phase.PLAYING or state.view.seat in state.hurrying:
        return None
    return state.decision_of(state.view.seat)


def my_question(state: State) -> Pending | None:
    """Returns the viewer's open decision before the first lead, unless the table answers it."""
    in_company = sum(player.level is None for player in state.players) > 1
    has_choice = len(state.view.actions) > 1
    asked = state.phase is Phase.NAMING or (state.phase.sealed and (has_choice or in_company))
    return state.decision_of(state.view.seat) if asked and not state.paused else None


class Picker:
    def __init__(self) -> None:
        self.hand: Cards = ()
        """In the order of the fan."""
        self.cursor: Card | None = None
        self.by_keyboard = False
        self.aimed = False
        """Whether the player put the cursor where it is, rather than a card that left the hand."""
        self.selected: Card | None = None
        """Clicked once, where playing takes two clicks."""
        self.queued: Card | None = None
        """Chosen ahead of the player's turn."""
        self.sent: Card | None = None
        """Played, and so on its way to the table, which has not yet answered."""
        self.forced: int | None = None
        """The decision whose only card the table has been asked to play."""
        self.doubling: Cards = ()
        """The cards marked so far, while the player is asked about doubling."""
        self.suggested: Card | None = None
        """By a hint."""
        self.redeal = Redeal(False)
        """The answer on a redeal that Enter gives. Only a hint changes it."""
        self._state: State | None = None
        self._answered: int | None = None
        self._seen: int | None = None
        self._asked: int | None = None

    def update(self, state: State, hand: Cards, play_only_card: bool) -> Picked:
        """Takes a new state. As a turn begins, plays the card that was chosen for it."""
        if self.cursor is not None and self.cursor not in hand:
            index = min(self.hand.index(self.cursor), len(hand) - 1)
            self.cursor = hand[index] if hand and self.by_keyboard else None
            self.aimed = False
        pending = state.decision_of(state.view.seat)
        if (asked := pending.id if pending else None) != self._asked:
            # A hint and the marks for doubling belong to one decision, which an undo replaces.
            self._asked, self.doubling = asked, ()
            self.suggest(None)
        if state.view.deal.step is not Step.PLAYING:
            self.cancel()  # The next hand may hold the same card.
        self.selected = self.selected if self.selected in hand else None
        self.queued = self.queued if self.queued in hand else None
        self.hand, self._state = hand, state
        decision = my_decision(state)
        if decision is None or decision.id != self._answered:
            self.sent = None
        sent, self.forced = self.forced, None
        if decision is None or state.paused:
            return None
        only = self._legal[0] if play_only_card and len(self._legal) == 1 else None
        if only and only is not self.queued and self._answered != decision.id:
            self.cancel()
            self.forced = self._seen = decision.id
            return None if sent == decision.id else Act(decision.id, Play(only), forced=True)
        if decision.id == self._seen:
            return None
        self._seen = decision.id
        # A cursor that was aimed stays, or an Enter that is on its way would play another card.
        if self.by_keyboard and not self.aimed and self.cursor not in self._legal:
            self.step_to_legal(1)
            self.aimed = False
        return self._play(self.queued, decision) if self.queued else None

    def pick(self, card: Card, confirm: bool, aimed: bool = True) -> Picked:
        """Chooses a card.

        One that has only slid under the pointer or the cursor is not `aimed` at.
        """
        state = self._state
        if state is None or state.view.seat in state.hurrying or state.phase is Phase.DEALING:
            return None
        if state.view.deal.step is not Step.PLAYING:
            return self._mark(card, state)
        decision = None if state.paused else my_decision(state)
        if decision is None and not aimed:
            return None
        if card is self.queued:
            self.queued = None
        elif confirm and card is not self.selected and card not in state.view.refusals:
            self.selected, self.queued = card, None
        elif decision:
            return self._play(card, decision)
        else:
            self.selected, self.queued = None, card
        return None

    def sealed_answer(self) -> Act | None:
        """Doubles the marked cards or answers on a redeal, if the player is being asked that."""
        state = self._state
        if state is None or not state.phase.sealed or not (question := my_question(state)):
            return None
        return Act(
            question.id, self.redeal if state.phase is Phase.REDEAL else Double(self.doubling)
        )

    def suggest(self, action: Action | None) -> None:
        """Readies a hint's choice, so that Enter makes it. None puts its card back."""
        if self.suggested and self.cursor is self.suggested:
            self.point_at(None)
        self.suggested = action.card if isinstance(action, Play) else None
        self.redeal = action if isinstance(action, Redeal) else Redeal(False)
        if self.suggested:
            self.cancel()
            self.cursor, self.by_keyboard, self.aimed = self.suggested, True, False
        elif isinstance(action, Double):
            self.doubling = action.cards
            self.point_at(None)

    def reopen(self) -> None:
        """Allows another card to be sent, since the table did not take the last or never got it."""
        self._answered = self.sent = self.forced = None

    def cancel(self) -> bool:
        """Lets go of a chosen card. False if there was none."""
        chosen = self.selected or self.queued
        self.selected = self.queued = None
        return chosen is not None

    def point_at(self, card: Card | None) -> None:
        self.cursor, self.by_keyboard, self.aimed = card, False, True

    def step(self, steps: int) -> None:
        """Moves the keyboard's cursor. The first key only shows it, on a legal card if any."""
        if self.cursor is None:
            self.step_to_legal(1)
        else:
            index = self.hand.index(self.cursor) + steps
            self.cursor, self.by_keyboard = self.hand[max(0, min(index, len(self.hand) - 1))], True
            self.aimed = True

    def step_to_legal(self, direction: int) -> None:
        ring = self.hand[::direction]
        start = ring.index(self.cursor) + 1 if self.cursor else 0
        wanted = self._legal or self.hand
        self.cursor = next((card for card in ring[start:] + ring[:start] if card in wanted), None)
        self.by_keyboard = self.aimed = True

    @property
    def _legal(self) -> Cards:
        actions = self._state.view.actions if self._state else ()
        return tuple(action.card for action in actions if isinstance(action, Play))

    def _mark(self, card: Card, state: State) -> Picked:
        if state.phase is not Phase.DOUBLING or my_question(state) is None:
            return None
        if card not in state.view.doublable:
            return Refusal.CANNOT_DOUBLE
        self.doubling = tuple(sorted({*self.doubling} ^ {card}))
        return None

    def _play(self, card: Card, decision: Pending) -> Picked:
        assert self._state is not None
        self.cancel()
        if refusal := self._state.view.refusals.get(card):
            return refusal
        if self._answered == decision.id:
            return None
        self._answered, self.sent = decision.id, card
        return Act(decision.id, Play(card))
