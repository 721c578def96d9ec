"""Someone in a hurry, for tests of stray presses."""


class Person:
    """Presses at stated times by the page's clock, however long a busy machine takes over them."""

    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.time, self.point = 0, None

    def look(self):
        """Takes the time to see what is on show."""
        ahead = self.time - self.page.evaluate("performance.now()")
        self.page.wait_for_timeout(max(ahead, 0) + 550)
        self.time = self.page.evaluate("pressedAt = performance.now()")

    def after(self, ms):
        self.time = self.page.evaluate("time => pressedAt = time", self.time + ms)
        return self

    def point_at(self, locator):
        box = locator.bounding_box()
        self.point = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return self

    def press(self, locator=None, *, wait=True):
        """Presses a thing with care, or else the same spot again, whatever is there now."""
        if locator:
            locator.wait_for()
            self.look()
            self.point_at(locator)
        touch = self.tab.hands == "touch"
        (self.page.touchscreen.tap if touch else self.page.mouse.click)(*self.point)
        if wait:
            self.tab.settle()

    def key(self, key):
        self.page.keyboard.press(key)
        self.tab.settle()

    def is_over(self, selector):
        at = "([x, y, selector]) => !!document.elementFromPoint(x, y).closest(selector)"
        return self.page.evaluate(at, [*self.point, selector])
