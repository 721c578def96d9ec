"""The loop: put the newest network on trial, play, and train the next on the latest games.

A run's folder has `N/network.json` and the datasets played in generation N, and `curve.csv`.
Everything follows from those files and from fixed seeds, so a run resumes wherever it stopped.
"""

import csv
import io
import shutil
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import fmean

import numpy as np

import crenel
from crenel.bots.levels.learner import Learner
from crenel.bots.matches.match import Entrant
from crenel.bots.search.weights import adapter_of, network_file
from crenel.envs.datasets import load
from crenel.lab.running.runner import RunSettings
from crenel.lab.selfplay.playing import SelfPlay
from crenel.lab.selfplay.run import selfplay
from crenel.util.atomic import atomic_write
from crenel.util.processes import cores, in_order
from training import weights
from training.courses import Course
from training.examples import Examples, Part, Ticks, examples_of, joined_choices, joined_ticks

CURVE = "curve.csv"
# The policy learns from so many generations' games, and the value from the later half of them all.
POLICY_WINDOW, VALUE_WINDOW = 3, 10
# How often descent sees each new example, and the least steps that it takes.
POLICY_PASSES, VALUE_PASSES, LEAST_STEPS = 6, 12, 100
FIRST_RATE, LAST_RATE = 0.01, 0.002
GAMES_A_PART = 500

Row = dict[str, str]


