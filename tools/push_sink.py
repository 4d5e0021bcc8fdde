"""A loopback push service, and the devices behind it. It shares no code with the sender.

with PushSink(get("/push-key")["public_key"]) as pushes:  # FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE=on
    post("/me/push-subscriptions", pushes.subscribe("phone"))
    pushes.wait_for(lambda push: push.payload["type"] == "your_turn")
"""

import hmac
import json
import os
import re
import time
from dataclasses import dataclass, field
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from jwcrypto import jwk, jwt
from jwcrypto.common import JWException, base64url_decode, base64url_encode

from tools.sinks import HttpSink

MAX_BODY_BYTES = 4096
_CURVE = ec.SECP256R1()
_HEADER_FORMS = {
    "content-encoding": "aes128gcm",
    "ttl": r"\d+",
    "urgency": "|very-low|low|normal|high",
    "topic": "[A-Za-z0-9_-]{0,32}",
}


@dataclass
class Device:
    key: ec.EllipticCurvePrivateKey = field(default_factory=lambda: ec.generate_private_key(_CURVE))
    auth: bytes = field(default_factory=lambda: os.urandom(16))

    @property
    def point(self) -> bytes:
        numbers = self.key.public_key().public_numbers()
        return b"\x04" + numbers.x.to_bytes(32) + numbers.y.to_bytes(32)

    def decrypt(self, body: bytes) -> bytes:
        """RFC 8291, section 3.4, step by step."""
        salt, record_size, start = body[:16], int.from_bytes(body[16:20]), 21 + body[20]
        sender, record = body[21:start], body[start:]
        if len(record) > record_size:
            raise ValueError("There is more than one record")
        shared = self.key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, sender))
        material = _mac(_mac(self.auth, shared), b"WebPush: info\x00" + self.point + sender + b"\x01")
        root = _mac(salt, material)
        key = _mac(root, b"Content-Encoding: aes128gcm\x00\x01")[:16]
        nonce = _mac(root, b"Content-Encoding: nonce\x00\x01")[:12]
        opener = Cipher(algorithms.AES(key), modes.GCM(nonce, record[-16:])).decryptor()
        padded = (opener.update(record[:-16]) + opener.finalize()).rstrip(b"\x00")
        if not padded.endswith(b"\x02"):
            raise ValueError("The record does not end with the delimiter 2")
        return padded[:-1]


@dataclass
class Push:
    device: str
    headers: dict[str, str]
    claims: dict[str, Any]
    body: bytes
    payload: dict[str, Any]
    accepted: bool


class PushSink(HttpSink):
    """`received` holds the `Push`es that the RFCs allow. Others are refused, with a line in `faults`."""

    def __init__(self, server_key: str) -> None:
        super().__init__()
        self.server_key = server_key
        #: A push to a name that isn't here gets 410.
        self.devices: dict[str, Device] = {}
        self.faults: list[str] = []

    def subscribe(self, name: str) -> dict[str, Any]:
        """What a browser's `PushSubscription.toJSON()` gives."""
        device = self.devices[name] = Device()
        keys = {"p256dh": base64url_encode(device.point), "auth": base64url_encode(device.auth)}
        return {"endpoint": f"{self.origin}/push/{name}", "expirationTime": None, "keys": keys}

    def shown(self, name: str) -> list[dict[str, Any]]:
        """The payloads that a device would get on coming online: of each topic, only the last."""
        kept = [push for push in list(self.received) if push.device == name and push.accepted]
        return list({push.headers.get("topic", id(push)): push.payload for push in kept}.values())

    def take(self, path: str, headers: dict[str, str], body: bytes) -> Any:
        name = path.removeprefix("/push/")
        if (device := self.devices.get(name)) is None:
            return 410
        if len(body) > MAX_BODY_BYTES:
            return self._refuse(413, f"{name}: a body of {len(body)} bytes")
        for header, form in _HEADER_FORMS.items():
            if not re.fullmatch(form, headers.get(header, "")):
                return self._refuse(400, f"{name}: {header} is {headers.get(header)!r}")
        try:
            claims = self._claims(headers.get("authorization", ""))
        except (ValueError, JWException) as error:
            return self._refuse(403, f"{name}: VAPID: {error!r}")
        try:
            payload = json.loads(device.decrypt(body))
        except (ValueError, IndexError, InvalidTag) as error:
            return self._refuse(400, f"{name}: unreadable: {error!r}")
        reply = self.replies.pop(0) if self.replies else 201
        self._keep(Push(name, headers, claims, body, payload, accepted=reply == 201))
        return reply

    def _claims(self, authorization: str) -> dict[str, Any]:
        """RFC 8292, sections 2 to 4."""
        parts = re.fullmatch(r"vapid t=([\w.-]+), ?k=([\w-]+)", authorization)
        if not parts or parts[2] != self.server_key:
            raise ValueError("It does not name the key that the device subscribed with")
        key = ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, base64url_decode(self.server_key))
        checks = {"aud": self.origin, "exp": None, "sub": None}
        token = jwt.JWT(jwt=parts[1], key=jwk.JWK.from_pyca(key), algs=["ES256"], check_claims=checks)
        claims = json.loads(token.claims)
        if claims["exp"] > time.time() + 86400 or not claims["sub"].startswith(("mailto:", "https://")):
            raise ValueError(f"Wrong claims: {claims}")
        return claims

    def _refuse(self, status: int, fault: str) -> int:
        self.faults.append(fault)
        return status

    def _summary(self) -> object:
        return f"{[push.payload for push in self.received]}, and the faults {self.faults}"


def _mac(key: bytes, message: bytes) -> bytes:
    return hmac.digest(key, message, "sha256")
