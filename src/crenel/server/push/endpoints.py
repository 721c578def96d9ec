"""Where this server will post. A subscription's address comes from a visitor, so it is held to
the browsers' own push services, or anyone could have the server call into its network."""

import re
from base64 import urlsafe_b64decode

from cryptography.hazmat.primitives.asymmetric import ec

from crenel.server.errors import Refused

SERVICES = (
    r"fcm\.googleapis\.com",  # Chrome, and most browsers built on it
    r"jmt17\.google\.com",  # Chromium, and Chrome before its stable channel
    r"updates\.push\.services\.mozilla\.com",
    r"[a-z0-9-]+\.push\.apple\.com",
    r"[a-z0-9-]+\.notify\.windows\.com",  # Edge on Windows
)
# The whole text is matched, and not parsed, so that no two readers can disagree about its host.
ENDPOINT = re.compile(rf"(https://(?:{'|'.join(SERVICES)}))/[A-Za-z0-9._~%:/?&=+-]+")


def service_of(endpoint: str) -> str | None:
    """Its origin, if it is at a known push service."""
    match = ENDPOINT.fullmatch(endpoint)
    return match[1] if match else None


def check(endpoint: str, p256dh: str) -> None:
    if service_of(endpoint) is None:
        message = "endpoint: it must be an https address at a browser's known push service"
        raise Refused(422, "unknown_push_service", message)
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(
            ec.SECP256R1(), urlsafe_b64decode(p256dh + "=")
        )
    except ValueError:
        raise Refused(422, "bad_request", "keys.p256dh: it is not a P-256 public key") from None
