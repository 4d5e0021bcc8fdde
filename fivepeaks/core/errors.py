"""Refusals, in the language of the game and not of HTTP. `api.problems` turns them into replies."""

from typing import Any

from django.utils.translation import gettext as _


class Refusal(Exception):
    """A stable `code`, the cause in words for a person, and further facts by name."""

    def __init__(self, code: str, detail: str, **facts: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.facts = facts


class Invalid(Refusal):
    """One field of what was asked is wrong."""

    def __init__(self, field: str, message: str) -> None:
        errors = [{"field": field, "message": str(message)}]
        super().__init__("invalid_request", f"{field}: {message}", field=field, errors=errors)


class Unauthenticated(Refusal):
    """It is not known who asks."""

    def __init__(self, detail: str = "", code: str = "not_authenticated") -> None:
        super().__init__(code, detail or _("Send a token in the header “Authorization: Bearer TOKEN”."))


class Forbidden(Refusal):
    """This person may not."""


class NotFound(Refusal):
    def __init__(self, detail: str = "") -> None:
        super().__init__("not_found", detail or _("There is nothing at this address."))


class Conflict(Refusal):
    """Not as things stand."""


class Unprocessable(Refusal):
    """Well formed, but against the rules."""


class KeyReused(Unprocessable):
    def __init__(self) -> None:
        super().__init__("idempotency_key_reused", _("This Idempotency-Key was used for another request."))


class RateLimited(Refusal):
    def __init__(self, seconds: int, detail: str = "", code: str = "rate_limited") -> None:
        detail = detail or _("Too many requests. Try again in %(seconds)d s.") % {"seconds": seconds}
        super().__init__(code, detail)
        self.seconds = seconds


class Unavailable(Refusal):
    """The fault is ours, and brief."""

    def __init__(self, detail: str = "", code: str = "service_unavailable") -> None:
        detail = detail or _("The service is briefly unavailable. It is safe to send the request again.")
        super().__init__(code, detail)
