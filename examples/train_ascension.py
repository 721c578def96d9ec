"""Trains an agent for two-player Ascension with MaskablePPO, and seats it as a bot.

pip install ".[envs]" sb3-contrib
python examples/train_ascension.py
crenel serve --bot ppo=examples.train_ascension:TrainedBot
"""

import time
from functools import cache
from pathlib import Path

import torch
from sb3_contrib import MaskablePPO
from scipy.stats import binomtest
from stable_baselines3.common.env_util import make_vec_env

import crenel
from crenel.envs import observe
from crenel.envs.gymnasium import env

MODEL = Path(__file__).with_name("ascension_agent.zip")
STEPS = 40_960
TEST_GAMES = 1_000

torch.set_num_threads(1)


@cache
def trained_model() -> MaskablePPO:
    return MaskablePPO.load(MODEL, device="cpu")


class TrainedBot:
    """Plays the saved model's likeliest legal move."""

    def __init__(self, game: crenel.Game, seed: int) -> None:
        if (game.id, game.players) != ("ascension", 2):
            raise crenel.BadSetup("this agent was trained for two-player Ascension")
        self.model = trained_model()

    def choose(self, turn: crenel.Turn) -> int:
        seen = observe(turn)
        move, _ = self.model.predict(seen, action_masks=seen["action_mask"], deterministic=True)
        return int(move)


def train() -> None:
    tables = make_vec_env(lambda: env("ascension", opponents=["random"]), n_envs=16, seed=0)
    settings = {"n_steps": 128, "batch_size": 256, "n_epochs": 4, "learning_rate": 1e-3}
    model = MaskablePPO("MultiInputPolicy", tables, gamma=0.97, seed=0, device="cpu", **settings)
    model.learn(STEPS).save(MODEL)


def wins_against(name: str) -> int:
    """Outright wins, on deals that training never saw, from each seat in turn."""
    game, wins = crenel.load("ascension", players=2), 0
    for number in range(TEST_GAMES):
        seat, state = number % 2, game.new(seed=1_000_000 + number)
        agent, rival = TrainedBot(game, number), crenel.make_bot(name, game, number)
        while state.outcome is None:
            state.play((agent if state.seat == seat else rival).choose(crenel.Turn(state)))
        wins += state.outcome.winners == [seat]
    return wins


if __name__ == "__main__":
    start = time.process_time()
    train()
    print(f"Trained for {STEPS:,} steps in {time.process_time() - start:.0f} s of CPU time.")
    for name in ("random", "easy"):
        result = binomtest(wins_against(name), TEST_GAMES)
        low, high = result.proportion_ci(method="wilson")
        print(f"Against {name}: won {result.statistic:.1%} (95% interval {low:.1%} to {high:.1%}).")
