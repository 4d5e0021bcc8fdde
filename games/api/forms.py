"""What requests may say."""

import re
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers
from rest_framework.serializers import Serializer

from fivepeaks.core.api.fields import Boolean, Choices, Integer, List, Text
from fivepeaks.core.api.paging import PageQuery
from games.models import Game

MAX_VERSION = 2**31 - 1
MAX_ACTIONS = 200
MAX_WAIT_SECONDS = 60
SYNC_PAGE = 500
TURN_SECONDS: dict[str, Any] = {"min_value": 5, "max_value": 14 * 24 * 3600}
SEAT_KINDS = ["me", "bot", "user", "open"]
MAX_TITLE = 80

# With those that turn the direction of writing, which would reach into the text around a title.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    if _CONTROLS.search(text):
        raise serializers.ValidationError(_("Write one line, with no control characters."))
    return text


def _one_of(given: str, *choices: str) -> str:
    """In place of an enum, to which no later release could add."""
    if given not in choices:
        raise serializers.ValidationError(_("Choose one of: %s.") % ", ".join(choices))
    return given


class NewSeat(Serializer):
    kind = serializers.ChoiceField(SEAT_KINDS)
    level = Text(
        required=False, max_length=32, help_text="For a bot: an id from `GET /bots`. By default `easy`."
    )
    username = Text(required=False, max_length=100, help_text="For a user: whom to invite.")


class SeatChange(NewSeat):
    kind = Text(max_length=32, help_text="`open`, `bot` or `user`.")  # type: ignore[assignment]

    def validate_kind(self, kind: str) -> str:
        return _one_of(kind, "open", "bot", "user")


class NewGame(Serializer):
    seats = List(child=NewSeat(), min_length=2, max_length=5, help_text="Exactly one is `me`.")
    shuffle_seats = Boolean(required=False, help_text="Draw the order of play. By default true.")
    visibility = serializers.ChoiceField(
        Game.Visibility.values, required=False, help_text="By default private."
    )
    turn_seconds = Integer(
        required=False,
        help_text="Time for each turn. By default 3 days between people, and no clock against bots alone.",
        **TURN_SECONDS,
    )
    allow_vacation = Boolean(
        required=False, help_text="Whether a vacation pauses the clock. By default, one of an hour or more."
    )
    rated = Boolean(required=False, help_text="Rate it if all seats are registered people. By default true.")
    edition = Text(required=False, max_length=64, help_text="An id from `GET /editions`.")
    title = Text(required=False, allow_blank=True, max_length=MAX_TITLE, help_text="One line of plain text.")
    registered_only = Boolean(required=False, help_text="Keep guests out. By default false.")
    allow_bot_accounts = Boolean(
        required=False, help_text="Let programs take open seats. By default, only if you are one."
    )

    def validate_title(self, title: str) -> str:
        return one_line(title)


class Move(Serializer):
    version = Integer(min_value=0, max_value=MAX_VERSION, help_text="The game's version as you last saw it.")
    actions = List(
        child=Text(max_length=200, trim_whitespace=False),
        min_length=1,
        max_length=MAX_ACTIONS,
        help_text="Action ids, all within one turn. All are played, or none.",
    )


class Join(Serializer):
    invite = Text(required=False, max_length=64, help_text="The code that opens a private game's open seats.")


@extend_schema_serializer(component_name="FillWithBots")
class Fill(Serializer):
    level = Text(required=False, max_length=32, help_text="An id from `GET /bots`. By default `easy`.")


class GameQuery(Serializer):
    at = serializers.IntegerField(
        required=False, min_value=1, max_value=MAX_VERSION, help_text="An earlier version to show."
    )
    invite = serializers.CharField(required=False, max_length=64, help_text="Shows a waiting private game.")


class SinceQuery(Serializer):
    since = serializers.IntegerField(
        required=False,
        min_value=0,
        max_value=MAX_VERSION,
        help_text="The version that you hold. The reply gains the `events` after it, and leaves out `board` "
        "if that is the same.",
    )


class ExplainQuery(Serializer):
    explain = serializers.BooleanField(
        required=False,
        help_text="Adds `unavailable`, which says what you can't use now and why, and your `goals`.",
    )


class GameReplyQuery(SinceQuery, ExplainQuery):
    pass


class WaitingGameQuery(SinceQuery, GameQuery, ExplainQuery):
    wait = serializers.FloatField(
        required=False,
        min_value=0,
        help_text=f"Seconds to wait for a change after `since`. More than {MAX_WAIT_SECONDS} is cut to that.",
    )
    until = serializers.CharField(
        required=False, help_text="`my_turn`: wait on until you are to act, or the game is over."
    )

    hands = serializers.CharField(
        required=False, help_text="`all`: every seat's `hand`, if the game is finished. Also with `at`."
    )

    def validate_until(self, until: str) -> str:
        return _one_of(until, "my_turn")

    def validate_hands(self, hands: str) -> str:
        return _one_of(hands, "all")


class Seen(Serializer):
    version = Integer(min_value=0, max_value=MAX_VERSION, help_text="The last version that you have shown.")


class EventQuery(Serializer):
    after = serializers.IntegerField(
        default=0, min_value=0, max_value=MAX_VERSION, help_text="The last version that you have."
    )
    wait = serializers.FloatField(
        default=0,
        min_value=0,
        help_text=f"Seconds to wait if there is no event. More than {MAX_WAIT_SECONDS} is cut to that.",
    )
    limit = serializers.IntegerField(default=500, min_value=1, max_value=1000)


class MyGamesQuery(PageQuery):
    awaiting = serializers.ChoiceField(
        ["me"], required=False, help_text="Only games in which you must move, the most urgent first."
    )
    status = Choices(Game.Status.values, required=False, help_text="Several may be joined with commas.")
    changed_since = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=64,
        help_text="An earlier reply's `cursor`: only the games that have changed since. Empty or `0` gives "
        f"them all. With this, `limit` is by default {SYNC_PAGE}.",
    )


class LobbyQuery(PageQuery):
    status = Choices(
        ["waiting", "active", "finished"],
        default="waiting",
        help_text="Games to join, or to watch. Several may be joined with commas.",
    )
    players = serializers.IntegerField(required=False, min_value=2, max_value=5)
    edition = serializers.CharField(required=False, max_length=64)
    rated = serializers.BooleanField(required=False)
    allow_bot_accounts = serializers.BooleanField(required=False)
    min_turn_seconds = serializers.IntegerField(required=False, **TURN_SECONDS)
    max_turn_seconds = serializers.IntegerField(required=False, **TURN_SECONDS)
