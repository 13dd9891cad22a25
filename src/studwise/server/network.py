"""Where the table listens, and the addresses at which people find it."""

import errno
import socket
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from studwise.errors import Malformed, Refused

EVERYWHERE = "0.0.0.0"
USUAL_PORT = 8642
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "hyper-v",
    "bridge",
    "utun",
    "tun",
    "wg",
)


def listen(host: str, port: int | None) -> socket.socket:
    """On the port that was asked for; or else on the usual one, or the next that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(USUAL_PORT, USUAL_PORT + 20) if port is None else [port]
    for candidate in ports:
        try:
            bound = socket.create_server((host, candidate), family=family)
        except OSError as error:
            reserved = port is None and isinstance(error, PermissionError)  # Windows sets whole ranges aside.
            if error.errno != errno.EADDRINUSE and not reserved:
                raise Refused(f"Cannot listen on {host}, port {candidate}: {error.strerror}") from None
        else:
            # asyncio stops small messages from being held back only on a socket that says that it is TCP.
            return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())
    raise Refused(f"Port {ports[0]} is in use by another program; choose another with --port")


def home_addresses() -> list[str]:
    """This computer's addresses, with the likeliest to be on the home network first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                found.append((virtual, not address.is_private, -address.packed[0], str(address)))
    return [address for *_, address in sorted(found)]


def is_everywhere(host: str) -> bool:
    return host in (EVERYWHERE, "::", "")


def is_private_to_this_computer(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def public_address(url: str) -> str:
    """With the final slash that relative addresses need.

    >>> public_address("https://example.org/bricks")
    'https://example.org/bricks/'
    """
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise Malformed(
            f"--public-url {url[:100]!r} is not a plain address, like https://example.org/bricks/"
        )
    return parts.geturl().rstrip("/") + "/"
