"""The requests and replies of moderation."""

from rest_framework import serializers
from rest_framework.serializers import Serializer

from fivepeaks.core.api import fields
from fivepeaks.core.api.paging import page_of
from games.api.shapes import members
from games.api.shapes.members import game_id, many, moment, number
from games.chat.shapes import MAX_ID
from games.moderation import models
from games.moderation.presentation import TEXTS
from games.moderation.reporting import MAX_REASON_LENGTH


def _message_id(about: str | None = None) -> fields.Integer:
    return fields.Integer(required=False, min_value=1, max_value=MAX_ID, help_text=about)


class NewReport(Serializer):
    username = fields.Text(max_length=200, help_text="Whom it is about.")
    reason = fields.Text(max_length=MAX_REASON_LENGTH, help_text="In your own words.")
    about = serializers.ChoiceField(
        models.Report.About.values,
        required=False,
        help_text="By default `message` if one is given, and otherwise `person`.",
    )
    game = serializers.UUIDField(required=False, help_text="Where it happened.")
    message = _message_id("The `id` of a message of theirs, at one of your tables.")
    tournament = serializers.UUIDField(required=False)


class Report(Serializer):
    id = number()
    status = members.text("`open`, `upheld` or `dismissed`.")
    about = members.text("`person`, `name`, `message` or `title`.")
    username = members.text("As it was.")
    reason = members.text()
    game = game_id(optional=True)
    tournament = game_id(optional=True)
    message = _message_id()
    at = moment()


class Decision(Serializer):
    """What a moderator has decided about you, your game or your report."""

    id = number("A later one has a higher one.")
    kind = members.text(", ".join(f"`{kind}`" for kind in TEXTS) + ".")
    text = members.text("What was decided, in the request's language.")
    note = members.text("The moderator's own words.", optional=True)
    at = moment()
    until = moment("When a silence ends.", optional=True)
    game = game_id(optional=True)
    tournament = game_id(optional=True)
    message = _message_id()
    report = number("The `id` of the report of yours that it closed.", optional=True)


DecisionPage = page_of(Decision)


class ModerationExport(Serializer):
    reports = many(Report, "Those that you made.")
    decisions = many(Decision)
