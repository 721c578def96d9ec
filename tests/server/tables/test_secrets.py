"""Two tables that differ only in secrets send a seat, and a spectator, the same bytes."""

import random
import re

import pytest

import crenel
from crenel.core.chance import seeded
from crenel.core.internals import position_of
from tests.conformance.cases import kit_of
from tests.playing import decisions, legal_texts, truth
from tests.server import rigging
from tests.server.site import quiet_moves, revealing_moves

TIMES = re.compile(r'"(at|updated_at|remaining)":[0-9.]+')


def transcript(site, state, seat, guesses):
    """All that the seat and a spectator can get from the server, and then a rival's view."""
    people = site.friends(state.game.players, game=state.game.id, clock=3600)
    me, spectator = people[seat], people[seat].spectator
    heard = []

    def note(response):
        headers = [
            (k, v) for k, v in response.headers.items() if k not in ("date", "content-length")
        ]
        heard.append(
            f"{response.request.url.path} {response.status_code} {headers} {response.text}"
        )
        return response.json()

    def look():
        for person in (me, spectator):
            for path in ("", "/events", "/messages", "/record", "?seat=0", "/events?seat=1"):
                note(person.ask(path))
            note(site.ask("/summaries", {"tables": [{"id": me.id, "token": person.token}]}))

    look()
    note(me.ask("/components"))
    for path in ("/rematch", "/join", "/first", f"/seats/{seat}/return"):
        note(me.ask(path, {}))
        note(spectator.ask(path, {}))
    table = note(me.ask("/chat", {"text": "hello"}))
    rival = people[(seat + 1) % len(people)].get()["view"]
    for move in [*table["legal_moves"][:3], *guesses]:
        note(me.send(table, move, route="/preview"))
    note(spectator.send(table, guesses[0]))
    note(me.send({"version": 0}, guesses[0]))
    # If these were played up to the refusal, it would tell what the first move drew.
    for move in revealing_moves(table)[:1]:
        for guess in guesses:
            note(me.send(table, move, guess))
    sockets = []
    for person in (me, spectator):
        sockets.append(person.watch(site.servers[0]))
        heard.append(str(sockets[-1].next() | {"clock": None, "messages": None}))
    for move in quiet_moves(table)[:1]:
        moved = note(me.send(table, move, server=site.servers[0]))
        for socket in sockets:
            while f'"version":{moved["version"]},' not in (text := socket.connection.recv(60)):
                pass
            heard.append(text)
        note(me.ask("/undo", {"version": moved["version"]}, server=site.servers[0]))
    text = TIMES.sub("", "\n".join(heard)).replace(me.id, "ID").replace(me.token, "TOKEN")
    return re.sub(r"127\.0\.0\.1:\d+", "SERVER", text).splitlines(), rival


def middle_of(game, rng):
    """A state some way into a game, at which the mover has a quiet move, and others' move texts."""
    state, texts = crenel.load(game, 3).new(rng.getrandbits(64)), []
    for number, _ in enumerate(decisions(state, seed=1)):
        if number >= 40 and not all(map(state.reveals, state.legal_moves())):
            return state, rng.sample(texts, 5)
        texts.append(rng.choice(legal_texts(state)))
    return middle_of(game, rng)


@pytest.mark.parametrize("game", crenel.GAMES)
def test_tables_that_differ_only_in_secrets_send_the_same_bytes(own_site, database, tmp_path, game):
    site = own_site(database=database, prepare=[rigging.__name__, "rig", str(tmp_path)])
    rng = random.Random(game)
    state, guesses = middle_of(game, rng)
    for seat in (state.seat, (state.seat + 1) % 3):
        twin = kit_of(game).disguise(state, seat, rng)
        position_of(twin).chance = seeded(rng.getrandbits(128))
        results = []
        for each in (state, twin):
            seed = rng.getrandbits(128)
            rigging.leave(tmp_path, seed, each)
            results.append(transcript(site, each, seat, guesses))
            assert str(seed) not in "".join(results[-1][0]) + site.log
        (one, rival), (other, twins_rival) = results
        assert one == other
        assert truth(twin) != truth(state)
        assert (rival != twins_rival) == (state.view((seat + 1) % 3) != twin.view((seat + 1) % 3))
