"""Firefox and WebKit as the system has them. Run as a module, it installs Debian's.

Playwright drives only its own builds of these, so they are driven by WebDriver.
"""

import base64
import json
import os
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from itertools import count

from selenium import webdriver
from selenium.webdriver.remote.command import Command
from selenium.webdriver.webkitgtk.service import Service
from websockets.sync.client import connect

from tests.browser.harness.chromium import apt_install, is_debian
from tests.servers import PATIENCE, until

FIREFOX_PREFERENCES = {
    "network.dns.forceResolve": "127.0.0.1",  # so that it calls nobody
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
}


def firefox_program():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def has_webkit():
    return all(map(shutil.which, ["WebKitWebDriver", "Xvfb"]))


@contextmanager
def running(*command, **how):
    with subprocess.Popen(command, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


class Firefox:
    """Over WebDriver BiDi, which it speaks by itself: Debian has no geckodriver."""

    pointer = "touch"

    def __init__(self, socket):
        self._socket, self._ids = socket, count(1)
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def go(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def text_of(self, promise):
        target = {"context": self._tab}
        answer = self._ask("script.evaluate", expression=promise, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]["value"]

    def perform(self, source):
        self._ask("input.performActions", context=self._tab, actions=[source])

    def picture(self):
        return base64.b64decode(
            self._ask("browsingContext.captureScreenshot", context=self._tab)["data"]
        )


class WebKit:
    pointer = "mouse"  # the desktop build takes no touches

    def __init__(self, driver):
        self._driver = driver
        driver.set_script_timeout(PATIENCE)

    def resize(self, width, height):
        self._driver.set_window_size(width, height)

    def go(self, url):
        self._driver.get(url)

    def text_of(self, promise):
        return self._driver.execute_script(f"return {promise}")

    def perform(self, source):
        self._driver.execute(Command.W3C_ACTIONS, {"actions": [source]})

    def picture(self):
        return self._driver.get_screenshot_as_png()


@contextmanager
def firefox(folder, more_preferences=None):
    preferences = FIREFOX_PREFERENCES | (more_preferences or {})
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in preferences.items())
    (folder / "user.js").write_text("\n".join(lines), encoding="utf-8")
    log = folder / "firefox.log"
    flags = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    with ExitStack() as stack:
        output = stack.enter_context(log.open("wb"))
        home = {**os.environ, "HOME": str(folder)}
        stack.enter_context(
            running(firefox_program(), *flags, stdout=output, stderr=output, env=home)
        )
        found = until(lambda: re.search(r"(ws://\S+)\n", log.read_text("utf-8")), "Firefox")
        socket = connect(f"{found[1]}/session", proxy=None, max_size=None, open_timeout=PATIENCE)
        yield Firefox(stack.enter_context(socket))


@contextmanager
def webkit(folder):
    (folder / "gtk-3.0").mkdir()
    calm = "[Settings]\ngtk-enable-animations=false\n"
    (folder / "gtk-3.0/settings.ini").write_text(calm, encoding="utf-8")
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x1000x24"]
    with running(*screen, stdout=subprocess.PIPE, text=True) as display:
        environment = {
            **os.environ,
            **dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"], str(folder)),
            "DISPLAY": f":{display.stdout.readline().strip()}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "NO_AT_BRIDGE": "1",
        }
        log = str(folder / "webkit.log")
        service = Service(shutil.which("WebKitWebDriver"), env=environment, log_output=log)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield WebKit(driver)


def install():
    wanted = [] if firefox_program() else ["firefox-esr"]
    wanted += [] if has_webkit() else ["webkit2gtk-driver", "xvfb"]
    if wanted and is_debian():
        apt_install(*wanted)


if __name__ == "__main__":
    install()
