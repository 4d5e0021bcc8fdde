"""What requests may say."""

from datetime import datetime
from typing import Any

from django.utils.dateparse import parse_datetime
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.serializers import Serializer

from fivepeaks.core.api.fields import Boolean, Choices, Integer, Text
from fivepeaks.core.api.paging import PageQuery
from games.api.forms import TURN_SECONDS, one_line
from games.models import Game
from games.tournaments.models import FEWEST_ENTRANTS, MAX_NAME_LENGTH, MOST_ENTRANTS, MOST_ROUNDS, Tournament


class ZonedTime(serializers.DateTimeField):
    """An organiser who leaves the zone out rarely means UTC."""

    def to_internal_value(self, value: Any) -> datetime:
        moment = super().to_internal_value(value)
        if (written := parse_datetime(value)) is None or written.tzinfo is None:
            raise serializers.ValidationError(_("Give the time zone too, as in 2030-05-04T18:00:00+02:00."))
        return moment


class NewTournament(Serializer):
    name = Text(
        max_length=MAX_NAME_LENGTH,
        help_text="One line of plain text. It is also its games' title.",
    )
    format = serializers.ChoiceField(
        Tournament.Format.values,
        help_text="`swiss` pairs each round on the standings. `league` starts all its games at once.",
    )
    table_size = Integer(
        required=False, min_value=2, max_value=5, help_text="The most at a table. By default 4."
    )
    rounds = Integer(
        required=False,
        min_value=1,
        max_value=MOST_ROUNDS,
        help_text="By default the field decides: for a league, a round robin of at most 20 rounds.",
    )
    turn_seconds = Integer(required=False, help_text="Time for each turn. By default 3 days.", **TURN_SECONDS)
    edition = Text(
        required=False, max_length=64, help_text="An id from `GET /editions`. By default the recommended one."
    )
    visibility = serializers.ChoiceField(
        Game.Visibility.values, required=False, help_text="By default private: by invitation link."
    )
    starts_at = ZonedTime(required=False, help_text="When it starts by itself, within 180 days.")
    max_entrants = Integer(
        required=False, min_value=FEWEST_ENTRANTS, max_value=MOST_ENTRANTS, help_text="By default 1000."
    )
    rated = Boolean(required=False, help_text="Whether its games may be rated. By default true.")
    allow_vacation = Boolean(
        required=False,
        help_text="Whether a vacation pauses a clock. By default, in a league with turns of an hour or more.",
    )
    allow_bot_accounts = Boolean(required=False, help_text="Lets bot accounts enter. By default false.")
    registered_only = Boolean(required=False, help_text="Keeps guests out. By default false.")

    def validate_name(self, name: str) -> str:
        return one_line(name)


class JoinTournament(Serializer):
    invite = Text(required=False, max_length=64, help_text="The code that opens a private tournament.")


class RemoveEntrant(Serializer):
    username = Text(max_length=100)


class InviteQuery(Serializer):
    invite = serializers.CharField(required=False, max_length=64, help_text="Shows a private tournament.")


class ListQuery(PageQuery):
    status = Choices(Tournament.Status.values, required=False, help_text="Several may be joined with commas.")


class TablesQuery(InviteQuery, PageQuery):
    round = serializers.IntegerField(required=False, min_value=1, max_value=MOST_ROUNDS)
    username = serializers.CharField(required=False, max_length=100, help_text="Only this person's tables.")


class FileQuery(InviteQuery):
    semicolons = serializers.BooleanField(
        required=False, help_text="Semicolons between cells, and decimal commas, as a Polish Excel expects."
    )
