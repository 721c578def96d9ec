"""What a result must state to be cited and repeated."""

from hashlib import sha256

from crenel.core.game import Game
from crenel.util.json_data import JsonObject, canonical_json
from crenel.util.release import release


def provenance(game: Game, seed: int) -> JsonObject:
    return {
        "version": release(),
        "game": game.id,
        "rules_version": game.rules_version,
        "options": game.options,
        "components_digest": sha256(canonical_json(game.components).encode()).hexdigest(),
        "seed": str(seed),  # as a number, most JSON tools would round it
    }
