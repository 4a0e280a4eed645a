"""Stand-ins for network cameras, on loopback."""

import hashlib
import io
import re
import socketserver
import struct
import threading
from base64 import b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote
from urllib.request import parse_http_list, parse_keqv_list

import av
import numpy as np
from PIL import Image

from wakeful.config import Config
from wakeful.daemon.pictures.cameras import camera_named

USER, PASSWORD, TOKEN = "admin", "s3cret/#@", "long-lived"
LOGIN = f"{USER}:{quote(PASSWORD, safe='')}@"
_BASIC = "Basic " + b64encode(f"{USER}:{PASSWORD}".encode()).decode()


def flag():
    """Wider than high, and red only at the top left, so that every turn and mirror shows."""
    picture = Image.new("RGB", (96, 64), "blue")
    picture.paste("red", (0, 0, 48, 32))
    return picture


def encoded(picture, kind, **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def assert_shows(found, wanted):
    assert (found.mode, found.size) == ("RGB", wanted.size)
    assert np.abs(np.asarray(found, float) - np.asarray(wanted.convert("RGB"))).mean() < 8


def camera(address, **more):
    return camera_named(Config(cameras={"door": address}, **more), "door")


def _hash(algorithm, *parts):
    return hashlib.new(algorithm.lower().replace("-", "", 1).replace("-", "_"), ":".join(parts).encode()).hexdigest()


class _Serving:
    daemon_threads = True

    def start(self, scheme, certificate):
        if certificate:
            self.socket, scheme = certificate.secure(self.socket), f"{scheme}s"
        self.address, self.paths = f"127.0.0.1:{self.server_address[1]}", []
        self.url = f"{scheme}://{self.address}"
        self.is_closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, *_):
        """A client that has its picture hangs up."""

    def __exit__(self, *_):
        self.is_closing.set()
        self.shutdown()
        self.server_close()


class _Snapshots(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def _send(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in headers.items():
            for one in value if isinstance(value, list) else [value]:
                self.send_header(name.replace("_", "-"), one)
        self.end_headers()
        self.wfile.write(body)

    def _proves_digest(self, proof):
        if not proof.startswith("Digest "):
            return False
        given = parse_keqv_list(parse_http_list(proof[7:]))
        algorithm = self.server.algorithm = given.get("algorithm", "MD5")
        secret, request = _hash(algorithm, USER, "camera", PASSWORD), _hash(algorithm, "GET", self.path)
        return given["response"] == _hash(algorithm, secret, "abc", given["nc"], given["cnonce"], "auth", request)

    def do_GET(self):
        self.server.paths.append(self.path)
        proof, jpeg = self.headers["Authorization"] or "", self.server.jpeg
        match self.path.partition("?")[0]:
            case "/basic" if proof != _BASIC:
                self._send(401, WWW_Authenticate='Basic realm="camera"')
            case "/digest" if not self._proves_digest(proof):
                self._send(401, WWW_Authenticate=self.server.challenges)
            case "/api/camera_proxy/camera.porch" if proof != f"Bearer {TOKEN}":
                self._send(401)
            case "/moved":
                self._send(302, Location="/snapshot.jpg")
            case "/page":
                self._send(200, b"<html>Log in</html>")
            case "/silent":
                self.server.is_closing.wait(60)
            case "/endless":
                self._send(200)
                while not self.server.is_closing.is_set():
                    self.wfile.write(bytes(1 << 20))
            case "/mjpeg":
                self._send(200, Content_Type="multipart/x-mixed-replace; boundary=--frame")
                while not self.server.is_closing.wait(0.01):
                    self.wfile.write(b"--frame\r\nContent-Type: image/jpeg\r\n\r\n" + jpeg + b"\r\n")
            case _:
                self._send(200, jpeg, Content_Type="image/jpeg")


class SnapshotCamera(_Serving, ThreadingHTTPServer):
    challenges = 'Digest realm="camera", qop="auth", nonce="abc"'

    def __init__(self, jpeg, certificate=None):
        super().__init__(("127.0.0.1", 0), _Snapshots)
        self.jpeg = jpeg
        self.start("http", certificate)


class _Rtsp(socketserver.StreamRequestHandler):
    _SDP = (
        "v=0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\na=fmtp:96 packetization-mode=1\r\na=control:video\r\n"
    )

    def handle(self):
        while request := b"".join(iter(lambda: self.rfile.readline().rstrip(b"\r\n") or None, None)).decode():
            method, number = request.split()[0], re.search(r"CSeq: (\d+)", request)[1]
            self.server.paths.append(method)
            status, more = "200 OK", "Session: 1\r\n\r\n"
            if self.server.moved_to:
                status, more = "302 Moved", f"Location: {self.server.moved_to}\r\n\r\n"
            elif _BASIC not in request:
                status, more = "401 Unauthorized", 'WWW-Authenticate: Basic realm="camera"\r\n\r\n'
            elif method == "DESCRIBE":
                more = f"Content-Type: application/sdp\r\nContent-Length: {len(self._SDP)}\r\n\r\n{self._SDP}"
            elif method == "SETUP":
                more = f"Transport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n{more}"
            self.wfile.write(f"RTSP/1.0 {status}\r\nCSeq: {number}\r\n{more}".encode())
            if method == "PLAY" and _BASIC in request:
                self._play()

    def _play(self):
        """Each unit of H.264 goes in one RTP packet, inside the RTSP connection."""
        sequence = 0
        for index, frame in enumerate(self.server.frames):
            units = re.split(b"\0?\0\0\1", frame)[1:]
            for unit in units:
                sequence += 1
                packet = struct.pack(">BBHII", 0x80, 96 | (unit is units[-1]) << 7, sequence, 3600 * index, 1) + unit
                self.wfile.write(b"$\0" + struct.pack(">H", len(packet)) + packet)


class RtspCamera(_Serving, socketserver.ThreadingTCPServer):
    moved_to = None

    def __init__(self, picture, certificate=None):
        """As with a real camera, a client joins between two key frames."""
        super().__init__(("127.0.0.1", 0), _Rtsp)
        encoder = av.CodecContext.create("libx264", "w")
        encoder.width, encoder.height, encoder.pix_fmt, encoder.gop_size = *picture.size, "yuv420p", 10
        encoder.options = {"tune": "zerolatency", "threads": "1"}
        frames = [av.VideoFrame.from_image(picture) for _ in range(80)]
        self.frames = [bytes(packet) for frame in frames for packet in encoder.encode(frame)][3:]
        self.start("rtsp", certificate)