@dataclass
class Run:
    course: Course
    folder: Path
    settings: RunSettings
    # A built-in bot. The run then starts from the shipped network, and plays only against that bot.
    against: str | None = None

    def __post_init__(self) -> None:
        self._examples: dict[Path, list[Examples]] = {}

    def curve(self) -> list[Row]:
        if not (self.folder / CURVE).exists():
            return []
        return list(csv.DictReader((self.folder / CURVE).read_text(encoding="utf-8").splitlines()))

    def network(self, generation: int) -> str:
        return self._file(generation).read_text(encoding="utf-8")

    def champion(self) -> int:
        return max(
            (int(row["generation"]) for row in self.curve() if row["kept"] == "1"), default=0
        )

    def generations(self) -> Iterator[Row]:
        """Runs those that are still to come, and gives each one's line of the curve."""
        for generation in range(len(curve := self.curve()), self.course.generations + 1):
            begun = time.monotonic()
            losses = self._train(generation) if generation else self._begin()
            row = {"generation": str(generation), **self._play(generation, curve), **losses}
            curve.append(row | {"seconds": f"{time.monotonic() - begun:.0f}"})
            text = io.StringIO()
            writer = csv.DictWriter(text, list(curve[0]), lineterminator="\n")
            writer.writeheader()
            writer.writerows(curve)
            with atomic_write(self.folder / CURVE) as draft:
                draft.write_bytes(text.getvalue().encode())
            for stale in (self.folder / str(generation - VALUE_WINDOW)).glob("*/"):
                if stale.is_dir():
                    shutil.rmtree(stale)
            yield curve[-1]

    def _file(self, generation: int) -> Path:
        return self.folder / str(generation) / "network.json"

    def _blank(self) -> weights.Weights:
        heads = adapter_of(self.course.trial()).heads
        return weights.blank(heads, self.course.policy_units, self.course.value_units)

    def _shipped(self) -> str:
        return network_file(self.course.trial()).read_text(encoding="utf-8")

    def _begin(self) -> Row:
        first = (
            self._shipped() if self.against else weights.to_json(weights.guessing(self._blank()))
        )
        self._save(0, first)
        return {"policy_loss": "", "value_loss": ""}

    def _save(self, generation: int, network: str) -> None:
        """Unless it is there: games that were played by it may be kept beside it."""
        if not self._file(generation).exists():
            self._file(generation).parent.mkdir(parents=True, exist_ok=True)
            with atomic_write(self._file(generation)) as draft:
                draft.write_bytes(network.encode())

    def _learner(self, generation: int) -> Entrant:
        lesson = replace(self.course.lesson, network=self.network(generation))
        if self.against:
            lesson = replace(lesson, rivals=self._shipped())
        return Entrant(f"generation {generation}", partial(Learner, lesson=lesson))

    def _play(self, generation: int, curve: list[Row]) -> Row:
        """The trial's games teach as well as any others, so it costs nothing."""
        course, champion = self.course, self.champion()
        newest, rival = self._learner(generation), self._learner(champion)
        if self.against:
            rival = Entrant(self.against, partial(crenel.make_bot, self.against))
        game = course.trial() if self.against else course.trial_in(generation)
        shares, scores = [], []
        for seat in range(2):  # the same deals from both seats
            bots = [rival, newest] if seat else [newest, rival]
            series = SelfPlay(game, bots, course.trial_games // 2, 100 * generation)
            folder = self.folder / str(generation) / f"trial-{seat}"
            selfplay(series, folder, self.settings)
            for ticks in (part.ticks for part in self._examples_in(folder)):
                shares += ticks.shares[ticks.to_go == 0, seat].tolist()
                scores += ticks.final_scores[ticks.to_go == 0, seat].tolist()
        bar = float(curve[champion]["win_share"]) if self.against and curve else 0.5
        kept = not generation or fmean(shares) > bar
        for number, (game, share) in enumerate([] if self.against else course.mix(generation), 1):
            bots = [newest if kept else rival] * game.players
            games = max(1, round(share * course.trial_games))
            series = SelfPlay(game, bots, games, 100 * generation + number)
            selfplay(series, self.folder / str(generation) / f"games-{number}", self.settings)
        return {
            "against": self.against or str(champion),
            "win_share": f"{fmean(shares):.3f}",
            "kept": str(int(kept)),
            "mean_score": f"{fmean(scores) * adapter_of(course.trial()).points_per_unit:.1f}",
        }

    def _examples_in(self, folder: Path) -> list[Examples]:
        if folder not in self._examples:
            games, seat = load(folder).games, int(folder.name[-1]) if self.against else None
            firsts = range(0, games, GAMES_A_PART)
            parts = [Part(folder, range(n, min(n + GAMES_A_PART, games)), seat) for n in firsts]
            self._examples[folder] = list(
                in_order(examples_of, parts, self.settings.jobs or cores())
            )
        return self._examples[folder]

    def _examples_of(self, generations: range) -> list[Examples]:
        folders = [sorted(self._file(each).parent.glob("*-*")) for each in generations]
        return [part for folder in chain(*folders) for part in self._examples_in(folder)]

    def _train(self, generation: int) -> Row:
        """It goes on from the last network, kept or not, which has seen the most games."""
        from training import fitting  # JAX is slow to import, and workers have no use for it

        course, random = self.course, np.random.default_rng(generation)
        is_first = generation == 1 and not self.against
        network = self._blank() if is_first else weights.from_json(self.network(generation - 1))
        progress = 1.0 if self.against else min(1.0, generation / course.cooling)
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** progress
        window = range(max(generation // 2, generation - VALUE_WINDOW), generation)
        self._examples = {
            folder: parts
            for folder, parts in self._examples.items()
            if int(folder.parent.name) in window
        }
        newest, recent = self._examples_of(window[-1:]), self._examples_of(window[-POLICY_WINDOW:])

        race = adapter_of(course.trial()).points_per_unit == 0
        losses, counts = [], []
        for number, head in enumerate(network["policy"]):
            if parts := [part.choices[number] for part in recent if number in part.choices]:
                count = sum(
                    len(part.choices[number].ways) for part in newest if number in part.choices
                )
                steps = max(LEAST_STEPS, POLICY_PASSES * count // fitting.CHOICES_A_STEP)
                losses.append(
                    fitting.fit_head(head, joined_choices(parts), race, steps, rate, random)
                )
                counts.append(count)
        for part in self._examples_of(window[: -POLICY_WINDOW + 1]):
            part.choices.clear()

        def by_players(parts: list[Examples]) -> list[Ticks]:
            groups = [[p.ticks for p in parts if p.ticks.shares.shape[1] == n] for n in range(1, 5)]
            return [joined_ticks(group) for group in groups if group]

        groups = by_players(self._examples_of(window))
        value = network["value"]
        count = sum(len(part.ticks.left) for part in newest)
        steps = max(LEAST_STEPS, VALUE_PASSES * count // fitting.TICKS_A_STEP // 2)
        # The first network knows nothing to build on, so it starts from the results alone.
        for trace in (1.0 if is_first else course.trace, course.trace):
            value_loss = fitting.fit_value(value, groups, race, trace, steps, rate / 2, random)
        network["spread"] = fitting.fitted_spread(value, by_players(newest), random)
        self._save(generation, weights.to_json(network))
        return {"policy_loss": f"{fmean(losses, counts):.3f}", "value_loss": f"{value_loss:.4f}"}
