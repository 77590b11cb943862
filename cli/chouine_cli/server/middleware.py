"""What every request goes through: the choice of language, the Host check and the protective headers."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chouine.text.errors import ChouineError
from chouine.text.languages import LANGUAGES, speaking
from chouine_cli.server.access import Access
from chouine_cli.server.replies import error_reply

CONTENT_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_HEADERS = [
    (b"content-security-policy", CONTENT_POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-cache"),  # so that an upgrade never meets the scripts of the version before
]


class Doorway:
    def __init__(self, app: ASGIApp, access: Access, language: str) -> None:
        self._app = app
        self._access = access
        self._language = language

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        headers, app = Headers(scope=scope), self._app
        with speaking(preferred_language(headers.get("accept-language", "")) or self._language):
            try:
                self._access.check_host(headers)
            except ChouineError as error:
                app = error_reply(error)
            await app(scope, receive, send_protected)


def preferred_language(accept_language: str) -> str | None:
    best, best_weight = None, 0.0
    for item in accept_language.lower().replace(" ", "").split(","):
        tag, _separator, quality = item.partition(";q=")
        language = tag.partition("-")[0]
        try:
            weight = float(quality or 1)
        except ValueError:
            continue
        if language in LANGUAGES and weight > best_weight:
            best, best_weight = language, weight
    return best
