"""The revisions of the rules. A game keeps the one that it began with, so a released revision never changes.

A new one overrides what it changes, as in `replace(FIRST, number=2, rest_pay=3)`. To change a rule that has
no field yet, give it one, whose value in FIRST is the rule as it stands.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from ..errors import shown
from .actions import Action
from .scoring import Score, score
from .turn import perform

if TYPE_CHECKING:
    from ..state import State

Perform = Callable[["State", Action], str]
Scorer = Callable[["State", int], Score]


@dataclass(frozen=True)
class Revision:
    number: int
    rest_pay: int
    sale_price: int
    retirement_pay: int
    # Hooks. An override can handle its own case, and leave the rest to the earlier revision's.
    perform: Perform
    score: Scorer


FIRST: Final = Revision(
    number=1,
    rest_pay=2,
    sale_price=1,
    retirement_pay=2,
    perform=perform,
    score=score,
)
REVISIONS: Final = {revision.number: revision for revision in [FIRST]}
RULES_REVISION: Final = max(REVISIONS)


def revision_numbered(number: int | None) -> Revision:
    """The newest for None."""
    revision = REVISIONS.get(max(REVISIONS) if number is None else number)
    if revision is None:
        known = ", ".join([str(each) for each in REVISIONS])
        raise ValueError(f"unknown revision {shown(number)} (known: {known})")
    return revision
