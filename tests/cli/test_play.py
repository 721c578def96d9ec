import json
import re
from pathlib import Path

import pytest

import crenel
from crenel.cli.terminal.screen import COMMANDS


def saved(name):
    return crenel.Record.from_json(Path(name).read_bytes())


@pytest.mark.parametrize(
    "setup",
    [
        "ascension --players 3",
        "ludwig --seats random,me --option round_limit=3",
        "ludwig --seats me --option round_limit=3",
    ],
)
def test_a_whole_game_by_numbers(play, setup):
    session = play(f"{setup} --seed 1 --save game.json", *["2", "1"] * 200)
    outcome = saved("game.json").replay().outcome
    assert (session.status, session.err) == (0, "")
    assert re.search(r"Total +" + " +".join(map(str, outcome.scores)), session.out)
    assert max(map(len, session.out.splitlines())) <= 80


def test_the_end_of_a_game_by_notation(play):
    state, bot = crenel.load("arkadia").new(1), crenel.make_bot("random", crenel.load("arkadia"), 1)
    past = []
    while state.seat is not None:
        move = bot.choose(crenel.Turn(state))
        past.append((state.copy(), state.move_text(move)))
        state.play(move)
    Path("game.json").write_text(crenel.Record.of(past[-8][0]).to_json(), encoding="utf-8")
    lines, seat = [], None
    for before, text in past[-8:]:
        lines += [""] * (before.seat != seat) + [text.upper()]
        seat = before.seat
    session = play("--resume game.json --seats me,me", *lines)
    assert saved("game.json").replay().outcome == state.outcome
    assert re.search(r"won\.|shared the win\.", session.out)


def test_bots_alone_play_to_the_end_and_leave_no_file(play):
    session = play("ascension --seats easy,random --seed 1")
    assert (session.status, list(Path().iterdir())) == (0, [])
    assert "Seat 1 drew 1 card." in session.out
    assert "Your hand" not in session.out


def test_a_seed_repeats_the_bots_too(play):
    arguments = "ascension --seats me,random --seed 5"
    assert play(arguments, *"111", "abandon") == play(arguments, *"111", "abandon")


def test_rivals_are_told_in_words_without_their_secrets(play):
    out = play("ludwig --seats easy,me --seed 1", "1", "abandon").out
    assert "Seat 0 put back a Bonus card." in out
    assert re.search(r"You put back the Bonus card \w+\.", out)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("aim 1 castle 0", "is illegal: "),
        ("towr", "did you mean 'tower'?"),
        ("99", "The list has"),
        ("0", "The list has"),
        ("9" * 5000, "at most 200 characters"),
        ("\udcff\x00[/]", "Unknown move"),
        ("undo", "Nothing can be taken back"),
        ("try", "takes a move"),
        ("board 7", "Seats are numbered from 0 to 1"),
        ("log all", "Nothing follows"),
        ("save missing/game.json", "there is no folder"),
        ("save " + "n" * 300, "too long"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_refusal_gives_its_reason_and_loses_nothing(play, line, reason):
    session = play("ascension --seed 1", line, "", "pass", "quit")
    assert reason in " ".join(session.out.split())
    assert saved("ascension-1.json").moves[0] == "pass"


@pytest.mark.parametrize("game", crenel.GAMES)
def test_help_rules_and_the_list_of_moves(play, game):
    out = play(f"{game} --seed 1", "?", "rules", "moves", "board 1", "log", "abandon").out
    assert "{%" not in out
    state = crenel.load(game).new(1)
    listed = out.split("> moves")[1]
    assert all(state.move_text(move) in listed for move in state.legal_moves())
    assert all(command in out.split("> rules")[0] for command in COMMANDS)
    assert len(out.split("> rules")[1].split("> moves")[0]) > 4000


def test_the_manual_lists_every_command():
    manual = (Path(__file__).parents[2] / "docs/terminal.md").read_text(encoding="utf-8")
    assert [name for name in COMMANDS if f"`{name}" not in manual] == []


def test_undo_goes_back_only_as_far_as_a_card_seen(play):
    session = play(
        "arkadia --seed 1", "1", "1", "try 1", "undo", "undo", "save", *"111", "draw", "undo"
    )
    assert "??" in session.out
    assert session.out.count("Nothing can be taken back") == 1
    assert saved("arkadia-1.json").moves[3] == "draw"


def test_a_curtain_falls_between_people(play):
    state = crenel.load("ludwig").new(3)
    hands = [{card["id"] for card in state.view(seat)["seats"][seat]["hand"]} for seat in (0, 1)]
    out = play("ludwig --seats me,me --seed 3", "", "1", "log", "abandon").out
    first, second = re.split(r"\n{20,}", out)
    for screen, own, other in ((first, *hands), (second, *hands[::-1])):
        curtain, _, board = screen.partition("Press Enter")
        assert "Others, look away" in curtain
        assert "Bonus" not in curtain
        assert all(f"return {card} " in board for card in own)
        assert not any(f"return {card} " in screen for card in other)


def test_your_own_bot_takes_a_seat_and_its_mistake_saves_the_game(play):
    Path("own_terminal_bot.py").write_text(
        "class Stubborn:\n"
        "    def __init__(self, game, seed): self.moves = [-1, 0]\n"
        "    def choose(self, turn): return self.moves.pop()\n",
        encoding="utf-8",
    )
    session = play("ascension --seats me,own_terminal_bot:Stubborn --seed 1", "pass", "pass")
    assert session.status == 2
    assert session.err.startswith("crenel: the bot own_terminal_bot:Stubborn in seat 1: ")
    assert saved("ascension-1.json").moves == ("pass",) * 3


def test_options_and_components_reach_the_game(play):
    source = Path(crenel.__file__).parent / "games/arkadia/components/default.toml"
    changed = source.read_text(encoding="utf-8").replace("banners = 4", "banners = 2")
    Path("box.toml").write_text(changed, encoding="utf-8")
    play("arkadia --players 3 --option rules=rulebook --components box.toml", "quit")
    record = json.loads(Path("arkadia-1.json").read_bytes())
    assert (record["players"], record["options"]["rules"]) == (3, "rulebook")
    assert record["components"]["banners"] == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "name a game"),
        ("ludwik", "did you mean 'ludwig'"),
        ("ascension --seats me", "2 to 4 players"),
        ("ascension --seats me,,easy", "a name for each seat"),
        ("ascension --seats me,eazy", "did you mean 'easy'"),
        ("ascension --seats me,no_such_module:Bot", "cannot be loaded"),
        ("ascension --seats me,easy --players 3", "--seats names 2"),
        ("ascension --option turn_limit", "NAME=VALUE"),
        ("ascension --option turn_limit=many", "whole number"),
        ("ascension --option turn_limit=3 --option turn_limit=4", "given twice"),
        ("ascension --option players=3", "unknown option"),
        ("ascension --components none.toml", "none.toml"),
        ("ascension --seed -1", "a seed is"),
        ("--resume none.json", "none.json"),
        ("--resume none.json --seed 1", "--seed cannot change"),
    ],
)
def test_a_mistake_in_the_command_gets_one_line(play, arguments, cause):
    session = play(arguments)
    assert (session.status, session.out, session.err.count("\n")) == (2, "", 1)
    assert cause in session.err
