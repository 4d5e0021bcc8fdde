"""Messages as replies, streams, notices and the export show them."""

from typing import Any
from uuid import UUID

from django.utils.translation import ngettext

from accounts.models import User
from accounts.notices import outbox
from fivepeaks.core.encoding import present
from games.chat import selectors
from games.chat.models import Message, Reader
from games.presentation.games import page_url
from games.presentation.seats import name_of_user

EXCERPT_LENGTH = 200

Json = dict[str, Any]


def message(stored: Message) -> Json:
    author = stored.author
    return present(
        id=stored.pk,
        username=author.username,
        bot_account=author.bot_account or None,
        text=stored.text,
        at=stored.created_at,
    )


def progress(game_id: UUID, user_id: int) -> Json:
    reader = selectors.reader(game_id, user_id)
    unread = selectors.unread(user_id).filter(game=game_id).count()
    return {"unread": unread, "seen": reader.seen, "muted": reader.muted}


def chat(game_id: UUID, user: User) -> Json:
    return progress(game_id, user.pk) | present(silenced_until=selectors.silenced_until(user))


def streamed(user_id: int, facts: Json) -> Json | None:
    stored = selectors.readable(user_id).filter(pk=facts["id"]).first()
    return message(stored) if stored else None


def notice(user: User, facts: Json) -> outbox.Message | None:
    """Of all that is unread when it is sent. Once its own message is seen, later ones have their own."""
    game_id = facts["game"]
    unread = selectors.unread(user.pk).filter(game=game_id)
    latest = unread.order_by("id").last()
    if latest is None or latest.pk < facts["message"]:
        return None
    if selectors.reader(game_id, user.pk).seen >= facts["message"]:
        return None
    count = unread.count()
    subject = ngettext(
        "%(count)d new message in Five Peaks", "%(count)d new messages in Five Peaks", count
    ) % {"count": count}
    return outbox.Message(
        subject,
        f"{name_of_user(latest.author)}: {excerpt(latest.text)}",
        url=page_url(game_id),
        data={"game": game_id, "message": latest.pk, "unread": count},
        # Not the game's own, or a greeting would take the place of “your turn”.
        collapse_key=f"chat-{game_id}",
    )


def excerpt(text: str) -> str:
    """One line, so that it can't pass for a part of the notice around it."""
    line = " ".join(text.split())
    if len(line) <= EXCERPT_LENGTH:
        return line
    start = line[:EXCERPT_LENGTH]
    whole_words = start.rpartition(" ")[0]
    return (whole_words if len(whole_words) > EXCERPT_LENGTH // 2 else start.rstrip("\u200d")) + "…"


def export(user: User) -> Json:
    written = Message.objects.filter(author=user).select_related("author").order_by("id")
    muted = Reader.objects.filter(user=user, muted=True).order_by("id")
    return present(
        messages=[
            present(game=stored.game_id, **message(stored), removed=stored.removed or None)
            for stored in written.iterator()
        ],
        muted_games=list(muted.values_list("game", flat=True)),
        silenced_until=selectors.silenced_until(user),
    )
