"""The designers' services, and who may use the lab."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.util import find_spec

from starlette.requests import HTTPConnection

from crenel.games import PRINTABLE
from crenel.server.addresses import as_address
from crenel.server.refused import Refused
from crenel.server.settings import Settings
from crenel.server.storage.database import database_url
from crenel.server.storage.store import Store
from crenel.server.storage.variants import folder_of
from crenel.server.workshop.owners import AT_THE_MACHINE, Designer
from crenel.server.workshop.runs import Runs
from crenel.server.workshop.shelf import Shelf

# A tunnel or proxy on this machine makes strangers look local, but for these.
FORWARDING = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-", "true-client-ip")
LIBRARIES = ("fpdf", "icu4py", "matplotlib", "pyarrow")


class Workshop:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._lab = "off" if settings.public_url else settings.lab
        self._installed = all(find_spec(library) for library in LIBRARIES)
        self.printable = PRINTABLE if self._installed else ()
        self.shelf = Shelf(store, folder_of(database_url(settings.database)))
        self.runs = Runs(store, settings.limits.lab_seconds)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        with suppress(Refused):  # the store has logged why
            await self.runs.clear_abandoned()
            await self.shelf.take_in_files()
        try:
            yield
        finally:
            await self.runs.close()

    def offers_lab(self, connection: HTTPConnection) -> bool:
        local = self._lab == "local" and _is_direct_and_local(connection)
        return self._installed and (local or self._lab == "everyone")

    def check_installed(self) -> None:
        if not self._installed:
            raise Refused(403, "no_extra", "Crenel was installed without its extra, crenel[lab]")

    def admit(self, connection: HTTPConnection, holder: str | None, client: str) -> Designer:
        """Who is asking, if the lab is open to them."""
        self.check_installed()
        if not self.offers_lab(connection):
            whom = "nobody on this server" if self._lab == "off" else "the server's own machine"
            raise Refused(403, "lab_closed", f"the lab is open to {whom}")
        local = _is_direct_and_local(connection)
        return AT_THE_MACHINE if local else Designer.visitor(holder, client)


def _is_direct_and_local(connection: HTTPConnection) -> bool:
    if any(name.startswith(FORWARDING) for name in connection.headers):
        return False
    client, host = connection.client, connection.url.hostname or ""
    return bool(client and _is_loopback(client.host)) and (
        host == "localhost" or _is_loopback(host)
    )


def _is_loopback(host: str) -> bool:
    address = as_address(host)
    return address is not None and address.is_loopback
