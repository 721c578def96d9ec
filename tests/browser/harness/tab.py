"""One person's browser tab, and the ways they play in it."""

import json
from functools import cache
from importlib import import_module
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.harness.chromium import HOME_NAME

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PATIENCE_MS = 30_000
# A transparent page is laid out and hit-tested as usual, but not painted, which is slow.
UNPAINTED = """() => {
    window.unpainted = new CSSStyleSheet();
    unpainted.replaceSync('html, dialog, ::backdrop, [popover] { opacity: 0 !important }');
    document.adoptedStyleSheets = [unpainted];
}"""
# The page ignores a press that comes too soon after another, or after a change. By this clock a
# long while passes before each, so that a driver is a deliberate person without being a slow one.
# A test of haste sets `inRealTime`, or says in `pressedAt` when its presses were made.
UNHURRIED = """() => {
    const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
    let waited = 0;
    Object.defineProperty(Event.prototype, 'timeStamp', {
        get() {
            return window.pressedAt ?? real.call(this) + (window.inRealTime ? 0 : waited += 10000);
        },
    });
}"""
AUDIT = """async () => {
    if (window.unpainted) unpainted.disabled = true;
    const found = await axe.run({resultTypes: ['violations']});
    if (window.unpainted) unpainted.disabled = false;
    return found.violations;
}"""

expect.set_options(timeout=PATIENCE_MS)


def thorough(*values):
    return pytest.param(*values, marks=pytest.mark.thorough)


@cache
def client():
    once = httpx.Limits(max_keepalive_connections=0)  # servers come and go
    return httpx.Client(timeout=PATIENCE_MS / 1000, limits=once, trust_env=False, verify=False)


@cache
def axe_source():
    return AXE.read_text(encoding="utf-8")


class Tab:
    """`hands` is "touch" (on a phone), "mouse" or "keys". Console errors gather in `errors`."""

    def __init__(
        self, browser, url, hands="mouse", theme="light", language="en", motion=False, **context
    ):
        self.url, self.hands, self.errors, self.expected_errors = url, hands, [], []
        self.context = browser.new_context(
            # A service worker would hide pages' requests from the tests that intercept them.
            **{"service_workers": "block", **(PHONE if hands == "touch" else DESKTOP), **context},
            base_url=url,
            color_scheme=theme,
            locale=language,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(f"({UNHURRIED})()")
        self.page = self.context.new_page()
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        self.page.on("request", self._check_origin)

    def stop_painting(self):
        self.context.add_init_script(f"({UNPAINTED})()")

    def _check_origin(self, request):
        if not request.url.startswith((self.url, "blob:", "data:")):
            self.errors.append(f"a request left the server: {request.url}")

    def expect_error(self, text):
        """Chromium logs every refused request, such as "status of 422", as a console error."""
        self.expected_errors.append(text)

    def close(self):
        """Returns the errors that were not expected."""
        self.context.close()
        return [e for e in self.errors if not any(ok in e for ok in self.expected_errors)]

    def sit(self, game, seats=("me", "easy"), **body):
        """Makes a table through the API, and opens it as its host. Returns its id and token."""
        status, self.table = self._ask("/tables", {"game": game, "seats": seats, **body})
        assert status == 201, self.table
        self.visit("/t/{id}#{token}".format(**self.table))
        return self.table

    def join(self, table, name):
        self.visit(f"/t/{table['id']}")
        self.page.get_by_label("Your name").fill(name)
        self.press(self.button("Take a seat"))
        self.button("Take a seat").wait_for(state="detached")

    def visit(self, path):
        self.page.goto(path)
        self.page.locator("[data-turn], main h1").first.wait_for()

    def answer(self):
        """What the server says of the table that `sit` made, to check the page against."""
        return self._ask(f"/tables/{self.table['id']}", token=self.table["token"])[1]

    def _ask(self, path, body=None, token=None):
        # Only the browser knows the way to a home network's name.
        url = f"{self.url.replace(HOME_NAME, '127.0.0.1')}/api/v1{path}"
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = client().request("POST" if body else "GET", url, json=body, headers=headers)
        return answer.status_code, answer.json()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, locator):
        """Taps, clicks, or tabs to a thing and presses Enter; then waits for the answer."""
        if self.hands == "keys":
            self.tab_to(locator)
            self.page.keyboard.press("Enter")
        elif self.hands == "touch":
            locator.tap()
        else:
            locator.click()
        self.settle()

    def tab_to(self, locator):
        """Moves the focus with Tab and Shift+Tab alone, and so proves that it can be done."""
        way = """target => target === document.activeElement ? null
            : target.compareDocumentPosition(document.activeElement) & 4 ? 'Shift+Tab' : 'Tab'"""
        for _ in range(200):
            if (key := locator.evaluate(way)) is None:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"the keyboard cannot reach {locator}")

    def settle(self):
        self.page.locator("[aria-busy=true]").first.wait_for(state="detached")

    def await_turn(self):
        """Waits until there is something to do. Returns False once the game is over."""
        ready = "main[aria-busy=false] :is([data-turn=mine], [data-turn=over])"
        return self.page.locator(ready).get_attribute("data-turn") == "mine"

    def play(self, game, steps=5000):
        """Plays with the game's driver until the end, or for so many steps. True if it ended."""
        take_step = import_module(f"tests.browser.{game}.player").take_step
        for _ in range(steps):
            if not self.await_turn():
                return True
            take_step(self)
        return False

    def play_to_the_end(self, game):
        assert self.play(game)
        expect(self.page.locator("[data-result]")).to_be_visible()

    def check_accessible(self):
        """axe-core finds nothing serious, and the page does not scroll sideways."""
        self.page.evaluate(axe_source())
        found = self.page.evaluate(AUDIT)
        faults = [
            (fault["id"], node["html"][:200], node["failureSummary"])
            for fault in found
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
        assert not faults, json.dumps(faults, indent=1, ensure_ascii=False)
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]


def play_together(tabs, game):
    """Plays a game to its end, each tab at its own seat. The first tab made the table."""
    while (table := tabs[0].answer())["status"] != "over":
        mover = tabs[table["to_move"]]
        mover.await_turn()
        while mover.page.locator("[data-turn=mine]").count():
            mover.play(game, steps=1)
            mover.settle()
    for tab in tabs:
        expect(tab.page.locator("[data-result]")).to_be_visible()
