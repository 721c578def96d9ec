"""Cards' pictures on the server: uploads, archives, printing, room and backups."""

import base64
import json
from random import Random

from PIL import Image

from crenel.server.storage import admin, pictures
from crenel.util.zipping import zipped
from tests.components.picturing import BLUE, DECK, RED, is_near, opened, picture, saved, unzipped
from tests.server.designing import LAB, variant
from tests.server.site import GAME, ok, refusal

STRANGER = {"x-forwarded-for": "127.0.0.1"}  # to whom the lab is closed


def file(data, name):
    return {"name": name, "content": base64.b64encode(data).decode()}


def store(site, data, **more):
    return ok(site.ask("/pictures", file(data, "moat.png"), **more), 201)["art"]


def imported(site, data, name="deck.zip", **more):
    return ok(site.ask(f"/games/{GAME}/import", file(data, name) | more))


def arts(read):
    return [card["art"] for card in read["components"]["cards"] if "art" in card]


def noise(seed):
    return saved(Image.frombytes("RGB", (560, 560), Random(seed).randbytes(560 * 560 * 3)))


def test_a_picture_is_encoded_again_and_stored_once_by_its_content(site):
    art = store(site, picture() + b"<script>")
    assert store(site, picture()) == art != store(site, picture(BLUE))
    answer = site.ask(f"/pictures/{art}")
    assert answer.headers["content-type"] == "image/webp"
    assert "immutable" in answer.headers["cache-control"]
    assert is_near(opened(answer.content).getpixel((9, 9)), RED)
    assert site.sql("SELECT count(*) FROM pictures WHERE id = :art", art=art) == [(1,)]
    fault = site.ask("/pictures", file(b"<svg/>", "moat.png")).json()
    assert fault["message"] == "moat.png: not a PNG, JPEG or WebP picture"


def test_an_archive_comes_back_as_the_same_variant(site):
    mine = variant(art=store(site, picture())) | {"name": "Siege"}
    read = imported(site, site.ask(f"{LAB}/archive", mine).content)
    assert (read["name"], read["components"], read["notes"]) == ("Siege", mine["components"], [])
    assert read["options"]["turn_limit"] == 30


def test_a_spreadsheets_pictures_come_in_its_zip_or_beside_it(plain_site):
    art = store(plain_site, picture())
    assert arts(
        imported(plain_site, zipped({"a.csv": DECK.encode(), "catapult.png": picture()}))
    ) == [art]
    assert arts(imported(plain_site, DECK.encode(), "a.csv", pictures={"Catapult.PNG": art})) == [
        art
    ]


def test_no_request_reaches_a_file_on_the_server(plain_site, tmp_path):
    (secret := tmp_path / "secret.png").write_bytes(picture())
    read = imported(
        plain_site, DECK.replace("catapult.png", str(secret)).encode(), f"{tmp_path}/a.csv"
    )
    assert arts(read) == ["secret.png"]
    assert [(note["code"], note["items"]) for note in read["notes"]] == [
        ("pictures_missing", ["secret.png"])
    ]
    naming = {"components": read["components"]}
    naming["components"]["cards"][2]["art"] = str(secret)
    archive = plain_site.ask(f"{LAB}/archive", naming)
    assert list(unzipped(archive.content)) == ["variant.json", "components.toml"]
    shop = plain_site.ask(f"/games/{GAME}/printables", naming | {"players": 2, "format": "cards"})
    assert not is_near(opened(unzipped(shop.content)["face-catapult.png"]).getpixel((99, 500)), RED)
    for answer in (archive, shop):
        assert list(json.loads(answer.headers["crenel-notes"])) == ["pictures_missing"]
    for name in (str(secret).replace("/", "%2F"), "secret.png", "%00", f"{'0' * 32}.webp"):
        assert refusal(plain_site.ask(f"/pictures/{name}")) == (404, "not_found")


def test_a_table_and_its_record_hold_only_the_name_and_a_backup_the_picture(
    own_site, command, tmp_path
):
    site = own_site()
    art = store(site, noise(0))
    content = site.ask(f"/pictures/{art}").content
    plain, pictured = (site.create("me", "me", **variant(**more)) for more in ({}, {"art": art}))
    records = [
        command("tables", "export", t.id, "--database", site.database)[1] for t in (plain, pictured)
    ]
    assert art in records[1]
    assert len(records[1]) - len(records[0]) < 100 < 100_000 < len(content)
    assert command("backup", tmp_path / "copy.db", "--database", site.database)[0] == 0
    assert own_site(database=tmp_path / "copy.db").ask(f"/pictures/{art}").content == content
    site.sql("UPDATE pictures SET content = :other", other=content[:-1] + b"?")
    status, _, said = command("backup", tmp_path / "next.db", "--database", site.database)
    assert (status, "a row of pictures is garbled" in said) == (2, True)


def test_when_room_runs_out_only_old_unused_pictures_of_strangers_go(own_site, database):
    site = own_site("--limit", "picture_megabytes=1", database=database, count=1)
    at_table, in_variant, unused = (store(site, noise(n), headers=STRANGER) for n in range(3))
    designers = store(site, noise(3))
    table = site.create("me", "me", **variant(art=at_table))
    ok(site.ask(f"{LAB}/variants", variant(art=in_variant) | {"name": "Siege"}))
    full = site.ask("/pictures", file(noise(4), "moat.png")).json()
    assert (full["error"], full["limit"]) == ("limit", "picture_megabytes")

    def left():
        return {art for (art,) in site.sql("SELECT id FROM pictures")}

    assert unused in left()
    site.sql("UPDATE pictures SET at = at - :age", age=pictures.GRACE_SECONDS)
    new = store(site, noise(4))
    assert left() == {at_table, in_variant, designers, new}
    with admin.connected(site.database) as connection:
        admin.delete(connection, [table.id])
    assert left() == {in_variant, designers, new}


def test_a_client_may_send_only_so_many(own_site):
    site = own_site("--limit", "pictures_per_hour=1")
    store(site, picture())
    assert refusal(site.ask("/pictures", file(picture(BLUE), "moat.png"))) == (429, "limit")
