"""The secret links in account mail. They are signed, not stored, and each dies with what it is about."""

from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import User


@dataclass(frozen=True)
class Claim:
    """What a genuine link says."""

    user: User
    seal: str

    def is_about(self, subject: str) -> bool:
        keys = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
        return any(constant_time_compare(self.seal, _seal(subject, key)) for key in keys)


@dataclass(frozen=True)
class Link:
    page: str
    lifetime: timedelta

    def url(self, user: User, subject: str) -> str:
        code = signing.dumps([user.public_id.hex, _seal(subject, settings.SECRET_KEY)], salt=self.page)
        # Mail readers take a final “-” or “_” for punctuation, so the link ends in a letter.
        return f"{settings.PUBLIC_URL}{reverse(self.page)}?code={code}x"

    def read(self, code: str, *, however_old: bool = False) -> Claim | None:
        max_age = None if however_old else self.lifetime
        try:
            public_id, seal = signing.loads(code.removesuffix("x"), salt=self.page, max_age=max_age)
        except signing.BadSignature:
            return None
        user = User.objects.filter(public_id=public_id, is_active=True).first()
        return Claim(user, seal) if user else None


VERIFY_EMAIL = Link("verify-email", timedelta(days=3))
RESET_PASSWORD = Link("reset-password", timedelta(hours=1))


def _seal(subject: str, key: str) -> str:
    return salted_hmac("accounts.links", subject, key, algorithm="sha256").hexdigest()[:24]
