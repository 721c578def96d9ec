"""Which release of Crenel this is."""

from importlib.metadata import PackageNotFoundError, version


def release() -> str:
    try:
        return version("crenel")
    except PackageNotFoundError:  # run from the source, without installing
        return "unknown"
