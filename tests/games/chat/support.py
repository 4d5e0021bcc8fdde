"""Talking, and hearing what was said."""

from accounts.models import User
from accounts.notices import kinds
from accounts.notices.models import Delivery
from tests.api import ok
from tests.games.test_streams import connect, parse

#: Each must come back exactly as it went.
ODD_TEXTS = [
    "Zażółć gęślą jaźń, 山へ行こう, z\u0307o\u0301łw",
    "👨\u200d👩\u200d👧\u200d👦 🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f 👍🏽 ❤\ufe0f",
    "مرحبا שלום \u202eesrever\u2069",
    "<script>alert(1)</script> &amp; **bold** {{ 7*7 }} %s %(a)s {0} '; DROP TABLE chat_message; --",
    "one\r\n\r\nevent: reset\ndata: {}\n\nid: 1-1\u2028\u2029\x85\n.\n-- \nBcc: x@example.org",
    "  \\u0000 =?utf-8?q?x?= \t",
    "😀" * 1000,
]


def say(caller, game, text="Hello", key=None):
    return caller.request("POST", f"{game}/messages", {"text": text}, key and {"Idempotency-Key": key})


def texts(caller, game, query=""):
    return [message["text"] for message in ok(caller.get(f"{game}/messages{query}"))["results"]]


def unread(caller, game):
    rows = ok(caller.get("/me/games"))["results"]
    return next(row["unread_messages"] for row in rows if game.endswith(row["id"]))


def listen(caller, include="messages"):
    """A function that gives the data of what has come since it was last called."""
    _, stream = connect(caller, query=f"?include={include}")
    return lambda: [data for _, data in parse(stream.read())]


def give_address(caller):
    User.objects.filter(pk=caller.user.pk).update(email=f"{caller.user.pk}@example.org", reachable=True)
    caller.user.refresh_from_db()


def notices(caller, kind):
    """What would be sent now."""
    caller.user.refresh_from_db()
    rows = Delivery.objects.filter(user=caller.user, kind=kind).order_by("id")
    return list(filter(None, (kinds.composers[kind](caller.user, row.facts) for row in rows)))
