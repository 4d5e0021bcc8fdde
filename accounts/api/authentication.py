from typing import Any

from django.utils.translation import gettext as _
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from accounts import tokens
from accounts.services import suspension
from fivepeaks.core.errors import Unauthenticated


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, Any] | None:
        header = request.META.get("HTTP_AUTHORIZATION", "").split()
        if not header:
            return None
        if len(header) != 2 or header[0].lower() != "bearer":
            raise Unauthenticated(code="invalid_token")
        found = tokens.use(header[1])
        if found is None:
            if holder := tokens.suspended_holder(header[1]):
                raise AuthenticationFailed(suspension.explanation(holder))
            raise AuthenticationFailed(_("This token is unknown, expired or revoked."))
        return found

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"
