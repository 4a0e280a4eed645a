"""No password or signed URL reaches a server whose certificate is wrong."""

import io
import socket
import threading

import av
import numpy as np
import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from fake_cameras import LOGIN, TOKEN, RtspCamera, SnapshotCamera, assert_shows, camera, encoded, flag
from tls_servers import Certificate, WebServer

from wakeful.daemon.pictures.capture import take_picture
from wakeful.daemon.transports.esphome.media import RATE_HZ, fetch_clip
from wakeful.errors import AudioFileError, ConfigError, DeviceError

HOST, SIGNED = "127.0.0.1", "?authSig=secret"


@pytest.fixture
def authority(tmp_path, monkeypatch):
    """The system trusts it."""
    authority = Certificate(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(authority.file))
    return authority


@pytest.fixture
def good(tmp_path, authority):
    return Certificate(tmp_path, HOST, authority)


@pytest.fixture(params=["self-signed", "another host's", "expired"])
def wrong(request, tmp_path, authority):
    host = "other.example" if request.param == "another host's" else HOST
    issuer = None if request.param == "self-signed" else authority
    return Certificate(tmp_path, host, issuer, -1 if request.param == "expired" else 30)


@pytest.fixture(params=["https", "rtsps"])
def camera_with(request):
    if request.param == "rtsps":
        return lambda certificate: RtspCamera(flag(), certificate)
    return lambda certificate: SnapshotCamera(encoded(flag(), "JPEG"), certificate)


def picture_from(server, ending=""):
    return take_picture(camera(f"{server.url.replace('//', '//' + LOGIN)}/basic{SIGNED}{ending}"), 60)


def test_a_camera_with_a_good_certificate_needs_no_setting_but_must_fit_a_fingerprint(camera_with, good):
    with camera_with(good) as server:
        with pytest.raises(DeviceError, match="not the one that the config names"):
            picture_from(server, f"#sha256={'0' * 64}")
        assert server.paths == []
        assert_shows(picture_from(server), flag())


def test_a_camera_with_any_other_gets_nothing_until_its_fingerprint_is_given(camera_with, wrong):
    with camera_with(wrong) as server:
        with pytest.raises(DeviceError, match=f"not trusted.*#sha256={wrong.fingerprint}$") as raised:
            picture_from(server)
        assert server.paths == [] and "s3cret" not in str(raised.value)
        assert_shows(picture_from(server, f"#SHA256={bytes.fromhex(wrong.fingerprint).hex(':').upper()}"), flag())


@pytest.mark.parametrize("is_secure", [False, True])
def test_a_cameras_redirect_leads_to_no_unverified_server(good, wrong, is_secure):
    with RtspCamera(flag(), good if is_secure else None) as server, RtspCamera(flag(), wrong) as impostor:
        server.moved_to = f"rtsps://{LOGIN}{impostor.address}/stream{SIGNED}"
        with pytest.raises(DeviceError):
            picture_from(server)
        assert server.paths and impostor.paths == []


def test_home_assistants_token_goes_to_no_impostor(wrong):
    with SnapshotCamera(b"", wrong) as impostor:
        with pytest.raises(DeviceError, match=r"not trusted.*system's certificates"):
            take_picture(camera("camera.porch", home_assistant={"url": impostor.url, "token": TOKEN}), 60)
        assert impostor.paths == []


@pytest.mark.parametrize("url", ["https://door/#sha256=12ab", f"rtsp://door/#sha256={'0' * 64}"])
def test_a_fingerprint_that_cannot_apply_is_refused(url):
    with pytest.raises(ConfigError, match="64 hexadecimal"):
        camera(url)


def tone(container_format, codec="aac", length_s=2):
    samples = np.sin(np.arange(length_s * RATE_HZ, dtype=np.float32) / 9) / 2
    with av.open(file := io.BytesIO(), "w", container_format) as container:
        stream, frame = (
            container.add_stream(codec, RATE_HZ, layout="mono"),
            av.AudioFrame.from_ndarray(samples[None], "flt", "mono"),
        )
        frame.sample_rate = RATE_HZ
        container.mux([*stream.encode(frame), *stream.encode()])
    return file.getvalue()


def playlist(*parts, before=""):
    entries = "".join(f"#EXTINF:2,\n{part}\n" for part in parts)
    return f"#EXTM3U\n#EXT-X-TARGETDURATION:2\n{before}{entries}#EXT-X-ENDLIST\n".encode()


