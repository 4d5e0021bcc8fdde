"""The mock push service refuses what the RFCs forbid, and the drill's checks of pushes can fail."""

import time

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from accounts.notices.sending import sealing
from accounts.notices.services import push_keys
from tools.drill.seeded import pushes
from tools.drill.seeded.notices import Owed
from tools.push_sink import Push, PushSink

KEY, OTHER_KEY = (ec.generate_private_key(push_keys.CURVE) for _ in range(2))
PUBLIC, OTHER_PUBLIC = (push_keys.to_text(push_keys.point_of(key)) for key in (KEY, OTHER_KEY))
ORIGIN = "https://push.test"


def signed(key=KEY, audience=ORIGIN, hours=1, contact="mailto:a@example.org"):
    expires = int(time.time()) + hours * 3600
    return sealing.authorization(key, audience=audience, contact=contact, expires=expires)


def status_of(headers, content=b"{}", auth=None):
    sink = PushSink(PUBLIC)
    sink.origin = ORIGIN
    sink.subscribe("phone")
    device = sink.devices["phone"]
    usual = {"authorization": signed(), "content-encoding": "aes128gcm", "ttl": "60"}
    return sink.take(
        "/push/phone", usual | headers, sealing.encrypt(content, device.point, auth or device.auth)
    )


def test_what_the_rfcs_forbid_is_refused():
    assert status_of({}) == 201
    forged = signed(OTHER_KEY).replace(OTHER_PUBLIC, PUBLIC)
    claims = [{"audience": "https://other.test"}, {"hours": -1}, {"hours": 25}, {"contact": "me"}]
    for authorization in ["", signed(OTHER_KEY), forged, *(signed(**wrong) for wrong in claims)]:
        assert status_of({"authorization": authorization}) == 403
    for wrong in [{"ttl": ""}, {"topic": "x" * 33}, {"topic": "a b"}, {"urgency": "now"}]:
        assert status_of(wrong) == 400
    assert status_of({}, auth=bytes(16)) == 400
    assert status_of({}, b"1" * sealing.MAX_CONTENT_BYTES) == 201
    assert status_of({}, b"1" * (sealing.MAX_CONTENT_BYTES + 1)) == 413


def push(id="msg_1", topic="t", accepted=True, **data):
    payload = {"id": id, "type": "your_turn", "data": {"username": "ala", "game": "g", "badge": 1, **data}}
    return Push("ala", {"topic": topic}, {}, b"", payload, accepted)


@pytest.mark.parametrize(
    ("received", "complaint"),
    [
        ([push(accepted=False), push(), push()], ""),
        ([push(accepted=False)], "got no your_turn push"),
        ([push(), push(id="msg_2")], "as ['msg_1', 'msg_2']"),
        ([push(), push(topic="u")], "would replace no other"),
        ([push(badge=0)], "wrong name or badge"),
        ([push(username="bartek")], "wrong name or badge"),
    ],
)
def test_the_drill_judges_pushes(received, complaint):
    owed = [Owed("your_turn", "ala", "g")]
    found = [*pushes.missing(owed, received), *pushes.complaints(owed, received)]
    assert [complaint in line for line in found] == ([True] if complaint else [])
