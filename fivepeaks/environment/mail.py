"""The mail server and the sender."""

import re
from contextlib import suppress
from dataclasses import dataclass
from email.headerregistry import Address
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from fivepeaks.environment.values import STRAY_DELIMITER, NotAUrl, bare, remark, text

env = environ.Env()

_EXAMPLE = "smtp+tls://USER:PASSWORD@HOST:587"
_IMPLICIT_TLS_PORTS = (465, 2465)
_STARTTLS_PORTS = (25, 587, 2525, 2587)


@dataclass(frozen=True)
class Server:
    backend: str
    host: str
    port: int
    user: str
    password: str
    starttls: bool
    implicit_tls: bool
    folder: str


def server(name: str, default: str) -> Server:
    value = text(name, default)
    try:
        parts, found = urlsplit(value), env.email_url_config(value)
    except ImproperlyConfigured:
        cause = "It must start with smtp+tls://, smtps://, smtp+ssl://, smtp:// or filemail://."
        raise NotAUrl(name, _EXAMPLE, cause) from None
    except ValueError:
        raise NotAUrl(name, _EXAMPLE, f"Its port must be from 1 to 65535. {STRAY_DELIMITER}") from None
    is_smtp = parts.scheme.startswith("smtp")
    if is_smtp and (not parts.hostname or "@" in parts.path + parts.fragment):
        raise NotAUrl(name, _EXAMPLE, f"Its host can't be read. {STRAY_DELIMITER}")
    if parts.scheme == "filemail" and not found["EMAIL_FILE_PATH"]:
        raise NotAUrl(name, "filemail:////FOLDER", "It names no folder.")

    starttls, implicit = bool(found.get("EMAIL_USE_TLS")), bool(found.get("EMAIL_USE_SSL"))
    port = found["EMAIL_PORT"] or (465 if implicit else 587 if starttls else 25)
    if starttls and not implicit:
        # People write smtps for both kinds. On a wrong guess, the backend turns to STARTTLS.
        implicit = port in _IMPLICIT_TLS_PORTS or (parts.scheme == "smtps" and port not in _STARTTLS_PORTS)
    user, password = found["EMAIL_HOST_USER"] or "", found["EMAIL_HOST_PASSWORD"] or ""
    if is_smtp and not (starttls or implicit) and (user or port in (587, *_IMPLICIT_TLS_PORTS)):
        remark(f"{name}: smtp:// is not encrypted, which most servers refuse. For TLS, write smtp+tls://.")
    if found.get("OPTIONS"):
        remark(f"{name}: the options after “?” are ignored. The URL's start and port choose the encryption.")
    if not (user + password).isascii():
        remark(f"{name}: no mail can be sent, as the user and the password must be ASCII.")
    return Server(
        backend="fivepeaks.environment.smtp.EmailBackend" if is_smtp and implicit else found["EMAIL_BACKEND"],
        host=found["EMAIL_HOST"] or "",
        port=port,
        user=user,
        password=password,
        starttls=starttls and not implicit,
        implicit_tls=implicit,
        folder=found["EMAIL_FILE_PATH"],
    )


def sender(name: str, default: str) -> str:
    """The sender, with its name in quotes if a comma or the like needs them."""
    value = text(name, default)
    named = re.fullmatch(r"([^<>]*)<([^<>]+)>", value) or re.fullmatch(r'([^<>@"]+)\s(\S+@\S+)', value)
    forms = [value] if "<" in value or not named else []
    if named:
        user, _, domain = named[2].strip().rpartition("@")
        with suppress(ValueError):
            forms.append(str(Address(bare(named[1]), user, domain)))
    for form in forms:
        if form.isprintable() and _can_be_sent(form):
            return form
    raise ImproperlyConfigured(
        f"{name} must be one sender, such as Five Peaks <play@example.org>, not “{value}”."
    )


def _can_be_sent(form: str) -> bool:
    from django.core.mail.message import forbid_multi_line_headers, sanitize_address

    try:
        forbid_multi_line_headers("From", form, "utf-8")
        return bool(re.search(r"[^<\s\"]@[^@>\s]+>?$|.\"@", sanitize_address(form, "utf-8")))
    except (ValueError, AttributeError):  # The standard library's parser raises either.
        return False
