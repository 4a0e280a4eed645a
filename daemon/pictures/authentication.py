"""Answers a camera's HTTP challenge, by Digest (RFC 7616) or Basic authentication."""

import hashlib
import re
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from urllib import request

_HASHES = {"MD5": "md5", "SHA": "sha1", "SHA-256": "sha256", "SHA-512-256": "sha512_256"}


class _Digest(request.HTTPDigestAuthHandler):
    def get_algorithm_impls(self, algorithm: str) -> tuple[Callable[[str], str], Callable[[str, str], str]]:
        """The hash functions for a Digest algorithm. Before Python 3.14, the library knows only MD5 and SHA-1."""

        def hashed(*parts: str) -> str:
            return hashlib.new(_HASHES[algorithm.upper()], ":".join(parts).encode()).hexdigest()

        return hashed, hashed


def _challenges(headers: Sequence[str]) -> Iterator[tuple[str, dict[str, str]]]:
    """The scheme and fields of each authentication challenge. One header may hold several."""
    found: list[tuple[str, list[str]]] = []
    for item in request.parse_http_list(", ".join(headers)):
        if start := re.fullmatch(r"([\w-]+)(?:\s+([^=\s].*))?", item):
            found.append((start[1].lower(), []))
        field = (start[2] or "") if start else item
        if found and re.fullmatch(r"[^=]+=.+", field):
            found[-1][1].append(field)
    for scheme, fields in found:
        yield scheme, {name.lower(): value for name, value in request.parse_keqv_list(fields).items()}


def authorization(url: str, user: str, password: str, headers: Sequence[str]) -> str | None:
    """The Authorization header for the first known Digest challenge, or else for Basic.

    None if the camera offers neither.
    """
    challenges = list(_challenges(headers))
    for scheme, fields in challenges:
        protections = fields.get("qop", "auth").replace(" ", "").split(",")
        if scheme == "digest" and fields.get("algorithm", "MD5").upper() in _HASHES and "auth" in protections:
            passwords = request.HTTPPasswordMgrWithDefaultRealm()
            passwords.add_password(None, url, user, password)
            chosen = fields | ({"qop": "auth"} if "qop" in fields else {})
            return f"Digest {_Digest(passwords).get_authorization(request.Request(url), chosen)}"
    schemes = {scheme for scheme, _ in challenges}
    if "digest" in schemes and "basic" not in schemes:
        return None
    return f"Basic {b64encode(f'{user}:{password}'.encode()).decode()}"
