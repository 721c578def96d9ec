"""What to play: the choices that every kind of run shares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from crenel.bots.levels.registry import make_bot
from crenel.core.chance import checked_seed
from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.games import ComponentsSource, engine_class, load_exactly
from crenel.lab.running.playing import BotMaker, Series
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote

GAMES_LIMIT = 100_000_000
USUAL_TRIALS = 2000
SKILL_GAMES = 500


@dataclass(frozen=True)
class Variant:
    name: str = "default"
    components: ComponentsSource = None
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Plan:
    """`games` and `trials` are for each player count. No `players` means every count from 2."""

    game: str
    players: Sequence[int] = ()
    bot: str = "easy"
    games: int = 1000
    seed: int = 0
    trials: int | None = None
    margin: float = 3.0  # points of win share too few to matter
    skill: tuple[str, str] | None = None  # a stronger bot and a weaker
    make_bot: BotMaker = make_bot

    def __post_init__(self) -> None:
        checked_seed(self.seed)
        check_count("games", self.games, 2, GAMES_LIMIT)
        check_count("trials", self.trial_games, 0, self.games)
        if not 0 < self.margin <= 20:
            raise BadSetup(f"the margin is over 0 and at most 20 points, not {quote(self.margin)}")
        if 1 in self.players:
            raise BadSetup("the lab measures who wins, so it needs at least 2 players")

    @property
    def counts(self) -> list[int]:
        return sorted(set(self.players) or set(engine_class(self.game).player_counts) - {1})

    @property
    def trial_games(self) -> int:
        return min(self.games, USUAL_TRIALS) if self.trials is None else self.trials

    @property
    def margin_share(self) -> float:
        return self.margin / 100

    @property
    def skill_bots(self) -> tuple[str, str]:
        return self.skill or ("easy" if self.bot == "random" else self.bot, "random")

    def loaded(self, variant: Variant) -> list[Game]:
        """A game for each player count. Raises for any mistake in the variant or a bot's name."""
        games = [
            load_exactly(self.game, players, variant.options, variant.components)
            for players in self.counts
        ]
        for name in {self.bot, *self.skill_bots}:
            self.make_bot(name, games[0], 0)
        return games

    def series(self, game: Game, trials: int = 0, deals: str = "") -> Series:
        return Series(game, self.games, self.seed, self.bot, None, trials, deals, self.make_bot)

    def skill_series(self, game: Game, deals: str = "") -> Series:
        strong, weak = self.skill_bots
        games = min(self.games, SKILL_GAMES)
        return Series(game, games, self.seed, weak, strong, 0, deals, self.make_bot)

    def command(self, name: str, game: Game) -> JsonObject:
        """What decides a run's games, in the words that a refusal uses."""
        return {
            "command": name,
            "game": self.game,
            "players": ",".join(map(str, self.counts)),
            "bot": self.bot,
            "games": self.games,
            "seed": self.seed,
            "trials": self.trial_games,
            "skill bots": ",".join(self.skill_bots),
            "options": game.options,
            "components": game.components,
        }


def check_count(name: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise BadSetup(f"{name} must be from {low} to {high:,}, not {quote(value)}")
