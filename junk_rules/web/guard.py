"""Turns away requests that another site could have made through a guest's browser, and sets the pages' policy."""

import ipaddress
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = "; ".join(
    [
        "default-src 'none'",
        *(f"{sort}-src 'self'" for sort in ("script", "style", "img", "connect")),
        *(f"{name} 'none'" for name in ("base-uri", "form-action", "frame-ancestors")),
        "require-trusted-types-for 'script'",  # So no text can become markup, even by a slip in the page's own code.
    ]
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-cache",
}


def is_loopback(host: str) -> bool:
    address = _as_an_address(host)
    return address.is_loopback if address else host.lower() == "localhost"


def _as_an_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _host_in(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


class Site(NamedTuple):
    host: str  # that the server listens on
    url: str | None = None  # by which people reach it, if not by that

    def goes_by(self, host_header: str) -> bool:
        """Another site can point a name of its own at this server, but cannot make an address its own."""
        host = _host_in(f"//{host_header}")
        is_named = bool(host) and host in (self.host.lower(), _host_in(self.url or ""))
        return is_named or is_loopback(host) or (bool(_as_an_address(host)) and not is_loopback(self.host))

    def is_its_own(self, origin: str, host_header: str) -> bool:
        own = [f"http://{host_header}", f"https://{host_header}"]
        if self.url:
            scheme, place, *_ = urlsplit(self.url)
            own.append(f"{scheme}://{place.removesuffix(':443' if scheme == 'https' else ':80')}")
        return origin.lower() in map(str.lower, own)


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app, self._site = app, site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        objection = self._objection(Headers(scope=scope)) if scope["type"] != "lifespan" else None
        if objection is None:
            await self._app(scope, receive, send_with_policy if scope["type"] == "http" else send)
        elif scope["type"] == "http":
            await PlainTextResponse(objection, 403)(scope, receive, send_with_policy)
        else:
            await send({"type": "websocket.close"})

    def _objection(self, headers: Headers) -> str | None:
        """A browser sends an Origin with all that can change anything. A program need not."""
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._site.goes_by(host):
            return "This server does not go by that name. Whoever runs it can give the name with --url."
        if origin is not None and not self._site.is_its_own(origin, host):
            return "This server takes requests only from its own pages."
        return None
