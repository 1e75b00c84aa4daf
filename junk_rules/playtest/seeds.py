"""Makes one seed from others, in the same way on every Python."""

from hashlib import sha256


def derived(*parts: object) -> int:
    return int.from_bytes(sha256(repr(parts).encode()).digest()[:6], "big")
