"""The games whose every detail is pinned, and the files that pin them.

    python -m tests.playthroughs.pinned

writes the files again, after a change that is meant. A game keeps its stored moves, so that it
does not depend on how the bots play; delete its entry to have new ones chosen.
"""

import json
import random
from itertools import product
from pathlib import Path

import crenel
from crenel.games import engine_class
from tests.playthroughs.telling import digests, readable

FOLDER = Path(__file__).parent / "expected"
SEED = 2026
RULE_SETS = {
    "ascension": {"usual": {}, "author": {"starting_hand": 0, "hand_limit": 0, "turn_limit": 150}},
    "ludwig": {"usual": {}},
    "arkadia": {
        "usual": {},
        "all_pieces": {"ending": "all_pieces"},
        "anywhere": {"lot": "anywhere"},
        "rulebook": {"rules": "rulebook"},
    },
}


def setups(game):
    """Every player count, rule set and rules version, by name."""
    rules, found = engine_class(game), {}
    since = {option.name: option.since for option in rules.offered_options}
    versions = range(1, rules.latest_version + 1)
    for version, rule_set, players in product(versions, RULE_SETS[game], rules.player_counts):
        options = RULE_SETS[game][rule_set]
        if all(since[name] <= version for name in options):
            loading = {"players": players, "rules_version": version, **options}
            found[f"v{version}-{rule_set}-{players}p"] = loading
    return found


READABLE = "v2-usual-2p"


def stored(game):
    file = FOLDER / f"{game}.json"
    return json.loads(file.read_bytes()) if file.exists() else {}


def moves_of(entry):
    return [int(move) for move in entry["moves"].split()]


def new_moves(game):
    """Mostly sensible, so that the game reaches its usual end, and now and then anything."""
    state, luck, moves = game.new(SEED), random.Random(SEED), []
    bot = crenel.make_bot("easy", game, SEED)
    while state.seat is not None:
        strays = luck.random() < 0.12
        moves.append(luck.choice(state.legal_moves()) if strays else bot.choose(crenel.Turn(state)))
        state.play(moves[-1])
    return moves


def write(game):
    old, new = stored(game), {}
    for name, loading in setups(game).items():
        loaded = crenel.load(game, **loading)
        moves = moves_of(old[name]) if name in old else new_moves(loaded)
        new[name] = {"moves": " ".join(map(str, moves)), "digests": digests(loaded, SEED, moves)}
        if name == READABLE:
            story = readable(loaded, SEED, moves)
            (FOLDER / f"{game}.txt").write_text(story, encoding="utf-8", newline="\n")
    text = json.dumps(new, indent=1) + "\n"
    (FOLDER / f"{game}.json").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    from tests.playthroughs import table

    FOLDER.mkdir(exist_ok=True)
    for each in crenel.GAMES:
        write(each)
    table.write(FOLDER)
