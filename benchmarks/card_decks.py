"""Measures the bots on three decks of designed Ascension cards.

python benchmarks/card_decks.py
"""

import argparse
from functools import partial
from pathlib import Path

import crenel
from crenel.bots.matches.match import Entrant, Match
from crenel.bots.matches.standings import standing
from crenel.games import ComponentsSource, load_expansion

# Nothing was tuned on this seed's deals.
SEED = 1915
EXAMPLES = Path(__file__).parents[1] / "examples"
DECKS: dict[str, tuple[ComponentsSource, int]] = {
    "siege": (load_expansion("ascension", "siege"), 1),
    "ambush": (EXAMPLES / "ambush_deck.csv", 1),
    "workshops": (EXAMPLES / "workshops_deck.csv", 2),
}
# Luck decides most games for two, above all with the printed cards, so those need more.
GAMES = {("siege", 2): 2000, ("ambush", 2): 800, ("workshops", 2): 800}
OTHER_GAMES = 300
PAIRS = (("easy", "random"), ("medium", "easy"))


def share(game: crenel.Game, better: str, worse: str, games: int, jobs: int) -> str:
    """Of one better bot, with the worse one in every other seat."""
    names = [better, *[worse] * (game.players - 1)]
    entrants = [Entrant(name, partial(crenel.make_bot, name)) for name in names]
    found = standing(list(Match(game, entrants, SEED).results(games, jobs)), 0)
    low, high = found.interval
    return f"{found.win_share:.1%} ({low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="for every row")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()
    print(
        "| Deck | Players | Games |",
        *(f"`{better}` against `{worse}` |" for better, worse in PAIRS),
    )
    for name, (components, plays) in DECKS.items():
        for players in asked.players:
            game = crenel.load("ascension", players, components=components, plays_per_turn=plays)
            games = asked.games or GAMES.get((name, players), OTHER_GAMES)
            cells = (share(game, *pair, games, asked.jobs) for pair in PAIRS)
            print(
                f"| {name} | {players} | {games:,} |", *(f"{cell} |" for cell in cells), flush=True
            )


if __name__ == "__main__":
    main()
