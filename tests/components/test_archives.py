"""A variant as one zip file."""

import io
import json
import zipfile

import pytest

import crenel
from crenel.components.archives import Archive
from crenel.components.bundling import archived
from crenel.games import engine_class
from crenel.util.zipping import zipped
from tests.components.designing import column, reading, workbook
from tests.components.picturing import DECK, picture

NAMES = ["Tower", "Roof", "Catapult", "Spy"]


def manifest(**keys):
    return zipped({"deck.csv": DECK.encode(), "variant.json": json.dumps(keys).encode()})


def packed(content, method):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        archive.writestr("deck.csv", content)
    return out.getvalue()


@pytest.mark.parametrize("game", crenel.GAMES)
def test_any_games_archive_loads_as_it_was(game, tmp_path):
    own = crenel.load(game)
    path = tmp_path / "variant.zip"
    path.write_bytes(archived(engine_class(game), "城", own.options, own.components, {}))
    assert crenel.load(game, components=path) is own
    assert reading(path.read_bytes(), game, "no suffix").name == "城"


def test_its_options_count_unless_others_are_given(tmp_path):
    path = tmp_path / "variant.zip"
    path.write_bytes(
        manifest(game="Ascension", options={"hand_limit": 5, "turn_limit": 9, "rules_version": 1})
    )
    game = crenel.load("ascension", components=path, turn_limit=20)
    assert (game.options["hand_limit"], game.options["turn_limit"], game.rules_version) == (
        5,
        20,
        1,
    )
    assert crenel.load("ascension", components=path, rules_version=2).rules_version == 2


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
def test_a_folder_zipped_by_hand_is_read(encoding):
    name, stand_in = "投石機のイラスト.png", "x" * len("投石機のイラスト".encode(encoding)) + ".png"
    files = {
        "My deck/": b"",
        "My deck/cards.xlsx": workbook({"Cards": DECK.replace("catapult.png", name)}),
        "My deck/~$cards.xlsx": b"lock",
        "__MACOSX/My deck/._cards.xlsx": b"fork",
        f"My deck\\art\\{stand_in}": picture(),
    }
    # These systems do not flag the encoding of a name, which zipfile always would.
    data = zipped(files).replace(stand_in.encode(), name.encode(encoding))
    read = reading(data, name="My deck.zip")
    assert (column(read, "name"), read.options) == (NAMES, {})
    assert Archive(data, "x").pictures([name])[name][0] == picture()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: manifest()[:-30], "damaged, or not a zip file"),
        (lambda: zipped({"a.png": b""}), "holds no TOML, CSV or workbook"),
        (lambda: zipped({"a.csv": b"", "b.toml": b""}), "holds 'a.csv' and 'b.toml'"),
        (lambda: zipped({"a.csv": b"name,qty\nTowr,3"}), "a.csv: row 2 .*did you mean 'Tower'"),
        (lambda: zipped({"a.xlsx": manifest()}), "a.xlsx: damaged, locked"),
        (lambda: manifest(game="ludwig"), "made for 'ludwig'"),
        (lambda: manifest(format=2, more=1), "format 2 needs a newer Crenel"),
        (lambda: manifest(format="1"), "format: should be a valid integer"),
        (lambda: manifest(options={"hand_limt": 5}), "did you mean 'hand_limit'"),
        (lambda: manifest(options={"rules_version": 99}), "needs a newer Crenel"),
        (lambda: zipped({f"{n}.png": b"" for n in range(1001)}), "limit of 1,000 files"),
        (lambda: packed(bytes(41 * 2**20), zipfile.ZIP_DEFLATED), "unpacks to more than .* 40 MB"),
        (lambda: packed(DECK, zipfile.ZIP_BZIP2), "compress it with Deflate"),
        (lambda: packed(DECK, zipfile.ZIP_STORED).replace(b"Spy", b"Spa"), "deck.csv: damaged"),
    ],
)
def test_a_fault_is_named(data, cause):
    with pytest.raises(crenel.BadComponents, match=f"^deck.zip: .*{cause}"):
        reading(data(), name="deck.zip")
