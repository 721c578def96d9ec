"""Routes for becoming a player, signing in, and looking after one's account."""

from typing import Annotated

from fastapi import Path, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from crenel.server import texts
from crenel.server.answers import players as answers
from crenel.server.club import accounts
from crenel.server.club.identities import new_player_token
from crenel.server.club.passwords import LONGEST, wrong_password
from crenel.server.errors import Refused
from crenel.server.routes import bodies
from crenel.server.routes.callers import Caller, Member, PlayerCaller, Visitor
from crenel.server.routes.credentials import cookie_token, set_cookie
from crenel.server.routes.routing import REPEATABLE, new_router
from crenel.server.routes.services import HEAVY, PRINT_COST
from crenel.server.storage.club import codes, devices, ownership, players, profiles, sign_in
from crenel.server.tables.seating import holder_of, new_id
from crenel.util.json_data import JsonObject

router = new_router("players")
Password = Annotated[str, Field(max_length=LONGEST)]
Code = Annotated[str, Field(max_length=100, description="What follows the # of a link")]
DeviceId = Annotated[str, Path(alias="id", pattern="^[0-9a-f]{16}$")]
LABEL_LENGTH = 60


class FromDevice(bodies.Body):
    device: str = Field("", max_length=LABEL_LENGTH, description="What to list this device as")


class NewPlayer(FromDevice):
    name: str | None = Field(None, description="Without one, the player is a guest")
    password: Password | None = None
    invitation: Code | None = None


class SignIn(FromDevice):
    name: str
    password: Password


class LinkRequest(bodies.Body):
    code: Code


class SignInByLink(FromDevice, LinkRequest):
    pass


class Confirmation(bodies.Body):
    current_password: Password | None = Field(None, description="If you have one")


class AccountChange(Confirmation):
    name: str | None = None
    password: Password | None = None


@router.post("/players", status_code=201, openapi_extra=REPEATABLE)
async def create_player(body: NewPlayer, caller: Visitor, response: Response) -> answers.SignedIn:
    services, club = caller.services, caller.services.club
    name = None if body.name is None else _tidy_name(body.name, caller)
    _check_named(name, body.password)
    if club.sign_up == "invited" and body.invitation is None:
        raise Refused(403, "sign_up_closed", "only those with an invitation may become players")
    services.new_players.spend(caller.client)
    password = None if body.password is None else await club.passwords.hashed(body.password)
    player, (token, device) = new_id(caller.key), _new_device(caller, body)
    invitation = body.invitation if club.sign_up == "invited" else None
    await services.store.query(players.create, player, name, password, device, invitation)
    return await _signed_in(caller, response, player, token)


@router.post("/sessions", status_code=201, openapi_extra=REPEATABLE)
async def create_session(body: SignIn, caller: Visitor, response: Response) -> answers.SignedIn:
    """Signs a device in by name and password."""
    services, store = caller.services, caller.services.store
    services.sign_ins.spend(caller.client)
    row = await store.query(players.by_name, _tidy_name(body.name, caller))
    if row is None:
        raise wrong_password()
    await services.club.passwords.check(row.id, row.password, body.password)
    token, device = _new_device(caller, body)
    await store.query(sign_in.add_device, row.id, device, caller.limits.devices_per_player)
    return await _signed_in(caller, response, row.id, token)


@router.post("/links/check")
async def check_link(body: LinkRequest, caller: Visitor) -> answers.LinkPreview:
    """What a link would do. This does not use it up."""
    store = caller.services.store
    link = await store.query(codes.find, body.code)
    names = await store.query(players.names, [link.player] if link.player else [])
    return {"kind": link.kind, "name": names.get(link.player)}


@router.post("/links/use", status_code=201, openapi_extra=REPEATABLE)
async def use_link(body: SignInByLink, caller: Visitor, response: Response) -> answers.SignedIn:
    """Signs a device in by a link from another device, or from the operator."""
    services, (token, device) = caller.services, _new_device(caller, body)
    most = caller.limits.devices_per_player
    player = await services.store.query(sign_in.by_link, body.code, device, most)
    await services.club.identities.recheck()
    return await _signed_in(caller, response, player, token)


@router.get("/session")
async def get_session(caller: Visitor, response: Response) -> answers.Session:
    """Who you are, if anyone. It renews the page's cookie."""
    if caller.player and caller.token is None:
        set_cookie(caller.request, response, cookie_token(caller.request))
    me = caller.player and await _me(caller, caller.player)
    return {"player": me, "sign_up": caller.services.club.sign_up}


@router.get("/me")
async def get_me(caller: Member) -> answers.Me:
    return await _me(caller, caller.me)


