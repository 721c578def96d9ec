"""Brings a real table to a wanted position. A table takes no seed, so the deck is made generous."""

import crenel
from tests.browser.harness.tab import client

# The chance that one of two hands gets none of so many copies is about one in a billion.
PLENTY = 30


def deck(*names, **changes):
    """The stock cards of these ids in plenty, with changes such as `tower={"name": "Keep"}`."""
    components = crenel.load("ascension", players=2).components
    copies = dict.fromkeys(("copies_2p", "copies_3p", "copies_4p"), PLENTY)
    cards = [
        {**card, **copies, **changes.get(card["id"], {})}
        for card in components["cards"]
        if card["id"] in {"tower", "roof", *names}
    ]
    return {**components, "cards": cards}


class Stage:
    """A table with no hand limit, whose seats are played through the API. Seat 0 is the tab's."""

    def __init__(self, tab, components, players=2, **options):
        self.tab = tab
        body = {
            "game": "ascension",
            "seats": ["me", *["open"] * (players - 1)],
            "components": components,
            "options": {"starting_hand": 12, "hand_limit": 0, **options},
        }
        tab.table = self._ask("POST", "", json=body)
        self.path = f"/{tab.table['id']}"
        self.tokens = [tab.table["token"]]
        for name in ("Aiko", "Bram", "Chiyo")[: players - 1]:
            self.tokens.append(self._ask("POST", f"{self.path}/join", json={"name": name})["token"])

    def _ask(self, method, path, **request):
        answer = client().request(method, f"{self.tab.url}/api/v1/tables{path}", **request)
        assert answer.is_success, answer.text
        return answer.json()

    def _headers(self, seat):
        return {"Authorization": f"Bearer {self.tokens[seat]}"}

    def seen_by(self, seat):
        return self._ask("GET", self.path, headers=self._headers(seat))

    def _send(self, seat, table, move):
        body = {"version": table["version"], "moves": [move]}
        self._ask("POST", f"{self.path}/moves", json=body, headers=self._headers(seat))

    def wait_for(self, seat, move):
        """Everyone passes until the seat can make the move."""
        while True:
            mover = self.seen_by(0)["to_move"]
            table = self.seen_by(mover)
            if mover == seat and move in table["legal_moves"]:
                return table
            self._send(mover, table, "pass" if "pass" in table["legal_moves"] else "decline")

    def make(self, seat, *moves):
        for move in moves:
            self._send(seat, self.wait_for(seat, move), move)

    def open(self, ready_for):
        """Shows the table once the tab's seat can make that move."""
        self.wait_for(0, ready_for)
        self.tab.page.goto("/t/{id}#{token}".format(**self.tab.table))
        assert self.tab.await_turn()
