"""Trains one policy for both seats of two-player Ascension, by PPO on a batch of games.

pip install ".[envs]" torch
python examples/self_play_ascension.py
crenel serve --bot net=examples.self_play_ascension:TrainedBot
"""

import time
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import nn

import crenel
from crenel.envs import observe
from crenel.envs.batch import env

MODEL = Path(__file__).with_name("ascension_self_play.pt")
GAMES, STEPS, UPDATES, MINIBATCH, WIDTH = 1024, 32, 500, 2048, 192
LEARNING_RATE, TRACE, CLIP, ENTROPY = 2e-3, 0.93, 0.2, 0.012
TEST_ROWS, TEST_GAMES_A_ROW = 500, 20


class Network(nn.Module):
    def __init__(self, game: crenel.Game) -> None:
        super().__init__()
        inputs = len(observe(crenel.Turn(game.new(0)))["observation"])
        hidden = [nn.Linear(inputs, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU()]
        self.layers = nn.Sequential(*hidden, nn.Linear(WIDTH, game.move_count + 1))

    def forward(self, seen: torch.Tensor, legal: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Each move's log-probability, and the mover's value from -1 to 1."""
        out = self.layers(seen)
        return out[:, 1:].masked_fill(~legal, -1e4).log_softmax(1), out[:, 0].tanh()


def tensors(seen: dict[str, np.ndarray]) -> tuple[torch.Tensor, torch.Tensor]:
    """Copies, since the next step overwrites the batch's arrays."""
    return torch.tensor(seen["observation"]), torch.tensor(seen["action_mask"]).bool()


@torch.no_grad()
def play(network: Network, batch, seen):
    """STEPS moves in every game. Returns the last observation, and the decisions made."""
    decisions, aftermaths = [], []
    for _ in range(STEPS):
        inputs, seat = tensors(seen), seen["seat"]
        logs, value = network(*inputs)
        move = torch.multinomial(logs.exp(), 1)
        seen, rewards, terminated, truncated = batch.step(move[:, 0].numpy())
        over = terminated | truncated
        result = np.where(over, 2 * rewards[np.arange(GAMES), seat] - 1, 0)
        # The next value is the next mover's: our own, the opposite, or another game's.
        sign = np.where(over, 0, np.where(seen["seat"] == seat, 1, -1))
        decisions.append((*inputs, move, logs.gather(1, move)[:, 0], value))
        aftermaths.append((torch.tensor(result), torch.tensor(sign), value))
    later, advantages = network(*tensors(seen))[1], [torch.zeros(GAMES)]
    for result, sign, value in reversed(aftermaths):
        advantages.append(result + sign * (later + TRACE * advantages[-1]) - value)
        later = value
    return seen, [*map(torch.cat, zip(*decisions, strict=True)), torch.cat(advantages[:0:-1])]


def train() -> Network:
    torch.manual_seed(0)
    batch = env("ascension", players=2, size=GAMES, seed=0)
    network, seen = Network(batch.game), batch.reset()
    optimizer = torch.optim.Adam(network.parameters(), LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, UPDATES)
    for _ in range(UPDATES):
        seen, columns = play(network, batch, seen)
        for rows in torch.randperm(GAMES * STEPS).split(MINIBATCH):
            inputs, legal, move, old_log, old_value, advantage = (each[rows] for each in columns)
            logs, value = network(inputs, legal)
            ratio = (logs.gather(1, move)[:, 0] - old_log).exp()
            gain = advantage / advantage.std()
            policy_loss = -torch.min(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain)
            value_loss = (value - old_value - advantage) ** 2
            loss = policy_loss + value_loss + ENTROPY * (logs.exp() * logs).sum(1)
            optimizer.zero_grad()
            loss.mean().backward()
            optimizer.step()
        schedule.step()
    return network


@torch.no_grad()
def outright_wins(network: Network, rival: str) -> np.ndarray:
    """From each seat, each row's first games: as many from every row, so that long ones count."""
    wins = []
    for seat in (0, 1):
        batch = env("ascension", 2, TEST_ROWS, seed=1 + seat, bots={1 - seat: rival})
        seen, finished = batch.reset(), np.zeros(TEST_ROWS)
        while finished.min() < TEST_GAMES_A_ROW:
            moves = network(*tensors(seen))[0].argmax(1).numpy()
            seen, rewards, terminated, truncated = batch.step(moves)
            wins.extend(
                rewards[(terminated | truncated) & (finished < TEST_GAMES_A_ROW), seat] == 1
            )
            finished += terminated | truncated
    return np.array(wins)


@cache
def trained_network(game: crenel.Game) -> Network:
    network = Network(game)
    network.load_state_dict(torch.load(MODEL))
    return network


class TrainedBot:
    """Plays the saved network's likeliest legal move."""

    def __init__(self, game: crenel.Game, seed: int) -> None:
        if game is not crenel.load("ascension", players=2):
            raise crenel.BadSetup("this agent was trained for default two-player Ascension")
        self.network = trained_network(game)

    def choose(self, turn: crenel.Turn) -> int:
        seen, legal = tensors(observe(turn))
        return int(self.network(seen[None], legal[None])[0].argmax())


if __name__ == "__main__":
    start = time.perf_counter()
    trained = train()
    torch.save(trained.state_dict(), MODEL)
    print(f"Trained for {GAMES * STEPS * UPDATES:,} steps in {time.perf_counter() - start:.0f} s.")
    for name in ("random", "easy"):
        won = outright_wins(trained, name)
        margin = 1.96 * won.std() / len(won) ** 0.5
        print(f"Against {name}: won {won.mean():.1%} ± {margin:.1%} of {len(won):,} games.")
