"""Text files in Excel's code pages: guessed, said, and named by the user."""

import re
import subprocess
import sys
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import crenel
from crenel.games import components_table, components_toml, load_components
from tests.components.designing import HEAD, notes_of, reading

FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")
GUESSED = [
    *(
        (name, "cp932")
        for name in ("塔", "王", "竜", "天守", "見張り台", "ﾀﾜｰ", "Tower改", "表ソ①")
    ),
    *((name, "cp1252") for name in ("Château", "Café", "King’s Keep", "“Big”", "Größe", "Räuber")),
    ("Æon", "cp1252"),
    ("ドラゴンジャイアント", "cp932"),
    ("Räuber", "mac-roman"),
    ("Złodziej", "cp1250"),
    ("Разбойник", "cp1251"),
    ("Κλέφτης", "cp1253"),
    ("Hırsız", "cp1254"),
    ("도둑", "cp949"),
    ("盗贼城堡", "gb18030"),
]
MISSED = [
    ("Forêt", "cp1252"),
    ("גנב", "cp1255"),
    ("Ąžuolas", "cp1257"),
]


def deck_with(name):
    table = components_table("ascension").to_csv(load_components("ascension"))
    return table[1:].replace("Thief,", f"{name},")


@pytest.mark.parametrize(("name", "encoding"), GUESSED)
def test_one_name_tells_a_code_page(name, encoding):
    for text in (deck_with(name), f"{HEAD}{name},tower,1,1,1,1\n"):
        read = reading(text.encode(encoding))
        assert name in read.names
        assert notes_of(read)["encoding"][0] == name
        assert read.encoding in read.notes[0].message


@pytest.mark.parametrize(("name", "encoding"), MISSED)
def test_a_wrong_guess_is_shown_and_can_be_put_right(name, encoding):
    data = deck_with(name).encode(encoding)
    guessed = reading(data)
    assert notes_of(guessed)["encoding"][0] == guessed.names[7]
    assert reading(data, encoding=encoding).names[7] == name


@pytest.mark.parametrize("game", crenel.GAMES)
def test_full_width_digits_in_shift_jis_are_numbers(game):
    table = components_table(game).to_csv(load_components(game))[1:]
    wide = re.sub(r"(?<=,)\d+(?=[,\n])", lambda m: m[0].translate(FULL_WIDTH), table)
    assert reading(wide.encode("cp932"), game).components == load_components(game)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.text(st.characters(categories=("Lo", "Lu", "So")), min_size=1, max_size=3),
    st.sampled_from(("utf-8", "utf-8-sig", "utf-16", "utf-32")),
)
def test_unicode_is_never_taken_for_anything_else(name, encoding):
    text = f"{HEAD}{name},tower,1,1,1,1\n"
    read = reading(text.encode(encoding))
    assert (read.encoding, read.notes) == (encoding, [])
    assert read.components == reading(text, encoding="utf-8").components


@pytest.mark.parametrize("encoding", ["utf-16", "utf-32", "utf-16-le", "utf-8-sig"])
def test_wide_characters_may_hold_a_separators_byte(encoding):
    assert reading(deck_with("上不伊刉般 😀").encode(encoding)).names[7] == "上不伊刉般 😀"


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [
        ("utf-8", "deck.csv: line 9 is not UTF-8 text"),
        *((name, "unknown encoding") for name in ("klingon", "zlib", "", "a\0", 7)),
    ],
)
def test_a_named_encoding_that_does_not_fit_is_refused(encoding, cause):
    with pytest.raises(crenel.BadComponents, match=cause):
        reading(deck_with("Räuber").encode("cp1252"), encoding=encoding)


def test_a_fault_says_which_code_page_was_read():
    with pytest.raises(crenel.BadComponents, match=r"unknown name .*read as cp1251\)$"):
        reading("name,qty\nРазбойник,1".encode("cp1251"))


def test_toml_may_be_in_a_code_page_too():
    data = components_toml("ascension").replace('"Thief"', '"Räuber"').encode("cp1252")
    assert notes_of(reading(data, name="deck.toml"))["encoding"][0] == "Räuber"


def test_python_warns_at_the_callers_line_and_takes_an_encoding(tmp_path):
    file = tmp_path / "deck.csv"
    file.write_bytes(deck_with("Æon").encode("cp1252"))
    with pytest.warns(crenel.ComponentsWarning, match="read as cp1252.*: Æon, Tower") as caught:
        game = crenel.load("ascension", components=file, encoding="windows-1252")
    assert game.components["cards"][7]["name"] == "Æon"
    assert [each.filename for each in caught] == [__file__]
    file.write_bytes(deck_with("Æon").encode())
    with warnings.catch_warnings(action="error"):
        assert crenel.load("ascension", components=file) is game


@pytest.mark.parametrize(
    "command",
    [
        "components ascension",
        "play ascension --seats random,random",
        "match ascension --bots random,random --games 2 --jobs 1",
    ],
)
def test_a_command_says_how_it_read_the_file(command, tmp_path):
    (tmp_path / "deck.csv").write_bytes(deck_with("Æon").encode("cp1252"))
    flags = f"{command} --components deck.csv --encoding cp1252".split()
    done = subprocess.run(
        [sys.executable, "-m", "crenel", *flags],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        stdin=subprocess.DEVNULL,
    )
    assert done.returncode == 0
    assert done.stderr.count("crenel: deck.csv: not Unicode, so read as cp1252") == 1
    assert "(--encoding) if these look wrong: Æon, Tower" in done.stderr


def test_every_command_that_takes_components_takes_their_encoding():
    from typer.main import get_command

    from crenel.cli import app

    commands, taking = [get_command(app)], 0
    for command in commands:
        commands += getattr(command, "commands", {}).values()
        names = {each.name for each in command.params}
        assert ("components" in names) == ("encoding" in names), command.name
        taking += "encoding" in names
    assert taking >= 8


@pytest.mark.parametrize("game", crenel.GAMES)
def test_a_table_always_starts_with_the_byte_order_mark(game):
    assert components_table(game).to_csv(load_components(game)).startswith("\ufeffname,")
