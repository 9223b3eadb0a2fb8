"""Opens the server's listening socket, and chooses the address that goes in the players' links."""

from __future__ import annotations

import ipaddress
import re
import socket
from contextlib import suppress

import ifaddr

from boardkit import BoardkitError
from boardkit.apps.web.messages import MESSAGES
from boardkit.apps.web.settings import LOOPBACK, Address

_ALL_INTERFACES = "0.0.0.0"
_HOST_NAME_PATTERN = re.compile(r"[A-Za-z0-9]([A-Za-z0-9._-]{0,251}[A-Za-z0-9])?")
# This matches the network adapters of containers, virtual machines and VPNs, which a phone cannot reach.
_VIRTUAL_ADAPTER_PATTERN = re.compile(
    r"docker|podman|cni|br-|bridge\d{3}|(lx[cd]|incus|vir|mpqemu)br|veth|vmnet|vmenet|vnic|vbox|u?tun|tap|wg|zt|tailscale"
    r"|.*(virtual|vpn|vmware|zerotier)",
    re.IGNORECASE,
)


def own_names(address: Address) -> tuple[str, ...]:
    """The names, other than localhost, that a request may give as its Host."""
    own = socket.gethostname()
    return (address.name, own, f"{own.partition('.')[0]}.local") if address.lan else (address.name,)


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, sorted so that the one most likely to be on the home network comes first."""
    candidates = []
    for adapter in ifaddr.get_adapters():
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                text = str(address)
                virtual = _VIRTUAL_ADAPTER_PATTERN.match(adapter.nice_name) is not None
                candidates.append((virtual, not address.is_private, not text.startswith("192.168."), text))
    return [entry[-1] for entry in sorted(candidates)]


def listen(port: int, lan: bool, name: str | None, last_port: int = 0) -> tuple[socket.socket, Address]:
    """Binds the port. If any port will do, it tries `last_port` first, so that existing links keep working."""
    if last_port and not port:
        with suppress(BoardkitError):
            return listen(last_port, lan, name)
    if name is not None and not _HOST_NAME_PATTERN.fullmatch(name):
        raise BoardkitError(MESSAGES("address.form", name=name))
    name = name or next(iter(lan_addresses() if lan else [LOOPBACK]), None)
    if name is None:
        raise BoardkitError(MESSAGES("address.none"))
    try:
        listener = socket.create_server((_ALL_INTERFACES if lan else LOOPBACK, port))
    except OSError as error:
        # Trim the error's own text, because os.strerror does not know Windows' socket error numbers.
        cause = (error.strerror or str(error)).partition(" (while attempting")[0].rstrip(".")
        raise BoardkitError(MESSAGES("address.port", port=port, cause=cause)) from error
    # Disable Nagle's algorithm for all connections. It would delay a reply by 40 ms after a state message.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener, Address(listener.getsockname()[1], lan, name)
