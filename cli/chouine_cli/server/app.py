"""Puts the API, its documentation and the players' page together as one ASGI application."""

import mimetypes
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from chouine.protocol import OPS
from chouine.text.errors import ChouineError, quote
from chouine.text.languages import _, current_language
from chouine_cli.server.access import Access, foreign_page
from chouine_cli.server.api import Api
from chouine_cli.server.caps import Caps
from chouine_cli.server.manual import ASSETS, render_manual
from chouine_cli.server.middleware import Doorway
from chouine_cli.server.openapi import describe_api
from chouine_cli.server.replies import error_reply, json_reply
from chouine_page import PAGE

# Some systems register other types for these, and browsers then refuse the files.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class _Cors(CORSMiddleware):
    def preflight_response(self, request_headers: Headers) -> Response:
        """A refusal is the same as that of the request that would have followed."""
        response = super().preflight_response(request_headers)
        if response.status_code == HTTPStatus.OK:
            return response
        if not self.is_allowed_origin(request_headers["origin"]):
            return error_reply(foreign_page(request_headers["origin"]))
        message = _("a page may use only GET and POST, and add no header but Authorization and Content-Type")
        return error_reply(ChouineError("wrong_origin", message))


def create_app(api: Api, caps: Caps, access: Access) -> ASGIApp:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    description = describe_api(caps, needs_token=access.token is not None)
    manual = render_manual(description)
    routes = [
        *api.routes(),
        Route("/", lambda _request: FileResponse(PAGE / "index.html")),
        Mount("/static", StaticFiles(directory=PAGE)),
        Route("/openapi.json", lambda _request: json_reply(description)),
        Route("/docs", lambda _request: HTMLResponse(manual)),
        Mount("/docs/assets", StaticFiles(directory=ASSETS)),
    ]
    cors = Middleware(
        _Cors,
        allow_origins=access.origins,
        allow_methods=["GET", "POST"],
        allow_headers=["Authorization"],
        allow_private_network=True,
        expose_headers=["Retry-After"],
    )
    app = Starlette(routes=routes, middleware=[cors], exception_handlers={HTTPException: _refuse})
    return Doorway(app, access, current_language())


async def _refuse(request: Request, error: Exception) -> Response:
    """A wrong path or method gets an error of the same shape as every other."""
    path = quote(request.scope["path"])
    if isinstance(error, HTTPException) and error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        allowed = (error.headers or {}).get("Allow", "GET, HEAD")
        message = _("{path} takes only {methods}").format(path=path, methods=allowed)
        return error_reply(ChouineError("wrong_method", message), {"Allow": allowed})
    message = _("there is nothing at {path}; after /v1/ comes one of: {ops}").format(path=path, ops=", ".join(OPS))
    return error_reply(ChouineError("not_found", message))
