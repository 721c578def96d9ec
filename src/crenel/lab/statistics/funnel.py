"""How many seats each card reached, from being drawn to taking effect."""

from collections import Counter, defaultdict
from typing import Any

from crenel.core.adapters.playtest import PlaytestAdapter, Stage
from crenel.lab.running.observing import PLACES
from crenel.lab.statistics.intervals import clustered_share
from crenel.lab.statistics.results import Funnel

# The stage whose seats each is a share of. `drawn` is a share of all seats.
SHARE_OF: dict[Stage, Stage] = {
    "playable": "drawn",
    "played": "playable",
    "took_effect": "played",
    "discarded": "drawn",
    "held": "drawn",
}


class FunnelCounts:
    def __init__(self, playtest: PlaytestAdapter[Any], players: int) -> None:
        self._playtest, self._players = playtest, players
        self._games = 0
        # For each card, its games by how many seats reached each stage.
        self._seen: defaultdict[str, Counter[tuple[int, ...]]] = defaultdict(Counter)

    def add(self, funnel: dict[str, list[int]]) -> None:
        self._games += 1
        for card, stages in funnel.items():
            self._seen[card][tuple([seats.bit_count() for seats in stages])] += 1

    def funnels(self, tests: int = 1) -> list[Funnel]:
        found: list[Funnel] = []
        for card in self._playtest.cards:
            games = {stage: self._pairs(card.id, stage) for stage in self._playtest.stages}
            found.append(
                {
                    "kind": card.kind,
                    "id": card.id,
                    "name": card.name,
                    "effect": self._playtest.effect_of(card.id),
                    "seats": self._games * self._players,
                    "counts": {
                        stage: sum(reached * n for (_, reached), n in pairs.items())
                        for stage, pairs in games.items()
                    },
                    "rates": {
                        stage: clustered_share(pairs, tests) for stage, pairs in games.items()
                    },
                }
            )
        return found

    def _pairs(self, card: str, stage: Stage) -> Counter[tuple[int, int]]:
        """Games, by the seats that might have reached the stage and those that did."""
        seen = self._seen[card]
        unseen = (0,) * len(PLACES), self._games - seen.total()
        pairs: Counter[tuple[int, int]] = Counter()
        for counts, games in (*seen.items(), unseen):
            tried = counts[PLACES[SHARE_OF[stage]]] if stage in SHARE_OF else self._players
            pairs[tried, counts[PLACES[stage]]] += games
        return pairs
