"""Measures whether Arkadia's returning workers make a game of shared buildings, or a standoff."""

import argparse
from collections import Counter
from dataclasses import dataclass, field
from statistics import median

import crenel
from crenel.core.chance import seeded

HEADINGS = (
    "Players",
    "Finished buildings that pay two or more",
    "Commonest need of an unfinished building",
    "Workers on the board",
    "Turns, median (most)",
    "Games that end `blocked`",
)


@dataclass
class SharingStats:
    earners: list[int] = field(default_factory=list)  # of each finished building
    # As each turn begins. A building that only waits for the next build is left out of `needs`.
    needs: Counter[int] = field(default_factory=Counter)
    workers: list[int] = field(default_factory=list)
    turns: list[int] = field(default_factory=list)
    blocked: int = 0

    def play(self, game: crenel.Game, bot: str, number: int) -> None:
        seeds = seeded(number, b"sharing")
        state = game.new(seeds.seed())
        bots = [crenel.make_bot(bot, game, seeds.seed()) for _ in range(game.players)]
        seat = None
        while state.seat is not None:
            if state.seat != seat:
                seat, view = state.seat, state.view(None)
                self.needs.update(len(each["needs"]) for each in view["buildings"] if each["needs"])
                self.workers.append(len(view["workers"]))
            state.play(bots[state.seat].choose(crenel.Turn(state)))
        finishes = [event for event in state.events(None) if event["kind"] == "finish"]
        self.earners += [sum(map(bool, event["seals"])) for event in finishes]
        self.turns.append(state.view(None)["turn"])
        self.blocked += state.outcome is not None and state.outcome.reason == "blocked"

    def cells(self) -> list[str]:
        [(squares, count)] = self.needs.most_common(1)
        return [
            f"{sum(each > 1 for each in self.earners) / len(self.earners):.0%}",
            f"{squares} square{'s' * (squares != 1)}, {count / self.needs.total():.0%}",
            f"{sum(self.workers) / len(self.workers):.1f}",
            f"{median(self.turns):.0f} ({max(self.turns)})",
            f"{self.blocked} of {len(self.turns)}",
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each number of players")
    parser.add_argument("--bot", default="medium")
    parser.add_argument("--rules-version", type=int)
    chosen = parser.parse_args()
    print(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    for players in (2, 3, 4):
        game, stats = (
            crenel.load("arkadia", players, rules_version=chosen.rules_version),
            SharingStats(),
        )
        for number in range(chosen.games):
            stats.play(game, chosen.bot, number)
        print(f"| {players} | {' | '.join(stats.cells())} |", flush=True)


if __name__ == "__main__":
    main()
