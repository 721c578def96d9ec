"""Several files as one."""

import io
import zipfile
from collections.abc import Mapping


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes, since no entry has a time."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            packed = name.endswith((".png", ".webp"))
            archive.writestr(entry, content, zipfile.ZIP_STORED if packed else zipfile.ZIP_DEFLATED)
    return out.getvalue()


def unzipped(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, limit: int, error: type[Exception], place: str
) -> bytes:
    """At most one byte more than `limit`, which is enough for `check_size` to refuse."""
    # zipfile unpacks the other methods without a bound.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise error(f"{place}: compress it with Deflate, the usual method")
    try:
        with archive.open(entry) as stream:
            return stream.read(limit + 1)
    except Exception:
        raise error(f"{place}: damaged, or locked by a password") from None
