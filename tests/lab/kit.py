import os
import signal
import time
from html.parser import HTMLParser
from pathlib import Path

import crenel
from crenel.lab.running.playing import Series, unpacked
from crenel.lab.statistics.series import SeriesStats


def deck(**changes):
    """Ascension's components, with changed keys for each named card."""
    components = crenel.load("ascension").components
    for card in components["cards"]:
        card |= changes.get(card["id"], {})
    return components


def copies(count):
    return dict.fromkeys(("copies_2p", "copies_3p", "copies_4p"), count)


def few_cards(**changes):
    """A quick game: Towers, Roofs and the named cards."""
    others = [card["id"] for card in deck()["cards"] if card["id"] not in ("tower", "roof")]
    return crenel.load("ascension", components=deck(**dict.fromkeys(others, copies(0)) | changes))


def played(series):
    return list(unpacked(series.packed(range(series.games))))


def stats(game, games, trials=0, bot="easy", seed=0):
    series = Series(game, games, seed, bot, trials=trials)
    return SeriesStats(series, played(series))


def results(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and "sqlite" not in path.name]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class Page(HTMLParser):
    def __init__(self, folder):
        super().__init__()
        self.tags, self.ids, self.links, self.text = set(), set(), [], ""
        self.feed((folder / "report.html").read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.ids |= {value for name, value in attributes if name == "id"}
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        if self.lasttag != "style":
            self.text += data


def fated(fate, when, name, game, seed):
    """Makes bots as usual, but meets `fate` in the game whose bot has the seed `when`."""
    if seed == when:
        fate()
    return crenel.make_bot(name, game, seed)


def die_once(marker):
    if not Path(marker).exists():
        Path(marker).touch()
        die()


def die():
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))


class Stalling:
    """Plays as `easy` does, but hangs in its process's 40th game if STALL names a file."""

    made = 0

    def __init__(self, game, seed):
        self.bot = crenel.make_bot("easy", game, seed)
        Stalling.made += 1
        if Stalling.made > 40 * game.players and "STALL" in os.environ:
            Path(os.environ["STALL"]).touch()
            time.sleep(300)

    def choose(self, turn):
        return self.bot.choose(turn)


class Cheat:
    def __init__(self, game, seed):
        pass

    def choose(self, turn):
        return -1


def record_of(game, row, moves=None):
    """A played game's record, whole or after so many moves."""
    state = game.new(row.seed)
    for move in row.moves[:moves]:
        state.play(move)
    return crenel.Record.of(state)
