"""A table on one device: against a bot, or passed from hand to hand."""

from playwright.sync_api import expect

import crenel
from tests.browser.ludwig.staging import closets, own, past_the_discard, send

GAME = "ascension"
SHORT = {"turn_limit": 4}


def play_a_turn(tab):
    version = tab.answer()["version"]
    while tab.answer()["version"] == version:
        tab.play(GAME, steps=1)


def test_a_reload_and_a_server_restart_resume_the_game(open_tab, new_server, tmp_path):
    with new_server(tmp_path) as server:
        tab = open_tab(url=server.url)
        tab.expect_error("ERR_CONNECTION_REFUSED")
        tab.sit(GAME, options={"turn_limit": 8})
        play_a_turn(tab)
        tab.await_turn()
        story = tab.page.get_by_role("list", name="Log")
        told = story.text_content()
        tab.page.reload()
        expect(story).to_have_text(told)

        server.stop()
        expect(tab.page.get_by_role("alert")).to_contain_text("Offline")
        server.start()
        expect(tab.page.get_by_role("alert")).to_have_count(0)
        expect(story).to_have_text(told)
        tab.play_to_the_end(GAME)
        tab.page.close()


def test_a_curtain_hides_the_table_while_the_device_changes_hands(open_tab):
    tab = open_tab("touch")
    tab.sit(GAME, ["me", "me"], names=["Ada", "Bo"])
    for name in ("Ada", "Bo", "Ada"):
        expect(tab.page.locator("[data-curtain] h1")).to_have_text(f"Pass to {name}")
        expect(tab.page.locator("[data-turn], [data-live]")).to_have_count(0)
        tab.press(tab.button("Lift the curtain"))
        mover = tab.answer()["to_move"]
        while tab.answer()["to_move"] == mover:
            tab.play(GAME, steps=1)
        # The card just drawn is still its owner's to look at.
        tab.press(tab.button("Pass the device"))
    tab.page.reload()
    expect(tab.page.locator("[data-curtain] h1")).to_have_text("Pass to Bo")
    tab.check_accessible()


def test_only_the_mover_may_undo_and_only_before_the_hand_over(open_tab):
    tab = open_tab("touch")
    page, undo = tab.page, tab.button("Undo")
    tab.sit("ludwig", ["me", "me"], names=["Ada", "Bo"])
    while tab.answer()["view"]["phase"] != "price":
        send(tab, tab.answer()["legal_moves"][0])
    builder = tab.answer()["to_move"]
    page.reload()
    tab.press(tab.button("Lift the curtain"))
    tab.press(page.locator("[data-prices]"))
    tab.press(undo)
    expect(page.locator("[data-prices]")).to_be_visible()
    assert tab.answer()["to_move"] == builder

    tab.press(page.locator("[data-prices]"))
    tab.press(tab.button("Pass the device"))
    expect(page.locator("[data-curtain]")).to_be_visible()
    expect(undo).to_have_count(0)
    tab.press(tab.button("Lift the curtain"))
    expect(page.locator("[data-plain=bank]")).to_be_visible()
    expect(undo).to_have_count(0)


def test_a_half_made_turn_outlasts_a_reload_but_not_its_position(open_tab):
    tab = open_tab("touch")
    page, prompt = tab.page, tab.page.locator(".prompt")
    tab.sit("ludwig", ["me"], components=closets("food"))
    past_the_discard(tab, "turn")

    def earn_a_turn():
        tab.press(page.locator(".market [data-room][data-choice]").first)
        tab.press(page.locator("[data-build]"))
        expect(prompt).to_contain_text("An extra turn")

    earn_a_turn()
    for _ in range(2):
        page.reload()
        expect(prompt).to_contain_text("An extra turn")
    tab.press(page.locator("[data-plain=bank]"))
    assert len(own(tab)["castle"]["tiles"]) == 2

    earn_a_turn()
    address = page.url
    tab.visit("/")
    send(tab, "bank")
    tab.visit(address)
    expect(page.locator("[data-plain=bank]")).to_be_visible()
    expect(tab.button("Back")).to_have_count(0)


