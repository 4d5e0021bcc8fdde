"""`DATABASE_URL`: whatever libpq reads, and the dialects that providers and other frameworks write."""

import os
import re
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, unquote_plus

import certifi
import psycopg
from psycopg.conninfo import conninfo_to_dict

from fivepeaks.environment.values import STRAY_DELIMITER, NotAUrl, bare, remark, text, truth

CONNECT_TIMEOUT_SECONDS = 2

_EXAMPLE = "postgres://USER:PASSWORD@HOST:5432/NAME"
_URL = re.compile(
    r"(?:jdbc:)?(?:postgres|postgresql|pgsql|psql)(?:\+\w+)?://"
    r"(?:(?P<login>[^/?]*|[^/@]*)@)?(?P<hosts>[^/?]*)/?(?P<path>[^?]*)\??(?P<query>.*)",
    re.IGNORECASE | re.DOTALL,
)
_DJANGO_SWITCHES = ("atomic_requests", "autocommit", "conn_health_checks", "disable_server_side_cursors")
_DJANGO_OPTIONS = ("assume_role", "isolation_level", "prepare_threshold")
#: Other drivers' words for libpq's `sslmode`.
_SSL_MODES = {
    "true": "require",
    "1": "require",
    "no-verify": "require",
    "accept_invalid_certs": "require",
    "strict": "verify-full",
    "false": "disable",
    "0": "disable",
}


class _Mistake(Exception):
    pass


def database(name: str) -> dict[str, Any]:
    """Django's description of the database that the variable names."""
    # What libpq takes from PGHOST and the like, or else assumes.
    defaults = {
        option.keyword.decode(): os.fsdecode(option.val or b"")
        for option in psycopg.pq.Conninfo.get_defaults()
    }
    try:
        conninfo, extras = _for_libpq(name, bare(text(name).removeprefix("psql ")), set(defaults))
        options = _parse(conninfo)
        switches = _apply_extras(name, extras, options)
        _check_hosts(options)
        _settle_tls(options, defaults)
    except _Mistake as mistake:
        raise NotAUrl(name, _EXAMPLE, str(mistake)) from None
    if not options.get("dbname") and "service" not in options:
        options["dbname"] = defaults["dbname"] or options.get("user") or defaults["user"]
    return {
        "ENGINE": "fivepeaks.core.db.postgres",
        "NAME": options.pop("dbname", ""),
        **{key.upper(): options.pop(key, "") for key in ("user", "password", "host", "port")},
        "OPTIONS": {"connect_timeout": CONNECT_TIMEOUT_SECONDS, **options},
        **switches,
    }


def _for_libpq(name: str, value: str, keywords: set[str]) -> tuple[str, dict[str, str]]:
    """The value as strict as libpq wants it, and the options that are not libpq's."""
    if re.fullmatch(r"[\w-]+", value):
        return f"dbname={value}", {}
    url = _URL.fullmatch(value)
    if not url:
        if re.match(r"\w+\s*=", value) and not value.startswith(name):
            return value, {}
        raise _Mistake("It must start with postgres://, or be a list such as host=HOST dbname=NAME.")
    if (
        re.match("(?!/).*@.*[/:]", url["path"])
        or re.search("(^|&)[^=&]*@", url["query"])
        or "@" in url["hosts"]
    ):
        raise _Mistake(STRAY_DELIMITER)
    if "+" in url["path"] or re.search(r"(^|&)(?!options=)[^&]*\+", url["query"]):
        remark(f"{name}: after the host, a + is read as a space. Write a plus as %2B.")
    # Where an option is repeated, the first counts.
    query = dict(reversed(parse_qsl(url["query"])))
    path = unquote_plus(url["path"])
    if path.startswith("/"):  # postgres://USER@//SOCKET/FOLDER/NAME
        query["host"], _, path = path.rpartition("/")
    login = ":".join(_escaped(unquote(part)) for part in (url["login"] or "").split(":", 1))
    hosts = re.sub("%2C", ",", url["hosts"], flags=re.IGNORECASE)
    known = "&".join(f"{key}={_escaped(query.pop(key))}" for key in keywords & set(query))
    return f"postgresql://{login}@{hosts}/{_escaped(path)}?{known}", query


