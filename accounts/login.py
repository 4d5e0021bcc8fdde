"""The admin's door. Stored sessions name this class by its path, so moving it would sign everyone out."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from accounts.models import User
from accounts.services import login
from fivepeaks.core.api.callers import address_of


class ThrottledBackend(ModelBackend):
    def authenticate(
        self, request: HttpRequest | None, username: str | None = None, password: str | None = None, **_: Any
    ) -> User | None:
        if username is None or password is None:
            return None
        return login.identify(address_of(request) if request else "", username, password)
