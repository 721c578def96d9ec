"""What the table shows and says, in staged positions."""

import pytest
from playwright.sync_api import expect

from tests.browser.ascension.player import BEST_FIRST, card
from tests.browser.ascension.staging import Stage, deck
from tests.browser.harness.legibility import SIZES, STILL, check_legible
from tests.browser.harness.tab import thorough

PLATES_UNDER_PILES = """() => {
    const piles = [...document.querySelectorAll('.piles, .piles b')];
    const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const covered = (plate) =>
        piles.some((pile) => meet(pile.getBoundingClientRect(), plate.getBoundingClientRect()));
    return [...document.querySelectorAll('.plate')].filter(covered).map((each) => each.innerText);
}"""


def village(tab, seat):
    return tab.page.locator(f"[data-village='{seat}']")


def prompt(tab):
    return tab.page.locator(".prompt")


def defended(tab, *attacks):
    """The rival has a Wizard, and two Towers of which the lower is barricaded."""
    stage = Stage(tab, deck("wizard", "barricade", *attacks))
    stage.make(1, "play tower", "play tower", "play barricade castle 0", "play wizard")
    stage.open(f"play {attacks[0]} 1 castle 0")
    return stage


@pytest.mark.parametrize(("hands", "theme"), [("touch", "dark"), thorough("mouse", "light")])
def test_an_attack_says_what_will_absorb_it(open_tab, hands, theme):
    tab = open_tab(hands, theme=theme)
    defended(tab, "barrel")
    targets = tab.page.locator("[data-target]")
    expect(targets).to_have_count(0)
    tab.press(card(tab, "barrel"))
    expect(targets).to_have_count(2)
    lower, upper = (targets.nth(index).bounding_box() for index in range(2))
    assert upper["y"] + upper["height"] == pytest.approx(lower["y"], abs=1)
    expect(village(tab, 1)).to_contain_text("The Wizard absorbs the hit")
    tab.check_accessible()

    tab.press(targets.first)
    expect(village(tab, 1).get_by_alt_text("Wizard")).to_have_count(0)
    tab.press(targets.first)
    expect(prompt(tab)).to_contain_text("The Barricade absorbs it and falls. The Tower stands.")
    tab.press(targets.last)
    expect(prompt(tab)).to_contain_text("Breaks the Tower: Aiko drops to height 1.")
    assert tab.answer()["view"]["players"][1]["wizard"]
    tab.press(tab.page.locator("[data-confirm]"))
    rival = tab.answer()["view"]["players"][1]
    assert (rival["height"], rival["wizard"]) == (1, None)

    tab.press(tab.page.get_by_role("button", name="Discards: 4 cards"))
    expect(tab.page.locator("dialog li .spoken-only")).to_have_text(
        ["Tower", "Wizard", "Exploding Barrel \u00d72"]
    )
    tab.check_accessible()


def test_an_attack_is_steered_and_taken_back_by_keys(open_tab):
    tab = open_tab("keys")
    defended(tab, "wrath")
    keyboard = tab.page.keyboard
    keyboard.press(str(tab.page.locator("[data-card]").count()))
    expect(tab.page.locator("[data-target='play wrath 1 castle 0']")).to_be_focused()
    keyboard.press("ArrowUp")
    expect(tab.page.locator("[data-target='play wrath 1 castle 1']")).to_be_focused()
    keyboard.press("Enter")
    expect(prompt(tab)).to_contain_text("Aim the last hit.")
    tab.settle()
    keyboard.press("Escape")
    expect(village(tab, 1).get_by_alt_text("Wizard")).to_be_visible()
    expect(tab.page.locator("[data-target]")).to_have_count(0)
    keyboard.press("p")
    expect(tab.page.locator("[data-turn=theirs]")).to_be_visible()


def test_what_cannot_be_done_says_why(open_tab):
    tab = open_tab("touch")
    stage = Stage(tab, deck("barricade", "giant"))
    stage.make(1, "play tower", "play tower", "play barricade castle 0")
    stage.open("play giant 1 castle 1")
    tab.press(card(tab, "roof"))
    expect(prompt(tab)).to_contain_text("Your castle is too low for a Roof.")
    tab.press(card(tab, "giant"))
    expect(prompt(tab)).to_contain_text("Steal Aiko\u2019s Tower for your castle.")
    tab.press(village(tab, 1).locator("[data-structure]").first)
    expect(prompt(tab)).to_contain_text("Its Barricade protects this from being stolen.")
    tab.press(tab.page.get_by_role("button", name="Back"))
    expect(card(tab, "giant")).to_have_attribute("aria-pressed", "false")
    expect(tab.page.locator("[data-skip]")).to_be_visible()


def test_a_hand_seen_from_the_watchtowers_stays_at_hand(open_tab):
    tab = open_tab("touch")
    stage = Stage(tab, deck("watchtower"))
    stage.make(0, "play watchtower", "play watchtower")
    stage.open("look 1")
    held = stage.seen_by(1)["view"]["hand"]
    tab.press(tab.page.locator("[data-target='look 1']"))
    stage.make(1, "pass")
    tab.page.reload()
    tab.press(tab.page.get_by_role("button", name=f"Aiko: {len(held) + 1} cards in hand"))
    expect(tab.page.locator("dialog")).to_contain_text("Seen from your Watchtowers 2 turns ago")
    counts = {name: held.count(name) for name in held}
    expect(tab.page.locator("dialog ul").last.locator(".spoken-only")).to_have_text(
        [name.title() + (f" \u00d7{count}" if count > 1 else "") for name, count in counts.items()]
    )


