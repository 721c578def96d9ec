"""The longest games open on the page too."""

from playwright.sync_api import expect

from tests.server.coach.test_long_records import longest_record


def test_a_very_long_game_is_reviewed_and_practised_from_near_its_end(open_tab, tmp_path):
    tab, path = open_tab(), tmp_path / "long.json"
    page = tab.page
    path.write_text(longest_record().ljust(1_000_000), encoding="utf-8")
    tab.visit("/")
    tab.press(page.get_by_role("link", name="Review a recorded game"))
    page.get_by_label("Choose a record").set_input_files(path)
    slider = page.get_by_role("slider").first
    with page.expect_response("**/position"):
        slider.fill(str(int(slider.get_attribute("max")) - 20))
    tab.press(tab.button("Play from here"))
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    lines = page.get_by_role("list", name="Log").get_by_role("listitem")
    expect(lines).to_have_count(501)
    tab.press(tab.button("Show earlier moves"))
    expect(lines).to_have_count(1001)
    page.close()
