"""What is shown, what is revealed and what samples keep."""

import crenel
from tests.games.ludwig.scenes import UPSTAIRS, built, holding, opened, priced, scene, seen
from tests.playing import play, truth


def reveals(state, text):
    return state.reveals(state.parse_move(text))


def samples(state, seat):
    return [truth(state.sample(seat, seed)) for seed in range(25)]


def looking(state, seat):
    """The seat completes a Sleeping room that is already on view, and looks through a stack."""
    return play(
        built(state, {1: "Solar", 2: "Nap Room"}[seat], 0 if seat == 2 else 1, seat=seat),
        "look 100",
    )


def sleepers():
    state = scene(dead_ends=["Solar", "Nap Room"], stacks={200: []})
    return state, set(truth(state)["stacks"]["100"])


def test_money_is_public_and_bonus_cards_are_secret():
    state = scene()
    for watcher in (None, 0):
        rival = state.view(watcher)["seats"][1]
        assert (rival["money"], rival["bonus_cards"]) == (15000, 2)
        assert rival["hand"] is rival["parts"]["bonus_cards"] is None
    assert [card["id"] for card in seen(state)["hand"]] == truth(state)["seats"][1]["hand"]


def test_only_the_turn_that_brings_a_refill_or_the_end_reveals():
    full = play(scene(2), "bank")
    assert not reveals(full, "bank")
    short = scene(2, market=["Study"])
    assert not reveals(short, "bank")
    assert reveals(play(short, "bank"), "bank")
    assert not reveals(short, "buy Study")
    assert reveals(play(scene(2, room_cards=[]), "bank"), "bank")


def test_draws_looks_and_shuffles_reveal():
    for deck in (["round"], []):
        state = holding(scene(bonus_deck=deck), "Sauna")
        moves = [m for m in state.legal_moves() if state.describe(m)["joined"] == [UPSTAIRS]]
        assert {state.reveals(move) for move in moves} == {bool(deck)}
    state = scene(dead_ends=["Solar"], stacks={100: ["Larder", "Pantry", "Buttery"]})
    state = built(state, "Solar", UPSTAIRS)
    assert reveals(state, "look 100")
    play(state, "look 100")
    assert (reveals(state, "pick Larder"), reveals(state, "done")) == (False, True)
    assert reveals(play(state, "pick Larder"), "pick Pantry")


def test_a_sample_keeps_the_card_that_its_seat_put_under_the_deck():
    state = priced(opened(crenel.load("ludwig", 3)))
    decks = [sample["bonus_deck"] for sample in samples(state, 1)]
    assert {deck[-2] for deck in decks} == {truth(state)["bonus_deck"][-2]}
    assert len({deck[-1] for deck in decks}) > 1


def test_a_sample_keeps_a_stack_that_was_looked_through_and_the_tile_picked():
    state, stack = sleepers()
    picked = min(stack)
    state = play(looking(state, 1), f"pick {picked}", "done")
    for sample in samples(state, 1):
        assert (sample["deck_tiles"], set(sample["stacks"]["100"])) == ([picked], stack - {picked})
    assert len({tuple(sample["stacks"]["100"]) for sample in samples(state, 1)}) > 1
    assert {sample["deck_tiles"][0] for sample in samples(state, 0)} - stack


def test_a_rivals_later_pick_comes_from_what_was_seen_and_an_earlier_one_does_not():
    state, stack = sleepers()
    first, second = sorted(stack)[:2]
    state = play(looking(state, 1), f"pick {first}", "done")
    state = play(looking(state, 2), f"pick {second}", "done")
    later = {sample["deck_tiles"][0] for sample in samples(state, 1)}
    assert len(later) > 1
    assert later <= stack - {first}
    assert not {sample["deck_tiles"][1] for sample in samples(state, 2)} & (stack - {first})


def test_in_a_sample_a_rival_knows_the_stack_that_it_is_looking_through():
    sample = looking(sleepers()[0], 1).sample(0, 3)
    assert crenel.Turn(sample).legal_moves == sample.legal_moves()
