"""Settings, and the sounds and notifications that they switch on."""

import json

from playwright.sync_api import expect

from tests.browser.ascension.staging import Stage, deck

# As the first release stored them.
RELEASED = (
    '{"language":"en","theme":"dark","name":"Ada","confirm":false,"sound":true,"notify":true}'
)
# Sound is held back until the test lets it go, as a browser does until a gesture.
HELD_SOUND = """
    window.notes = 0;
    const released = new Promise((resolve) => (window.releaseSound = resolve));
    AudioContext.prototype.resume = () => released;
    OscillatorNode.prototype.start = () => notes++;
    OscillatorNode.prototype.stop = () => {};
"""
AWAY = """
    window.notices = [];
    document.hasFocus = () => false;
    window.Notification = class {
        static permission = 'granted';
        constructor(title, options) { notices.push(options); }
    };
"""


def with_released_settings(open_tab, script=""):
    tab = open_tab()
    tab.visit("/about")
    tab.page.evaluate("text => localStorage.setItem('crenel.settings', text)", RELEASED)
    tab.context.add_init_script(script)
    return tab


def go_round(stage, tab):
    stage.make(0, "pass")
    expect(tab.page.locator("[data-turn=theirs]")).to_be_visible()
    stage.make(1, "pass")
    assert tab.await_turn()


def test_two_tabs_keep_and_follow_each_others_settings(open_tab):
    tab = with_released_settings(open_tab)
    first, second = tab.page, tab.context.new_page()
    for page in (first, second):
        page.goto("/about")
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        page.get_by_role("button", name="Settings").click()
    first.get_by_label("Ask me to confirm each turn").check()
    second.get_by_label("Sounds").uncheck()
    expect(first.get_by_label("Sounds")).not_to_be_checked()
    second.get_by_text("日本語").click()
    expect(first.get_by_role("heading", name="設定")).to_be_visible()
    kept = json.loads(first.evaluate("localStorage.getItem('crenel.settings')"))
    assert kept == json.loads(RELEASED) | {"confirm": True, "sound": False, "language": "ja"}


def test_sounds_that_were_held_back_never_play(open_tab):
    tab = with_released_settings(open_tab, HELD_SOUND)
    stage = Stage(tab, deck())
    stage.open("pass")
    go_round(stage, tab)
    tab.page.wait_for_timeout(400)
    tab.page.evaluate("releaseSound()")
    assert tab.page.evaluate("notes") == 0
    go_round(stage, tab)
    tab.page.wait_for_function("notes > 0")


def test_each_turns_notification_alerts_again(open_tab):
    tab = with_released_settings(open_tab, AWAY)
    stage = Stage(tab, deck())
    stage.open("pass")
    go_round(stage, tab)
    go_round(stage, tab)
    first, second = tab.page.evaluate("notices")
    assert first["tag"] == second["tag"]
    assert second["renotify"]
