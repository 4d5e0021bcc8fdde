"""What requests about plans may say, and what the replies hold."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.serializers import Serializer

from fivepeaks.core.api.fields import Boolean, Integer, List, Text
from games.api.forms import MAX_ACTIONS, MAX_VERSION
from games.api.shapes.members import flag, game_id, moment, number, text, texts
from games.plans import reasons

MAX_TURNS = 10


def _turns(about: str, *, fewest: int) -> List:
    actions = List(
        child=Text(max_length=200, trim_whitespace=False), min_length=fewest, max_length=MAX_ACTIONS
    )
    about += f" They may hold {MAX_ACTIONS} action ids in all."
    return List(child=actions, min_length=fewest, max_length=MAX_TURNS, help_text=about)


class PlanDraft(Serializer):
    version = Integer(min_value=0, max_value=MAX_VERSION, help_text="The game's version as you last saw it.")
    turns = _turns("Your next turns. The last may be unfinished, and there may be none.", fewest=0)

    def validate_turns(self, turns: list[list[str]]) -> list[list[str]]:
        if sum(map(len, turns)) > MAX_ACTIONS:
            raise serializers.ValidationError(_("A plan may hold %d actions in all.") % MAX_ACTIONS)
        return turns


class NewPlan(PlanDraft):
    turns = _turns("Your next whole turns. Only the very last action may reveal.", fewest=1)
    stop_on_peak = Boolean(required=False, help_text="Cancel the rest if a rival adds a peak.")
    stop_on_end = Boolean(required=False, help_text="Cancel the rest if a rival triggers the end.")


def _shown_turns(about: str, *, optional: bool = False) -> Any:
    return serializers.ListField(child=texts(), help_text=about, required=not optional)


class QueuedPlan(Serializer):
    """Your latest plan in a game."""

    game = game_id()
    status = text("`waiting`, `done` or `cancelled`.")
    turns = _shown_turns("Those still to play.")
    played = number("How many of its turns have been played.")
    version = number("As you sent it.")
    stop_on_peak = flag()
    stop_on_end = flag()
    created_at = moment()
    updated_at = moment()
    reason = text(
        f"Why it was cancelled: {', '.join(f'`{reason}`' for reason in reasons.TEXTS)}. More may be added.",
        optional=True,
    )
    detail = text("The reason, for a person.", optional=True)
    cancelled_turns = _shown_turns("Those that were not played, to start a new plan from.", optional=True)
    action = text("The action that had become illegal, or would have gone otherwise.", optional=True)
    action_index = number("Its place in the first of `cancelled_turns`, from 0.", optional=True)


class ExportedPlan(QueuedPlan):
    address_hash = text("Of the network address that left it. Kept while it waits.", optional=True)


PLAN_STATUS = text(
    "In a list of your games: `waiting` if you have a plan, or `cancelled` if one stopped at the turn that "
    "awaits you.",
    optional=True,
)
