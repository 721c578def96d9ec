"""Routes by which a player's device asks for Web Push."""

from pydantic import Field

from crenel.server.answers import push as answers
from crenel.server.push import endpoints
from crenel.server.push.keys import contact_for
from crenel.server.routes import bodies
from crenel.server.routes.callers import Anyone, Member
from crenel.server.routes.routing import new_router
from crenel.server.routes.services import HEAVY
from crenel.server.storage.club import subscriptions
from crenel.server.wording import Language

router = new_router("push")


class SubscriptionKeys(bodies.Body):
    p256dh: str = Field(pattern="^[A-Za-z0-9_-]{87}=?$", description="65 bytes, in base64url")
    auth: str = Field(pattern="^[A-Za-z0-9_-]{22}(==)?$", description="16 bytes, in base64url")


class NewSubscription(bodies.Body):
    """A browser's `PushSubscription`, as JSON."""

    endpoint: str = Field(max_length=2000)
    keys: SubscriptionKeys
    expiration_time: float | None = Field(None, alias="expirationTime", description="Not used")
    language: Language | None = Field(None, description="By default the device's last, or `en`")


@router.get("/push")
async def get_push_key(caller: Anyone) -> answers.PushKey:
    return {"key": (await caller.services.notifier.sender.key()).public}


@router.post("/me/push")
async def start_push(body: NewSubscription, caller: Member) -> answers.PushStatus:
    """Has this device told of your turns. It replaces the device's earlier subscription."""
    services, device, keys = caller.services, caller.me.device, body.keys
    services.requests.spend(caller.client, HEAVY - 1)
    endpoints.check(body.endpoint, keys.p256dh)
    earlier = await services.store.query(subscriptions.of_device, device)
    language = body.language or (earlier.language if earlier else "en")
    # The page's own address is the public one, even where the operator has not given that.
    site = caller.request.headers.get("origin") or services.base_url(caller.request)
    new = device, body.endpoint, keys.p256dh, keys.auth, language, contact_for(site)
    await services.store.query(subscriptions.save, subscriptions.Subscription(*new))
    return {"subscribed": True}


@router.post("/me/push/stop")
async def stop_push(caller: Member) -> answers.PushStatus:
    await caller.services.store.query(subscriptions.remove, caller.me.device)
    return {"subscribed": False}
