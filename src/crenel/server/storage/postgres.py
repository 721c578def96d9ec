"""PostgreSQL's addresses and connections."""

import contextlib
import math
import re

import sqlalchemy as sa

# A URL, or libpq's `host=... dbname=...`.
ADDRESS = re.compile(r"postgres(?:ql)?(?:\+\w+)?://|(?=(?:host|hostaddr|dbname|user|service)\s*=)")
DRIVER = "postgresql+psycopg"
DAMAGED = ("XX001", "XX002")  # the SQLSTATEs of corrupt data and of a corrupt index


def url_from(text: str) -> sa.URL:
    """Raises ValueError. SQLAlchemy reads passwords that libpq cannot, so it has the first try."""
    with contextlib.suppress(sa.exc.ArgumentError, ValueError):
        url = sa.make_url(text)
        hosts = [url.host or "", *url.normalized_query.get("host", ())]
        if not re.search("[,%/]", hosts[0]) and "," not in "".join(hosts):
            return url.set(drivername=DRIVER)
    conninfo = re.sub(r"^[\w+]+://", "postgresql://", text)
    _parameters(conninfo)
    return sa.URL.create(DRIVER, query={"conninfo": conninfo})


def name_of(url: sa.URL) -> str:
    """Without the password, wherever that was given."""
    given = _all_parameters(url)
    shown = {name: given[name] for name in ("host", "port", "dbname", "user") if given.get(name)}
    if url.host or not shown:
        return str(url.set(drivername="postgresql", query={}))
    return "PostgreSQL at " + " ".join(f"{name}={value}" for name, value in shown.items())


def engine(url: sa.URL, seconds: float, pool_size: int) -> sa.Engine:
    wait = max(2, math.ceil(seconds / 2))
    # Without these, a database that vanishes holds a thread for a quarter of an hour.
    patience = {
        "connect_timeout": wait,
        "keepalives_idle": wait,
        "keepalives_interval": wait,
        "keepalives_count": 2,
        "tcp_user_timeout": 2000 * wait,
        "application_name": "crenel",
    }
    given = _all_parameters(url)
    return sa.create_engine(
        url,
        hide_parameters=True,
        pool_pre_ping=True,
        pool_size=pool_size,
        client_encoding="utf8",  # or else psycopg reads a SQL_ASCII database's text as bytes
        connect_args={name: value for name, value in patience.items() if name not in given},
    )


def _all_parameters(url: sa.URL) -> dict[str, object]:
    query = {name: ",".join(values) for name, values in url.normalized_query.items()}
    named = url.translate_connect_args(username="user", database="dbname")
    return {**_parameters(query.get("conninfo", "")), **named, **query}


def _parameters(conninfo: str) -> dict[str, object]:
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict

    try:
        return dict(conninfo_to_dict(conninfo))
    except ProgrammingError:
        raise ValueError("libpq cannot read it") from None
