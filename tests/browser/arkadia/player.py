"""Plays Arkadia by taps, clicks or keys, going only by what the table draws."""

import math

LOOK = """() => {
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const value = (name) => document.querySelector(`[data-${name}]`)?.getAttribute(`data-${name}`);
  return {
    phase: value('phase'), tool: value('board'), step: value('step'), banner: value('banner'),
    closeUp: value('zoom') === 'out',
    confirm: value('confirm') !== undefined,
    card: all('[data-card]').findIndex((card) => card.dataset.card),
    figures: all('[data-figure]').map((figure) => figure.dataset.figure).filter(Boolean),
    workers: Number(document.querySelector('[data-figure=worker]')?.dataset.count ?? 0),
    draws: all('[data-draw]').length,
    stars: all('[data-finishing]').map(middle),
    targets: all('[data-target]').map(middle),
    ghost: all('[data-ghost] .halo').map(middle)[0],
    castle: middle(document.querySelector('[data-lot]')),
    wanting: all('[data-needs]').map((badge) => [Number(badge.dataset.needs), middle(badge)]),
  };
}"""
ARROWS = {(0, 1): "ArrowRight", (0, -1): "ArrowLeft", (1, 1): "ArrowDown", (1, -1): "ArrowUp"}
GOOD_SALE = 12


def look(tab):
    return tab.page.evaluate(LOOK)


def use(tab, key, selector):
    """Presses a thing, or by keyboard its shortcut."""
    if tab.hands == "keys":
        tab.page.keyboard.press(key)
        tab.settle()
    else:
        tab.press(tab.page.locator(selector).first)


def aim(tab, point):
    """Brings the ghost to a point on the screen, or by keyboard as near as a few arrows do."""
    if tab.hands == "touch":
        tab.page.touchscreen.tap(*point)
    elif tab.hands == "mouse":
        tab.page.mouse.move(*point)
    else:
        visited = []
        while math.dist(ghost := look(tab)["ghost"], point) > 20 and ghost not in visited:
            visited.append(ghost)
            gaps = [point[0] - ghost[0], point[1] - ghost[1]]
            axis = int(abs(gaps[1]) > abs(gaps[0]))
            tab.page.keyboard.press(ARROWS[axis, math.copysign(1, gaps[axis])])


def place(tab, point):
    aim(tab, point)
    if tab.hands == "mouse":
        tab.page.mouse.click(*point)
        tab.settle()
    else:
        use(tab, "Enter", "[data-step=place]")


def best_point(seen):
    """A place that finishes something, or else the nearest to what is nearest to finished."""
    if seen["stars"]:
        return seen["stars"][0]
    goal = min(seen["wanting"], default=(0, seen["castle"]))[1]
    return min(seen["targets"], key=lambda target: math.dist(target, goal))


def choose_action(tab, seen):
    fewest = min(seen["wanting"], default=(99,))[0]
    if seen["figures"] and (seen["card"] < 0 or fewest <= seen["workers"]):
        figure = seen["figures"][0]
        use(tab, figure[0], f"[data-figure={figure}]")
    elif seen["card"] >= 0:
        use(tab, str(seen["card"] + 1), "[data-card^=card]")
    else:
        use(tab, "e", "[data-step]")


def take_step(tab):
    seen = look(tab)
    if seen["confirm"]:
        tab.press(tab.page.locator("[data-confirm]"))
    elif seen["phase"] == "deploy" and tab.page.locator("[data-settles]").count():
        use(tab, "e", "[data-step]")
    elif seen["closeUp"]:  # the next square may be out of sight
        tab.press(tab.page.locator("[data-zoom]"))
    elif seen["tool"]:
        place(tab, best_point(seen))
    elif seen["phase"] == "action":
        choose_action(tab, seen)
    elif seen["draws"]:
        use(tab, "1", "[data-draw]")
    elif int(seen["banner"] or 0) >= GOOD_SALE:
        use(tab, "b", "[data-banner]")
    else:
        use(tab, "e", "[data-step]")
