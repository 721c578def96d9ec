"""Serves the bots of whichever Crenel this Python has, over standard input and output.

It uses only what the first release offered. A request is a line of JSON: `start` begins a game,
and `moves` are those made since the last request. The answer is the mover's choice and the
processor time that it took, or at the end the scores.
"""

import json
import sys
import time
from functools import cache

import crenel

load = cache(crenel.load)

for line in sys.stdin:
    request = json.loads(line)
    if start := request.get("start"):
        game = load(start["game"], start["players"], **start["options"])
        state = game.new(start["seed"])
        bots = [crenel.make_bot(start["bot"], game, seed) for seed in start["bot_seeds"]]
    for move in request["moves"]:
        state.play(move)
    if state.seat is None:
        assert state.outcome is not None
        print(json.dumps(list(state.outcome.scores)), flush=True)
    else:
        begun = time.process_time()
        move = bots[state.seat].choose(crenel.Turn(state))
        print(json.dumps([move, time.process_time() - begun]), flush=True)
