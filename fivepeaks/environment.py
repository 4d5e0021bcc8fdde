"""Reading the configuration from the environment, with errors that name the variable."""

import difflib
import ipaddress
import os
import re
import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from fivepeaks.core.rates import parse_rate

env = environ.Env()

#: Every variable that has been looked for.
known: set[str] = set()

MIN_SECRET_LENGTH = 32
_MIN_SECRET_VARIETY = 5
_CHECKOUT = Path(__file__).resolve().parent.parent


def load_settings() -> None:
    """End the program plainly on a wrong setting, which Django and Celery would bury or hide."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fivepeaks.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018
    except ImproperlyConfigured as error:
        sys.exit(f"Configuration error: {error}")


def misspellings() -> Iterator[str]:
    for name in sorted(os.environ.keys() - known):
        if name.startswith("FIVEPEAKS_"):
            guesses = difflib.get_close_matches(name, known, n=1)
            yield f"{name} is not a setting, and is ignored." + "".join(f" Is it {g}?" for g in guesses)


def text(name: str, default: str = "") -> str:
    known.add(name)
    return os.environ.get(name, "").strip() or default


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def number(name: str, default: int, minimum: int = 0) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < minimum:
        raise ImproperlyConfigured(f"{name} must be a whole number of at least {minimum}, not “{value}”.")
    return int(value)


def switch(name: str, default: bool) -> bool:
    value = text(name, "on" if default else "off").lower()
    if value not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        raise ImproperlyConfigured(f"{name} must be on or off, not “{value}”.")
    return value in ("on", "true", "yes", "1")


def choice(name: str, default: str, options: list[str]) -> str:
    value = text(name, default).lower()
    if value not in options:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(options)}, not “{value}”.")
    return value


def rate(name: str, default: str) -> str:
    value = text(name, default)
    try:
        parse_rate(value)
    except ValueError as error:
        raise ImproperlyConfigured(f"{name}: {error}.") from None
    return value


def secret(name: str) -> str:
    value = text(name)
    weak = len(value) < MIN_SECRET_LENGTH or len(set(value)) < _MIN_SECRET_VARIETY
    if value and (weak or value.startswith("django-insecure-")):
        raise ImproperlyConfigured(
            f"{name} is too weak: it needs at least {MIN_SECRET_LENGTH} random characters. "
            "`openssl rand -hex 32` makes a good one."
        )
    return value


def networks(name: str) -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    try:
        found = [ipaddress.ip_network(word) for word in words(name)]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"{name} must list addresses or networks, such as 127.0.0.1, 10.0.0.0/8: {error}."
        ) from None
    if any(network.prefixlen == 0 for network in found):
        raise ImproperlyConfigured(f"{name} can't hold every address: anyone could then forge theirs.")
    return found


def public_url(name: str) -> str:
    value, example = text(name).rstrip("/"), "https://play.example.org, with no path"
    if not value:
        return ""
    parts = _url(name, ["http", "https"], example)
    host_and_port = re.fullmatch(r"([a-zA-Z0-9.-]+|\[[0-9a-fA-F:]+\])(:[0-9]+)?", parts.netloc)
    if not host_and_port or parts.path.strip("/") or "?" in value or "#" in value:
        raise _not_a_url(name, example)
    return value.lower()


def redis_url(name: str) -> str:
    example = "redis://:PASSWORD@HOST:6379/0"
    if not text(name):
        return ""
    parts = _url(name, ["redis", "rediss"], example)
    if not parts.hostname or not re.fullmatch(r"/?[0-9]*", parts.path):
        raise _not_a_url(name, example)
    return text(name)


def postgres(name: str) -> dict[str, Any]:
    """Django's description of the database that the variable names."""
    example = "postgres://USER:PASSWORD@HOST:5432/NAME"
    _url(name, ["postgres", "postgresql"], example)
    database = env.db_url_config(text(name))
    if not database.get("NAME"):
        raise _not_a_url(name, example)
    options = {"connect_timeout": 2, **database.get("OPTIONS", {})}
    return {**database, "ENGINE": "fivepeaks.core.db.postgres", "OPTIONS": options}


def _url(name: str, schemes: list[str], example: str) -> SplitResult:
    with suppress(ValueError):
        parts = urlsplit(text(name))
        if parts.scheme in schemes and parts.port != 0 and not parts.fragment:
            return parts
    raise _not_a_url(name, example)


def _not_a_url(name: str, example: str) -> ImproperlyConfigured:
    # The value is not quoted, as it may hold a password.
    hint = " In a password, write / ? # @ as %2F %3F %23 %40." if "PASSWORD" in example else ""
    return ImproperlyConfigured(f"{name} must be a URL such as {example}.{hint}")


def data_dir() -> Path:
    if configured := text("FIVEPEAKS_DATA_DIR"):
        return Path(configured).expanduser().resolve()
    if (_CHECKOUT / "manage.py").exists():
        return _CHECKOUT / ".data"
    return Path(text("XDG_DATA_HOME", "~/.local/share")).expanduser() / "fivepeaks"


def editions_dir() -> Path:
    return Path(text("FIVEPEAKS_EDITIONS_DIR", str(data_dir() / "editions"))).expanduser()


def stored_secret_key(folder: Path) -> str:
    """The key kept in `folder`, made on first use."""
    path = folder / "secret_key"
    try:
        if not path.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Linked into place whole, so that processes that start together agree on one key.
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                os.fsync(draft.fileno())
                os.link(draft.name, path)
        key = path.read_text().strip()
    except (OSError, UnicodeError) as error:
        raise ImproperlyConfigured(f"FIVEPEAKS_DATA_DIR: cannot keep data in {folder}: {error}") from None
    if len(key) < MIN_SECRET_LENGTH:
        raise ImproperlyConfigured(f"{path} is damaged. Restore it, or delete it to get a new key.")
    return key
