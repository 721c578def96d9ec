"""What the lab is told of designed cards."""

from crenel.core.internals import engine_of, position_of
from tests.games.ascension.decks import card, deck
from tests.games.ascension.tables import table
from tests.playing import play

DECK = deck(card("Lodge", "build 1", "each turn"), card("Moat", "block 2", "attacked"))


def test_a_structure_that_builds_takes_effect_only_if_its_offer_is_taken():
    def effects(*moves):
        state = play(table(["tower tower", "tower"], ["lodge"], components=DECK), *moves)
        fates = engine_of(state.game).playtest().fates(position_of(state))
        return [(name, seat) for stage, name, seat in fates if stage == "took_effect"]

    assert effects("pass", "tower") == [("lodge", 0), ("tower", 0)]
    assert effects("tower", "decline", "tower") == [("tower", 0), ("tower", 1)]


def test_a_seat_that_is_denied_a_reaction_declines():
    state = play(table(["thief", "moat"], components=DECK), "thief 1")
    adapter, position = engine_of(state.game).playtest(), position_of(state)
    (moat,) = adapter.uses(position, state.parse_move("react moat"))
    assert adapter.without(moat, position, state.legal_moves()) == [state.parse_move("decline")]
    assert not adapter.begins_turn(position)
