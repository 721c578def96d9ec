"""The conformance suite, on random decks of the whole card language."""

import inspect
import pickle
import random
from functools import partial
from types import SimpleNamespace

from hypothesis import HealthCheck, Phase, given, note, seed, settings
from hypothesis import strategies as st

from crenel.bots.search.weights import evaluator_of
from crenel.core.adapters.terminal import Choice
from crenel.core.internals import engine_of, position_of
from crenel.envs._observing import observation_of
from crenel.games.rules_pages import rules_markdown
from crenel.util.text import plain
from tests.conformance import test_play, test_records, test_secrets, test_types
from tests.games.ascension import kit
from tests.games.ascension.decks import random_games
from tests.playing import decisions

DECKS = 40
CHECKS = [
    check
    for module in (test_play, test_records, test_secrets, test_types)
    for name, check in vars(module).items()
    if name.startswith("test_")
]


def check_conformance(game, bot, number):
    state, rng = game.new(number), random.Random(number)
    states = [*(state.copy() for _ in decisions(state, bot, number)), state]
    # Decisions within a card are the new ground, and one of each kind is always looked at.
    within = {
        (view["step"], len(view["tasks"])): each
        for each in states
        if (view := each.view(None))["tasks"]
    }
    fixtures = {
        "case": SimpleNamespace(game="ascension", players=game.players, bot=bot, kit=kit),
        "states": states,
        "some_states": [states[0], *within.values(), rng.choice(states[:-1]), states[-1]],
        "rng": rng,
        "clone": lambda state: pickle.loads(pickle.dumps(state)),
    }
    for check in CHECKS:
        check(**{name: fixtures[name] for name in inspect.signature(check).parameters})
    return states, fixtures["some_states"]


def check_adapters(game, states, some_states):
    engine = engine_of(game)
    board = engine.terminal(0)
    silent = {event["kind"] for event in states[-1].events(0) if not board.tell(event)}
    assert silent <= {"deal", "turn", "decline"}
    assert len(states) <= engine.observation().most_moves()
    fates = engine.playtest().fates(position_of(states[-1]))
    assert {card for _, card, _ in fates} <= kit.deck_of(game).keys()
    for state in some_states[:-1]:
        legal, view = state.legal_moves(), state.view(state.seat)
        assert plain(board.draw(view))
        assert board.question(view)
        menu = board.menu([Choice(m, state.move_text(m), state.describe(m)) for m in legal])
        assert all(isinstance(board.note(choice.data), str) for choice in menu.listed)
        assert list(observation_of(state, state.seat)["action_mask"].nonzero()[0]) == legal
        allowed = [m for m in range(game.move_count) if position_of(state).refusal(m) is None]
        assert allowed == legal
        # A bot's glance must not depend on a secret either.
        twin = position_of(state.sample(state.seat, 1))
        logits = partial(evaluator_of(game).logits, moves=legal)
        assert list(logits(twin)) == list(logits(position_of(state)))
    for language in ("en", "ja"):
        assert "| Card 0 |" in rules_markdown(game, language)


def test_a_random_deck_conforms(request):
    @seed(request.config.getoption("seed_offset"))
    @settings(
        max_examples=DECKS,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(random_games(), st.sampled_from(["random", "easy"]), st.integers(0, 2**32))
    def conforms(game, bot, number):
        note(game.components)
        check_adapters(game, *check_conformance(game, bot, number))

    conforms()
