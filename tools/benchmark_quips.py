"""Counts the bots' quips and the highlights over many games, to show how rare they are.

A person's seat, played by Normal, faces three Normal bots. No time passes.
"""

import argparse
from collections import Counter
from random import Random

from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.variants import STANDARD, Rules
from trix_desktop.table.effects import AskBot, RoomEffect, Send
from trix_desktop.table.messages import Act, Phase, Ready, Update
from trix_desktop.table.room import Room
from trix_desktop.table.setup import Player, Terms, with_bots
from trix_desktop.table.table import new_game
from trix_desktop.table.timing import FAST

GAMES = {
    "Standard": STANDARD,
    "Classic": Rules("classic"),
    "Complex Partners": Rules("complex", partners=True),
}


def updates_of_a_game(rules: Rules, rng: Random) -> list[Update]:
    terms = Terms(rules, clock=None)
    room, updates = Room(terms, FAST, rng), list[Update]()

    def carry_out(effects: list[RoomEffect]) -> None:
        for effect in effects:
            if isinstance(effect, AskBot):
                room.answer(effect.decision, choose(effect.level, effect.view, rng))
            elif isinstance(effect, Send) and isinstance(effect.message, Update):
                updates.append(effect.message)

    now, players = 0.0, with_bots(Player("", 0), Level.NORMAL, rng)
    carry_out(room.resume(new_game(players, terms, rng), 0, now))
    while (state := updates[-1].state).phase is not Phase.GAME_OVER:
        if (deadline := room.next_deadline) is not None:
            carry_out(room.tick(now := max(now, deadline)))
        elif room.host and (mine := state.decision_of(0)):
            acting = state.phase.acting
            answer = Act(mine.id, choose(Level.NORMAL, state.view, rng)) if acting else None
            carry_out(room.request(room.host, answer or Ready(mine.id), now))
    return updates


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    count = parser.parse_args().games
    for name, rules in GAMES.items():
        quips, feats, by_game = Counter[str](), Counter[str](), []
        for seed in range(count):
            updates = updates_of_a_game(rules, Random(seed))
            by_game.append(sum(each.quip is not None for each in updates))
            quips.update(each.quip.occasion.value for each in updates if each.quip)
            feats.update(each.highlight.feat.value for each in updates if each.highlight)
        deals = rules.schedule.deal_count
        print(f"{name}, {deals} deals: {min(by_game)} to {max(by_game)} quips in a game")
        for title, counts in (("quips", quips), ("highlights", feats)):
            kinds = ", ".join(f"{kind} {n / count:.2f}" for kind, n in counts.most_common())
            print(f"  {counts.total() / count:.1f} {title} a game: {kinds}")


if __name__ == "__main__":
    main()
