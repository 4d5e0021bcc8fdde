"""Single values: texts, numbers, switches, secrets and addresses."""

import difflib
import ipaddress
import os
import re
from collections.abc import Iterator
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from fivepeaks.core.rates import parse_rate

#: Every variable that has been looked for.
known: set[str] = set()
#: What is doubtful in the values, though the service can start with them.
remarks: list[str] = []

MIN_SECRET_LENGTH = 32
STRAY_DELIMITER = "In a password, write / ? # @ [ ] as %2F %3F %23 %40 %5B %5D."

_MIN_SECRET_VARIETY = 5
_QUOTES = "\"'`“”„‘’"
# Spaces, a byte order mark (also as Windows-1252 and -1250 read it), and what comes along from a web page.
_INVISIBLE = r"(?:[\s\ufeff\u200b-\u200f\u202a-\u202e\u2060]|ï»¿|ď»ż)+"
_INVISIBLE_ENDS = re.compile(rf"\A{_INVISIBLE}|{_INVISIBLE}\Z")


class NotAUrl(ImproperlyConfigured):
    """The value is never quoted, as it may hold a password."""

    def __init__(self, name: str, example: str, cause: str) -> None:
        super().__init__(f"{name} must be a URL such as {example}. {cause}")


def remark(message: str) -> None:
    if message not in remarks:
        remarks.append(message)


def misspellings() -> Iterator[str]:
    """The names that are no setting's, and then the remarks on values."""
    for name in sorted(os.environ.keys() - known):
        meant = bare(name).upper()
        if meant.startswith("FIVEPEAKS_") or meant in known:
            guesses = difflib.get_close_matches(meant, known, n=1)
            shown = name if name == bare(name) else ascii(name)
            yield f"{shown} is not a setting, and is ignored." + "".join(f" Is it {g}?" for g in guesses)
    yield from remarks


def bare(value: str) -> str:
    """Without the invisible characters and the quotes that `docker --env-file` and `set` leave around it."""
    value = _INVISIBLE_ENDS.sub("", value)
    if len(value) > 1 and value[0] in _QUOTES and value[-1] in _QUOTES:
        return bare(value[1:-1])
    return value


def truth(value: str) -> bool | None:
    if value.lower() in ("on", "true", "yes", "1"):
        return True
    return False if value.lower() in ("off", "false", "no", "0") else None


def literal(name: str) -> str:
    known.add(name)
    return os.environ.get(name, "").strip()


def text(name: str, default: str = "") -> str:
    return bare(literal(name)) or default


def words(name: str) -> list[str]:
    return [word.strip(_QUOTES) for word in text(name).replace(",", " ").split()]


def number(name: str, default: int, minimum: int = 0) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < minimum:
        raise ImproperlyConfigured(f"{name} must be a whole number of at least {minimum}, not “{value}”.")
    return int(value)


def switch(name: str, default: bool) -> bool:
    value = text(name, "on" if default else "off")
    if (found := truth(value)) is None:
        raise ImproperlyConfigured(f"{name} must be on or off, not “{value}”.")
    return found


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
    value = literal(name) if text(name) else ""
    weak = len(value) < MIN_SECRET_LENGTH or len(set(value)) < _MIN_SECRET_VARIETY
    if value and (weak or value.startswith("django-insecure-")):
        raise ImproperlyConfigured(
            f"{name} is too weak: it needs at least {MIN_SECRET_LENGTH} random characters. "
            "`openssl rand -hex 32` makes a good one."
        )
    remark_on_wrapped_secret(name, value)
    return value


def remark_on_wrapped_secret(source: str, value: str) -> None:
    """A secret is taken to the letter: without its wrapping, it would be another than the one in use."""
    if bare(value) != value:
        remark(
            f"{source} has quotes, a byte order mark (BOM) or another invisible character around it, "
            "which counts as part of the secret. Removing that changes the secret."
        )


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
    value, example = text(name).rstrip("/"), "https://play.example.org"
    if not value:
        return ""
    try:
        parts = urlsplit(value)
        host = parts.netloc
        is_sound = parts.port != 0 and re.fullmatch(r"([a-zA-Z0-9.-]+|\[[0-9a-fA-F:]+\])(:[0-9]+)?", host)
    except ValueError:
        raise NotAUrl(name, example, "Its host or port can't be read.") from None
    if parts.scheme not in ("http", "https"):
        raise NotAUrl(name, example, "It must start with https:// or http://.")
    if not host.isascii():
        raise NotAUrl(name, example, "Write a host with accents in its xn-- form.")
    if not is_sound:
        raise NotAUrl(name, example, "It must have a host and at most a port, with no user.")
    if parts.path or "?" in value or "#" in value:
        raise NotAUrl(name, example, "It can have no path: the service needs a host name of its own.")
    return f"{parts.scheme}://{host}".lower()
