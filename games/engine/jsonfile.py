"""Reading a JSON file however it was saved, within limits."""

import codecs
import json
from collections import Counter
from typing import Any

from .errors import shown

MAX_DEPTH = 20
MAX_DIGITS = 30


class UnreadableFile(ValueError):
    pass


def read_json(raw: bytes | str, max_bytes: int) -> Any:
    if len(raw) > max_bytes:
        raise UnreadableFile(f"larger than the limit of {max_bytes:,} bytes")
    text = (raw if isinstance(raw, str) else _decode(raw)).lstrip("\ufeff").rstrip("\x1a \t\r\n")
    if not text:
        raise UnreadableFile("empty")
    too_deep = UnreadableFile(f"nested deeper than the limit of {MAX_DEPTH} levels")
    try:
        data = json.loads(
            text.replace("\r\n", "\n").replace("\r", "\n"),
            object_pairs_hook=_object,
            parse_int=_integer,
            parse_float=_decimal,
            parse_constant=_constant,
        )
    except json.JSONDecodeError as error:
        raise UnreadableFile(
            f"not valid JSON at line {error.lineno}, column {error.colno}: {_slip(error) or error.msg}"
        ) from None
    except RecursionError:
        raise too_deep from None
    if _is_too_deep(data):
        raise too_deep
    return data


def _slip(error: json.JSONDecodeError) -> str | None:
    """The usual slips of a hand, for which the parser only says what it expected."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if error.msg.startswith(("Invalid", "Unterminated")):  # These are inside a text.
        return None
    if before.endswith(",") and rest.startswith(("]", "}")):
        return "a comma stands before this closing bracket"
    if rest.startswith(("//", "/*", "#")):
        return "JSON has no comments"
    if rest.startswith("```"):
        return "remove the ``` lines around it"
    if rest.startswith(("'", "“", "”", "„", "‘")):
        return 'texts need straight double quotes (")'
    return "this is rich text: save the file as plain text" if error.doc.startswith("{\\rtf") else None


def _decode(raw: bytes) -> str:
    # The json module tells UTF-8, -16 and -32 apart, with or without a byte order mark.
    encoding = json.detect_encoding(raw)
    try:
        return codecs.decode(raw, encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise UnreadableFile(f"not Unicode text at line {line}: save the file as UTF-8") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise UnreadableFile(f"ambiguous, as the key {shown(key)} stands twice in one object")
    return data


def _integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise UnreadableFile(f"unreadable, as a number has more than {MAX_DIGITS} digits")
    return int(digits)


def _decimal(digits: str) -> int | float:
    """Some tools write 2 as 2.0."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _constant(word: str) -> None:
    raise UnreadableFile(f"not valid JSON: {word} is no number")


def _is_too_deep(data: Any) -> bool:
    level = [data]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    return any(isinstance(item, dict | list) for item in level)
