"""No page has overlapping or clipped text: in both languages, with long names and high scores."""

import pytest

import crenel
from tests.browser.harness.legibility import illegible, illegible_at_any_size
from tests.browser.harness.replaying import Script, Seats

NAMES = [
    "The Long-Winded Warden of the West Wing",
    "W" * 40,
    "城の登高をこよなく愛する者" * 3,
    "Al",
]
PAGES = [f"/{page}/{game}" for page in ("new", "rules", "learn", "lab") for game in crenel.GAMES]
# The first and the last few, since the Lab's 75 rooms are all alike and slow to check.
OPEN_SOME = "all => [...all.slice(0, 6), ...all.slice(-12)].forEach(each => each.open = true)"
in_both_languages = pytest.mark.parametrize("language", ["en", "ja"])


def generous(game):
    """Components with which scores soon have three digits."""
    components = crenel.load(game).components
    if game == "ludwig":
        for room in components["rooms"]:
            room["points"] += 20
    elif game == "arkadia":
        components["seals"]["per_worker"] = 5
    return components


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ("<p>Score</p><p style='margin-top: -2em'>Money</p>", "overlaps"),
        ("<p style='width: 1em; overflow: hidden'>123</p>", "is cut"),
        ("<p style='width: 2em; overflow: hidden; text-overflow: ellipsis'>123456</p>", "is cut"),
        (
            "<p>123<i style='position:relative; left:-1em; padding:1em; background:red'></i></p>",
            "is covered",
        ),
        ("<p style='white-space: nowrap; margin-left: 98vw'>A name</p>", "leaves the screen"),
    ],
)
def test_planted_faults_are_found(open_tab, html, fault):
    tab = open_tab()
    tab.page.set_content(html)
    (found,) = illegible(tab)
    assert fault in found


@in_both_languages
def test_the_pages_around_the_tables(open_tab, language):
    tab = open_tab("touch", language=language)
    tab.sit("ludwig", ["me", "me", "open", "hard"], names=[*NAMES[:2], None, None], clock=600)
    faults = [f"waiting room {fault}" for fault in illegible_at_any_size(tab)]
    for path in ["/", "/about", "/scorer", "/review", "/nowhere", *PAGES]:
        tab.visit(path)
        tab.page.wait_for_load_state("networkidle")
        tab.page.locator("details").evaluate_all(OPEN_SOME)
        faults += [f"{path} {fault}" for fault in illegible_at_any_size(tab)]
    assert not faults, "\n".join(faults)


@in_both_languages
@pytest.mark.parametrize("game", crenel.GAMES)
def test_a_table_of_four_from_the_middle_to_the_review(open_tab, request, game, language):
    tab = open_tab("touch", language=language)
    page, faults = tab.page, []

    def check(stage):
        faults.extend(f"{stage} {fault}" for fault in illegible_at_any_size(tab))

    loaded = crenel.load(game, 4, components=generous(game))
    script = Script(loaded, request.config.getoption("seed_offset"))
    assert game == "ascension" or max(script.outcome.scores) >= 100
    seats = Seats(tab, script, NAMES)
    seats.play_up_to(script.turn_of(0, within=0.7))
    seats.open(0)
    check("in mid-game")
    for button in page.locator("header button").all():
        tab.press(button)
        if page.locator("dialog[open]").count():
            check(f"under {button.get_attribute('aria-label') or 'the log'}")
            page.keyboard.press("Escape")
    for step in range(3):
        if page.locator("[data-turn=theirs], [data-confirm]").count():
            break
        tab.play(game, steps=1)
        check(f"after tap {step + 1}")

    seats = Seats(tab, script, NAMES)
    seats.play_up_to(len(script.moves))
    seats.open(0)
    page.locator("[data-result]").wait_for()
    check("in the result")
    page.keyboard.press("Escape")
    check("at the end")
    for path in ["/", f"/replay/{seats.id}", f"/review/{seats.id}"]:
        tab.visit(path)
        check(path.removesuffix(seats.id))
    assert not faults, "\n".join(faults)
