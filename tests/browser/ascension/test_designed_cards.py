"""Cards written in the card language, at the table."""

import re
from collections import Counter
from types import SimpleNamespace
from typing import get_args

import pytest
from playwright.sync_api import expect

import crenel
from crenel.games.ascension.model.moves import Step
from crenel.games.ascension.model.steps import VERBS, WHENS
from tests.browser.ascension.player import card
from tests.browser.ascension.staging import PLENTY, Stage, deck
from tests.browser.harness.legibility import illegible_at_any_size
from tests.browser.harness.person import Person
from tests.browser.harness.replaying import Seats
from tests.browser.harness.tab import thorough
from tests.games.ascension.decks import card as row

CATAPULT = row("Catapult", "hit 1 each rival", copies=PLENTY)
MOAT = row("Moat", "block 2; draw 1", "attacked", copies=PLENTY)
CUTPURSE = row("Cutpurse", "steal 1", copies=PLENTY)
EVERYTHING = [
    row("Keep", "build 1; draw 1 a rival"),
    row("Sentinel", "block 2; look leader"),
    row("Sapper", "hit 1 me; hit 2 any rivals; seize 1 a rival"),
    row("Tax Collector of the Realm", "discard 1 each rival; skip 1 a rival; play 1 a rival"),
    row("Fair", "draw 3; discard 1; recover 1; steal 1 any rivals; raid 1 a rival; play 1"),
    row("Lodge", "build 1; block 1", "each turn"),
    row("Moat", "block 2; recover 1", "attacked"),
    row("Powder Store", "hit 1 attacker; draw 1", "destroyed"),
]
EVENTS = {"react", "no_reaction", "trigger", "rival_draw", "forfeit", "recover", "play", "skip"}
EVENTS |= {"block", "skipped", "hit", "seize", "steal", "raid", "look", "build", "wizard"}


class Tour:
    """A game in which each seat makes its rarest move, until seat 0 has met everything."""

    def __init__(self, game, seed):
        self.game, self.moves, self.stops = game, [], {}
        state, made = game.new(seed), Counter()

        def habit(move):
            described = state.describe(move)
            return state.seat, *(described.get(key) for key in ("kind", "card", "target"))

        while missing := self.missing(state):
            assert state.seat is not None, missing
            if state.seat == 0:
                self.stops.setdefault(state.view(0)["step"], len(self.moves))
            going_on = [m for m in state.legal_moves() if state.describe(m)["kind"] != "roof"]
            move = min(going_on, key=lambda each: made[habit(each)])
            made[habit(move)] += 1
            self.moves.append((state.seat, state.move_text(move), state.reveals(move)))
            state.play(move)

    def missing(self, state):
        met = {event.get("when", event["kind"]) for event in state.events(0)}
        unasked = set(get_args(Step)) - {"look", *self.stops}
        return (EVENTS - {"trigger"} | {"each turn", "destroyed"}) - met | unasked


def deck_with(*rows):
    components = deck()
    return {**components, "cards": [*components["cards"], *rows]}


def prompt(tab):
    return tab.page.locator(".prompt")


def confirm(tab):
    tab.press(tab.page.locator("[data-confirm]"))


def log(tab):
    return tab.page.locator("aside ol")


def test_the_expansion_is_chosen_read_played_by_taps_and_replayed(open_tab):
    tab = open_tab("touch")
    page = tab.page
    page.goto("/new/ascension")
    offer = page.get_by_role("checkbox", name="Siege and Market Crenel’s own expansion")
    tab.press(offer)
    tab.check_accessible()
    rated = page.get_by_role("checkbox", name="Rated")
    tab.press(rated)
    expect(offer).to_have_count(0)
    tab.press(rated)
    tab.press(page.get_by_text("More options"))
    page.get_by_label("Turn limit").fill("30")
    tab.press(page.locator("form .primary"))
    tab.await_turn()

    tab.press(tab.button("Rules"))
    for name in ("Catapult", "Moat", "Tax Collector"):
        expect(page.locator("dialog").get_by_role("row", name=name).first).to_be_visible()
    tab.press(tab.button("Close"))
    tab.play_to_the_end("ascension")

    tab.press(page.get_by_role("link", name="Replay"))
    page.get_by_role("slider").press("End")
    expect(page.locator("[data-turn=over]")).to_be_visible()
    tab.press(page.locator("[data-log]"))
    expect(page.locator("dialog")).to_contain_text(re.compile("played the (Market|Spy|Catapult)"))


def test_a_rated_table_has_no_expansion(open_tab):
    tab = open_tab("mouse")
    tab.page.goto("/new/ascension")
    tab.press(tab.page.get_by_role("checkbox", name="Siege and Market"))
    tab.press(tab.page.get_by_role("checkbox", name="Rated"))
    with tab.page.expect_request("**/api/v1/tables") as asked:
        tab.press(tab.page.locator("form .primary"))
    assert asked.value.post_data_json["rated"]
    assert "components" not in asked.value.post_data_json


