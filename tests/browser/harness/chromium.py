"""Finds a Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# Names other than localhost lead to loopback too, to test a page as a home network serves it.
HOME_NAME = "castle.test"
ARGUMENTS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find(playwright):
    """The headless shell if there is one: the whole browser is far slower to open a tab."""
    found = [
        os.environ.get("CRENEL_CHROMIUM"),
        shutil.which("chromium-headless-shell"),
        playwright.chromium.executable_path,
        *map(shutil.which, ("chromium", "chromium-browser", "google-chrome")),
    ]
    return next((path for path in found if path and Path(path).exists()), None)


def launch(playwright):
    path = find(playwright)
    if path is None:
        raise RuntimeError(
            "no Chromium: run `python -m tests.browser.harness.chromium` to install one"
        )
    # Left to itself, Playwright takes the headless shell that came with its own browser.
    own = path == playwright.chromium.executable_path
    return playwright.chromium.launch(executable_path=None if own else path, args=ARGUMENTS)


def is_debian():
    release = Path("/etc/os-release")
    return release.exists() and "\nID=debian\n" in release.read_text(encoding="utf-8")


def apt_install(*packages):
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "install", "-y", "--no-install-recommends", *packages], check=True)


def install():
    with sync_playwright() as playwright:
        if find(playwright):
            return
    # Debian's own build brings its libraries with it, and needs no download from elsewhere.
    if is_debian():
        apt_install("chromium-headless-shell", "fonts-noto-cjk")
    else:
        libraries = ["--with-deps"] if shutil.which("apt-get") else []
        command = [sys.executable, "-m", "playwright", "install", *libraries, "chromium"]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    install()
