"""Which address of this computer another device can reach."""

import socket
from ipaddress import ip_address

# Reserved for documentation. Aiming a datagram socket at it sends nothing, and picks a route.
_ELSEWHERE = ("198.51.100.1", 9)


def is_local(host: str) -> bool:
    """Whether a name or an address means "this computer" to whoever uses it."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def network_address(listening_on: str) -> str | None:
    """None when the server listens on this computer only, or the computer is on no network."""
    if not ip_address(listening_on).is_unspecified:
        return None if is_local(listening_on) else listening_on
    family, elsewhere = socket.AF_INET, _ELSEWHERE
    if ":" in listening_on:
        family, elsewhere = socket.AF_INET6, ("2001:db8::1", 9)
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect(elsewhere)
            address: str = probe.getsockname()[0]
    except OSError:
        return None
    return None if is_local(address) else address


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
