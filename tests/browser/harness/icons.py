"""Draws the raster pictures in web/public/: chat apps and home screens take no SVG."""

from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

import crenel
from crenel.server.routes.unfurling import HEIGHT, WIDTH
from crenel.util.assets import ASSETS
from tests.browser.harness.chromium import launch

WEB = Path(__file__).parents[3] / "web"
CREST = (WEB / "src/ui/crest.svg").read_text(encoding="utf-8")
FONT = b64encode((ASSETS / "fonts/YoungSerif-Regular.ttf").read_bytes()).decode()
STYLE = f"""<style>
@font-face {{ font-family: Display; src: url(data:font/ttf;base64,{FONT}) }}
body {{ margin: 0; height: 100vh; display: flex; overflow: hidden }}
img {{ flex: 1; min-width: 0; object-fit: cover }}
img:has(+ img) {{ object-position: 73% }}
img + img {{ border-left: 6px solid #f3ecdc }}
.tile {{ flex: 1; display: grid; place-items: center; background: #f3ecdc }}
.name {{ position: fixed; left: 50%; bottom: 0; translate: -50%; display: flex; gap: 20px;
  align-items: center; padding: 18px 48px 14px 40px; border-radius: 32px 32px 0 0;
  background: #f3ecdc; color: #2a221b; font: 88px/1.2 Display }}
</style>"""


def cover(game):
    data = b64encode((ASSETS / "art" / game / "cover.svg").read_bytes()).decode()
    return f'<img src="data:image/svg+xml;base64,{data}">'


def crest(width):
    return CREST.replace("<svg ", f'<svg style="width: {width}" ')


def tile(width, style=""):
    return f'<div class="tile" style="{style}">{crest(width)}</div>'


def drawings():
    for game in crenel.GAMES:
        yield f"covers/{game}.jpg", WIDTH, HEIGHT, cover(game)
    name = f'<div class="name">{crest("96px")}Crenel</div>'
    yield "covers/crenel.jpg", WIDTH, HEIGHT, "".join(map(cover, crenel.GAMES)) + name
    for size in (192, 512):
        yield f"icons/{size}.png", size, size, tile("76%", "border-radius: 22%")
    # A mask may cut off all but a circle of four fifths of the width.
    yield "icons/maskable.png", 512, 512, tile("64%")
    yield "icons/apple.png", 180, 180, tile("74%")
    # Android shows only the outline of this one, so the gate is a hole.
    outline = tile("100%", "background: none").replace('" fill="#b23a2c"/><path d="', "")
    yield "icons/badge.png", 96, 96, outline.replace("<path ", '<path fill-rule="evenodd" ')


def main():
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, width, height, body in drawings():
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(f"<!doctype html>{STYLE}{body}")
            form = {"quality": 85} if name.endswith(".jpg") else {"omit_background": True}
            page.screenshot(path=WEB / "public" / name, **form)


if __name__ == "__main__":
    main()
