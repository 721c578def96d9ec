"""The server. Its interface is `crenel serve` and `docs/http.md`; the Python here is private."""
