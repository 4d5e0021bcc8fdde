"""`REDIS_URL`, read once and written anew for each client, since no two of them read a URL alike."""

import os
import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import SplitResult, parse_qsl, quote, unquote, urlencode, urlsplit

from redis.connection import parse_url

from fivepeaks.environment.values import STRAY_DELIMITER, NotAUrl, remark, text, truth

_EXAMPLE = "redis://:PASSWORD@HOST:6379/0"
_PLAIN = ("redis", "valkey")
_TLS = ("rediss", "valkeys", "redis+tls", "redis+ssl")
_SOCKET = ("unix", "socket", "redis+socket", "redis+unix")
_CERTIFICATE_CHECKS = {"0": "none", "1": "optional", "2": "required", "false": "none", "true": "required"}
_TLS_FILES = ("ssl_ca_certs", "ssl_ca_path", "ssl_certfile", "ssl_keyfile")
#: What redis-py's plain and asyncio clients both take, and what can't change the replies' types.
_PASSED_ON = {
    *_TLS_FILES,
    "ssl_ca_data",
    "ssl_cert_reqs",
    "ssl_check_hostname",
    "ssl_ciphers",
    "ssl_exclude_verify_flags",
    "ssl_include_verify_flags",
    "ssl_min_version",
    "ssl_password",
    "client_name",
    "health_check_interval",
    "protocol",
    "socket_keepalive",
}
_TIMEOUTS = ("socket_timeout", "socket_connect_timeout")
_READ_HERE = {*_TIMEOUTS, "db", "virtual_host", "username", "password", "port", "ssl", "tls"}


@dataclass(frozen=True)
class Server:
    #: For redis-py and Django's cache. It has no timeouts, which would override each caller's own.
    url: str
    #: For Celery, which takes its TLS options apart.
    broker_url: str
    tls_options: dict[str, Any]
    timeout: float | None


def server(name: str) -> Server:
    try:
        return _read(name)
    except _Mistake as mistake:
        raise NotAUrl(name, _EXAMPLE, str(mistake)) from None


class _Mistake(Exception):
    pass


def _read(name: str) -> Server:
    parts = _split(text(name))
    options = _options(name, parts.query)
    login = _login(name, parts, options)
    passed_on = {key: value for key, value in options.items() if key in _PASSED_ON}
    is_tls = parts.scheme in _TLS or any(_switch(key, options.get(key, "off")) for key in ("ssl", "tls"))
    if is_tls:
        passed_on |= _tls_checks(options)
    elif any(key.startswith("ssl_") for key in passed_on):
        raise _Mistake("It has TLS options, so it must start with rediss://.")

    database = options.get("db") or options.get("virtual_host")
    if parts.scheme in _SOCKET:
        if parts.hostname or not parts.path or is_tls:
            raise _Mistake("A socket is named as unix:///PATH, with three slashes and no TLS.")
        place, number = f"{login}{quote(unquote(parts.path))}", _database(database or "")
        passed_on.pop("socket_keepalive", None)
        url, broker_url = f"unix://{place}", f"redis+socket://{place}?virtual_host={number}"
        passed_on["db"] = str(number)
    else:
        place = f"{login}{_host_and_port(parts, options)}/{_database(database or parts.path.strip('/'))}"
        url = broker_url = f"{'rediss' if is_tls else 'redis'}://{place}"
    url += f"?{urlencode(passed_on)}" if passed_on else ""
    try:
        typed = parse_url(url)
    except ValueError as error:  # It names the option alone.
        raise _Mistake(str(error)) from None
    tls_options = {key: value for key, value in typed.items() if key.startswith("ssl_")}
    return Server(url, broker_url, tls_options, _timeout(options))


def _split(value: str) -> SplitResult:
    try:
        parts = urlsplit(f"unix://{value}" if value.startswith("/") else value)
    except ValueError:
        raise _Mistake(STRAY_DELIMITER) from None
    if "sentinel" in parts.scheme or "cluster" in parts.scheme:
        raise _Mistake("Sentinel and Cluster are not supported: name one server.")
    if parts.scheme not in (*_PLAIN, *_TLS, *_SOCKET):
        raise _Mistake("It must start with redis://, rediss:// or unix://.")
    if parts.fragment or ("@" in parts.path and parts.scheme not in _SOCKET):
        raise _Mistake(STRAY_DELIMITER)
    return parts


def _options(name: str, query: str) -> dict[str, str]:
    options: dict[str, str] = {}
    for key, value in parse_qsl(query, keep_blank_values=True):
        if key.lower() in _PASSED_ON | _READ_HERE:
            if value:
                options.setdefault(key.lower(), value)
        elif "@" in query and "@" in key + value:
            raise _Mistake(STRAY_DELIMITER)
        else:
            remark(f"{name}: the option “{key}” is ignored.")
    return options


def _login(name: str, parts: SplitResult, options: dict[str, str]) -> str:
    user = unquote(parts.username or "") or options.get("username", "")
    password = unquote(parts.password or "") or options.get("password", "")
    if user and not password:
        remark(f"{name} has a user and no password. A password alone follows a colon: {_EXAMPLE}.")
    return f"{quote(user, safe='')}:{quote(password, safe='')}@" if user or password else ""


def _host_and_port(parts: SplitResult, options: dict[str, str]) -> str:
    written = parts.netloc.rpartition("@")[2]
    if re.search("[,;]", written):
        raise _Mistake("It must name one server, and options follow a “?”.")
    found = re.fullmatch(r"(\[.+\]|[^:\s]+)(?::(.*))?", written)
    if not found:
        raise _Mistake(f"It names no host. {STRAY_DELIMITER}")
    port = found[2] or options.get("port", "6379")
    if not re.fullmatch("[0-9]{1,5}", port) or not 0 < int(port) < 65536:
        raise _Mistake("Its port must be from 1 to 65535, and an IPv6 address goes in brackets.")
    return f"{found[1]}:{int(port)}"


def _database(written: str) -> int:
    if not re.fullmatch("[0-9]{0,9}", written):
        raise _Mistake("Its database must be a number.")
    return int(written or 0)


def _tls_checks(options: dict[str, str]) -> dict[str, str]:
    for key in _TLS_FILES:
        if key in options and not os.path.exists(options[key]):
            raise _Mistake(f"Its {key} names {options[key]}, which does not exist.")
    # Unless it is told, Celery's client accepts any certificate.
    check = options.get("ssl_cert_reqs", "required").lower().removeprefix("ssl.").removeprefix("cert_")
    check = _CERTIFICATE_CHECKS.get(check, check)
    if check not in _CERTIFICATE_CHECKS.values():
        raise _Mistake("Its ssl_cert_reqs must be required, optional or none.")
    checks_name = _switch("ssl_check_hostname", options.get("ssl_check_hostname", "on"))
    return {"ssl_cert_reqs": check, "ssl_check_hostname": str(checks_name)}


def _switch(key: str, value: str) -> bool:
    if (found := truth(value)) is None:
        raise _Mistake(f"Its {key} must be true or false.")
    return found


def _timeout(options: dict[str, str]) -> float | None:
    given = {key: options[key] for key in _TIMEOUTS if key in options}
    for key, value in given.items():
        if not re.fullmatch(r"[0-9]*\.?[0-9]+", value) or not 0 < float(value) <= 600:
            raise _Mistake(f"Its {key} must be a number of seconds, above 0 and at most 600.")
    return max(map(float, given.values()), default=None)
