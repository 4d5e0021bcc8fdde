"""The bots' levels, as far as games know them."""

from django.utils.translation import gettext as _

from fivepeaks.core.errors import Invalid

#: The levels that a seat may ask for, each with its translatable name. `bots` fills this at start-up.
names: dict[str, str] = {}

#: Plays for someone who has timed out or left.
STAND_IN = "normal"
#: Plays a bot's seat that names no level.
DEFAULT = "easy"


def check(field: str, level: str) -> str:
    if level not in names:
        raise Invalid(field, _("Choose one of: %s.") % ", ".join(names))
    return level
