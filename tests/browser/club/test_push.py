"""The notification switch, from the page to a mock push service and back to the service worker.

The browser's own push manager is replaced, so that it never asks a real service for an address.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.ui.test_settings import RELEASED
from tests.server.push_service import QUICK, PushService, encoded
from tests.server.site import Site
from tests.servers import until

SWITCH = "Notify me when it is my turn"
PUSH_MANAGER = """(json) => {
    if (!isSecureContext) return;
    const held = () => localStorage.heldKey && {
        options: { applicationServerKey: new Uint8Array(JSON.parse(localStorage.heldKey)).buffer },
        toJSON: () => json,
        unsubscribe: async () => delete localStorage.heldKey,
    };
    PushManager.prototype.getSubscription = async () => held() ?? null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.heldKey = JSON.stringify([...applicationServerKey]);
        return held();
    };
    Object.defineProperty(Notification, 'permission', { get: () => localStorage.may ?? 'default' });
    Notification.requestPermission = async () => (localStorage.may ??= 'granted');
    document.hasFocus = () => Boolean(window.looking);
}"""
# The headless browser has no tray. This one is in a cache, which pages and the worker all see.
TRAY = """() => {
    if (!isSecureContext) return;
    const tray = caches.open('tray');
    self.shown = async () => (await (await tray).match('/all'))?.json() ?? [];
    ServiceWorkerRegistration.prototype.showNotification = async (title, options) => {
        const all = [...(await shown()), { title, ...options }];
        await (await tray).put('/all', Response.json(all));
    };
    ServiceWorkerRegistration.prototype.getNotifications = async ({ tag }) => (await shown())
        .filter((each) => each.tag === tag).slice(-1)
        .map((each) => ({ ...each, close: () => (self.dismissed = each.title) }));
}"""
TAP = """async (path) => {
    const done = [];
    clients.openWindow = async (url) => done.push(`opened ${url}`);
    WindowClient.prototype.focus = async () => done.push('focused');
    let work;
    const tap = Object.assign(new Event('notificationclick'), {
        notification: { data: { path }, close() {} }, waitUntil: (promise) => (work = promise),
    });
    dispatchEvent(tap);
    await work;
    return done;
}"""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory, service):
    folder = tmp_path_factory.mktemp("push")
    with Site(folder, folder / "crenel.db", *QUICK, prepare=service.prepare) as running:
        yield running


@pytest.fixture
def phone(open_tab, site, service):
    tab = open_tab("touch", url=site.servers[0].url, service_workers="allow")
    tab.inbox = service.inbox()
    tab.context.add_init_script(f"({PUSH_MANAGER})({json.dumps(tab.inbox.subscription)})")
    tab.context.add_init_script(f"({TRAY})()")
    with tab.context.expect_event("serviceworker") as started:
        tab.visit("/about")
    tab.page.evaluate("async () => void await navigator.serviceWorker.ready")
    tab.worker = started.value
    tab.worker.evaluate(TRAY)
    return tab


def languages(site, tab):
    endpoint = tab.inbox.subscription["endpoint"]
    rows = site.sql("SELECT language FROM subscriptions WHERE endpoint = :at", at=endpoint)
    return [language for (language,) in rows]


def switch(tab, on=True):
    tab.press(tab.button("Settings"))
    tab.page.get_by_label(SWITCH).set_checked(on)


def sit_second(tab, site, *more):
    host = site.create("me", "open", *more, name="Ada", first=0)
    tab.join({"id": host.id}, "Bram")
    until(lambda: languages(site, tab))
    return host


def pass_turn(person):
    assert person.send(person.get(), "pass").is_success


def deliver(tab, news):
    """As the browser would, once it has decrypted a push."""
    session, known = tab.context.new_cdp_session(tab.page), []
    session.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: known.extend(e["registrations"])
    )
    session.send("ServiceWorker.enable")
    until(lambda: tab.page.evaluate("1") and known)
    push = {"origin": tab.url, "registrationId": known[0]["registrationId"]}
    count = len(tab.worker.evaluate("shown()"))
    session.send("ServiceWorker.deliverPushMessage", {**push, "data": json.dumps(news)})
    return until(lambda: tab.worker.evaluate("shown()")[count:])[0]


def test_a_turn_is_told_of_with_the_page_closed_and_a_tap_leads_to_it(phone, site):
    switch(phone)
    host = sit_second(phone, site)
    phone.page.goto("about:blank")
    until(lambda: not host.get()["seats"][1]["connected"])
    pass_turn(host)
    sent = phone.inbox.wait_for(1)
    phone.visit("/about")
    assert encoded(bytes(phone.page.evaluate("JSON.parse(localStorage.heldKey)"))) == sent.key
    shown = deliver(phone, sent.news)
    assert (shown["title"], shown["body"]) == ("Your turn", "The Castle’s Ascension, with Ada")
    assert shown["renotify"]
    assert not deliver(phone, sent.news)["renotify"]
    path = shown["data"]["path"]
    assert phone.worker.evaluate(TAP, path) == [f"opened /t/{host.id}"]
    phone.page.evaluate("path => history.pushState(null, '', path)", path)
    assert phone.worker.evaluate(TAP, path) == ["focused"]


def test_an_open_table_alerts_once_itself_and_coming_back_clears_it(phone, site):
    phone.page.evaluate("text => localStorage.setItem('crenel.settings', text)", RELEASED)
    phone.page.evaluate("localStorage.may = 'granted'")
    host = sit_second(phone, site, "open")
    other = phone.context.new_page()
    other.goto(f"/t/{host.id}")
    expect(other.get_by_role("heading", name="Invite friends")).to_be_visible()
    host.invite()
    until(lambda: len(phone.worker.evaluate("shown()")) == 2)
    for page in (phone.page, other):
        expect(page.locator("[data-turn=theirs]")).to_be_visible()
    pass_turn(host)
    shown = until(lambda: (each := phone.worker.evaluate("shown()"))[3:] and each)
    alerts = [each["title"] for each in shown if each["renotify"]]
    assert alerts == ["Your game has begun", "Your turn"]
    until(lambda: not site.sql("SELECT 1 FROM pushes"))
    assert not phone.inbox.posts
    phone.page.evaluate("window.looking = true; dispatchEvent(new Event('focus'))")
    phone.page.wait_for_function("() => self.dismissed === 'Your turn'")


def test_the_subscription_follows_the_switch_the_language_and_the_key(phone, site):
    switch(phone)
    sit_second(phone, site)
    key = phone.page.evaluate("localStorage.heldKey")
    phone.page.evaluate("localStorage.heldKey = '[1, 2]'")
    phone.visit("/about")
    switch(phone)
    expect(phone.page.get_by_text("even when this page is closed")).to_be_visible()
    phone.check_accessible()
    assert phone.page.evaluate("localStorage.heldKey") == key
    phone.page.get_by_text("日本語").click()
    until(lambda: languages(site, phone) == ["ja"])
    phone.page.get_by_label("自分の番になったら通知する").uncheck()
    until(lambda: not languages(site, phone))
    assert phone.page.evaluate("localStorage.heldKey") is None


def test_a_browser_that_refuses_is_explained(phone, site):
    phone.page.evaluate("localStorage.may = 'denied'")
    phone.press(phone.button("Settings"))
    phone.page.get_by_label(SWITCH).click()
    expect(phone.page.get_by_role("alert")).to_contain_text("has blocked notifications")
    expect(phone.page.get_by_label(SWITCH)).not_to_be_checked()

    phone.join({"id": site.create("me", "open").id}, "Bram")
    phone.visit("/about")
    phone.page.evaluate("""() => {
        delete localStorage.may;
        PushManager.prototype.subscribe = () => Promise.reject(new Error('no push service'));
    }""")
    switch(phone)
    expect(phone.page.get_by_text("only while the table is open")).to_be_visible()
    expect(phone.page.get_by_label(SWITCH)).to_be_checked()
