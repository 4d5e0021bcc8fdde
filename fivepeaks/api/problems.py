"""RFC 9457 errors: the one place where an exception becomes a reply."""

import logging
import math
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

import orjson
from django.core import exceptions as django_exceptions
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from rest_framework import exceptions

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
MAX_FIELD_ERRORS = 20


class Problem(Exception):
    """A refusal with a stable `code`. Services raise it; keyword arguments become members of the reply."""

    def __init__(
        self, status: int, code: str, detail: str, *, headers: dict[str, str] | None = None, **members: Any
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.headers = headers or {}
        self.members = members

    def response(self) -> HttpResponse:
        body = {
            "type": "about:blank",
            "title": HTTPStatus(self.status).phrase,
            "status": self.status,
            "code": self.code,
            "detail": str(self.detail),
            **self.members,
        }
        return HttpResponse(
            orjson.dumps(body), status=self.status, content_type=MEDIA_TYPE, headers=self.headers
        )


def invalid(field: str, message: str) -> Problem:
    return _invalid_fields([{"field": field, "message": str(message)}])


def not_found(detail: str = "") -> Problem:
    return Problem(404, "not_found", detail or _("There is nothing at this address."))


def unauthenticated(detail: str = "", code: str = "not_authenticated") -> Problem:
    detail = detail or _("Send a token in the header “Authorization: Bearer TOKEN”.")
    return Problem(401, code, detail, headers={"WWW-Authenticate": "Bearer"})


def too_large(limit: int) -> Problem:
    return Problem(413, "body_too_large", _("The body is larger than %(limit)d bytes.") % {"limit": limit})


def rate_limited(seconds: float) -> Problem:
    wait = max(1, math.ceil(seconds))
    detail = _("Too many requests. Try again in %(seconds)d s.") % {"seconds": wait}
    return Problem(429, "rate_limited", detail, headers={"Retry-After": str(wait)})


def unavailable(detail: str = "", code: str = "service_unavailable") -> Problem:
    detail = detail or _("The service is briefly unavailable. It is safe to send the request again.")
    return Problem(503, code, detail, headers={"Retry-After": "1"})


def server_error() -> Problem:
    return Problem(500, "server_error", _("Something went wrong on our side."))


def translate(error: BaseException | None) -> Problem | None:
    """The problem that an exception stands for, or None if it is a fault of ours."""
    match error:
        case Problem():
            return error
        case exceptions.ValidationError():
            return _invalid_fields(list(_field_errors(error.detail, ""))[:MAX_FIELD_ERRORS])
        case Http404() | exceptions.NotFound():
            return not_found()
        case exceptions.NotAuthenticated():
            return unauthenticated()
        case exceptions.AuthenticationFailed():
            return unauthenticated(str(error.detail), "invalid_token")
        case exceptions.APIException():
            return Problem(error.status_code, error.default_code, str(error.detail))
        case django_exceptions.PermissionDenied():
            return Problem(403, "forbidden", _("You may not do that."))
        case django_exceptions.DisallowedHost():
            return invalid("Host", _("This server does not answer to that host name."))
        case django_exceptions.TooManyFieldsSent():
            return invalid("query", _("There are too many parameters."))
        case django_exceptions.SuspiciousOperation() | django_exceptions.BadRequest():
            return invalid("request", _("The request is malformed."))
        case OperationalError() | InterfaceError():
            logger.warning("The database is unavailable: %s", error)
            return unavailable()
    return None


def exception_handler(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    problem = translate(error)
    return problem.response() if problem else None


def refusal_view(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    """Django's handler for 400, 403 and 404 outside DRF's views."""
    return (translate(exception) or invalid("request", _("The request is malformed."))).response()


def server_error_view(request: HttpRequest) -> HttpResponse:
    return server_error().response()


def _invalid_fields(errors: list[dict[str, str]]) -> Problem:
    detail = " ".join(f"{error['field']}: {error['message']}" for error in errors)
    return Problem(400, "invalid_request", detail, field=errors[0]["field"], errors=errors)


def _field_errors(detail: Any, path: str) -> Iterator[dict[str, str]]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            if key == "non_field_errors":
                yield from _field_errors(inner, path)
            elif isinstance(key, int):
                yield from _field_errors(inner, f"{path}[{key}]")
            else:
                yield from _field_errors(inner, f"{path}.{key}" if path else key)
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from _field_errors(inner, path if isinstance(inner, str) else f"{path}[{index}]")
    else:
        yield {"field": path or "body", "message": str(detail)}
