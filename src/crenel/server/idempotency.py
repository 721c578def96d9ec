"""The `Idempotency-Key` header, which makes a request safe to send again.

No answer is stored. A new id or token is worked out from the key, so any process gives the same
one again, and the database holds nothing from which a token could be had.
"""

import hmac
import json
import re
from base64 import urlsafe_b64encode
from typing import NamedTuple

from crenel.server.errors import Refused

# The key is as good as the token that it makes, so one that is short enough to guess is refused.
KEY_PATTERN = r'^"?([!#-~]{20,255})"?$'


class Receipt(NamedTuple):
    """What is stored of a request. Neither part leads back to its key."""

    digest: str
    fingerprint: str


class RequestKey:
    """Bound to a path and a token, so that under any other it is another key."""

    def __init__(self, header: str, path: str, token: str | None, body: object) -> None:
        match = re.match(KEY_PATTERN, header)
        if match is None:
            message = "Idempotency-Key must be 20 to 255 random ASCII characters, such as a UUID"
            raise Refused(400, "bad_key", message)
        self._secret = hmac.digest(match[1].encode(), json.dumps([path, token]).encode(), "sha256")
        fingerprint = self.derive(f"body {json.dumps(body, sort_keys=True)}")
        self.receipt = Receipt(self.derive("receipt")[:16], fingerprint[:16])

    def derive(self, purpose: str) -> str:
        """32 URL-safe characters, which only the key's sender can work out."""
        digest = hmac.digest(self._secret, purpose.encode(), "sha256")
        return urlsafe_b64encode(digest[:24]).decode()

    def check(self, fingerprint: str | None) -> None:
        """Refuses a repeat whose body is not the one that was stored with the key."""
        if fingerprint != self.receipt.fingerprint:
            raise key_reused()


def key_reused() -> Refused:
    return Refused(422, "key_reused", "that Idempotency-Key was used with another body")
