"""Feeds seeded, damaged input to Crenel's own parsers. Each must read it or raise CrenelError.

    python scripts/fuzz.py --seconds 60
    python scripts/fuzz.py --only csv --seed 7 --cases 1     # repeats one case

A case fails if it raises anything else, or takes more than SECONDS_LIMIT or MEMORY_LIMIT.
"""

import argparse
import copy
import io
import json
import re
import signal
import sys
import time
import traceback
import zipfile
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image

import crenel
from crenel.components.archives import Archive
from crenel.components.pictures import encoded
from crenel.core.internals import engine_of
from crenel.games import components_table, components_toml, load_components, read_components
from crenel.games.ludwig.formats.castle_file import CASTLE_FILE_LIMIT
from crenel.util.files import decoded, parsed_json
from crenel.util.zipping import zipped

SECONDS_LIMIT = 2
MEMORY_LIMIT = 100 * 1024 * 1024
WORKBOOKS = Path(__file__).parents[1] / "tests" / "components" / "workbooks"
GAME_OF_WORKBOOK = {"rooms": "ludwig", "buildings": "arkadia"}
NUMBERS = [-1, 0, 1, 2, 3, 7, 12, 13, 26, 99, 100, 256, 16384, 2**20, 10**9, 2**31, 2**63, 10**30]
WORDS = [
    *"\0\t\n\r \"'#,;|.:=-+[]{}()\\%x×²٣４é塔İß\u202e\ufeff😀",
    *('"""', "a.", "1e9", "1e999", "nan", "0x1f", "1.000", "2x", "Total", "Qty", "name", "_x000D_"),
]
VALUES: list[object] = [
    *NUMBERS,
    *WORDS,
    None,
    True,
    1.5,
    1e308,
    "",
    "\ud800",
    "x" * 500,
    [],
    {},
    [[]],
    [None],
]
TOKEN = re.compile(r"\d+|\w+|.", re.DOTALL)


def damaged_text(text: str, random: Random) -> str:
    tokens = TOKEN.findall(text) or [""]
    for _ in range(random.choice((1, 1, 1, 2, 3, 8))):
        at = random.randrange(len(tokens))
        near = "".join(tokens[at : at + random.randint(1, 30)])
        match random.randrange(7):
            case 0:
                tokens[at] = ""
            case 1:
                tokens[at] = random.choice(tokens)
            case 2:
                tokens[at] += random.choice(WORDS)
            case 3:
                tokens[at] = random.choice([*WORDS, near[:200]]) * random.choice((2, 50, 20_000))
                tokens[at] = tokens[at][:200_000]
            case 4:
                tokens[random.randrange(len(tokens))] += near
            case _:
                at = random.choice([n for n, t in enumerate(tokens) if t.isdigit()] or [at])
                tokens[at] = str(random.choice(NUMBERS))
    return "".join(tokens)


def damaged_bytes(data: bytes, random: Random) -> bytes:
    changed = bytearray(data)
    for _ in range(random.randint(1, 6)):
        changed[random.randrange(len(data))] = random.choice((0, 1, 255, random.randrange(256)))
    return bytes(changed[: random.randrange(len(data))] if random.random() < 0.1 else changed)


def damaged_json(data: Any, random: Random) -> Any:
    data = copy.deepcopy(data)
    for _ in range(random.choice((1, 1, 2, 4))):
        holder, key = None, None
        node = data
        while isinstance(node, dict | list) and node and (holder is None or random.random() < 0.9):
            holder = node
            key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
            node = holder[key]
        _change(holder, key, random)
    return data


def _change(holder: Any, key: Any, random: Random) -> None:
    value, way = holder[key], random.random()
    if way < 0.1 and len(holder) > 1:
        del holder[key]
    elif way < 0.3:
        holder[key] = copy.deepcopy(random.choice(VALUES))
    elif isinstance(value, str):
        holder[key] = damaged_text(value, random)
    elif isinstance(value, list):
        most = 1 + 500_000 // len(json.dumps(value[:3]))
        holder[key] = value[:3] * min(most, random.choice((0, 1, 2, 100, 100_000)))
    else:
        holder[key] = random.choice(NUMBERS[:10] if way < 0.8 else NUMBERS)


