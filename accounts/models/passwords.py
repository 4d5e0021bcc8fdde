"""What a password may be, and how it is hashed."""

import unicodedata

from django.contrib.auth.hashers import Argon2PasswordHasher
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MIN_LENGTH = 8
MAX_LENGTH = 128


def normal_form(password: str) -> str:
    """Keyboards differ in how they compose “ż”, and the password must work on all of them."""
    # Normalising a run of accents takes quadratic time. What is cut here is too long to be a password anyway.
    return unicodedata.normalize("NFKC", password[: 10 * MAX_LENGTH])


def validate(password: str) -> None:
    if not MIN_LENGTH <= len(password) <= MAX_LENGTH:
        raise ValidationError(_length_rule())


class LengthValidator:
    """The same rule, for the admin and `createsuperuser`."""

    def validate(self, password: str, user: object = None) -> None:
        validate(password)

    def get_help_text(self) -> str:
        return _length_rule()


class Hasher(Argon2PasswordHasher):
    """Argon2id in 19 MiB on one core. Django's own 100 MiB on eight would let logins starve the games."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1


def _length_rule() -> str:
    return _("A password has %(least)d to %(most)d characters.") % {"least": MIN_LENGTH, "most": MAX_LENGTH}