def test_the_watchtowers_question_starts_on_a_rival(open_tab):
    tab = open_tab("keys")
    stage = Stage(tab, deck("watchtower"))
    stage.make(0, "play watchtower")
    stage.open("play watchtower")
    tab.press(card(tab, "watchtower"))
    expect(tab.page.locator("[data-target='look 1']")).to_be_focused()


def test_no_tip_is_left_over_the_targets_after_a_first_hit(open_tab):
    tab = open_tab("touch")
    defended(tab, "barrel")
    tab.press(card(tab, "barrel"))
    tab.press(tab.page.locator("[data-target]").last)
    expect(prompt(tab)).to_contain_text("Aim the last hit.")
    expect(tab.page.get_by_role("tooltip")).to_have_count(0)
    check_legible(tab)


def test_confirm_names_a_move_that_reveals_nothing(open_tab):
    tab = open_tab("touch")
    stage = Stage(tab, deck(), hand_limit=12)
    stage.make(0, "pass")
    name = stage.seen_by(0)["view"]["hand"][0]
    stage.open(f"discard {name}")
    tab.press(card(tab, name))
    expect(prompt(tab)).to_contain_text(f"Discard the {name.title()}.")
    expect(tab.page.locator("[data-confirm]")).to_be_visible()


def test_every_card_of_a_huge_hand_can_be_tapped_on_a_phone(open_tab):
    tab = open_tab("touch")

    stage = Stage(tab, deck(*BEST_FIRST, granary={"needs": 1}), granary_draw=6)
    stage.make(0, "play granary")
    while len(set(hand := stage.seen_by(0)["view"]["hand"])) < 11 or len(hand) < 20:
        stage.make(0, "pass")
    stage.open("pass")
    before = prompt(tab).bounding_box()
    for name in set(hand):
        # The strip that neighbours leave uncovered.
        card(tab, name).tap(position={"x": 24, "y": 24})
        expect(card(tab, name)).to_have_attribute("aria-pressed", "true")
        assert prompt(tab).bounding_box() == before
        tab.press(tab.page.get_by_role("button", name="Back"))
    tab.check_accessible()


def test_seats_run_anticlockwise(open_tab):
    tab = open_tab("mouse")
    tab.sit("ascension", ["me", "easy", "easy", "easy"])
    mine = tab.answer()["seat"]
    near, right, far, left = (village(tab, (mine + step) % 4).bounding_box() for step in range(4))
    assert left["x"] < far["x"] < right["x"]
    assert far["y"] < right["y"] < near["y"]


def test_cards_take_their_names_and_numbers_from_the_components(open_tab):
    tab = open_tab("mouse", language="ja")
    stage = Stage(tab, deck("thief", tower={"name": "<b>Keep</b>", "strength": 3}))
    stage.wait_for(0, "play thief 1")
    stage.open("play tower")
    expect(card(tab, "tower")).to_contain_text("<b>Keep</b>")
    expect(card(tab, "tower")).to_contain_text("城の高さを3上げる。")
    expect(card(tab, "thief")).to_contain_text("盗賊")


def test_the_rules_at_a_variants_table_are_its_own(open_tab):
    tab = open_tab("touch")
    cards = deck("thief", roof={"needs": 6}, thief={"name": "<i>Spy</i>", "strength": 3})
    Stage(tab, cards).open("pass")
    tab.press(tab.button("Rules"))
    rules = tab.page.locator("dialog article")
    expect(rules).to_contain_text("Stack Towers to a height of 6")
    expect(rules.get_by_role("row", name="<i>Spy</i> 30")).to_contain_text("You take 3 cards")
    tab.check_accessible()

    tab.sit("ascension", ["me", "open"], components=cards)
    tab.visit(tab.page.get_by_role("link", name="Rules").get_attribute("href"))
    expect(tab.page.locator("article")).to_contain_text("Stack Towers to a height of 6")


def test_a_rivals_move_flies_stays_marked_and_is_linked_from_the_log(open_tab):
    tab = open_tab("mouse", motion=True)
    stage = Stage(tab, deck())
    stage.wait_for(1, "play tower")
    stage.open("pass")
    tab.page.evaluate(
        """() => {
            window.flown = [];
            const note = (changes) => changes.forEach((change) =>
                change.addedNodes.forEach((node) => node.src && flown.push(node.src)));
            const sky = document.querySelector('.flights');
            new MutationObserver(note).observe(sky, {childList: true});
        }"""
    )
    stage.make(1, "play tower")
    news = "Aiko built a new Tower, reaching height 1."
    expect(village(tab, 1).get_by_role("button", name=news)).to_be_visible()
    assert any("/tower" in picture for picture in tab.page.evaluate("flown"))
    tab.page.locator("aside").get_by_role("button", name=news).hover()
    expect(village(tab, 1).locator("[data-structure=tower].lit")).to_be_visible()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_piles_keep_clear_of_the_name_plates(open_tab, players):
    tab = open_tab("touch")
    Stage(tab, deck(), players).open("pass")
    for width, height in [*SIZES, (320, 568), (360, 640), (740, 360)]:
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.evaluate(STILL)
        assert tab.page.evaluate(PLATES_UNDER_PILES) == [], (width, height)
