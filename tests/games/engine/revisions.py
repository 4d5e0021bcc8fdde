"""A second revision of the rules, for showing that games of the first outlive it."""

from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from games import engine
from games.engine.rules.revisions import FIRST, REVISIONS


@contextmanager
def second_revision(**overrides):
    """Makes revision 2 the newest. Unless told otherwise, it differs in one rule: resting pays 3, not 2."""
    revision = replace(FIRST, number=2, **(overrides or {"rest_pay": 3}))
    with patch.dict(REVISIONS, {2: revision}), patch.object(engine, "RULES_REVISION", 2):
        yield revision
