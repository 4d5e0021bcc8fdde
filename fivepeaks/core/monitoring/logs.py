"""Log lines, as JSON or as text. They carry the request's id, and never a secret."""

import logging
import re
import time
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

import orjson
from django.db import InterfaceError, OperationalError
from kombu.exceptions import OperationalError as BrokerError
from redis import ConnectionError as RedisConnectionError
from redis import TimeoutError as RedisTimeoutError

REPEAT_SECONDS = 10
_MAX_REMEMBERED = 1000

#: The request that this thread is answering, or that sent the task that it runs.
request_id: ContextVar[str] = ContextVar("request_id", default="")

# We log none of these ourselves, but the text of an exception may quote one.
_SECRETS = re.compile(
    r"""(?<=\bfp_)[\w-]{20,} | (?<=\bfps_)[\w-]{20,} | (?<=\bwhsec_)[\w+/=]{20,}  # Tokens and keys.
      | (?<=\bBearer\ )[\w.~+/=-]{20,}
      | (?<=://)[^\s/]+(?=@)                                                     # A URL's password.
      | (?<=\?)[\w.%-]+=[^\s'"]*                                                 # A query string.
      | (?<=/unsubscribe/)[^\s'"<]+""",
    re.VERBOSE,
)


def json_line(created: float, level: str, logger: str, message: str, fields: dict[str, Any]) -> str:
    line = {"time": datetime.fromtimestamp(created, UTC), "level": level, "logger": logger}
    return orjson.dumps({**line, "message": message, **fields}, option=orjson.OPT_UTC_Z).decode()


def text_line(created: float, level: str, logger: str, message: str, fields: dict[str, Any]) -> str:
    details = [f"{name}={value}" for name, value in fields.items() if name != "exception"]
    line = " ".join(
        [time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(created)), level.upper(), message, *details]
    )
    return f"{line}\n{fields['exception']}" if "exception" in fields else line


LINES = {"json": json_line, "text": text_line}


class Formatter(logging.Formatter):
    def __init__(self, form: str) -> None:
        super().__init__()
        self._line = LINES[form]

    def format(self, record: logging.LogRecord) -> str:
        fields: dict[str, Any] = {}
        if current := request_id.get():
            fields["request_id"] = current
        if record.exc_info:
            fields["exception"] = _scrubbed(self.formatException(record.exc_info))
        message = _scrubbed(record.getMessage()).strip()
        return self._line(record.created, record.levelname.lower(), record.name, message, fields)


def _scrubbed(text: str) -> str:
    return _SECRETS.sub("[hidden]", text).encode(errors="backslashreplace").decode()


class Calm(logging.Filter):
    """Makes an outage a line every few seconds, instead of a traceback for each request and task."""

    def __init__(self) -> None:
        super().__init__()
        self._last_told: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name == "django.request":
            if not record.exc_info:
                return False  # A refusal that we chose, which the request's own line reports.
            # Django's message names the path, and some paths are secret.
            route = getattr(getattr(record, "request", None), "resolver_match", None)
            record.msg, record.args = "A request failed: /%s", (route.route if route else "",)
        _shorten_outage(record)
        return record.levelno != logging.WARNING or self._is_news(record)

    def _is_news(self, record: logging.LogRecord) -> bool:
        message = record.getMessage()
        if 0 <= record.created - self._last_told.get(message, 0) < REPEAT_SECONDS:
            return False
        if len(self._last_told) >= _MAX_REMEMBERED:
            self._last_told.clear()
        self._last_told[message] = record.created
        return True


def _shorten_outage(record: logging.LogRecord) -> None:
    error = record.exc_info[1] if record.exc_info else None
    while error is not None:
        if isinstance(error, OperationalError | InterfaceError):
            record.msg = "The database is unavailable: %s"
        elif isinstance(error, BrokerError | RedisConnectionError | RedisTimeoutError):
            record.msg = "Redis is unavailable: %s"
        else:
            # Celery's beat wraps the broker's error in one of its own.
            error = error.__context__ if record.name == "celery.beat" else None
            continue
        record.args, record.exc_info = (error,), None
        record.levelno, record.levelname = logging.WARNING, "WARNING"
        return