@router.post("/me")
async def change_me(body: AccountChange, caller: Member) -> answers.Me:
    """Chooses or changes your name or password. What is left out stays."""
    services, me, changes = caller.services, caller.me, {}
    services.sign_ins.spend(caller.client)
    if body.name is not None:
        changes["name"] = _tidy_name(body.name, caller)
    if body.password is not None:
        _check_named(changes.get("name", me.name), body.password)
        await _confirm(caller, body)
        changes["password"] = await services.club.passwords.hashed(body.password)
    if changes:
        await services.store.query(sign_in.update, me.id, **changes)
        await services.club.identities.recheck()
    has_password = me.has_password or "password" in changes
    return await _me(
        caller, me._replace(name=changes.get("name", me.name), has_password=has_password)
    )


@router.post("/me/claims")
async def claim_seats(body: bodies.SummariesRequest, caller: Member) -> answers.Claimed:
    """Makes the seats that these tokens hold yours, unless they are someone's."""
    services, claimed = caller.services, []
    texts.check_length(len(body.tables), caller.limits, "tables_per_summary", "too many tables")
    services.requests.spend(caller.client, HEAVY * len(body.tables))
    for each in body.tables:
        holder = holder_of(each.token or "")
        if await services.store.query(ownership.claim, each.id, holder, caller.me.id):
            claimed.append(each.id)
    return {"tables": claimed}


@router.get("/me/devices")
async def list_devices(caller: Member) -> answers.Devices:
    me = caller.me
    return {"devices": await caller.services.store.query(devices.of_player, me.id, me.device)}


@router.post("/me/devices/link", status_code=201)
async def link_device(caller: Member) -> answers.DeviceLink:
    """A link that signs one more device in. It works once, and ends any earlier one."""
    services, seconds = caller.services, caller.limits.link_seconds
    code = await services.store.query(codes.issue, "device", caller.me.id, seconds)
    url = codes.link(services.base_url(caller.request), code)
    return {"url": url, "code": code, "seconds": seconds}


@router.post("/me/devices/{id}/sign-out")
async def sign_device_out(device: DeviceId, caller: Member, response: Response) -> answers.Devices:
    await caller.services.store.query(sign_in.sign_out, caller.me.id, device)
    await caller.services.club.identities.recheck()
    if caller.token is None and caller.me.device.startswith(device):
        set_cookie(caller.request, response, None)
    return await list_devices(caller)


@router.get("/me/data", response_model=JsonObject)
async def download_data(caller: Member) -> Response:
    """All that is stored about you, with the records of your finished games."""
    caller.services.requests.spend(caller.client, PRINT_COST)
    pieces = accounts.download(caller.services.store, caller.me.id)
    headers = {"content-disposition": 'attachment; filename="crenel-player.json"'}
    return StreamingResponse(pieces, headers=headers, media_type="application/json")


@router.post("/me/delete")
async def delete_me(body: Confirmation, caller: Member, response: Response) -> answers.Session:
    """Gives up your unfinished games, and leaves them all under no name. There is no way back."""
    services = caller.services
    await _confirm(caller, body)
    await services.store.query(ownership.begin_deleting, caller.me.id)
    await services.club.identities.recheck()
    await accounts.finish_deleting(services.store, caller.me.id)
    services.sync.sweep.hurry()
    set_cookie(caller.request, response, None)
    return {"player": None, "sign_up": services.club.sign_up}


async def _me(caller: Caller, me: devices.Identity) -> answers.Me:
    store = caller.services.store
    await store.query(devices.note_seen, me.device)
    ratings = (await store.query(profiles.ratings_of, [me.id]))[me.id]
    return {
        "id": me.id,
        "name": me.name,
        "ratings": ratings,
        "has_password": me.has_password,
        "suggested": await store.query(profiles.suggested_bots, me.id),
    }


def _new_device(caller: Caller, body: FromDevice) -> tuple[str, devices.NewDevice]:
    token = new_player_token(caller.key)
    return token, devices.NewDevice(holder_of(token), texts.one_line(body.device))


async def _signed_in(
    caller: Caller, response: Response, player: str, token: str
) -> answers.SignedIn:
    guest = caller.player
    if guest and guest.name is None and guest.id != player:
        await accounts.adopt_guest(caller.services.store, guest.id, player)
    set_cookie(caller.request, response, token)
    return {"id": player, "token": token}


async def _confirm(caller: PlayerCaller, body: Confirmation) -> None:
    """So that a device left unattended is not enough to take or destroy an account."""
    row = await caller.services.store.query(players.by_id, caller.me.id)
    if row.password is not None:
        if body.current_password is None:
            raise wrong_password()
        await caller.services.club.passwords.check(row.id, row.password, body.current_password)


def _tidy_name(name: str, caller: Caller) -> str:
    return texts.tidy_name(name, caller.limits) or ""


def _check_named(name: str | None, password: str | None) -> None:
    if name is None and password is not None:
        raise Refused(422, "bad_request", "name: a password needs one", code="empty_name")
