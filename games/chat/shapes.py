"""The requests and replies of table talk."""

from rest_framework import serializers
from rest_framework.serializers import Serializer

from fivepeaks.core.api import fields
from fivepeaks.core.api.paging import PageQuery, page_of
from games.api.shapes import members
from games.api.shapes.members import flag, game_id, many, moment, number
from games.chat.services import MAX_LENGTH

#: The largest that JavaScript holds exactly.
MAX_ID = 2**53 - 1


class NewMessage(Serializer):
    text = fields.Text(
        max_length=MAX_LENGTH, trim_whitespace=False, help_text="Plain text, which is kept exactly as sent."
    )


class MessageQuery(PageQuery):
    after = serializers.IntegerField(
        required=False, min_value=0, max_value=MAX_ID, help_text="Only messages with a higher `id`."
    )
    newest_first = serializers.BooleanField(default=False, help_text="Then `next` leads back in time.")


class ChatSeen(Serializer):
    message = fields.Integer(
        required=False, min_value=0, max_value=MAX_ID, help_text="The last `id` seen. By default, the newest."
    )


class ChatMessage(Serializer):
    id = serializers.IntegerField(
        min_value=1, max_value=MAX_ID, help_text="A later message has a higher one."
    )
    username = members.text("Its author's present name.")
    bot_account = flag("True if its author is someone's program.", optional=True)
    text = members.text("Show it as text, never as markup.")
    at = moment()


ChatMessagePage = page_of(ChatMessage)


class Chat(Serializer):
    """How you follow a game's messages."""

    unread = number("Others' messages after `seen`. It is 0 while the table is muted.")
    seen = serializers.IntegerField(min_value=0, max_value=MAX_ID, help_text="A message's `id`, or 0.")
    muted = flag()
    silenced_until = moment("Until then, a moderator lets you write no message or title.", optional=True)


class ExportedMessage(ChatMessage):
    game = game_id()
    removed = flag("True if a moderator has removed it.", optional=True)


class ChatExport(Serializer):
    messages = many(ExportedMessage, "Those that you wrote.")
    muted_games = serializers.ListField(child=serializers.UUIDField())
    silenced_until = moment(optional=True)
