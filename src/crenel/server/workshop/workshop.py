"""The designers' services, and who may use the lab."""

from importlib.util import find_spec
from pathlib import Path

from starlette.requests import HTTPConnection

from crenel.games import PRINTABLE
from crenel.server.addresses import as_address
from crenel.server.refused import Refused
from crenel.server.settings import Settings
from crenel.server.storage.database import database_url, sqlite_path
from crenel.server.workers import Workers
from crenel.server.workshop.runs import Runs
from crenel.server.workshop.shelf import Shelf

# A tunnel or proxy on this machine makes strangers look local, but for these.
FORWARDING = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-", "true-client-ip")
LIBRARIES = ("fpdf", "icu4py", "matplotlib", "pyarrow")


class Workshop:
    def __init__(self, settings: Settings) -> None:
        self._lab = "off" if settings.public_url else settings.lab
        self._installed = all(find_spec(library) for library in LIBRARIES)
        self.printable = PRINTABLE if self._installed else ()
        self.shelf = Shelf(_data_folder(settings) / "variants")
        self.runs = Runs(settings.limits.lab_seconds)
        self.printer = Workers(1)

    def offers_lab(self, connection: HTTPConnection) -> bool:
        local = self._lab == "local" and _is_direct_and_local(connection)
        return self._installed and (local or self._lab == "everyone")

    def check_installed(self) -> None:
        if not self._installed:
            raise Refused(403, "no_extra", "Crenel was installed without its extra, crenel[lab]")

    def check_lab(self, connection: HTTPConnection) -> None:
        self.check_installed()
        if not self.offers_lab(connection):
            whom = "nobody on this server" if self._lab == "off" else "the server's own machine"
            raise Refused(403, "lab_closed", f"the lab is open to {whom}")

    def close(self) -> None:
        self.runs.close()
        self.printer.close()


def _is_direct_and_local(connection: HTTPConnection) -> bool:
    if any(name.startswith(FORWARDING) for name in connection.headers):
        return False
    client, host = connection.client, connection.url.hostname or ""
    return bool(client and _is_loopback(client.host)) and (
        host == "localhost" or _is_loopback(host)
    )


def _is_loopback(host: str) -> bool:
    address = as_address(host)
    return address is not None and (getattr(address, "ipv4_mapped", None) or address).is_loopback


def _data_folder(settings: Settings) -> Path:
    """Beside the SQLite file; with PostgreSQL, where that file would be."""
    path = sqlite_path(database_url(settings.database)) or sqlite_path(database_url(None))
    assert path is not None
    return path.parent
