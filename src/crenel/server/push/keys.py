"""The key by which push services know this server (VAPID, RFC 8292)."""

import time
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode

# Apple asks that a token be renewed at most hourly, and none may last beyond a day.
TOKEN_SECONDS = 6 * 3600


def new_pem() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def contact_for(base_url: str) -> str:
    """Services want an address of the sender's. There is no email, so it is the site's own."""
    host = urlsplit(base_url).hostname or ""
    return f"https://{host if '.' in host and ':' not in host else 'localhost'}"


class SigningKey:
    def __init__(self, pem: str) -> None:
        self._vapid = Vapid.from_pem(pem.encode())
        self._vapid.conf["no-strict"] = True  # its own check refuses some real host names
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public: str = b64urlencode(point)
        self._tokens: dict[tuple[str, str], str] = {}
        self._renew_at = 0.0

    def authorization(self, service: str, contact: str) -> str:
        if time.time() > self._renew_at:
            self._tokens, self._renew_at = {}, time.time() + TOKEN_SECONDS
        if (service, contact) not in self._tokens:
            claims = {"aud": service, "sub": contact, "exp": int(self._renew_at) + TOKEN_SECONDS}
            self._tokens[service, contact] = self._vapid.sign(claims)["Authorization"]
        return self._tokens[service, contact]
