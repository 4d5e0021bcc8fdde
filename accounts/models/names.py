"""What a user name may be, and when two are the same."""

import hashlib
import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.models.lookalikes import PROTOTYPES

MIN_LENGTH = 2
MAX_LENGTH = 40

# The Latin alphabet alone, since other scripts hold letters that look just like these.
_EUROPEAN = re.compile("[A-Za-zÀ-ÖØ-öø-ž]")
_MODIFIED = re.compile(
    r"LATIN (SMALL|CAPITAL) LETTER (([A-Z]|AE|EZH) (WITH .*|BAR)|SCHWA|OPEN [EO]|EZH|GAMMA)"
)
LETTERS = "ẞƎǝ" + "".join(
    letter
    for letter in map(chr, [*range(0x41, 0x2B0), *range(0x1E00, 0x1F00)])
    if _EUROPEAN.match(letter) or _MODIFIED.fullmatch(unicodedata.name(letter, ""))
)
#: For letters such as Yoruba's “ẹ́”, which Unicode has only in parts.
ACCENTS = "".join(map(chr, [*range(0x300, 0x305), *range(0x306, 0x30E), 0x323, 0x327, 0x328, 0x329, 0x331]))

_LETTER_OR_DIGIT = f"[0-9]|[{LETTERS}][{ACCENTS}]{{0,2}}"
_NAME = re.compile(f"(?:{_LETTER_OR_DIGIT})(?:{_LETTER_OR_DIGIT}|[_.-])*")
_GUEST_KEY = re.compile(r"guest[_.-]*\d+")
NEUTRAL = re.compile(r"player-\d{8}")
_GUEST_SKELETON = re.compile(r"guest-[\dlo]{8}")
#: An accent that is drawn on top of its like, and a dot on a letter that has one.
_UNSEEN = re.compile(r"([\u0300-\u036f])(?=\1)|(?<=[ij])\u0307")


def display_form(name: str) -> str:
    # Normalising a run of accents takes quadratic time. What is cut here is too long to be a name anyway.
    return unicodedata.normalize("NFKC", name.strip()[: 10 * MAX_LENGTH]).strip()


def key(name: str) -> str:
    """Equal for names that are the same. Made here, since SQLite folds the case of ASCII alone."""
    return unicodedata.normalize("NFKC", display_form(name).upper().casefold())


def look(name: str) -> str:
    """Equal for names that could be taken for each other, such as “Ala” and “AIa”."""
    return hashlib.sha256(_skeleton(name).encode(errors="replace")).hexdigest()[:32]


def _skeleton(name: str) -> str:
    """That of UTS 39, for both cases: “ðuro” also answers to “Ðuro”. But “i” is no “l” by way of “I”."""
    letters = unicodedata.normalize("NFD", display_form(name))
    capitals = "".join(letter if letter in "iıɨ" else letter.upper() for letter in letters)
    return _UNSEEN.sub("", _prototypes(_prototypes(capitals).casefold()).casefold())


def _prototypes(text: str) -> str:
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(PROTOTYPES))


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
            _("Use Latin letters and digits. After the first, “_”, “-” and “.” are allowed too.")
        )
    if _GUEST_KEY.fullmatch(key(name)) or _GUEST_SKELETON.fullmatch(_skeleton(name)):
        raise ValidationError(_("Names like this one are kept for guests."))


def for_guest() -> str:
    return f"guest-{secrets.randbelow(10**8):08d}"


def neutral() -> str:
    return f"player-{secrets.randbelow(10**8):08d}"
