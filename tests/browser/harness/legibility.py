"""Finds text that is cut off, covered, or written over other text."""

from pathlib import Path

FIND = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
SIZES = [(360, 600), (390, 844), (768, 1024), (1280, 800)]
STILL = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    for (const each of document.getAnimations()) {
        if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
    }
    if (window.unpainted) unpainted.disabled = true;
}"""


def illegible(tab):
    """What is wrong with the page's text as it stands, in sentences."""
    tab.page.evaluate(STILL)
    faults = tab.page.evaluate(FIND)
    tab.page.evaluate("if (window.unpainted) unpainted.disabled = false")
    return faults


def illegible_at_any_size(tab, sizes=SIZES):
    before = tab.page.viewport_size
    faults = []
    for width, height in sizes:
        tab.page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height}: {fault}" for fault in illegible(tab)]
    tab.page.set_viewport_size(before)
    return faults


def check_legible(tab, sizes=SIZES):
    faults = illegible_at_any_size(tab, sizes)
    assert not faults, "\n".join(faults)
