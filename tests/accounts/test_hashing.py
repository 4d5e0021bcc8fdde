"""Whatever can hash a password is marked costly, and hashes outside any transaction."""

import re
from functools import partial
from itertools import product
from urllib.parse import urlencode

import pytest
from django.contrib.auth.hashers import get_hasher
from django.db import connection, transaction
from django.test import Client
from django.urls import get_resolver, resolve

from accounts.models import User
from accounts.services import links, recovery
from fivepeaks.core.live.costly import is_costly
from tests.accounts.support import PASSWORD, App, guest

NEW = "down the blue trail"
BODIES = [
    {"password": PASSWORD},
    {"password": PASSWORD, "username": "Newcomer"},
    {"password": PASSWORD, "new_password": NEW},
    {"password": PASSWORD, "email": "lucja@example.org"},
    {"password": PASSWORD, "name": "script", "scopes": ["read"]},
]
FORM = {
    **dict.fromkeys(["password", "old_password", "client_secret"], PASSWORD),
    **dict.fromkeys(["password1", "password2", "new_password1", "new_password2"], NEW),
    "username": "Newcomer",
    "usable_password": "true",
    "grant_type": "refresh_token",
    "refresh_token": "a",
    "token": "a",
    "step": "sign_in",
}


def routes(patterns, prefix="/"):
    for entry in patterns:
        if hasattr(entry, "url_patterns"):
            yield from routes(entry.url_patterns, prefix + str(entry.pattern))
        else:
            yield prefix + re.sub(r"^\^|(/\?)?\$$", "", str(entry.pattern)), entry.callback


@pytest.fixture
def hashes(db, monkeypatch):
    """For each hash made or checked, how many transactions were open."""
    depths, hasher = [], type(get_hasher())
    for name in ("encode", "verify"):
        method = getattr(hasher, name)

        def noting(*args, real=method):
            depths.append(len(connection.atomic_blocks))
            return real(*args)

        monkeypatch.setattr(hasher, name, noting)
    return depths


def test_every_route_that_hashes_is_costly_and_holds_no_lock(lucja, hashes, settings):
    settings.THROTTLE = False
    User.objects.update(is_staff=True, is_superuser=True)
    user, app, visitor = User.objects.get(), App(lucja, confidential=True), guest()
    operator = Client()
    operator.force_login(user)
    link = links.RESET_PASSWORD.url(user, recovery._reset_subject(user))
    query = "&".join(url.partition("?")[2] for url in (app.url(), link))

    def attempts(path, view):
        if not path.startswith("/api/"):
            browser = Client()
            browser.cookies.load({name: cookie.value for name, cookie in operator.cookies.items()})
            form = urlencode({**FORM, "client_id": app.id})
            yield "POST", lambda: browser.post(f"{path}?{query}", form, "application/x-www-form-urlencoded")
        methods = getattr(getattr(view, "view_class", None), "access", {}).keys() - {"GET"}
        for method, person, body in product(methods, (lucja, visitor), BODIES):
            yield method, partial(person, method, path.removeprefix("/api/v1"), body)

    hashing = set()
    for route, view in routes(get_resolver().url_patterns):
        path = re.sub(r"<uuid:\w+>", str(user.public_id), route)
        path = re.sub(r"\(\?P<.*\)|<[^>]+>", str(user.pk), path)
        for method, attempt in attempts(path, view):
            hashes.clear()
            with transaction.atomic():
                depth = len(connection.atomic_blocks)
                attempt()
                transaction.set_rollback(True)
            if hashes:
                hashing.add(route)
                assert is_costly(view, method), f"{method} {route} hashes"
                assert set(hashes) == {depth}, f"{method} {route} hashes in a transaction"
    api = ["users", "tokens", "me/upgrade", "me/password", "me/email", "me/delete", "me/tokens"]
    admin = ["login/", "password_change/", "accounts/user/add/", "accounts/user/<id>/password/"]
    pages = {"/oauth/authorize", "/reset-password"}
    assert hashing >= {*(f"/api/v1/{path}" for path in api), *(f"/admin/{path}" for path in admin), *pages}


def test_the_export_is_costly_and_a_refresh_is_not():
    assert is_costly(resolve("/api/v1/me/export").func, "GET")
    assert not is_costly(resolve("/oauth/token").func, "POST")