@pytest.mark.parametrize("hands", ["keys", thorough("touch")])
def test_one_person_answers_anothers_attack(open_tab, hands):
    attacker, victim = open_tab("mouse"), open_tab(hands)
    stage = Stage(attacker, deck_with(CATAPULT, MOAT))
    stage.make(1, "play tower")
    stage.open("play catapult")
    victim.visit(f"/t{stage.path}#{stage.tokens[1]}")
    victim.press(card(victim, "moat"))
    expect(victim.page.locator(".reading")).to_contain_text("block 2 hits of that attack")

    attacker.press(card(attacker, "catapult"))
    attacker.press(attacker.button("Play"))
    expect(prompt(attacker)).to_contain_text("Catapult: aim a hit at Aiko’s village.")
    attacker.press(attacker.page.locator("[data-target]"))
    expect(prompt(attacker)).to_contain_text("Aiko may react.")
    confirm(attacker)
    expect(prompt(attacker)).to_contain_text("Deciding whether to react to the Catapult.")

    expect(prompt(victim)).to_contain_text("You are attacked")
    expect(prompt(victim)).to_contain_text("Catapult aims at your Tower.")
    expect(victim.page.locator(".threatened")).to_have_count(1)
    victim.check_accessible()
    victim.press(card(victim, "tower"))
    expect(prompt(victim)).to_contain_text("This card cannot answer an attack.")
    victim.press(card(victim, "moat"))
    expect(prompt(victim)).to_contain_text("Answer with the Moat.")
    confirm(victim)
    expect(log(attacker)).to_contain_text("Aiko blocked a hit on the Tower.")
    assert attacker.answer()["view"]["players"][1]["height"] == 1


def test_a_shared_device_is_passed_for_a_reaction_and_a_double_tap_declines_nothing(open_tab):
    tab = open_tab("touch")
    page, person = tab.page, Person(tab)
    options = {"starting_hand": 12, "hand_limit": 0}
    cards = deck_with(CUTPURSE, MOAT)
    tab.sit("ascension", ["me", "me"], components=cards, names=["Ada", "Bo"], options=options)
    lift = tab.button("Lift the curtain")
    for control in (lift, card(tab, "cutpurse"), page.locator("[data-target]")):
        tab.press(control)
    confirm(tab)
    tab.press(tab.button("Pass the device"))
    expect(page.locator("[data-curtain]")).to_contain_text("Pass to Bo")
    expect(page.locator("[data-card]")).to_have_count(0)
    tab.press(lift)
    expect(prompt(tab)).to_contain_text("Ada’s Cutpurse would take a card.")

    # Bo's own turn follows at once, with Pass where the refusal was.
    person.press(tab.button("Don’t react"))
    expect(tab.button("Pass")).to_be_visible()
    version = tab.answer()["version"]
    assert person.is_over("[data-skip]")
    person.after(250).press()
    assert tab.answer()["version"] == version


def test_a_hint_and_the_review_word_a_reaction(open_tab):
    tab = open_tab("mouse")
    page = tab.page
    options = {"starting_hand": 12, "hand_limit": 0, "turn_limit": 2}
    game = crenel.load("ascension", 2, components=deck_with(CATAPULT, MOAT), **options)
    moves = [(0, "play tower", True), (1, "play catapult", False), (1, "aim 0 castle 0", False)]
    seats = Seats(tab, SimpleNamespace(game=game, moves=moves), ["Ada", "Bo"])
    seats.play_up_to(len(moves))
    seats.open(0)
    tab.press(tab.button("Hint"))
    hints = page.locator("[data-alternatives]")
    expect(hints).to_contain_text("Answer with the Moat. Moat: When you are attacked, block 2 hits")
    confirm(tab)
    tab.press(page.get_by_role("link", name="Review"))
    expect(page.locator("[data-review=done]")).to_be_visible()


def test_several_plays_are_counted_down_and_finished(open_tab):
    tab = open_tab("mouse")
    Stage(tab, deck(), plays_per_turn=3).open("play tower")
    expect(prompt(tab)).to_contain_text("Play up to 3 cards")
    for left in ("up to 2 more cards", "one more card"):
        tab.press(card(tab, "tower"))
        expect(prompt(tab)).to_contain_text(left)
    tab.press(tab.button("Finish"))
    table = tab.answer()
    assert (table["to_move"], table["view"]["players"][0]["height"]) == (1, 2)


@pytest.mark.parametrize(("theme", "language"), [("light", "en"), thorough("dark", "ja")])
def test_every_verb_and_trigger_is_asked_and_told_legibly(open_tab, request, theme, language):
    written = {step.split()[0] for each in EVERYTHING for step in each["does"].split(";")}
    assert (written, {each["when"] for each in EVERYTHING}) == ({*VERBS}, {*WHENS})
    tower = {"name": "Tower", "effect": "tower", "copies": 6}
    roof = {"name": "Roof", "effect": "roof", "copies": 1, "needs": 6}
    components = {"format": 1, "game": "ascension", "cards": [tower, roof, *EVERYTHING]}
    game = crenel.load("ascension", 3, components=components, plays_per_turn=2, hand_limit=5)
    tour = Tour(game, request.config.getoption("seed_offset"))
    tab = open_tab("touch", theme=theme, language=language)
    seats, faults = Seats(tab, tour, ["Ada", "Aiko", "Bram"]), []
    seats.open(0)
    for step, count in tour.stops.items():
        seats.play_up_to(count)
        tab.page.locator(f"[data-step={step}]").wait_for()
        if step in ("react", "recover"):
            expect(tab.page.locator(".glimpse")).to_have_count(0, timeout=1000)
        sizes = [(360, 740), (1280, 800)]
        faults += [f"{step} at {fault}" for fault in illegible_at_any_size(tab, sizes)]
    seats.play_up_to(len(tour.moves))
    tab.page.reload()
    tab.press(tab.page.locator("[data-log]"))
    told = tab.page.locator("dialog ol").inner_text()
    assert "Powder Store" in told
    assert not re.search(r"null|undefined|NaN|[{}]", told)
    assert not faults, "\n".join(faults)
