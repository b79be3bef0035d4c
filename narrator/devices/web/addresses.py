"""Where to listen, and what to tell phones. Finding out sends nothing and looks up no name."""

import ipaddress
import os
import re
import socket
import subprocess
import sys
from collections.abc import Iterable

import ifaddr

from narrator.core.errors import UserError

EVERYWHERE = "0.0.0.0"
DEFAULT_PORT = 8666
HOTSPOT_HOST = "192.168.4.1"  # the party box on its own Wi-Fi: scripts/install-pi

# Interfaces' names on Linux and macOS, then adapters' descriptions on Windows.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]|podman|tailscale|tap|u?tun|vboxnet|veth|virbr|vmenet|vmnet"
    r"|vnic|wg|zt)|virtual|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


def listen(bind: str, port: int) -> socket.socket:
    try:
        address = ipaddress.ip_address("127.0.0.1" if bind == "localhost" else bind.strip())
    except ValueError:
        raise UserError(f"--bind takes an IP address of this machine, not {bind[:40]!r}.") from None
    if not 0 <= port <= 65535:
        raise UserError(f"--port takes a number from 0 to 65535, not {port}.")
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    try:
        listener = socket.create_server((str(address), port), family=family)
    except OSError as error:
        raise UserError(
            f"Cannot serve phones on {address}, port {port}: {os.strerror(error.errno or 0)}. "
            "Choose another --port or --bind."
        ) from None
    # Inherited by each connection. Without it a small message can wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def reachable_host(bound: str) -> str:
    if not ipaddress.ip_address(bound).is_unspecified:
        return bound
    if ":" in bound:
        raise UserError("--bind takes one particular IPv6 address, not all of them.")
    return likeliest_host(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def local_name(host: str) -> str:
    """The name that Bonjour or Avahi gives this machine. Blank if no other could reach it."""
    name = _machine_name().partition(".")[0].lower()
    usable = re.fullmatch(r"[a-z0-9-]+", name) and name != "localhost"
    return f"{name}.local" if usable and not ipaddress.ip_address(host).is_loopback else ""


def _machine_name() -> str:
    if sys.platform != "darwin":
        return socket.gethostname()
    # A Mac's host name may be one that the router gave it. Bonjour has a name of its own.
    command = ["/usr/sbin/scutil", "--get", "LocalHostName"]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def likeliest_host(interfaces: Iterable[tuple[str, str]]) -> str:
    """The IPv4 address that is most likely to be on the Wi-Fi, from (interface, address) pairs."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, text = interface
        address = ipaddress.ip_address(text)
        return (
            address.is_loopback,
            address.is_link_local,
            bool(_VIRTUAL.search(name)),
            not _WIRELESS.search(name),
            text != HOTSPOT_HOST,
            not address.is_private,
            not text.startswith("192.168."),
        )

    return min(interfaces, key=unlikeliness, default=("", "127.0.0.1"))[1]
