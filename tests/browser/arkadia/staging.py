"""A table whose seats the test can all play through the API, to reach a position quickly."""

import httpx


def appeal(choice):
    """Finish buildings, and else build tightly, so that games reach their proper end."""
    finished = len(choice.get("surrounds") or choice.get("finishes", []))
    match choice["kind"]:
        case "lay":
            return 10 * finished - len(choice["needs"])
        case "worker" | "neutral":
            return 10 * finished + 1
        case "done":
            return 10 * finished + 2 if finished else 0
        case "castle":
            return choice["seals_worth"]
        case "banner":
            return choice["seals_worth"] + 9 * choice["workers"] - 20
        case "sell":
            return choice["gold"]
    return 0


def pick(table):
    view = table["view"]
    screen = view["players"][table["seat"]]["screen"]
    wanting = min((b["needs"] for b in view["buildings"] if b["needs"]), key=len, default=[])
    helping = [
        choice
        for choice in table["choices"]
        if choice["kind"] in ("worker", "neutral") and choice["at"] in wanting
    ]
    if view["phase"] == "action" and not 0 < len(wanting) <= screen["workers"] + screen["neutrals"]:
        helping = [choice for choice in table["choices"] if choice["kind"] == "card"]
    done = [choice for choice in table["choices"] if choice["kind"] == "done"]
    return max(helping + done or table["choices"], key=appeal)["text"]


class StagedTable:
    """The tab that `show` opens has seat 0."""

    def __init__(self, url, names=("Ada", "Bruno"), **body):
        self.http = httpx.Client(base_url=f"{url}/api/v1", timeout=30)
        seats = ["me"] + ["open"] * (len(names) - 1)
        body = {"game": "arkadia", "seats": seats, "name": names[0], **body}
        self.made = self.http.post("/tables", json=body).raise_for_status().json()
        self.path = f"/tables/{self.made['id']}"
        joined = [self.http.post(f"{self.path}/join", json={"name": name}) for name in names[1:]]
        self.tokens = [self.made["token"]] + [answer.json()["token"] for answer in joined]

    def _headers(self, seat):
        return {"Authorization": f"Bearer {self.tokens[seat]}"}

    def table(self, seat=0):
        return self.http.get(self.path, headers=self._headers(seat)).json()

    def play_until(self, wanted):
        """Plays every seat until `wanted(table)` at a decision of seat 0, or the game's end."""
        table = self.table()
        while (seat := table["to_move"]) is not None:
            if table["seat"] != seat:
                table = self.table(seat)
            if seat == 0 and wanted(table):
                break
            body = {"version": table["version"], "moves": [pick(table)]}
            answer = self.http.post(f"{self.path}/moves", json=body, headers=self._headers(seat))
            table = answer.raise_for_status().json()
        return table

    def show(self, tab):
        tab.table = self.made
        tab.page.goto("/t/{id}#{token}".format(**self.made))
        tab.page.locator("[data-lot]").wait_for()
