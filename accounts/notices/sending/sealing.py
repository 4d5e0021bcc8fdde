"""Encrypting a push for its device (RFC 8291), and signing it for its push service (RFC 8292).

pywebpush would do this, but its http-ece has no wheel.
"""

import secrets
import struct

import orjson
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from accounts.notices.services.push_keys import CURVE, point_of, to_text

#: Every push service takes a body of this size.
MAX_BODY_BYTES = 4096
#: Less the header, the end mark and the tag.
MAX_CONTENT_BYTES = MAX_BODY_BYTES - 86 - 1 - 16


def encrypt(content: bytes, device_point: bytes, auth: bytes) -> bytes:
    return encrypt_with(ec.generate_private_key(CURVE), secrets.token_bytes(16), content, device_point, auth)


def encrypt_with(
    key: ec.EllipticCurvePrivateKey, salt: bytes, content: bytes, device_point: bytes, auth: bytes
) -> bytes:
    """One `aes128gcm` record (RFC 8188). `key` and `salt` must never be used again."""
    own_point = point_of(key)
    shared = key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, device_point))
    material = HKDF(SHA256(), 32, auth, b"WebPush: info\0" + device_point + own_point).derive(shared)
    content_key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
    header = salt + struct.pack("!IB", MAX_BODY_BYTES, len(own_point)) + own_point
    return header + AESGCM(content_key).encrypt(nonce, content + b"\x02", None)


def authorization(key: ec.EllipticCurvePrivateKey, *, audience: str, contact: str, expires: int) -> str:
    parts = [{"typ": "JWT", "alg": "ES256"}, {"aud": audience, "exp": expires, "sub": contact}]
    signed = ".".join(to_text(orjson.dumps(part)) for part in parts)
    r, s = decode_dss_signature(key.sign(signed.encode(), ec.ECDSA(SHA256())))
    return f"vapid t={signed}.{to_text(r.to_bytes(32) + s.to_bytes(32))}, k={to_text(point_of(key))}"
