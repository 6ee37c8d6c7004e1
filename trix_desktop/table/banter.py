"""Decides when a bot speaks.

It is shown only the public's state, and draws its chances from the game's id and the position. It
never touches the generator that shuffles, so a quip says nothing of any hand, now or to come.
"""

from random import Random

from trix_desktop.table.characters import CHARACTERS
from trix_desktop.table.highlights import last_stung, occasions
from trix_desktop.table.messages import Event, State
from trix_desktop.table.table_talk import Occasion, Quip, Reaction

CHANCES = {
    Occasion.ATE_DOUBLED_KING: 0.8,
    Occasion.PARTNERS_GIFT: 0.4,
    Occasion.DOUBLE_PAID: 0.15,
    Occasion.ESCAPED: 0.35,
    Occasion.PARTNERS_HELP: 0.25,
    Occasion.STUNG: 0.08,
    Occasion.FIRST_OUT: 0.2,
    Occasion.STUCK: 0.12,
    Occasion.GREETING: 0.15,
    Occasion.TREATED: 0.4,
    Occasion.TEASED: 0.8,
}
"""How often a character of ordinary chattiness takes each occasion."""


class Banter:
    """For one game. Unasked, the bots make one quip a deal at most, and none is made twice."""

    def __init__(self) -> None:
        self._made: set[Quip] = set()
        self._spoken_deal: int | None = None

    def follow(self, events: tuple[Event, ...], public: State) -> Quip | None:
        deal = public.view.deal.number
        if deal == self._spoken_deal:
            return None
        quip = self._choose(occasions(events, public.view), public)
        if quip and quip.occasion is not Occasion.GREETING:
            self._spoken_deal = deal
        return quip

    def answer(self, reaction: Reaction, public: State) -> Quip | None:
        if reaction in (Reaction.COFFEE, Reaction.ROSE):
            treated = [Quip(seat, Occasion.TREATED) for seat, _ in enumerate(public.players)]
            return self._choose(treated, public)
        stung = last_stung(public.view) if reaction is Reaction.LAUGH else None
        return None if stung is None else self._choose([Quip(stung, Occasion.TEASED)], public)

    def _choose(self, quips: list[Quip], public: State) -> Quip | None:
        assert public.view.seat is None
        deal = public.view.deal
        for quip in quips:
            player = public.players[quip.seat]
            if player.level is None or quip in self._made:
                continue
            luck = Random(f"{public.game_id} {deal.number} {len(deal.moves)} {quip!r}").random()
            if luck < CHANCES[quip.occasion] * CHARACTERS[player.avatar].chattiness:
                self._made.add(quip)
                return quip
        return None
