"""This machine's addresses on its networks, read from its interfaces. Nothing is contacted."""

import socket
import sys
from dataclasses import replace
from ipaddress import ip_address

from konigsberg.server.settings import Settings

_MOST = 6
# Containers, virtual machines and tunnels: a friend's phone is seldom on one of these.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt")


def network_urls(settings: Settings) -> list[str]:
    """The page's addresses for other devices, the likeliest to work first."""
    if settings.loopback:
        return []
    if settings.host not in ("0.0.0.0", "", "::"):
        return [settings.local_url]
    families = [socket.AF_INET]
    if settings.host == "::":  # It takes IPv4 too, but not on Windows.
        families = [socket.AF_INET6] if sys.platform == "win32" else [*families, socket.AF_INET6]
    return [replace(settings, host=host).local_url for host in _own_addresses(families)[:_MOST]]


def _own_addresses(families: list[socket.AddressFamily]) -> list[str]:
    import psutil

    try:
        states, interfaces = psutil.net_if_stats(), psutil.net_if_addrs()
    except OSError:  # Android, for one, does not tell.
        return []
    ranked = []
    for name, entries in interfaces.items():
        if name in states and not states[name].isup:
            continue
        unlikely = name.lower().startswith(_VIRTUAL + _TUNNELS)
        for entry in entries:
            if entry.family in families:
                address = ip_address(entry.address)
                if not (address.is_loopback or address.is_link_local):
                    at_home = entry.address.startswith("192.168.")
                    ranked.append((unlikely, address.version, not at_home, entry.address))
    return [address for *_, address in sorted(ranked)]
