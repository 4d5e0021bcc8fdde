"""Views that take far longer than a move. They run one at a time, on a thread that callers take in turn."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse

View = TypeVar("View", bound=Callable[..., Any])

#: The gateway sets this in the scope of a request that is on an ordinary thread.
ORDINARY = "fivepeaks.ordinary"


def costly(view: View) -> View:
    """Mark an `ApiView`'s handler, or a function view for all but GET and HEAD."""
    view.is_costly = True  # type: ignore[attr-defined]
    return view


def is_costly(view: Any, method: str) -> bool:
    name = "get" if method == "HEAD" else method.lower()
    handler = getattr(getattr(view, "view_class", None), name, None)
    return hasattr(handler, "is_costly") or (name != "get" and hasattr(view, "is_costly"))


class Deferred(HttpResponse):
    """Tells the gateway to run the request again, on the thread for costly ones. Nothing has been done."""


class CostlyMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(self, request: HttpRequest, view: Any, *arguments: Any) -> HttpResponse | None:
        ordinary = getattr(request, "scope", {}).get(ORDINARY)
        return Deferred() if ordinary and is_costly(view, request.method or "") else None
