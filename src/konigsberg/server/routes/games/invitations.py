"""The links that invite a guest, with their QR codes."""

from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from konigsberg.server.addresses import network_urls
from konigsberg.server.params import SettingsParam
from konigsberg.server.routes.games.service import TokenParam, hall_of
from konigsberg.server.settings import Settings, is_loopback

router = APIRouter(tags=["online"])

Reach = Literal["public", "network", "loopback", "no-network"]
_LONGEST_ADDRESS = 500  # A QR code holds only so much.


class Hosting(BaseModel):
    reach: Reach = Field(
        description="Who can open a link: anyone who can open this page, devices on the server's "
        "network, or no other device, as the server listens on loopback or has no network."
    )


class Link(BaseModel):
    url: str
    qr: str = Field(description="The link's QR code, as a data: URL.")


class Invitation(Hosting):
    links: list[Link] = Field(description="The likeliest to work first.")


@router.get("/online")
async def hosting(request: Request, settings: SettingsParam) -> Hosting:
    """Whether other devices can reach this server. Refused with the cause if online play is off."""
    hall_of(request)
    return Hosting(reach=_addresses(request, settings)[0])


@router.get("/games/{game_id}/invitation")
async def invitation(
    game_id: str, token: TokenParam, request: Request, settings: SettingsParam
) -> Invitation:
    """The game's links. They hold no token, and opening one takes no seat."""
    import segno

    table = await hall_of(request).look(game_id)
    table.player(token)
    reach, bases = _addresses(request, settings)
    urls = [f"{base}online?game={table.id}" for base in bases]
    links = [Link(url=url, qr=segno.make_qr(url).svg_data_uri(light="#fff")) for url in urls]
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
