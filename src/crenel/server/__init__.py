"""The server: HTTP and sockets, tables, storage and bot workers.

Its interface is `crenel serve` and the routes in `docs/http.md`; the Python here is private.
Workers import parts of this package, so this file imports nothing.
"""
