"""What a password may be."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MIN_LENGTH = 8
MAX_LENGTH = 128


def normal_form(password: str) -> str:
    """Keyboards differ in how they compose “ż”, and the password must work on all of them."""
    return unicodedata.normalize("NFKC", password)


def validate(password: str) -> None:
    if not MIN_LENGTH <= len(password) <= MAX_LENGTH:
        raise ValidationError(
            _("A password has %(least)d to %(most)d characters.") % {"least": MIN_LENGTH, "most": MAX_LENGTH}
        )
