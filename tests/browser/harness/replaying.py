"""Plays a bots' game again at a table of people. The tests' server deals from a known seed."""

import crenel
from tests.browser.harness.tab import client


class Script:
    """A game between `easy` bots: each move's seat, its text, and whether it reveals."""

    def __init__(self, game, seed):
        self.game, self.moves = game, []
        state = game.new(seed)
        bot = crenel.make_bot("easy", game, seed)
        while state.seat is not None:
            move = bot.choose(crenel.Turn(state))
            self.moves.append((state.seat, state.move_text(move), state.reveals(move)))
            state.play(move)
        self.outcome = state.outcome

    def turn_of(self, seat, within):
        """The moves made at the start of the seat's last turn within that share of the game."""
        movers = [mover for mover, _, _ in self.moves]
        return max(
            count
            for count in range(1, int(within * len(movers)))
            if movers[count] == seat != movers[count - 1]
        )


class Seats:
    """A table for the script, with a token for each named person."""

    def __init__(self, tab, script, names):
        self.tab, self.script, self.made = tab, script, 0
        game = script.game
        tab.table = self._ask(
            "",
            game=game.id,
            seats=["me", *["open"] * (game.players - 1)],
            name=names[0],
            options=game.options,
            components=game.components,
            hints=True,
        )
        self.id = tab.table["id"]
        guests = [self._ask(f"/{self.id}/join", name=name) for name in names[1 : game.players]]
        self.tokens = [each["token"] for each in (tab.table, *guests)]

    def _ask(self, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = client().post(f"{self.tab.url}/api/v1/tables{path}", json=body, headers=headers)
        assert answer.is_success, answer.text
        return answer.json()

    def play_up_to(self, count):
        version, request = self.tab.answer()["version"], []
        moves = self.script.moves[self.made : count]
        for index, (seat, text, reveals) in enumerate(moves, start=1):
            request.append(text)
            if reveals or index == len(moves) or moves[index][0] != seat:
                path, token = f"/{self.id}/moves", self.tokens[seat]
                version = self._ask(path, token, version=version, moves=request)["version"]
                request = []
        self.made = count

    def open(self, seat):
        self.tab.visit(f"/t/{self.id}#{self.tokens[seat]}")
