"""Starts the server process."""

import contextlib
import errno
import logging
import os
import socket
import sys
import threading
import webbrowser
from dataclasses import replace

import uvicorn

from crenel.bots.levels.registry import LEVELS, load_bot_class
from crenel.core.errors import BadSetup
from crenel.server.addresses import Addresses, as_address, trusted_proxies
from crenel.server.routes.services import Services
from crenel.server.routes.sockets import MESSAGE_BYTES
from crenel.server.settings import Limits, Settings
from crenel.server.startup.app import make_app
from crenel.server.storage.database import database_url, name_of, open_database
from crenel.server.storage.file_checks import file_checks
from crenel.util.quoting import quote

BACKLOG = 2048
LOOPBACK = "127.0.0.1,::1"
WINDOWS_LOOP = "crenel.server.startup.windows_loop:new_event_loop"


def run(settings: Settings, open_browser: bool) -> None:
    """Serves until interrupted. Raises CrenelError if it cannot start."""
    _check_bots(settings)
    url = database_url(settings.database)
    settings = replace(settings, limits=_fitted_to_open_files(settings.limits))
    with _listening(settings.host, settings.port) as listener:
        # Connections inherit this. Without it a small push may wait 40 ms for the one before.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        bound, port = listener.getsockname()[:2]
        addresses = Addresses(bound, port, settings.public_url, settings.allowed_hosts)
        engine = open_database(url, settings.limits.database_seconds)
        logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
        config = uvicorn.Config(
            make_app(Services(settings, addresses, engine)),
            loop=WINDOWS_LOOP if sys.platform == "win32" else "auto",
            forwarded_allow_ips=trusted_proxies(os.environ.get("FORWARDED_ALLOW_IPS", LOOPBACK)),
            log_config=None,
            access_log=False,
            server_header=False,
            backlog=BACKLOG,
            ws="websockets-sansio",
            ws_max_size=MESSAGE_BYTES,
            ws_per_message_deflate=False,  # its buffers cost about 50 kB a socket
            timeout_keep_alive=75,  # longer than proxies', or they would reuse a closing connection
            timeout_graceful_shutdown=5,
        )
        config.load()
        print(f"Crenel is at {addresses.local_url}")
        if addresses.share_url:
            print(f"Friends can join at {addresses.share_url}")
        print(f"Games are kept in {name_of(url)}. Press Ctrl-C to stop.", flush=True)
        if open_browser and has_display():
            page = (addresses.local_url,)
            threading.Thread(target=webbrowser.open, args=page, daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt), file_checks(engine):
            uvicorn.Server(config).run([listener])


def has_display() -> bool:
    """Without one, `webbrowser` would start a text browser in the server's own terminal."""
    if sys.platform in ("win32", "darwin"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def _check_bots(settings: Settings) -> None:
    for name, source in settings.bots.items():
        # A host could give this name before a level had it, and that bot keeps it.
        if name in ("me", "open", *LEVELS) and name != "skilled":
            raise BadSetup(f"the bot name {quote(name)} is taken")
        load_bot_class(source)


def _listening(host: str, port: int) -> socket.socket:
    host = str(as_address(host) or host)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadSetup(
                f"port {port} is in use, perhaps by another Crenel; choose another with --port"
            ) from None
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise BadSetup(f"cannot listen on {quote(host)}, port {port}: {cause}") from None


def _fitted_to_open_files(limits: Limits) -> Limits:
    """Raises the limit on open files, and keeps sockets well below it, or they drop unexplained."""
    if sys.platform == "win32":
        return limits
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # A player holds an HTTP connection beside the socket. macOS may refuse more than 10,240.
    for wanted in (2 * limits.sockets + 100, 10_240):
        wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft == resource.RLIM_INFINITY or wanted <= soft:
            break
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
            break
    if soft == resource.RLIM_INFINITY:
        return limits
    return replace(limits, sockets=max(1, min(limits.sockets, (soft - 100) // 2)))
