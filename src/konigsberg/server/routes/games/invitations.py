"""The links that invite a guest, with their QR codes."""

import asyncio
import re
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from konigsberg.server.addresses import network_urls
from konigsberg.server.params import SettingsParam
from konigsberg.server.routes.games.service import BearerParam, counted_client, service_of
from konigsberg.server.settings import Settings, is_loopback

router = APIRouter(tags=["online"])

Reach = Literal["public", "network", "loopback", "no-network"]
_LONGEST_ADDRESS = 500  # A QR code holds only so much.
_ORIGIN = re.compile(
    r"https?://([a-z][a-z0-9.-]{0,99}|\d+(?:\.\d+){3}|\[[0-9a-f:]+\])(?::\d{1,5})?"
)


class Reachable(BaseModel):
    reach: Reach = Field(
        description="Who can open a link: anyone who can open this page, devices on the server's "
        "network, or no other device, as the server listens on loopback or has no network."
    )


class Address(BaseModel):
    url: str
    qr: str = Field(description="The link's QR code, as a data: URL.")


class Hosting(Reachable):
    lobby: bool = Field(description="Whether games may be public.")
    same_machine: bool = Field(description="Whether the request came from the server's machine.")


class Invitation(Reachable):
    links: list[Address] = Field(description="The likeliest to work first.")


@router.get("/online")
async def hosting(request: Request, settings: SettingsParam) -> Hosting:
    """Whether other devices can reach this server. Refused with the cause if online play is off."""
    service_of(request)
    # A machine that calls its own network address is seen to come from that address.
    calls_itself = request.client is not None and request.client.host == request.url.hostname
    return Hosting(
        reach=_addresses(request, settings)[0],
        lobby=settings.lobby,
        same_machine=calls_itself or counted_client(request) is None,
    )


@router.get("/games/{game_id}/invitation")
async def invitation(
    game_id: str, bearer: BearerParam, request: Request, settings: SettingsParam
) -> Invitation:
    """The game's links. They hold no token, and opening one takes no seat."""
    game = await service_of(request).look(game_id)
    game.player(bearer.owner)
    return await invitation_to(f"online?game={game.id}", request, settings)


async def invitation_to(path: str, request: Request, settings: Settings) -> Invitation:
    """On a thread, since a QR code takes as long as several moves."""
    return await asyncio.to_thread(_invitation_to, path, request, settings)


def base_url(request: Request, settings: Settings) -> str:
    return _addresses(request, settings)[1][0]


def home_of(request: Request, settings: Settings) -> str | None:
    """The address of the browser's page, if that is a local one. Guests are shown it as a link."""
    origin = request.headers.get("origin", "")
    public = f"{settings.public_url}/".startswith(f"{origin}/")
    if public or not (found := _ORIGIN.fullmatch(origin)):
        return None
    return None if _reach_of(found[1].strip("[]")) == "public" else f"{origin}/"


def _invitation_to(path: str, request: Request, settings: Settings) -> Invitation:
    import segno

    reach, bases = _addresses(request, settings)
    urls = [base + path for base in bases]
    # Any mask can be read, and trying all eight takes three times as long.
    codes = [segno.make_qr(url, mask=2).svg_data_uri(light="#fff") for url in urls]
    links = [Address(url=url, qr=code) for url, code in zip(urls, codes, strict=True)]
    return Invitation(reach=reach, links=links)


def _addresses(request: Request, settings: Settings) -> tuple[Reach, list[str]]:
    if public := settings.public_url:
        return _reach_of(urlsplit(public).hostname or "") or "loopback", [f"{public}/"]
    asked = str(request.base_url)
    if len(asked) <= _LONGEST_ADDRESS and (reach := _reach_of(urlsplit(asked).hostname or "")):
        return reach, [asked]
    if urls := network_urls(settings):
        return "network", urls
    return "loopback" if settings.loopback else "no-network", [settings.local_url]


def _reach_of(host: str) -> Reach | None:
    """None for an address that means something only on this machine."""
    if is_loopback(host):
        return None
    try:
        address = ip_address(host)
    except ValueError:
        return "network" if host.endswith(".local") or "." not in host else "public"
    if address.is_unspecified:
        return None
    return "public" if address.is_global else "network"
