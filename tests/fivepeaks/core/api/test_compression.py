import gzip

import pytest

from fivepeaks.core.api import compression
from tests.games.support import BOT, OPEN, create, start, stored

GZIP = {"Accept-Encoding": "gzip, br"}


@pytest.mark.parametrize(
    ("header", "accepted"),
    [
        *[
            (header, True)
            for header in ("gzip", "br, GZIP;q=0.5", "*", "x-gzip", "gzip ; q=1.0, identity; q=0.5")
        ],
        *[(header, False) for header in ("", "br", "identity", "gzip;q=0", "*, gzip;q=0.000", "*;q=0")],
        ("gzip;q=0.1, identity", False),
    ],
)
def test_accept_encoding_is_read_with_its_weights(header, accepted):
    assert compression.is_accepted(header) == accepted


@pytest.mark.parametrize("route", ["{game}", "{game}/board.svg", "/editions/bieszczady-1"])
def test_json_and_svg_are_compressed_and_revalidated(ala, route):
    url, ala.checks_replies = route.format(game=start(ala, BOT)), False
    plain, packed = ala.get(url), ala.get(url, GZIP)
    assert (packed["Content-Encoding"], gzip.decompress(packed.content)) == ("gzip", plain.content)
    assert ("Content-Encoding" in plain, "Accept-Encoding" in plain["Vary"]) == (False, True)
    assert packed["ETag"] == f"W/{plain['ETag']}"
    for known in (packed["ETag"], plain["ETag"], f'"other", {plain["ETag"]}', "*"):
        again = ala.get(url, {**GZIP, "If-None-Match": known})
        assert (again.status_code, again["ETag"], "Content-Type" in again) == (304, packed["ETag"], False)


def test_an_invitation_link_is_revalidated_too(ala, bartek):
    game = create(ala, OPEN)
    url = f"{game}?invite={stored(game).invite_code}"
    assert bartek.get(url, {"If-None-Match": bartek.get(url)["ETag"]}).status_code == 304
    assert bartek.get(game, {"If-None-Match": "*"}).status_code == 404


def test_no_small_reply_is_compressed_and_none_that_holds_a_secret(ala, settings, monkeypatch):
    settings.WEBHOOK_ALLOW_PRIVATE, ala.checks_replies = True, False
    assert "Content-Encoding" not in ala.get("/me", GZIP)
    monkeypatch.setattr(compression, "SMALLEST_BYTES", 0)
    assert "Content-Encoding" in ala.get("/me", GZIP)
    for url, body in {
        "/guests": None,
        "/me/tokens": {"name": "script", "scopes": ["read"], "password": "up and up!"},
        "/me/webhooks": {"url": "http://127.0.0.1:9/own"},
        "/apps": {"name": "Trail", "redirect_uris": ["https://app.example/back"], "confidential": True},
        "/games": {"seats": [{"kind": "me"}, OPEN]},
    }.items():
        reply = ala.request("POST", url, body, GZIP)
        assert (reply.status_code, "Content-Encoding" in reply) == (201, False), url
