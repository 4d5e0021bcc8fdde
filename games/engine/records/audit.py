"""Checking what a record says of itself (its fairness proof, forfeits and result) against its replay."""

from dataclasses import dataclass
from typing import Any

from ..errors import RecordError, shown
from ..state import State
from .record import Record, commitment

# A service may stop a game that the rules have not ended. It is then scored as it stands.
STOPPED_EARLY = ("last_contender", "abandoned")


@dataclass
class Forfeit:
    seat: int
    reason: str
    after_actions: int


@dataclass
class Audit:
    ended: str | None
    winners: list[int]  # Empty while the game goes on.
    forfeits: list[Forfeit]
    verified_hash: str | None
    has_result: bool


def audit(record: Record, state: State) -> Audit:
    """`state` is the record's replay. Raises RecordError at a claim that does not hold."""
    forfeits = _forfeits(record)
    totals = [score.total for score in state.scores()]
    contenders = [seat for seat in range(record.players) if all(f.seat != seat for f in forfeits)]
    best = max((totals[seat] for seat in contenders), default=0)
    winners = [seat for seat in contenders if totals[seat] == best]
    ended = state.ended
    if "result" in record.claims:
        result = _object("result", record.claims["result"])
        ended = _check_ending(result.get("ended"), state, contenders)
        _check_scores(result.get("scores"), state)
        if result.get("winners", winners) != winners:
            raise RecordError(f"result.winners: differs from the replay, which gives {winners}")
    return Audit(ended, winners if ended else [], forfeits, _verified_hash(record), "result" in record.claims)


def _object(place: str, value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise RecordError(f"{place}: must be an object, not {shown(value)}")
    return value


def _number(place: str, value: Any, most: int) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise RecordError(f"{place}: must be a whole number from 0 to {most}, not {shown(value)}")
    return value


def _text(place: str, value: Any) -> str:
    if not isinstance(value, str):
        raise RecordError(f"{place}: must be text, not {shown(value)}")
    return value


def _forfeits(record: Record) -> list[Forfeit]:
    claimed = record.claims.get("forfeits", [])
    if not isinstance(claimed, list) or len(claimed) > record.players:
        raise RecordError("forfeits: must be a list with at most one entry for each seat")
    forfeits = []
    for index, entry in enumerate(claimed):
        place = f"forfeits[{index}]"
        entry = _object(place, entry)
        seat = _number(f"{place}.seat", entry.get("seat"), record.players - 1)
        after = _number(f"{place}.after_actions", entry.get("after_actions"), len(record.actions))
        forfeits.append(Forfeit(seat, _text(f"{place}.reason", entry.get("reason")), after))
    return forfeits


def _check_ending(claimed: Any, state: State, contenders: list[int]) -> str:
    claimed = _text("result.ended", claimed)
    if claimed not in ((state.ended,) if state.ended else STOPPED_EARLY):
        actual = f"ends by {state.ended}" if state.ended else "has not ended"
        raise RecordError(f"result.ended: says {shown(claimed)}, but the replayed game {actual}")
    if claimed == "last_contender" and len(contenders) != 1:
        raise RecordError(f"result.ended: says 'last_contender', but the forfeits leave {len(contenders)}")
    return str(claimed)


def _check_scores(claimed: Any, state: State) -> None:
    if not isinstance(claimed, list) or len(claimed) != state.players:
        raise RecordError(f"result.scores: must be a list of {state.players} scores")
    for seat, score in enumerate(state.scores()):
        place = f"result.scores[{seat}]"
        stated = _object(place, claimed[seat])
        for part, points in score.to_json().items():
            if (part in stated or part == "total") and stated.get(part) != points:
                raise RecordError(
                    f"{place}.{part}: says {shown(stated.get(part))}, but the replay gives {points}"
                )


def _verified_hash(record: Record) -> str | None:
    if "fairness" not in record.claims:
        return None
    fairness = _object("fairness", record.claims["fairness"])
    actual = commitment(record, _text("fairness.salt", fairness.get("salt")))
    if _text("fairness.hash", fairness.get("hash")).lower() != actual:
        raise RecordError(f"fairness.hash: does not match the salt and the set-up, which give {actual}")
    return actual
