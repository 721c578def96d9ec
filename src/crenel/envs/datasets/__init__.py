"""Reads what `crenel selfplay` writes. `docs/datasets.md` is the manual."""

from crenel.envs._extra import envs_extra

with envs_extra():
    from crenel.envs.datasets._dataset import Dataset, load
    from crenel.envs.datasets._manifest import BadDataset

__all__ = ["BadDataset", "Dataset", "load"]
