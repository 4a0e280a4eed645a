"""Certificates for tests, and a web server on loopback that presents one."""

import ssl
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


class Certificate:
    """For one host, and signed by `issuer` or else by itself. With no host, it is an authority's."""

    def __init__(self, folder, host=None, issuer=None, days_left=30):
        self._key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
        serial = x509.random_serial_number()
        self._name, issuer = x509.Name.from_rfc4514_string(f"CN={serial}"), issuer or self
        ends = now - timedelta(60), now + timedelta(days_left)
        draft = x509.CertificateBuilder(issuer._name, self._name, self._key.public_key(), serial, *ends)
        extensions = [
            x509.BasicConstraints(host is None, None),
            x509.SubjectKeyIdentifier.from_public_key(self._key.public_key()),
            x509.AuthorityKeyIdentifier.from_issuer_public_key(issuer._key.public_key()),
            x509.SubjectAlternativeName([x509.IPAddress(ip_address(host)) if host[0].isdigit() else x509.DNSName(host)])
            if host
            else x509.KeyUsage(*[False] * 5, True, True, False, False),
        ]
        for extension in extensions:
            draft = draft.add_extension(extension, critical=isinstance(extension, x509.BasicConstraints))
        signed, pem = draft.sign(issuer._key, hashes.SHA256()), serialization.Encoding.PEM
        self.fingerprint, self.file = signed.fingerprint(hashes.SHA256()).hex(), folder / f"{serial}.pem"
        self.file.write_bytes(signed.public_bytes(pem))
        key_file, key_format = self.file.with_suffix(".key"), serialization.PrivateFormat.PKCS8
        key_file.write_bytes(self._key.private_bytes(pem, key_format, serialization.NoEncryption()))
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.load_cert_chain(self.file, key_file)

    def secure(self, listener):
        """Each handshake happens on the thread that first reads the connection."""
        return self.context.wrap_socket(listener, server_side=True, do_handshake_on_connect=False)


class _Pages(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self.server.requests.append(self.path)
        self.server.headers.append(self.headers)
        page = self.server.pages.get(self.path.partition("?")[0])
        if page is None:
            return self.send_error(404)
        if isinstance(page, str):
            self.send_response(302)
            self.send_header("Location", page)
            return self.end_headers()
        first, _, last = (self.headers["Range"] or "").removeprefix("bytes=").partition("-")
        start, stop = int(first or 0), int(last) + 1 if last else len(page)
        self.send_response(206 if first else 200)
        if first:
            self.send_header("Content-Range", f"bytes {start}-{stop - 1}/{len(page)}")
        self.send_header("Accept-Ranges", "bytes")
        self.send_header("Content-Length", str(stop - start))
        self.end_headers()
        return self.wfile.write(page[start:stop])


class WebServer(ThreadingHTTPServer):
    """`pages` gives each path its bytes, or the URL to which it redirects."""

    def __init__(self, certificate=None, host="127.0.0.1"):
        super().__init__(("127.0.0.1", 0), _Pages)
        self.socket = certificate.secure(self.socket) if certificate else self.socket
        self.url = f"{'https' if certificate else 'http'}://{host}:{self.server_port}"
        self.pages, self.requests, self.headers = {}, [], []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, *_):
        """A client that refuses the certificate hangs up."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
