"""What to play: the choices that every kind of run shares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from crenel.bots.levels.registry import make_bot
from crenel.core.chance import checked_seed
from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.games import ComponentsSource, engine_class, load_exactly
from crenel.lab.running.observing import playtest_of
from crenel.lab.running.playing import BotMaker, Series
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote

GAMES_LIMIT = 100_000_000
USUAL_TRIALS = 2000
SKILL_GAMES = 500
# How often the trials may double unasked, where games are quick and where they are slow.
QUICK_DOUBLINGS, SLOW_DOUBLINGS = 5, 1
QUICK_BOTS = ("random", "easy")


@dataclass(frozen=True)
class Variant:
    name: str = "default"
    components: ComponentsSource = None
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Plan:
    """Games and trials are for each player count. No `players` means every count from 2.

    While an element's verdict is open its trials are doubled, as far as `max_trials` allows.
    """

    game: str
    players: Sequence[int] = ()
    bot: str = "easy"
    games: int = 1000
    seed: int = 0
    trials: int | None = None
    margin: float = 3.0  # points of win share too few to matter
    skill: tuple[str, str] | None = None  # a stronger bot and a weaker
    make_bot: BotMaker = make_bot
    max_trials: int | None = None

    def __post_init__(self) -> None:
        checked_seed(self.seed)
        check_count("games", self.games, 2, GAMES_LIMIT)
        check_count("trials", self.trial_games, 0, self.games)
        if not 0 < self.margin <= 20:
            raise BadSetup(f"the margin is over 0 and at most 20 points, not {quote(self.margin)}")
        if self.max_trials is not None:
            check_count("max trials", self.max_trials, self.trial_games, GAMES_LIMIT)

    @property
    def counts(self) -> list[int]:
        return sorted(set(self.players) or set(engine_class(self.game).player_counts) - {1})

    @property
    def trial_games(self) -> int:
        return min(self.games, USUAL_TRIALS) if self.trials is None else self.trials

    def is_quick(self, game: Game) -> bool:
        return playtest_of(game).is_quick and self.bot in QUICK_BOTS

    def doublings(self, game: Game) -> int:
        if not self.trial_games:
            return 0
        if self.max_trials is None:
            return QUICK_DOUBLINGS if self.is_quick(game) else SLOW_DOUBLINGS
        return (self.max_trials // self.trial_games).bit_length() - 1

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

    def skill_series(self, game: Game) -> list[Series]:
        """The stronger bot among weaker ones. Alone, each of the two plays the same deals."""
        strong, weak = self.skill_bots
        games = min(self.games, SKILL_GAMES)
        match = Series(game, games, self.seed, weak, strong, make_bot=self.make_bot, funnel_games=0)
        return [match] if game.players > 1 else [match, replace(match, guest=None)]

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
