"""The games in batches, and for PettingZoo, Gymnasium and OpenSpiel.

`docs/environments.md` is the manual.
"""

from crenel.envs._extra import envs_extra

with envs_extra():
    from crenel.envs._observing import observe, unpack

__all__ = ["observe", "unpack"]
