"""A designed card's words, and the questions by which a page gets them."""

from itertools import product

import pytest
from pydantic import TypeAdapter

import crenel
from crenel.core.internals import engine_of
from crenel.games import load_expansion
from crenel.games.ascension.formats.questions import ANSWERS
from crenel.games.rules_pages import rules_html, rules_markdown
from crenel.util.assets import messages
from tests.games.ascension.decks import card, deck


def ask(name, **question):
    answer = engine_of(crenel.load("ascension")).questions()[name](question)
    TypeAdapter(ANSWERS[name]).validate_python(answer, extra="forbid")
    return answer


@pytest.mark.parametrize(
    ("row", "english", "japanese"),
    [
        (
            {"does": "hit 1 each rival"},
            "Aim 1 hit at each rival’s structures.",
            "相手それぞれの建物に打撃を1回与える。",
        ),
        (
            {"does": "block 2; draw 1", "when": "attacked"},
            "When you are attacked, block 2 hits of that attack. Then draw 1 card.",
            "攻撃されたとき、その攻撃の打撃を2回防ぐ。その後、カードを1枚引く。",
        ),
        (
            {"does": "look; steal 2", "needs": 2},
            "Play 2 together. Look at a rival’s hand. "
            "Then take 2 cards at random from that rival’s hand.",
            "2枚一組で使う。相手1人の手札を見る。その後、その相手の手札から無作為に2枚奪う。",
        ),
        (
            {"does": "draw 1", "when": "each turn", "needs": 2},
            "With 2 in your village, each turn, draw 1 card.",
            "村に2つあると、毎手番、カードを1枚引く。",
        ),
        (
            {"does": "discard 1 leader; draw 2; skip 1 leader"},
            "The leading rival discards 1 card of their choice. Draw 2 cards. "
            "Then that rival misses 1 turn.",
            "首位の相手は手札を1枚選んで捨てる。カードを2枚引く。その後、その相手は手番を1回休む。",
        ),
        (
            {"does": "look; skip 1 leader; raid"},
            "Look at a rival’s hand. The leading rival misses 1 turn. "
            "Then the rival that you chose discards 1 card at random.",
            "相手1人の手札を見る。首位の相手は手番を1回休む。その後、選んだ相手は手札を無作為に1枚捨てる。",
        ),
        (
            {"does": "skip; build 3"},
            "Add 3 to your castle’s height. Then miss 1 turn.",
            "城の高さを3上げる。その後、手番を1回休む。",
        ),
    ],
)
def test_steps_are_worded_in_both_languages(row, english, japanese):
    assert ask("card", card={"name": "New", **row})["face"]["text"] == {
        "en": english,
        "ja": japanese,
    }


def test_every_step_that_the_vocabulary_offers_is_valid_and_has_words_of_its_own():
    vocabulary, texts = ask("vocabulary"), []
    whens = {each["word"]: each["whens"] for each in vocabulary["targets"]}
    assert len(vocabulary["verbs"]) == 12
    for verb, when in product(vocabulary["verbs"], vocabulary["whens"]):
        for target in (each for each in verb["targets"] if when["word"] in whens[each]):
            row = {"name": "New", "does": f"{verb['word']} {target}", "when": when["word"]}
            texts += ask("card", card=row)["face"]["does"].values()
    assert len(set(texts)) == len(texts) > 400


def test_a_wrong_card_is_answered_with_the_parts_of_its_fault():
    fault = ask("card", card={"name": "New", "does": "draw; hti 2"})["fault"]
    assert fault == {
        "key": "does",
        "step": 2,
        "word": "hti",
        "nearest": "hit",
        "mended": "draw; hit 2",
        "message": "does: step 2: unknown verb 'hti'; did you mean 'hit'?",
    }
    with pytest.raises(crenel.CrenelError, match="'card' is missing"):
        ask("card")


@pytest.mark.parametrize(
    ("does", "mended"),
    [
        ("HIT 1  Each_Rivel\n\ndraw", "hit 1 each rival; draw"),
        ("draw 1 discard 1", "draw 1; discard 1"),
        ("hit2", "hit 2"),
        ("hit a rival 2", "hit 2 a rival"),
        ("draw 2; look 2", "draw 2; look 1"),
        ("draw 12", "draw 9"),
        ("hit 1 attacker", "hit 1 a rival"),
        ("build 1; block 1", None),
    ],
)
def test_a_wrong_word_is_mended_in_its_own_step(does, mended):
    assert ask("card", card={"name": "New", "does": does})["fault"]["mended"] == mended
    assert mended is None or not ask("card", card={"name": "New", "does": mended})["fault"]


def test_only_our_own_cards_are_marked_and_translated():
    ours = ask("faces", cards=load_expansion("ascension", "siege")["cards"])["faces"]
    assert len(ours) == 8
    assert all(face["ours"] and not face["name"]["ja"].isascii() for face in ours.values())
    theirs = ask("faces", cards=[card("Moat", "block 5", "attacked", text="Splash")])["faces"][
        "moat"
    ]
    assert (theirs["ours"], theirs["name"]["ja"], theirs["text"]["ja"]) == (False, "Moat", "Splash")


def test_the_rules_page_has_the_cards_and_only_the_rules_that_they_need():
    components = deck(card("<b>Moat|", "block 2", "attacked"), card("Gone", "skip", copies=0))
    game = crenel.load("ascension", components=components, plays_per_turn=2)
    page = rules_html(game, "en")
    assert "<td>&lt;b&gt;Moat|</td>\n<td>3</td>\n<td>When you are attacked, block 2 hits" in page
    assert "<strong>reaction</strong>" in page
    assert "Play up to 2 cards" in page
    assert "Gone" not in page
    assert "In a turn that you miss" not in page
    assert "攻撃されたとき、その攻撃の打撃を2回防ぐ。" in rules_markdown(game, "ja")
    assert "new cards" not in rules_markdown(crenel.load("ascension"), "en")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_refusal_names_a_printed_card_whose_part_a_designed_one_can_take(language):
    words = messages(language, "ascension")
    names = [words[f"ascension.card.{each}.name"] for each in ("giant", "wizard")]
    refusals = [text for key, text in words.items() if key.startswith("ascension.refusal.")]
    assert refusals
    assert [text for text in refusals if any(name in text for name in names)] == []


@pytest.mark.parametrize(
    ("does", "mended"),
    [
        ("hit 1, draw 1", "hit 1; draw 1"),
        ("hit 1,draw 1", "hit 1; draw 1"),
        ("Draw 1 and then draw 2.", "draw 1; draw 2."),
        ("look; steal 1 a rival & play", "look; steal 1 a rival; play"),
        ("2 hit each rival", "hit 2 each rival"),
    ],
)
def test_steps_written_as_a_sentence_are_mended_without_what_joined_them(does, mended):
    assert ask("card", card={"name": "Ram", "does": does})["fault"]["mended"] == mended
