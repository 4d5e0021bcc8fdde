"""The rules of Five Peaks, as a library that needs nothing but Python. See docs/engine.md."""

from .editions.edition import Edition
from .editions.files import (
    BUNDLED_IDS,
    RECOMMENDED_ID,
    bundled_edition,
    editions_in,
    parse_edition,
    read_edition,
)
from .errors import EditionError, IllegalAction, MalformedAction, RecordError, Shortfall
from .names import NAMES, TEXTS
from .pieces.dealing import Setup, deal
from .records.record import Record, commitment, parse_record, read_record, replay
from .rules.actions import public_action
from .rules.revisions import RULES_REVISION
from .rules.scoring import Score
from .state import State
from .storage import dump, load
from .views.accounting import changes, first_changes, score_items
from .views.catalogue import components
from .views.describing import describe, play
from .views.mapping import added_by_tile, offer
from .views.obstacles import obstacles, obstacles_after
from .views.projection import view
from .views.sampling import reshuffled, sample

__all__ = [
    "BUNDLED_IDS",
    "NAMES",
    "RECOMMENDED_ID",
    "RULES_REVISION",
    "TEXTS",
    "Edition",
    "EditionError",
    "IllegalAction",
    "MalformedAction",
    "Record",
    "RecordError",
    "Score",
    "Setup",
    "Shortfall",
    "State",
    "added_by_tile",
    "bundled_edition",
    "changes",
    "commitment",
    "components",
    "deal",
    "describe",
    "dump",
    "editions_in",
    "first_changes",
    "load",
    "obstacles",
    "obstacles_after",
    "offer",
    "parse_edition",
    "parse_record",
    "play",
    "public_action",
    "read_edition",
    "read_record",
    "replay",
    "reshuffled",
    "sample",
    "score_items",
    "view",
]