def _saved(text: str, random: Random) -> bytes:
    encoding = random.choice(("utf-8", "utf-8", "utf-8", "utf-16", "cp1252", "cp932"))
    data = text.encode(encoding, "ignore")
    return damaged_bytes(data, random) if data and random.random() < 0.1 else data


def _played(game: crenel.Game, seed: int, moves: int) -> crenel.State:
    state, random = game.new(seed), Random(seed)
    for _ in range(moves):
        if state.seat is not None:
            state.play(random.choice(state.legal_moves()))
    return state


@cache
def _position(game: str, seed: int) -> crenel.State:
    return _played(crenel.load(game, 2 + seed % 3), seed, 3 * seed)


@cache
def _text(game: str, form: str) -> str:
    if form == "toml":
        return components_toml(game)
    return components_table(game).to_csv(load_components(game))


def _read_and_play(game: str, data: bytes, name: str) -> None:
    """Components that are accepted must also deal and play."""
    components = read_components(game, data, name).components
    _played(crenel.load(game, components=components), 1, 10).view(0)


def notation(random: Random) -> None:
    game = random.choice(crenel.GAMES)
    state, other = (_position(game, random.randrange(30)) for _ in range(2))
    source = state if random.random() < 0.7 else other
    text = source.move_text(random.choice(moves)) if (moves := source.legal_moves()) else "pass"
    move = state.parse_move(damaged_text(text, random) if random.random() < 0.9 else text)
    assert move in state.legal_moves()
    assert state.parse_move(state.move_text(move)) == move


def csv(random: Random) -> None:
    game = random.choice(crenel.GAMES)
    _read_and_play(game, _saved(damaged_text(_text(game, "csv"), random), random), "table.csv")


def toml(random: Random) -> None:
    game = random.choice(crenel.GAMES)
    _read_and_play(game, _saved(damaged_text(_text(game, "toml"), random), random), "all.toml")


def workbook(random: Random) -> None:
    path = random.choice(sorted(WORKBOOKS.glob("*.[xo]*")))
    data = path.read_bytes()
    if path.suffix == ".xls" or random.random() < 0.1:
        data = damaged_bytes(data, random)
    else:
        data = _with_a_part_damaged(data, random)
    _read_and_play(GAME_OF_WORKBOOK.get(path.stem, "ascension"), data, path.name)


