"""Loading editions: the engine's only I/O."""

import copy
from functools import cache
from pathlib import Path
from typing import Any

from ..errors import EditionError, shown
from ..jsonfile import UnreadableFile, read_json
from .checks import edition_problems
from .edition import Edition

DEFAULT_EDITION = "bieszczady-1"
RECOMMENDED_ID = "bieszczady-2"
MAX_EDITION_BYTES = 512 * 1024
_BUNDLED = {path.stem: path for path in Path(__file__).parent.glob("*.json")}
BUNDLED_IDS = tuple(sorted(_BUNDLED))


def parse_edition(data: dict[str, Any]) -> Edition:
    """The edition in a parsed document, or an EditionError that lists every mistake."""
    problems = edition_problems(data)
    if problems:
        raise EditionError(problems)
    return Edition(copy.deepcopy(data))


def read_edition(raw: bytes) -> Edition:
    try:
        data = read_json(raw, MAX_EDITION_BYTES)
    except UnreadableFile as error:
        raise EditionError([f"file: {error}"]) from None
    return parse_edition(data)


def read_edition_file(path: Path) -> Edition:
    try:
        with path.open("rb") as file:
            return read_edition(file.read(MAX_EDITION_BYTES + 1))
    except OSError as error:
        raise EditionError([f"file: {error.strerror}"]) from None


def bundled_edition(id: str = DEFAULT_EDITION) -> Edition:
    if id not in _BUNDLED:
        raise EditionError([f"unknown edition {shown(id)} (bundled: {', '.join(BUNDLED_IDS)})"])
    return _read_bundled(id)


def named_edition(path: Path) -> Edition:
    """What a command line names: a file, or else a bundled edition by its id."""
    if str(path) in _BUNDLED and not path.is_file():
        return bundled_edition(str(path))
    return read_edition_file(path)


@cache
def _read_bundled(id: str) -> Edition:
    return read_edition_file(_BUNDLED[id])


def has_edition_name(path: Path) -> bool:
    return path.suffix.lower() == ".json" and not path.name.startswith(".")


def _why_unread(path: Path) -> str | None:
    """Only for what seems to be meant as an edition, unlike notes and an editor's backups."""
    if path.name.endswith(("~", ".bak")):
        return None
    try:
        if path.is_dir():
            holds_one = any(map(has_edition_name, path.iterdir()))
            return "folder: only the files directly in the editions folder are read" if holds_one else None
        if path.is_symlink() and not path.exists():
            return "file: a link to nothing"
        if ".json" not in path.name.lower():
            if not path.is_file():
                return None
            with path.open("rb") as file:
                if "tiles" not in read_json(file.read(MAX_EDITION_BYTES + 1), MAX_EDITION_BYTES):
                    return None
    except (OSError, UnreadableFile, TypeError):
        return None
    return "file: its name must end in .json (the system may be hiding its real ending)"


def editions_in(folder: Path | None) -> tuple[dict[str, Edition], dict[str, list[str]]]:
    """The editions in a folder's .json files by id, and the problems of the other files by name."""
    editions: dict[str, Edition] = {}
    problems: dict[str, list[str]] = {}
    try:
        paths = sorted(folder.iterdir()) if folder else []
    except FileNotFoundError:
        return {}, {}
    except OSError as error:
        return {}, {str(folder): [f"folder: {error.strerror}"]}
    for path in paths:
        if path.name.startswith("."):
            continue
        if not has_edition_name(path) or not path.is_file():
            if reason := _why_unread(path):
                problems[path.name] = [reason]
            continue
        try:
            edition = read_edition_file(path)
        except EditionError as error:
            problems[path.name] = error.problems
            continue
        if edition.id in editions or edition.id in _BUNDLED:
            problems[path.name] = [f"id: {edition.id!r} already belongs to another edition"]
        else:
            editions[edition.id] = edition
    return editions, problems