def length_s(url):
    samples = fetch_clip([url])
    assert np.median(np.abs(samples)) > 0.3
    return round(len(samples) / RATE_HZ)


ROUTES = ["directly", "/redirect", "/parts.m3u8", "/variants.m3u8", "/moved-part.m3u8", "/encrypted.m3u8"]


def url_by(route, first, last):
    """Of two seconds of sound, for which `first` leads a client to `last`."""
    sound, key, part = tone("mpegts"), bytes(range(16)), f"{last.url}/a.ts{SIGNED}"
    padding = 16 - len(sound) % 16
    secret = Cipher(algorithms.AES(key), modes.CBC(bytes(16))).encryptor().update(sound + bytes([padding]) * padding)
    last.pages = {"/a.ts": sound, "/b.m3u8": playlist("a.ts"), "/key": key}
    first.pages = {
        "/redirect": part,
        "/moved.ts": part,
        "/secret.ts": secret,
        "/parts.m3u8": playlist(part),
        "/moved-part.m3u8": playlist("moved.ts"),
        "/variants.m3u8": f"#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=64000\n{last.url}/b.m3u8{SIGNED}\n".encode(),
        "/encrypted.m3u8": playlist("secret.ts", before=f'#EXT-X-KEY:METHOD=AES-128,URI="{last.url}/key{SIGNED}"\n'),
    }
    return part if route == "directly" else first.url + route


@pytest.mark.parametrize("route", ROUTES)
def test_media_plays_from_a_server_with_a_good_certificate(good, route):
    with WebServer() as first, WebServer(good) as last:
        assert length_s(url_by(route, first, last)) == 2


@pytest.mark.parametrize("route", ROUTES)
def test_a_signed_url_reaches_no_other_server(good, wrong, route, capfd):
    with WebServer(good) as first, WebServer(wrong) as impostor:
        with pytest.raises(AudioFileError, match=r"certificate is not trusted.*SSL_CERT_FILE") as raised:
            fetch_clip([url_by(route, first, impostor)])
        assert impostor.requests == [] and "secret" not in f"{raised.value}{capfd.readouterr()}"


def test_ffmpeg_fetches_nothing_by_itself(tmp_path):
    (tmp_path / "own.ts").write_bytes(sound := tone("mpegts"))
    with WebServer() as server:
        server.pages = {
            "/a.ts": sound,
            "/list": b"ffconcat version 1.0\nfile a.ts\n",
            "/own.m3u8": playlist(f"file://{tmp_path}/own.ts"),
            "/own": f"file://{tmp_path}/own.ts",
            "/loop": "/loop",
        }
        for path in ("/list", "/own.m3u8", "/own", "/loop"):
            with pytest.raises(AudioFileError):
                fetch_clip([server.url + path])
        assert "/a.ts" not in server.requests


def test_a_password_in_a_media_url_stays_with_its_host():
    with WebServer() as first, WebServer() as last:
        assert length_s(url_by("/redirect", first, last).replace("//", f"//{LOGIN}")) == 2
        assert first.headers[0]["Authorization"] and not any(one["Authorization"] for one in last.headers)


def test_media_that_is_read_out_of_order():
    sound = tone("mpegts")
    ranges = [f"#EXT-X-BYTERANGE:{len(sound)}@{start}\nboth.ts" for start in (0, len(sound) + 1000)]
    with WebServer() as server:
        server.pages = {
            "/index-at-the-end.m4a": tone("mp4", length_s=30),
            "/moved.m3u8": "/radio/ranges.m3u8",
            "/radio/ranges.m3u8": playlist(*ranges),
            "/radio/both.ts": sound + bytes(1000) + sound + sound,
        }
        assert (length_s(f"{server.url}/index-at-the-end.m4a"), length_s(f"{server.url}/moved.m3u8")) == (30, 4)


def test_an_old_shoutcast_station():
    def broadcast():
        with listener.accept()[0] as link:
            link.recv(4096)
            link.sendall(b"ICY 200 OK\r\nicy-name: Jazz\r\n\r\n" + tone("mp3", "libmp3lame"))

    with socket.create_server((HOST, 0)) as listener:
        threading.Thread(target=broadcast, daemon=True).start()
        assert length_s(f"http://{HOST}:{listener.getsockname()[1]}") == 2
