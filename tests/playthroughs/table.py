"""The HTTP answers of one whole table, without what differs from run to run."""

import random
import re
import tempfile
from pathlib import Path

from tests.playthroughs.telling import compact, digest
from tests.server.site import Site

FILE = "table.txt"
TIMES = re.compile(r'("(?:at|updated_at|remaining)":)[\d.]+')


def answers(folder):
    rigging = ["tests.server.rigging", "repeat", 7]
    with Site(folder, folder / "crenel.db", prepare=rigging) as site:
        lines, tokens, aliases = [], {"spectator": None}, {site.servers[0].url: "SERVER"}

        def ask(who, path, body=None, *, whole=False):
            response = site.ask(path, body, tokens.get(who))
            answer = response.json()
            for key in ("id", "token"):
                if isinstance(answer.get(key), str):
                    aliases.setdefault(answer[key], f"{key.upper()}{len(aliases)}")
            text = TIMES.sub(r"\g<1>0", f"{who} {path} {compact(body)}\n{compact(answer)}")
            for real, alias in aliases.items():
                text = text.replace(real, alias)
            request, said = text.split("\n")
            shown = said if whole or response.is_error else digest(said)
            lines.append(f"{request}\n    {response.status_code} {shown}")
            return answer

        new = {"game": "ascension", "seats": ["me", "open"], "options": {"turn_limit": 24}}
        made = ask("host", "/tables", {**new, "name": "Host", "hints": True}, whole=True)
        path, tokens["host"] = f"/tables/{made['id']}", made["token"]
        ask("spectator", path, whole=True)
        tokens["guest"] = ask("guest", f"{path}/join", {"name": "城主"}, whole=True)["token"]
        ask("spectator", f"{path}/join", {})
        ask("guest", f"{path}/chat", {"text": "Good <b>luck</b>"})
        ask("host", f"{path}/components")
        ask("host", f"{path}/record")
        table = ask("host", path, whole=True)
        ask("guest", f"{path}/moves", {"version": table["version"], "moves": ["pass"]})
        ask("host", f"{path}/moves", {"version": table["version"], "moves": ["play roof"]})
        ask("host", f"{path}/moves", {"version": "1"})
        luck, undone = random.Random(7), False
        while table["status"] != "over":
            seen = {who: ask(who, path) for who in tokens}
            mover = ["host", "guest"][table["to_move"]]
            choice = luck.choice(seen[mover]["choices"])
            body = {"version": seen[mover]["version"], "moves": [choice["text"]]}
            if not choice["reveals"]:
                ask(mover, f"{path}/preview", body)
            table = ask(mover, f"{path}/moves", body)
            if table["can_undo"] and not undone:
                table, undone = ask(mover, f"{path}/undo", {"version": table["version"]}), True
        ask("guest", path, whole=True)
        for route in ("events", "events?from=9", "messages", "record"):
            ask("guest", f"{path}/{route}")
        ask("host", f"{path}/rematch", {}, whole=True)
        ask("host", "/summaries", {"tables": [made]}, whole=True)
        return "\n".join(lines) + "\n"


def write(folder):
    with tempfile.TemporaryDirectory() as scratch:
        (folder / FILE).write_text(answers(Path(scratch)), encoding="utf-8", newline="\n")
