"""Bots such as a user might write."""

import os
import sys
import threading


class First:
    def __init__(self, game, seed):
        print("chatter")

    def choose(self, turn):
        return turn.legal_moves[0]


class Cheat(First):
    def choose(self, turn):
        return -1


class Broken(First):
    def choose(self, turn):
        return {}["plan"]


class Dying(First):
    def choose(self, turn):
        os._exit(3)


class Leaving(First):
    def choose(self, turn):
        os._exit(0)


class Stuck(First):
    def choose(self, turn):
        print("stuck", file=sys.stderr, flush=True)
        threading.Event().wait(300)
