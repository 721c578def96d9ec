"""Hands a notification to a push service (RFC 8030), encrypted for its device (RFC 8291).

This is slow to import, so it is loaded when there is first something to send.
"""

import asyncio
import logging
from enum import Enum, auto
from hashlib import sha256

import aiohttp
from pydantic_core import to_json
from pywebpush import WebPusher
from yarl import URL

from crenel.server.answers.push import Notification
from crenel.server.push import endpoints
from crenel.server.push.keys import SigningKey
from crenel.server.storage.club.subscriptions import Subscription

log = logging.getLogger("crenel")
ENCODING = "aes128gcm"


class Verdict(Enum):
    DONE = auto()
    GONE = auto()  # the subscription is no more
    TRY_AGAIN = auto()


async def post(
    key: SigningKey, to: Subscription, notification: Notification, lifetime: int, seconds: float
) -> Verdict:
    """The library would post it too, but would follow a redirect."""
    service = endpoints.service_of(to.endpoint)
    if service is None:
        return Verdict.GONE
    pusher = WebPusher({"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}})
    encrypted = await asyncio.to_thread(pusher.encode, to_json(notification), ENCODING)
    headers = {
        "authorization": key.authorization(service, to.contact),
        "content-encoding": ENCODING,
        "ttl": str(lifetime),
        "urgency": "high",
        # A phone that was off gets only a table's latest. The service is not told which table.
        "topic": sha256((to.auth + notification["path"]).encode()).hexdigest()[:32],
    }
    try:
        async with aiohttp.request(
            "POST",
            URL(to.endpoint, encoded=True),
            data=encrypted["body"],
            headers=headers,
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(seconds),
        ) as response:
            status = response.status
    except (aiohttp.ClientError, TimeoutError) as error:
        # Not the error's text, which may hold the endpoint.
        log.warning("the push service %s did not answer: %s", service, type(error).__name__)
        return Verdict.TRY_AGAIN
    if status in (404, 410):
        return Verdict.GONE
    if status >= 300:
        log.warning("the push service %s refused a notification with %d", service, status)
    return Verdict.TRY_AGAIN if status == 429 or status >= 500 else Verdict.DONE
