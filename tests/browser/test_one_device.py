"""A table on one device: against a bot, or passed from hand to hand."""

from playwright.sync_api import expect

import crenel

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
