"""Files that hold one record, laid out in any way, or many, one on each line."""

import codecs
import json
from collections.abc import Iterator
from itertools import count
from typing import IO

from games.engine.records.record import MAX_RECORD_BYTES

_BLANK = "\x1a \t\r\n"


def documents(file: IO[bytes]) -> Iterator[tuple[int | None, bytes | str]]:
    """Each record's text, with its line's number if there are many. A large file is never held whole."""
    head = file.read(MAX_RECORD_BYTES + 1)
    decoder = codecs.getincrementaldecoder(json.detect_encoding(head))("replace")
    text, start = decoder.decode(head), 0
    if not _has_a_record_a_line(text):
        yield None, head
        return
    for number in count(1):
        while (end := text.find("\n", start)) < 0 and len(text) - start <= MAX_RECORD_BYTES:
            if not (more := file.read(MAX_RECORD_BYTES)):
                break
            text, start = text[start:] + decoder.decode(more), 0
        line = text[start:] if end < 0 else text[start:end]
        if line.strip(_BLANK):
            yield number, line
        if end < 0:
            return
        start = end + 1


def _has_a_record_a_line(text: str) -> bool:
    first, _break, rest = text.strip(_BLANK).partition("\n")
    try:
        return bool(rest) and isinstance(json.loads(first), dict)
    except (ValueError, RecursionError):
        return False
