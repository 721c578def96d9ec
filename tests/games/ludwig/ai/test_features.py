import tomllib

from crenel.core.internals import engine_of, position_of
from crenel.games.ludwig.ai.features import Features
from tests.games.ludwig.scenes import scene


def test_each_fitted_weight_has_a_feature_with_a_name_of_its_own():
    state, names = scene(), []
    engine = engine_of(state.game)
    Features(position_of(state), engine.search().shares).row(0, names)
    for fitted in tomllib.loads(engine.weights_file.read_text(encoding="utf-8")).values():
        assert len(set(names)) == len(names) == len(fitted["linear"])