def test_a_half_made_turn_waits_behind_the_curtain_for_its_own_player(open_tab):
    tab = open_tab("touch")
    page, confirm = tab.page, tab.page.locator("[data-confirm]")
    tab.sit("ludwig", ["me", "me"], names=["Ada", "Bo"])
    tab.press(tab.button("Lift the curtain"))
    tab.press(page.locator("[data-decision] [data-choice]").first)
    named = page.locator(".prompt p").text_content()
    page.reload()
    expect(page.locator("[data-curtain] h1")).to_have_text("Pass to Ada")
    tab.press(tab.button("Lift the curtain"))
    expect(page.locator(".prompt p")).to_have_text(named)

    send(tab, tab.answer()["legal_moves"][0])
    expect(tab.button("Pass the device")).to_be_visible()
    page.reload()
    expect(page.locator("[data-curtain] h1")).to_have_text("Pass to Bo")
    tab.press(tab.button("Lift the curtain"))
    assert tab.await_turn()
    expect(confirm).to_have_count(0)


def test_a_rivals_move_is_logged_spoken_and_marked_as_new(open_tab):
    tab = open_tab()
    tab.sit(GAME)
    mine = tab.answer()["event_count"]
    while not any(event.get("seat") == 1 for event in tab.answer()["events"][mine:]):
        play_a_turn(tab)
        tab.await_turn()
    expect(tab.page.locator("[data-live]")).to_contain_text("Easy bot")
    expect(tab.page.get_by_text("Since your last move")).to_be_visible()
    assert tab.page.title().startswith("(!) Your turn")


def test_the_end_gives_each_scores_parts_the_record_a_replay_and_a_rematch(open_tab):
    tab = open_tab()
    table = tab.sit(GAME, options=SHORT)
    tab.play_to_the_end(GAME)
    outcome = tab.answer()["outcome"]
    result = tab.page.locator("[data-result]")
    expect(result.locator("tbody tr")).to_have_count(len(outcome["parts"][0]))
    totals = [str(score) for score in sorted(outcome["scores"], reverse=True)]
    expect(result.locator("tfoot td")).to_have_text(totals)
    tab.check_accessible()

    with tab.page.expect_download() as download:
        result.get_by_role("link", name="Record").click()
    replayed = crenel.Record.from_json(download.value.path().read_bytes()).replay()
    assert vars(replayed.outcome) == outcome

    tab.press(result.get_by_role("link", name="Replay"))
    for _ in range(SHORT["turn_limit"]):
        expect(tab.page.locator("[data-turn=theirs]")).to_be_visible()
        tab.press(tab.button("Next turn"))
    expect(tab.page.locator("[data-turn=over]")).to_be_visible()
    tab.check_accessible()

    tab.press(tab.page.get_by_role("link", name="Done"))
    tab.press(tab.button("Rematch"))
    expect(tab.page.locator("[data-turn=mine]")).to_be_visible()
    assert table["id"] not in tab.page.url


def test_your_tables_lists_those_waiting_on_you_first(open_tab):
    tab = open_tab()
    tab.sit("arkadia")
    tab.sit(GAME, ["me", "open"])
    tab.visit("/")
    tables = tab.page.get_by_role("region", name="Your tables").get_by_role("link")
    expect(tables).to_contain_text(["Your turn", "Waiting for players"])
    tab.check_accessible()
    tab.press(tables.first)
    expect(tab.page.locator("h1")).to_have_text("Arkadia")


def test_a_bot_takes_a_seat_and_gives_it_back(open_tab):
    tab = open_tab()
    table = tab.sit(GAME, ["open", "me"])
    friend = open_tab()
    friend.join(table, "Bo")
    tab.press(tab.button("Players"))
    own = tab.page.get_by_role("group", name="Player 2")
    tab.press(own.get_by_role("button", name="Let a bot play"))
    expect(friend.page.get_by_role("log")).to_contain_text("Player 2 let a bot play")
    tab.press(own.get_by_role("button", name="Take my seat back"))
    expect(friend.page.get_by_role("log")).to_contain_text("Player 2 is back")
