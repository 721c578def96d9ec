"""Plays Castles of Mad King Ludwig on what is drawn, by taps, clicks or keys."""

SURVEY = """() => ({
    confirm: !!document.querySelector('[data-confirm]'),
    trying: !!document.querySelector('.in-hand'),
    phase: document.querySelector('[data-phase]').dataset.phase,
    rooms: document.querySelectorAll('.market [data-room][data-choice]').length,
    tiles: document.querySelectorAll('[data-tile]').length,
})"""


def point_at(tab, locator):
    """Taps or clicks where a thing on the plan is drawn, whatever lies over it."""
    box = locator.bounding_box()
    point = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    if tab.hands == "touch":
        tab.page.touchscreen.tap(*point)
    else:
        tab.page.mouse.click(*point)


def _build(tab, wander):
    build = tab.page.locator("[data-build]")
    build.wait_for()
    if wander and tab.hands == "keys":
        tab.page.keyboard.press("ArrowLeft")
        tab.page.keyboard.press("r")
    elif wander:
        point_at(tab, tab.page.locator("[data-door]").first)
    tab.press(build)


def take_step(tab):
    page = tab.page
    seen = page.evaluate(SURVEY)
    rooms = page.locator(".market [data-room][data-choice]")
    if seen["confirm"]:
        tab.press(page.locator("[data-confirm]"))
    elif seen["trying"]:
        _build(tab, wander=seen["tiles"] % 4 == 3)
    elif seen["phase"] == "price":
        if seen["tiles"] == 1:
            tab.press(rooms.first)
            tab.press(rooms.last)
        tab.press(page.locator("[data-prices]"))
    elif seen["phase"] == "turn":
        tab.press(rooms.first if seen["rooms"] else page.locator("[data-plain=bank]"))
    else:
        tab.press(page.locator("[data-decision] [data-choice], [data-plain]").first)
