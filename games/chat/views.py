"""The routes of table talk. Each refuses an outsider before it looks at what was sent."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from fivepeaks.core.api import idempotency
from fivepeaks.core.api.paging import paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import ApiView
from fivepeaks.core.scopes import PLAY, READ
from games.chat import presentation, selectors, services, shapes

TAG = "chat"
_PLAYERS_ONLY = {403: "not_a_player"}


class MessagesView(ApiView):
    access = {"GET": READ, "POST": PLAY}

    @operation(
        "listMessages",
        "Read a game's messages",
        tag=TAG,
        parameters=[shapes.MessageQuery],
        responses={200: shapes.ChatMessagePage},
        errors=_PLAYERS_ONLY,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """For its players alone. The oldest first, and none by people whom you block."""
        selectors.check_player(id, self.caller)
        query = self.query(shapes.MessageQuery)
        messages = selectors.readable(self.caller.pk).filter(game=id, id__gt=query.get("after", 0))
        order = ["-id" if query["newest_first"] else "id"]
        return Response(paginate(request, query, messages, order, presentation.message))

    @operation(
        "postMessage",
        "Write to a game's players",
        tag=TAG,
        request=shapes.NewMessage,
        example={"text": "Good luck on the trail!"},
        parameters=[idempotency.parameter("message")],
        responses={201: shapes.ChatMessage},
        errors={403: "not_a_player silenced", 409: "too_many_messages", 422: "idempotency_key_reused"},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Before, during or after the game. It changes neither the game's version nor its ETag."""
        selectors.check_player(id, self.caller)
        text, key = self.body(shapes.NewMessage)["text"], idempotency.key_of(request)
        message = services.post(game_id=id, author=self.caller, text=text, idempotency_key=key)
        return Response(presentation.message(message), status=201)


class ChatView(ApiView):
    access = {"GET": READ}

    @operation(
        "getChat",
        "Count a game's unread messages",
        tag=TAG,
        responses={200: shapes.Chat},
        errors=_PLAYERS_ONLY,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """It also says whether you have muted the table, and whether you are silenced."""
        selectors.check_player(id, self.caller)
        return Response(presentation.chat(id, self.caller))


class SeenView(ApiView):
    access = {"PUT": PLAY}

    @operation(
        "markChatSeen",
        "Mark a game's messages as read",
        tag=TAG,
        request=shapes.ChatSeen,
        example={"message": 12},
        responses={200: shapes.Chat},
        errors=_PLAYERS_ONLY,
    )
    def put(self, request: Request, id: UUID) -> Response:
        """It holds on all your devices, and never goes back."""
        selectors.check_player(id, self.caller)
        services.mark_seen(game_id=id, user=self.caller, up_to=self.body(shapes.ChatSeen).get("message"))
        return Response(presentation.chat(id, self.caller))


class MuteView(ApiView):
    access = {"PUT": PLAY, "DELETE": PLAY}

    @operation("muteChat", "Mute a table", tag=TAG, responses={200: shapes.Chat}, errors=_PLAYERS_ONLY)
    def put(self, request: Request, id: UUID) -> Response:
        """Others' messages then bring no notice, count or event. You can still read them, and write."""
        return self._set(id, muted=True)

    @operation("unmuteChat", "Unmute a table", tag=TAG, responses={200: shapes.Chat}, errors=_PLAYERS_ONLY)
    def delete(self, request: Request, id: UUID) -> Response:
        """What was written meanwhile is unread."""
        return self._set(id, muted=False)

    def _set(self, id: UUID, *, muted: bool) -> Response:
        selectors.check_player(id, self.caller)
        services.set_muted(game_id=id, user=self.caller, muted=muted)
        return Response(presentation.chat(id, self.caller))
