"""The keys of Web Push: the service's own (RFC 8292), and the form in which devices give theirs."""

import base64

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from accounts.notices.models import PushKey

CURVE = ec.SECP256R1()


def secret() -> str:
    """Made at its first use. It is stored, since a new one would end every subscription."""
    row = (
        PushKey.objects.first() or PushKey.objects.get_or_create(pk=1, defaults={"secret": _new_secret()})[0]
    )
    return row.secret


def key_of(secret: str) -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(int(secret, 16), CURVE)


def public_key() -> str:
    return to_text(point_of(key_of(secret())))


def point_of(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def to_text(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def from_text(text: str) -> bytes:
    """Base64 in either alphabet, padded or not, or else `ValueError`."""
    bare = text.rstrip("=")
    return base64.b64decode(bare + "=" * (-len(bare) % 4), altchars=b"-_", validate=True)


def _new_secret() -> str:
    return f"{ec.generate_private_key(CURVE).private_numbers().private_value:064x}"
