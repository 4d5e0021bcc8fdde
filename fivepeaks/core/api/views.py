"""The base of every endpoint, which denies what a view has not declared."""

from functools import cache
from typing import Any, ClassVar

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from rest_framework.exceptions import MethodNotAllowed
from rest_framework.request import Request
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from fivepeaks.core import limits, shares
from fivepeaks.core.api import problems
from fivepeaks.core.api.callers import address_of
from fivepeaks.core.api.fields import Choices
from fivepeaks.core.errors import Unauthenticated
from fivepeaks.core.scopes import READ

#: No token is needed, and one that is sent is ignored.
PUBLIC = "public"
#: No token is needed, but one that is sent must be valid and have the scope `read`.
READ_OR_ANONYMOUS = "read_or_anonymous"
#: Any valid token, whatever its scopes.
ANY_TOKEN = "any_token"


class ApiView(APIView):
    #: For each HTTP method, a scope or one of the rules above.
    access: ClassVar[dict[str, str]] = {}
    #: For an HTTP method, a name in `settings.RATES` that applies beside the general limit.
    rates: ClassVar[dict[str, str]] = {}
    http_method_names = ["get", "head", "post", "put", "patch", "delete"]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        self.format_kwarg = None
        request.accepted_renderer, request.accepted_media_type = self.perform_content_negotiation(request)
        method = "GET" if request.method == "HEAD" else request.method or ""
        rule = self.access.get(method)
        if rule is None:
            raise MethodNotAllowed(method)
        token = None if rule == PUBLIC else request.auth
        caller = f"user:{self.caller.person_id}" if token else address_of(request)
        limits.spend("requests", caller)
        if token:
            shares.caller.set((address_of(request), self.caller.person_id))
        _check_access(rule, token)
        if method in self.rates:
            limits.spend(self.rates[method], caller)

    @property
    def caller(self) -> Any:
        """The authenticated user, or None for an anonymous caller."""
        return self.request.user if self.request.auth else None

    def body(self, serializer: type[Serializer]) -> dict[str, Any]:
        return _form(serializer, get_language()).run_validation(self.request.data)

    def query(self, serializer: type[Serializer]) -> dict[str, Any]:
        # A plain dict, since DRF reads a QueryDict as a form, where an absent boolean means false.
        form, given = _form(serializer, get_language()), self.request.query_params
        lists = {
            name: ",".join(given.getlist(name))
            for name in given
            if isinstance(form.fields.get(name), Choices)
        }
        return form.run_validation(given.dict() | lists)


@cache
def _form(serializer: type[Serializer], language: str) -> Serializer:
    """Shared, as building one costs more than using it, and `run_validation` keeps nothing."""
    return serializer()


def _check_access(rule: str, token: Any) -> None:
    if token is None:
        if rule not in (PUBLIC, READ_OR_ANONYMOUS):
            raise Unauthenticated()
        return
    scope = READ if rule == READ_OR_ANONYMOUS else rule
    if rule != ANY_TOKEN and scope not in token.scope.split():
        raise problems.Problem(
            403,
            "insufficient_scope",
            _("This needs a token with the scope “%s”.") % scope,
            headers={"WWW-Authenticate": f'Bearer error="insufficient_scope", scope="{scope}"'},
        )
