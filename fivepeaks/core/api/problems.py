"""RFC 9457 errors: the one place where an exception becomes a reply."""

import logging
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

import orjson
from django.core import exceptions as django_exceptions
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from rest_framework import exceptions

from fivepeaks.core import errors
from fivepeaks.core.db import space

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
MAX_FIELD_ERRORS = 20

_STATUSES = {
    errors.Invalid: 400,
    errors.Unauthenticated: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.Unprocessable: 422,
    errors.RateLimited: 429,
    errors.Unavailable: 503,
}


class Problem(Exception):
    """An error as HTTP tells it. Keyword arguments become members of the reply."""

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


def too_large(limit: int) -> Problem:
    return Problem(413, "body_too_large", _("The body is larger than %(limit)d bytes.") % {"limit": limit})


def head_too_large(size: int, count: int) -> Problem:
    detail = _("The address and the headers may take %(size)d bytes, in at most %(count)d headers.")
    detail %= {"size": size, "count": count}
    return Problem(431, "headers_too_large", detail)


def too_slow() -> Problem:
    return Problem(408, "request_timeout", _("The request took too long to arrive."))


def busy() -> Problem:
    return of(errors.Unavailable(_("The service is busy. Nothing was done, so send the request again.")))


def revoked() -> Problem:
    return of(errors.Unauthenticated(_("The token is no longer valid."), "invalid_token"))


def malformed() -> Problem:
    return of(errors.Invalid("request", _("The request is malformed.")))


def server_error() -> Problem:
    return Problem(500, "server_error", _("Something went wrong on our side."))


def of(refusal: errors.Refusal) -> Problem:
    status = next(status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    headers = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}.get(status)
    if isinstance(refusal, errors.RateLimited):
        headers = {"Retry-After": str(refusal.seconds)}
    return Problem(status, refusal.code, refusal.detail, headers=headers, **refusal.facts)


def translate(error: BaseException | None) -> Problem | None:
    """The problem that an exception stands for, or None if it is a fault of ours."""
    match error:
        case Problem():
            return error
        case errors.Refusal():
            return of(error)
        case exceptions.ValidationError():
            return _invalid_fields(list(_field_errors(error.detail, ""))[:MAX_FIELD_ERRORS])
        case Http404() | exceptions.NotFound():
            return of(errors.NotFound())
        case exceptions.NotAuthenticated():
            return of(errors.Unauthenticated())
        case exceptions.AuthenticationFailed():
            return of(errors.Unauthenticated(str(error.detail), "invalid_token"))
        case exceptions.APIException():
            return Problem(error.status_code, error.default_code, str(error.detail))
        case django_exceptions.PermissionDenied():
            return Problem(403, "forbidden", _("You may not do that."))
        case django_exceptions.DisallowedHost():
            return of(errors.Invalid("Host", _("This server does not answer to that host name.")))
        case django_exceptions.TooManyFieldsSent():
            return of(errors.Invalid("query", _("There are too many parameters.")))
        case django_exceptions.SuspiciousOperation() | django_exceptions.BadRequest():
            return malformed()
        case OperationalError() | InterfaceError():
            logger.warning("The database is unavailable: %s", error)
            space.note(error)
            return of(errors.Unavailable())
    return None


def exception_handler(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    problem = translate(error)
    return problem.response() if problem else None


def refusal_view(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    """Django's handler for 400, 403 and 404 outside DRF's views."""
    return (translate(exception) or malformed()).response()


def server_error_view(request: HttpRequest) -> HttpResponse:
    return server_error().response()


def _invalid_fields(wrong: list[dict[str, str]]) -> Problem:
    detail = " ".join(f"{error['field']}: {error['message']}" for error in wrong)
    return Problem(400, "invalid_request", detail, field=wrong[0]["field"], errors=wrong)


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