def _with_a_part_damaged(data: bytes, random: Random) -> bytes:
    """Only text and attributes change, or the XML would seldom get past its parser."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
        parts = {name: old.read(name) for name in old.namelist()}
        name = random.choice([n for n in parts if re.search(r"(content|sheet\d|Strings)\.xml", n)])
        pieces = re.split(r'((?<==")[^"]{1,20}(?=")|(?<=>)[^<]+)', parts[name].decode())
        for _ in range(random.randint(1, 5)):
            at = random.randrange(1, len(pieces), 2)
            pieces[at] = re.sub(r'["\0]', "", damaged_text(pieces[at], random))
        for each, content in (parts | {name: "".join(pieces).encode()}).items():
            new.writestr(each, content)
    return out.getvalue()


def _picture(random: Random) -> bytes:
    out, form = io.BytesIO(), random.choice(("PNG", "JPEG", "WEBP"))
    Image.frombytes("RGB", (12, 9), random.randbytes(12 * 9 * 3)).save(out, form)
    return out.getvalue()


def picture(random: Random) -> None:
    encoded(damaged_bytes(_picture(random), random), "picture")


def archive(random: Random) -> None:
    manifest = {"format": 1, "game": "ascension", "name": "Siege", "options": {"hand_limit": 5}}
    files = {
        "variant.json": _json(manifest, random),
        "components.toml": _text("ascension", "toml").encode(),
        damaged_text("art/tower.png", random)[:200] or "a": _picture(random),
    }
    data = damaged_bytes(zipped(files), random) if random.random() < 0.6 else zipped(files)
    _read_and_play("ascension", data, "deck.zip")
    Archive(data, "deck.zip").pictures([damaged_text("art/tower.png", random)[:300]])


def castle(random: Random) -> None:
    state = _position("ludwig", random.randrange(20, 30))
    tiles = state.view(0)["seats"][0]["castle"]["tiles"]
    laid = [{key: tile[key] for key in ("name", "x", "y", "turns")} for tile in tiles]
    file = {"tiles": laid, "bonus_cards": ["utility"], "money": 12000, "tile": "Stairs"}
    text = decoded(_json(file, random), CASTLE_FILE_LIMIT, crenel.CrenelError, "castle")
    engine = engine_of(state.game)
    ask = random.choice((engine.questions()["score"], engine.questions()["placements"]))
    json.dumps(ask(parsed_json(text, crenel.CrenelError, "castle")))


def record(random: Random) -> None:
    state = _position(random.choice(crenel.GAMES), random.randrange(10))
    crenel.Record.from_json(_json(json.loads(crenel.Record.of(state).to_json()), random)).replay()


def _json(data: Any, random: Random) -> bytes:
    if random.random() < 0.8:
        return json.dumps(damaged_json(data, random)).encode()
    return _saved(damaged_text(json.dumps(data), random), random)


TARGETS: dict[str, Callable[[Random], None]] = {
    each.__name__: each
    for each in (notation, csv, toml, workbook, picture, archive, castle, record)
}


def outcome_of(target: str, seed: int) -> str:
    """`read` or `refused`. Raises whatever else the parser does."""
    try:
        TARGETS[target](Random(f"{target} {seed}"))
    except crenel.CrenelError as error:
        message = str(error)
        assert len(message.splitlines()) == 1, message[:200]
        assert len(message.encode()) < 2000, message[:200]
        return "refused"
    return "read"


def _cap_memory() -> None:
    """On Linux. It counts from what the imports and the games took."""
    for game in crenel.GAMES:
        _read_and_play(game, _text(game, "csv").encode(), "table.csv")
    if sys.platform == "linux":
        import resource

        pages = int(Path("/proc/self/statm").read_bytes().split()[5])
        limit = pages * resource.getpagesize() + MEMORY_LIMIT
        resource.setrlimit(resource.RLIMIT_DATA, (limit, resource.RLIM_INFINITY))


def _cap_time(seconds: float) -> None:
    """Of processor time, which a busy machine does not stretch. Zero lifts the cap."""

    def too_slow(*_: object) -> None:
        raise TimeoutError(f"over {seconds} s")

    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, too_slow)
        signal.setitimer(signal.ITIMER_PROF, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=TARGETS, action="append")
    parser.add_argument("--seconds", type=float, default=60, help="in all")
    parser.add_argument("--seed", type=int, default=0, help="of the first case")
    parser.add_argument("--cases", type=int, default=10**9, help="at most, for each parser")
    arguments = parser.parse_args()
    targets, failed = arguments.only or list(TARGETS), False
    _cap_memory()
    for target in targets:
        outcomes: Counter[str] = Counter()
        end = time.monotonic() + arguments.seconds / len(targets)
        for seed in range(arguments.seed, arguments.seed + arguments.cases):
            try:
                _cap_time(SECONDS_LIMIT)
                outcomes[outcome_of(target, seed)] += 1
            except Exception:
                _cap_time(0)
                outcomes["failed"] += 1
                failed = True
                print(f"--only {target} --seed {seed}", traceback.format_exc(-3)[-1000:], sep="\n")
            if time.monotonic() > end:
                break
        _cap_time(0)
        print(f"{target}: {outcomes.total():,} cases, {dict(outcomes)}", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
