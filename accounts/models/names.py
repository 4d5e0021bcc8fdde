"""What a user name may be, and when two are the same."""

import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MIN_LENGTH = 2
MAX_LENGTH = 40

# The Latin alphabet alone, since other scripts hold letters that look just like these.
_LETTER_OR_DIGIT = "0-9A-Za-zÀ-ÖØ-öø-žȘ-ț"
_NAME = re.compile(f"[{_LETTER_OR_DIGIT}][{_LETTER_OR_DIGIT}_.-]*")
_GUEST_KEY = re.compile(r"guest[_.-]*\d+")


def display_form(name: str) -> str:
    # Normalising a run of accents takes quadratic time. What is cut here is too long to be a name anyway.
    return unicodedata.normalize("NFKC", name.strip()[: 10 * MAX_LENGTH]).strip()


def key(name: str) -> str:
    """Equal for names that are the same. Made here, since SQLite folds the case of ASCII alone."""
    return unicodedata.normalize("NFKC", display_form(name).upper().casefold())


def is_well_formed(name: str) -> bool:
    return MIN_LENGTH <= len(name) <= MAX_LENGTH and _NAME.fullmatch(name) is not None


def validate(name: str) -> None:
    """Refuse a name, in its display form, that a person may not choose."""
    if not MIN_LENGTH <= len(name) <= MAX_LENGTH:
        raise ValidationError(
            _("A name has %(least)d to %(most)d characters.") % {"least": MIN_LENGTH, "most": MAX_LENGTH}
        )
    if not is_well_formed(name):
        raise ValidationError(
            _("Use Latin or Polish letters and digits. After the first, “_”, “-” and “.” are allowed too.")
        )
    if _GUEST_KEY.fullmatch(key(name)):
        raise ValidationError(_("Names like this one are kept for guests."))


def for_guest() -> str:
    return f"guest-{secrets.randbelow(10**8):08d}"


def neutral() -> str:
    return f"player-{secrets.randbelow(10**8):08d}"
