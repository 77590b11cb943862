"""Who may call: the Host header, the page that a browser is calling from, and the bearer token."""

import hmac
import ipaddress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from starlette.datastructures import Headers

from chouine.text.errors import ChouineError, InvalidInputError, quote
from chouine.text.languages import _

ANY = "*"
FILE_ORIGIN = "null"  # what a browser sends for a page opened from a file
_DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True, slots=True, kw_only=True)
class Access:
    hosts: frozenset[str] = frozenset()  # besides loopback
    any_address: bool = False  # whether a Host that is an IP address will do
    origins: tuple[str, ...] = ()
    token: str | None = field(default=None, repr=False)

    def check_host(self, headers: Headers) -> None:
        """A site whose name has been pointed at this machine would otherwise count as the server's own page."""
        host = headers.get("host", "")
        name = host_name(host)
        if name is not None and (is_loopback(name) or name in self.hosts or (self.any_address and _is_address(name))):
            return
        if ANY not in self.hosts:
            message = _("this server does not answer to the name {host}; start it with --allow-host to add one")
            raise ChouineError("wrong_host", message.format(host=quote(host)))

    def check_origin(self, headers: Headers) -> None:
        """CORS only keeps a foreign page from reading the reply. This keeps it from ordering the work."""
        origin = headers.get("origin")
        if origin is None or origin in self.origins or ANY in self.origins:
            return
        if origin.partition("://")[2] != headers.get("host") and headers.get("sec-fetch-site") != "same-origin":
            raise foreign_page(origin)

    def check_token(self, headers: Headers) -> None:
        if self.token is None:
            return
        scheme, _space, given = headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not hmac.compare_digest(given.strip().encode(), self.token.encode()):
            raise ChouineError("unauthorised", _("this server needs its token, as `Authorization: Bearer TOKEN`"))


def foreign_page(origin: str) -> ChouineError:
    message = _("pages from {origin} may not call this server; start it with --cors to let them")
    return ChouineError("wrong_origin", message.format(origin=quote(origin)))


def host_name(host: str) -> str | None:
    """The name in a Host header, without its port or brackets; None if the header holds anything more."""
    try:
        parts = urlsplit(f"//{host}")
        _port = parts.port  # raises unless it is a number
    except ValueError:
        return None
    return parts.hostname if parts.netloc == host and parts.username is None else None


def is_loopback(name: str) -> bool:
    return name == "localhost" or (_is_address(name) and ipaddress.ip_address(name).is_loopback)


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def read_host(text: str) -> str:
    name = text if text == ANY else host_name(text.strip())
    if name is None or (ANY in name and name != ANY):
        message = _("{value} is not a host name such as chouine.example.org, or *").format(value=quote(text))
        raise InvalidInputError("wrong_host", message, "--allow-host")
    return name


def read_origin(text: str) -> str:
    """As browsers write it, from an address that may have been pasted from one."""
    origin = text.strip().lower()
    if origin == ANY:
        return origin
    scheme, separator, rest = origin.partition("://")
    if origin in (FILE_ORIGIN, "file") or scheme == "file":
        return FILE_ORIGIN
    host = rest.partition("/")[0]
    if not (scheme and separator) or ANY in host or host_name(host) is None:
        message = _("{value} is not an origin such as http://localhost:5173, null for files, or *")
        raise InvalidInputError("wrong_origin", message.format(value=quote(text)), "--cors")
    return f"{scheme}://{host.removesuffix(f':{_DEFAULT_PORTS.get(scheme)}')}"
