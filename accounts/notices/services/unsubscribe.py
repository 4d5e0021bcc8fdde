"""One-click unsubscribe (RFC 8058). The signed link is the only credential, and can only turn mail off."""

import re

from django.conf import settings
from django.core import signing

from accounts.models import User
from accounts.notices import kinds

_TOKEN = re.compile(rf"([0-9]{{1,18}})\.({kinds.NAME.pattern})\.[\w-]+", re.ASCII)


def link(user: User, kind: str) -> str:
    return f"{settings.PUBLIC_URL}/unsubscribe/{_signer(user).sign(f'{user.pk}.{kind}')}"


def _signer(user: User) -> signing.Signer:
    # Salted with the address, so that whoever gets a former address has no say over the present one.
    return signing.Signer(salt=f"unsubscribe:{user.email}", sep=".")


def read(token: str) -> tuple[User, str] | None:
    parts = _TOKEN.fullmatch(token)
    user = User.objects.filter(pk=parts[1]).first() if parts else None
    if parts is None or user is None or parts[2] not in kinds.registered:
        return None
    try:
        _signer(user).unsign(token)
    except signing.BadSignature:
        return None
    return user, parts[2]
