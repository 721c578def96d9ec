"""The designers' services, and who may use the lab."""

from contextlib import suppress
from importlib.util import find_spec

from starlette.requests import HTTPConnection

from crenel.games import printable_games
from crenel.server.addresses import as_address
from crenel.server.errors import Refused
from crenel.server.lab.owners import LOCAL_OPERATOR, Designer
from crenel.server.lab.runs import PlaytestRunner
from crenel.server.lab.variant_store import VariantStore
from crenel.server.settings import Settings
from crenel.server.storage.database import database_url
from crenel.server.storage.store import Store
from crenel.server.storage.variants import folder_of

# A tunnel or proxy on this machine makes strangers look local, but for these.
FORWARDING = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-", "true-client-ip")
LIBRARIES = ("fpdf", "icu4py", "matplotlib", "pyarrow", "pypdfium2")


class LabService:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._lab = "off" if settings.public_url else settings.lab
        self._installed = all(find_spec(library) for library in LIBRARIES)
        self.printable = printable_games() if self._installed else ()
        self.variants = VariantStore(store, folder_of(database_url(settings.database)))
        self.runs = PlaytestRunner(store, settings.limits.lab_seconds)

    async def start(self) -> None:
        with suppress(Refused):  # the store has logged why
            await self.runs.clear_abandoned()
            await self.variants.import_files()

    def offers_lab(self, connection: HTTPConnection) -> bool:
        local = self._lab == "local" and _is_direct_and_local(connection)
        return self._installed and (local or self._lab == "everyone")

    def is_operator(self, connection: HTTPConnection) -> bool:
        return self.offers_lab(connection) and _is_direct_and_local(connection)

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
        return LOCAL_OPERATOR if local else Designer.remote(holder, client)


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
