"""Encrypted connections to cameras. Nothing is sent until the certificate has been verified."""

import contextlib
import hashlib
import select
import socket
import ssl
import threading
from collections.abc import Iterator
from typing import Any

Address = tuple[str, int]
_BLOCK_BYTES = 1 << 16  # more than a TLS record, so that a read leaves nothing that `select` cannot see


def _fingerprint(secured: ssl.SSLSocket) -> str:
    return hashlib.sha256(secured.getpeercert(binary_form=True) or b"").hexdigest()


class _AnyCertificate(ssl.SSLContext):
    def __init__(self, _protocol: int) -> None:
        self.check_hostname, self.verify_mode = False, ssl.CERT_NONE
        self.set_ciphers("DEFAULT")  # Python's own list lacks all that some old cameras have


class _OneCertificate(_AnyCertificate):
    fingerprint: str

    def wrap_socket(self, *arguments: Any, **options: Any) -> ssl.SSLSocket:
        secured = super().wrap_socket(*arguments, **options)
        if _fingerprint(secured) != self.fingerprint:
            secured.close()
            raise ssl.SSLCertVerificationError
        return secured


def context_for(fingerprint: str) -> ssl.SSLContext:
    """A TLS context that trusts the certificate with this SHA-256 hash, whatever its name and age.

    Without a hash, the system decides.
    """
    if not fingerprint:
        return ssl.create_default_context()
    context = _OneCertificate(ssl.PROTOCOL_TLS_CLIENT)
    context.fingerprint = fingerprint
    return context


def _connect(address: Address, context: ssl.SSLContext, timeout_s: float) -> ssl.SSLSocket:
    with socket.create_connection(address, timeout_s) as plain:
        return context.wrap_socket(plain, server_hostname=address[0])


def fingerprint_at(address: Address, timeout_s: float) -> str:
    with _connect(address, _AnyCertificate(ssl.PROTOCOL_TLS_CLIENT), timeout_s) as secured:
        return _fingerprint(secured)


def _relay(listener: socket.socket, secured: ssl.SSLSocket, timeout_s: float) -> None:
    with secured, contextlib.suppress(OSError):
        with listener:
            plain = listener.accept()[0]
        with plain:
            while True:
                for source in select.select([plain, secured], [], [])[0]:
                    source.setblocking(False)  # what has arrived may be a TLS message with no data
                    try:
                        block = source.recv(_BLOCK_BYTES)
                    except ssl.SSLWantReadError:
                        continue
                    finally:
                        source.settimeout(timeout_s)
                    if not block:
                        return
                    (secured if source is plain else plain).sendall(block)


@contextlib.contextmanager
def tunnel(address: Address, context: ssl.SSLContext, timeout_s: float) -> Iterator[int]:
    """Gives a loopback port, whose first connection is carried to `address` over TLS.

    FFmpeg's own TLS cannot pin a certificate, and does not verify one for RTSP in every release.
    """
    secured, listener = _connect(address, context, timeout_s), socket.create_server(("127.0.0.1", 0))
    listener.settimeout(timeout_s)
    port = listener.getsockname()[1]
    threading.Thread(target=_relay, args=(listener, secured, timeout_s), name="camera", daemon=True).start()
    yield port
