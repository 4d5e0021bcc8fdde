"""Records: a set-up and the actions taken from it, as a file that anyone can check."""

import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ..editions.edition import Edition
from ..editions.files import BUNDLED_IDS, DEFAULT_EDITION, bundled_edition, parse_edition
from ..errors import EditionError, IllegalAction, RecordError, shown
from ..jsonfile import UnreadableFile, read_json
from ..pieces.dealing import Setup
from ..rules.revisions import revision_numbered
from ..state import State
from ..things import RESOURCES

FORMAT = "fivepeaks-record/1"
MAX_RECORD_BYTES = 4 * 1024 * 1024
MAX_ACTIONS = 100_000
_CLAIMS = ("fairness", "result", "forfeits")


@dataclass
class Record:
    edition: str
    rules: int
    players: int
    setup: Setup
    actions: list[str]
    # Set by the reader: the edition that it found, and what the record says of itself (see `audit`).
    resolved: Edition | None = field(default=None, compare=False, repr=False)
    claims: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "rules": self.rules,
            "edition": self.edition,
            "players": self.players,
            "setup": self.setup.to_json(),
            "actions": list(self.actions),
        }

    def start(self) -> State:
        """The position before the first action."""
        edition = self.resolved or _find_edition(self.edition, bundled_edition)
        return State(edition, self.setup, _known_rules(self.rules))


def read_record(raw: bytes | str, editions: Callable[[str], Edition] = bundled_edition) -> Record:
    try:
        data = read_json(raw, MAX_RECORD_BYTES)
    except UnreadableFile as error:
        raise RecordError(f"the record is {error}") from None
    return parse_record(data, editions)


def parse_record(data: Any, editions: Callable[[str], Edition] = bundled_edition) -> Record:
    """Checks all but the legality of the actions, which is for `replay`.

    `editions` finds an edition by its id, and raises EditionError or LookupError if there is none.
    """
    if not isinstance(data, dict):
        raise RecordError(f"a record must be a JSON object, not {shown(data)}")
    for key in ("format", "edition", "players", "setup", "actions"):
        if key not in data:
            raise RecordError(f"{key}: is missing")
    if data["format"] != FORMAT:
        raise RecordError(f"format: must be {FORMAT!r}, not {shown(data['format'])}")
    rules = _known_rules(data.get("rules", 1))
    edition = _edition_of(data, editions)
    setup = Setup.from_json(edition, data["players"], data["setup"])
    claims = {key: data[key] for key in _CLAIMS if data.get(key) is not None}
    return Record(edition.id, rules, setup.players, setup, _actions(data["actions"]), edition, claims)


def _known_rules(rules: Any) -> int:
    if type(rules) is not int:
        raise RecordError(f"rules: must be a whole number, not {shown(rules)}")
    try:
        return revision_numbered(rules).number
    except ValueError as error:
        raise RecordError(f"rules: {error}") from None


def _edition_of(data: dict[str, Any], editions: Callable[[str], Edition]) -> Edition:
    name = data["edition"]
    if not isinstance(name, str):
        raise RecordError(f"edition: must be an id, not {shown(name)}")
    if data.get("edition_data") is None:
        return _find_edition(name, editions)
    try:
        edition = parse_edition(data["edition_data"])
    except EditionError as error:
        raise RecordError(f"edition_data: {error}") from None
    if edition.id != name:
        raise RecordError(f"edition_data: has the id {edition.id!r}, but the record names {shown(name)}")
    if name in BUNDLED_IDS and bundled_edition(name).data == edition.data:
        return bundled_edition(name)
    # Any other id may have been someone's own before it was bundled.
    if name == DEFAULT_EDITION:
        raise RecordError(f"edition_data: differs from the bundled edition {name!r}, which never changes")
    return edition


def _find_edition(name: str, editions: Callable[[str], Edition]) -> Edition:
    try:
        return editions(name)
    except EditionError as error:
        raise RecordError(f"edition: {error}") from None
    except LookupError:
        raise RecordError(f"edition: unknown edition {shown(name)}") from None


def _actions(actions: Any) -> list[str]:
    if not isinstance(actions, list):
        raise RecordError(f"actions: must be a list of ids, not {shown(actions)}")
    if len(actions) > MAX_ACTIONS:
        raise RecordError(f"actions: more than the limit of {MAX_ACTIONS:,}")
    for index, action in enumerate(actions):
        if not isinstance(action, str):
            raise RecordError(f"actions[{index}]: must be an id, not {shown(action)}")
    return list(actions)


def replay(record: Record) -> State:
    """The position after the record's last action."""
    state = record.start()
    for index in range(len(record.actions)):
        _apply(state, record, index)
    return state


def trace(record: Record) -> Iterator[dict[str, Any]]:
    """The position before each action and then the outcome, for comparing engines."""
    state = record.start()
    for index in range(len(record.actions)):
        legal = sorted(state.legal())
        yield {
            "seat": state.seat,
            "legal": legal,
            "reveals": [action for action in legal if state.reveals(action)],
            "bank": dict(zip(RESOURCES, state.bank, strict=False)),
        }
        _apply(state, record, index)
    yield {"ended": state.ended, "scores": [score.to_json() for score in state.scores()]}


def _apply(state: State, record: Record, index: int) -> None:
    try:
        state.apply(record.actions[index])
    except IllegalAction as error:
        raise RecordError(
            f"actions[{index}]: {shown(record.actions[index], 90)} is illegal: {error}"
        ) from error


def commitment(record: Record, salt: str) -> str:
    """A hash that can be published before a game, to prove afterwards that its set-up was not changed.

    It is the SHA-256 of the JSON object {edition, players, rules, salt, setup}, written in ASCII with
    all keys sorted and no white space.
    """
    sealed = {
        "edition": record.edition,
        "players": record.players,
        "rules": record.rules,
        "salt": salt,
        "setup": record.setup.to_json(),
    }
    return hashlib.sha256(json.dumps(sealed, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
