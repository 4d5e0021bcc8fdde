"""One HTTP POST to an address that a user chose: to public addresses only, and within a total time.

This uses `http.client` on a socket of its own, because `requests` can only limit each read, so a server
that drips its reply would hold a worker for ever. It follows no redirect, uses no proxy and reads no body.
"""

import ipaddress
import socket
import ssl
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from http.client import HTTPConnection
from typing import Any

import certifi
from django.conf import settings
from requests_hardened.ip_filter import EXTRA_BLOCKED_NET_RANGES
from urllib3.util import parse_url

TIME_LIMIT_SECONDS = 10.0
MAX_ADDRESSES = 3


class PrivateAddressError(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    retry_after: str


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        if ip.is_site_local:
            return False
        ip = ip.ipv4_mapped or ip
    special = ip.is_multicast or ip.is_reserved or any(ip in block for block in EXTRA_BLOCKED_NET_RANGES)
    return ip.is_global and not special


def is_plainly_private(host: str) -> bool:
    """Whether a host can be refused without looking it up. `post` has the last word."""
    host = host.strip("[]").rstrip(".")
    with suppress(OSError):
        host = socket.inet_ntoa(socket.inet_aton(host))  # Spellings such as 127.1 and 0x7f000001.
    try:
        return not is_public(host)
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local", ".internal"))


def post(url: str, body: bytes, headers: dict[str, str]) -> Reply:
    """Raises `PrivateAddressError`, `OSError` (`TimeoutError` at the time limit) or `HTTPException`."""
    deadline = time.monotonic() + TIME_LIMIT_SECONDS
    target = parse_url(url)
    host = (target.host or "").strip("[]")
    secure = target.scheme == "https"
    port = target.port or (443 if secure else 80)
    with (
        _connect(host, port, deadline) as plain,
        _cut_off(plain, deadline),
        closing(HTTPConnection(host, port)) as connection,
    ):
        connection.sock = _tls().wrap_socket(plain, server_hostname=host.rstrip(".")) if secure else plain
        fixed = {"Host": target.netloc or host, "Connection": "close"}
        connection.request("POST", target.request_uri, body, headers | fixed)
        with connection.getresponse() as reply:
            return Reply(reply.status, reply.getheader("Retry-After", ""))


@cache
def _tls() -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())  # For systems that have no roots of their own.
    return context


def _left(deadline: float) -> float:
    left = deadline - time.monotonic()
    if left <= 0:
        raise TimeoutError
    return left


def _resolve(host: str, port: int, deadline: float) -> list[Any]:
    """Runs on a thread, because the system's resolver takes no time limit."""
    answer: Future[list[Any]] = Future()

    def ask() -> None:
        try:
            answer.set_result(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        except (OSError, UnicodeError):
            answer.set_exception(socket.gaierror(f"{host} has no address"))

    threading.Thread(target=ask, daemon=True).start()
    return answer.result(_left(deadline))


def _connect(host: str, port: int, deadline: float) -> socket.socket:
    """The name is looked up once, and the socket goes to the very address that was checked."""
    found = _resolve(host, port, deadline)
    if not settings.WEBHOOK_ALLOW_PRIVATE and not all(is_public(entry[4][0]) for entry in found):
        raise PrivateAddressError(host)
    found = found[:MAX_ADDRESSES]
    failure = OSError(f"{host} has no address")
    for tried, (family, socket_type, protocol, _name, address) in enumerate(found):
        opened = None
        try:
            opened = socket.socket(family, socket_type, protocol)
            opened.settimeout(_left(deadline) / (len(found) - tried))
            opened.connect(address)
            opened.settimeout(_left(deadline))
            return opened
        except OSError as error:
            failure = error
            if opened:
                opened.close()
    raise failure


@contextmanager
def _cut_off(opened: socket.socket, deadline: float) -> Iterator[None]:
    """Shut the connection at the deadline, whatever is being read or written."""
    cut = threading.Event()

    def shut() -> None:
        cut.set()
        with suppress(OSError):
            handle.shutdown(socket.SHUT_RDWR)

    timer = threading.Timer(_left(deadline), shut)
    timer.daemon = True
    with opened.dup() as handle:  # TLS takes over the original.
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()
            if cut.is_set():
                raise TimeoutError
