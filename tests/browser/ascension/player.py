"""Plays Ascension by what the table shows: builds first, attacks next, and keeps its Roof."""

BEST_FIRST = (
    *("roof", "blessing", "tower", "wrath", "giant", "barrel"),
    *("thief", "wizard", "granary", "watchtower", "barricade", "troll_raid"),
)


def card(tab, name):
    return tab.page.locator(f"[data-card={name}]")


def rank(name):
    """A designed card comes between building and the printed attacks, so that it gets played."""
    return BEST_FIRST.index(name) if name in BEST_FIRST else BEST_FIRST.index("tower") + 0.5


def take_step(tab):
    page = tab.page
    for selector in ("[data-confirm]", "[data-target]", "[data-ready]"):
        if (found := page.locator(selector)).count():
            return tab.press(found.first)
    offered = page.locator("[data-card][data-choice]").evaluate_all(
        "cards => cards.map(card => card.dataset.card)"
    )
    if not offered:
        return tab.press(page.locator("[data-skip], .prompt [data-choice]").first)
    pick = max if page.locator("[data-step=discard]").count() else min
    return tab.press(card(tab, pick(offered, key=rank)))
