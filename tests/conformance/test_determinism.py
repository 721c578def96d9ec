import json
import os
import subprocess
import sys
from pathlib import Path

import crenel


def fingerprints(**settings):
    return subprocess.Popen(
        [sys.executable, "-m", "tests.conformance.fingerprints"],
        cwd=Path(__file__).parents[2],
        env={**os.environ, **settings},
        stdout=subprocess.PIPE,
    )


def test_results_depend_neither_on_the_hash_seed_nor_on_being_compiled():
    runs = [fingerprints(PYTHONHASHSEED="1"), fingerprints(PYTHONHASHSEED="2", CRENEL_PURE="1")]
    built, pure = (json.loads(run.communicate()[0]) for run in runs)
    assert (built["compiled"], pure["compiled"]) == (crenel._compiled.in_use(), False)
    assert built["prints"] == pure["prints"]