def _escaped(part: str) -> str:
    return quote(part, safe="")


def _parse(conninfo: str) -> dict[str, Any]:
    try:
        return dict(conninfo_to_dict(conninfo))
    except (psycopg.Error, UnicodeError):  # libpq's message may quote the password.
        if conninfo.startswith("postgresql://"):
            raise _Mistake(f"Its host can't be read. {STRAY_DELIMITER}") from None
        raise _Mistake(
            "As a list of key=value, it needs libpq's keys, with spaces between the pairs, "
            "and single quotes around a value that has a space."
        ) from None


def _apply_extras(name: str, extras: dict[str, str], options: dict[str, Any]) -> dict[str, bool]:
    """Put into `options` what has a meaning there, and return Django's switches."""
    switches = {}
    for written, value in sorted(extras.items()):
        key = written.lower()
        if key in _DJANGO_SWITCHES:
            switches[key.upper()] = truth(value) is not False
        elif key in _DJANGO_OPTIONS:
            options[key] = int(value) if value.isdecimal() else value
        elif key == "pgbouncer":
            switches["DISABLE_SERVER_SIDE_CURSORS"] = truth(value) is not False
        elif key in ("ssl", "sslaccept", "sslmode"):
            options.setdefault("sslmode", value.lower())
        elif key == "requiressl":
            options.setdefault("sslmode", "require" if value == "1" else "prefer")
        elif key in ("schema", "currentschema"):
            if value != "public":
                options["options"] = f"{options.get('options', '')} -c search_path={value}".strip()
        elif "@" in written + value:
            raise _Mistake(STRAY_DELIMITER)
        elif key.startswith("ssl"):  # To ignore it might leave the connection open to others.
            raise _Mistake(f"“{written}” is not one of libpq's TLS options.")
        else:
            remark(f"{name}: the option “{written}” is ignored.")
    return switches


def _check_hosts(options: dict[str, Any]) -> None:
    """A piece of a password may have been taken for these, and a failed connection would print it."""
    for port in filter(None, options.get("port", "").split(",")):
        if not re.fullmatch("[0-9]{1,5}", port) or not 0 < int(port) < 65536:
            raise _Mistake(
                f"Its port must be from 1 to 65535, and an IPv6 address goes in brackets. {STRAY_DELIMITER}"
            )
    if any(re.match(r"[^/@].*[;=@#]", host) for host in options.get("host", "").split(",")):
        raise _Mistake(f"Its host can't be read. {STRAY_DELIMITER}")


def _settle_tls(options: dict[str, Any], defaults: dict[str, str]) -> None:
    """The libpq in psycopg's wheels does not know where this system keeps its authorities."""
    if options.get("sslmode") in _SSL_MODES:
        options["sslmode"] = _SSL_MODES[options["sslmode"]]
    authorities = options.get("sslrootcert") or defaults["sslrootcert"]
    if authorities == "system":
        options.setdefault("sslmode", "verify-full")
    mode = options.get("sslmode") or defaults["sslmode"]
    if not authorities and ("service" in options or os.path.exists(_libpq_authorities())):
        return
    if mode == "verify-full" and (not authorities or authorities == "system"):
        if not (authorities and "SSL_CERT_DIR" in os.environ):
            options["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()
    elif mode == "verify-ca" and not authorities:
        raise _Mistake(
            "sslmode=verify-ca needs sslrootcert=FILE. To trust the public authorities, use verify-full."
        )


def _libpq_authorities() -> Path:
    folder = os.path.expandvars("%APPDATA%/postgresql") if os.name == "nt" else "~/.postgresql"
    return Path(os.path.expanduser(folder), "root.crt")
