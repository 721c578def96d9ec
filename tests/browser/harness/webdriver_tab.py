"""A `Tab` in Firefox or WebKit: as much of Playwright's page as the games' players use."""

import json
from dataclasses import dataclass, replace
from types import SimpleNamespace

from tests.browser.harness.tab import UNHURRIED, Tab
from tests.servers import until

WATCH_ERRORS = """() => {
    window.errors = [];
    console.error = (...parts) => errors.push(parts.join(' '));
    addEventListener('error', (event) => errors.push(event.message));
    addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
}"""
# Within the page, so that the watch for errors goes on.
GO = "path => { history.pushState(null, '', path); dispatchEvent(new Event('popstate')); }"
# A place at which the thing itself takes a tap: cards in a fan cover each other's middles.
OPEN_POINT = """element => {
    element.scrollIntoView({block: 'nearest', inline: 'nearest', behavior: 'instant'});
    const {x, y, width, height} = element.getBoundingClientRect();
    return [0.5, 0.25, 0.75, 0.1]
        .flatMap((across, _, all) => all.map(down => [x + width * across, y + height * down]))
        .find(point => element.contains(document.elementFromPoint(...point)));
}"""


class Page:
    def __init__(self, browser):
        self.browser = browser
        self.touchscreen = SimpleNamespace(tap=self.tap)
        self.mouse = SimpleNamespace(click=self.tap, move=self.point)

    def evaluate(self, function, argument=None):
        call = f"(async () => ({function})({json.dumps(argument)}))()"
        text = "v => JSON.stringify(v, (_, each) => each ?? null)"  # keeps keys that are undefined
        return json.loads(self.browser.text_of(f"{call}.then({text})"))

    def locator(self, selector):
        return Locator(self, selector)

    def point(self, x, y, *then):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}, *then]
        kind = {"pointerType": self.browser.pointer}
        self.browser.perform(
            {"type": "pointer", "id": "hand", "parameters": kind, "actions": steps}
        )

    def tap(self, x, y):
        self.point(x, y, *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")))


@dataclass(frozen=True)
class Locator:
    page: Page
    selector: str
    index: int = 0

    def nth(self, index):
        return replace(self, index=index)

    first = property(lambda self: self.nth(0))
    last = property(lambda self: self.nth(-1))

    def evaluate_all(self, function):
        every = "selector => [...document.querySelectorAll(selector)]"
        return self.page.evaluate(f"selector => ({function})(({every})(selector))", self.selector)

    def evaluate(self, function):
        """None if there is no such element."""
        return self.evaluate_all(
            f"all => all.at({self.index}) && ({function})(all.at({self.index}))"
        )

    def count(self):
        return self.evaluate_all("all => all.length")

    def wait_for(self, state="attached"):
        until(lambda: bool(self.count()) == (state == "attached"), f"{self.selector} ({state})")

    def get_attribute(self, name):
        self.wait_for()
        return self.evaluate(f"element => element.getAttribute({json.dumps(name)})")

    def bounding_box(self):
        return self.evaluate("element => element.getBoundingClientRect()")

    def tap(self):
        self.page.tap(*until(lambda: self.evaluate(OPEN_POINT), f"a way to {self.selector}"))

    click = tap


class DrivenTab(Tab):
    def __init__(self, browser, url, size):
        self.url, self.page = url, Page(browser)
        self.hands = "touch" if browser.pointer == "touch" else "mouse"
        browser.resize(*size)
        browser.go(url)
        self.page.locator("main h1").wait_for()
        self.page.evaluate(WATCH_ERRORS)
        self.page.evaluate(UNHURRIED)

    @property
    def errors(self):
        return self.page.evaluate("() => errors")

    def visit(self, path):
        self.page.evaluate(GO, path)
        self.page.locator("[data-turn]").wait_for()
