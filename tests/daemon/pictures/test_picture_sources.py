"""Pictures from files, videos and cameras."""

import socket
import struct
import zlib

import av
import numpy as np
import pytest
from fake_cameras import LOGIN, PASSWORD, TOKEN, USER, RtspCamera, SnapshotCamera, assert_shows, camera, encoded, flag
from helpers import write_wav
from PIL import Image

from wakeful.daemon.pictures.capture import take_picture
from wakeful.daemon.pictures.decoding import read_picture
from wakeful.errors import ConfigError, DeviceError, InputError


def write_video(path, pictures, rotation=0):
    with av.open(path, "w") as container:
        stream = container.add_stream("libx264", 10, {"threads": "1"}, width=96, height=64)
        if rotation:
            stream.set_display_rotation(rotation)
        for picture in [*pictures, None]:
            container.mux(stream.encode(picture and av.VideoFrame.from_image(picture)))
    return str(path)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("orientation", "stored_as"),
    [(1, None), (2, Image.FLIP_LEFT_RIGHT), (3, Image.ROTATE_180), (6, Image.ROTATE_90), (8, Image.ROTATE_270)],
)
def test_a_picture_is_turned_as_its_exif_says(write, kind, orientation, stored_as):
    exif = Image.Exif()
    exif[0x112] = orientation
    stored = flag() if stored_as is None else flag().transpose(stored_as)
    assert_shows(read_picture(str(write(encoded(stored, kind, exif=exif), "any name"))), flag())


def test_cmyk_palette_16_bit_and_transparent_pictures_look_as_in_a_viewer(write):
    def read(picture, kind):
        return read_picture(str(write(encoded(picture, kind), "picture")))

    assert_shows(read(flag().convert("CMYK"), "JPEG"), flag())
    assert_shows(read(flag().convert("P"), "GIF"), flag())
    grey = flag().convert("L")
    assert_shows(read(Image.fromarray(np.asarray(grey).astype(np.uint16) * 257), "PNG"), grey)
    assert_shows(read(Image.new("RGBA", (8, 8), (0, 0, 0, 0)), "PNG"), Image.new("RGB", (8, 8), "white"))


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "ts"])
def test_a_video_gives_its_middle_frame_or_the_one_asked_for(tmp_path, suffix):
    black, green = (Image.new("RGB", (96, 64), colour) for colour in ("black", "green"))
    video = write_video(tmp_path / f"clip.{suffix}", [black] * 10 + [flag()] * 10 + [green] * 10)
    assert_shows(read_picture(video), flag())
    assert_shows(read_picture(video, 0), black)
    assert_shows(read_picture(video, 2.5), green)
    with pytest.raises(InputError, match=r"only 3\.0 s long"):
        read_picture(video, 9)


def test_a_phones_video_is_turned_upright(tmp_path):
    assert_shows(read_picture(write_video(tmp_path / "a.mp4", [flag()] * 3, -90)), flag().transpose(Image.ROTATE_270))


def png_that_claims(width, height):
    whole = encoded(flag(), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + whole[24:29]
    return whole[:12] + header + struct.pack(">I", zlib.crc32(header)) + whole[33:]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("empty.jpg", b"", "is empty"),
        ("notes.txt", b"Buy milk.\n" * 500, "is no picture"),
        ("list.ffconcat", b"ffconcat version 1.0\nfile clip.mp4\n", "is no picture"),
        ("cut.jpg", encoded(flag(), "JPEG")[:-150], "cut off or damaged"),
        ("cut.png", encoded(flag(), "PNG")[:-80], "cut off or damaged"),
        ("cut.webp", encoded(flag(), "WEBP")[:-20], "damaged"),
        ("wide.png", png_that_claims(9000, 9000), "over 52 million pixels"),
        ("bomb.png", png_that_claims(90_000, 90_000), "over 52 million pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name(write, name, content, message):
    with pytest.raises(InputError, match=f"{name} .*{message}"):
        read_picture(str(write(content, name)))


def test_a_folder_a_missing_file_and_a_recording_are_refused(tmp_path):
    for path in (tmp_path, tmp_path / "none.jpg", write_wav(tmp_path / "a.wav", np.zeros(1600))):
        with pytest.raises(InputError, match=path.name):
            read_picture(str(path))


@pytest.fixture(scope="module")
def snapshots():
    with SnapshotCamera(encoded(flag(), "JPEG")) as server:
        yield server


@pytest.mark.parametrize("path", ["/snapshot.jpg?channel=1", "/basic", "/digest?channel=1", "/mjpeg"])
def test_a_snapshot_url_with_a_secret_password(snapshots, monkeypatch, path):
    monkeypatch.setenv("DOOR", PASSWORD)
    assert_shows(take_picture(camera(f"http://{USER}:{{env:DOOR}}@{snapshots.address}{path}")), flag())


@pytest.mark.parametrize("in_one_header", [False, True])
@pytest.mark.parametrize(
    ("offered", "used"), [("SHA-256 MD5", "SHA-256"), ("SHA-512-256", "SHA-512-256"), ("X-9 md5", "md5"), ("X-9", None)]
)
def test_the_first_known_digest_is_answered(snapshots, monkeypatch, offered, used, in_one_header):
    challenges = [
        f'Digest realm="camera", qop="auth-int, auth", algorithm={one}, nonce="abc"' for one in offered.split()
    ]
    monkeypatch.setattr(snapshots, "challenges", ", ".join(["Negotiate", *challenges]) if in_one_header else challenges)
    door = camera(f"http://{LOGIN}{snapshots.address}/digest")
    if used:
        assert_shows(take_picture(door), flag())
        assert snapshots.algorithm == used
    else:  # and the password is not sent in the clear instead
        with pytest.raises(DeviceError, match="SHA-256 or MD5"):
            take_picture(door)


def test_a_home_assistant_camera_is_asked_with_the_token(snapshots):
    assert_shows(take_picture(camera("camera.porch", home_assistant={"url": snapshots.url, "token": TOKEN})), flag())
    with pytest.raises(DeviceError, match=r"status 401.*token"):
        take_picture(camera("camera.porch", home_assistant={"url": snapshots.url, "token": "old"}))


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("/digest", "status 401"),
        ("/moved", "status 302"),
        ("/page", "its answer is no picture"),
        ("/silent", r"none came within 0\.3 s"),
        ("/endless", "over 30 MB"),
    ],
)
def test_a_cameras_fault_names_it_and_not_its_password(snapshots, path, message):
    snapshots.paths.clear()
    with pytest.raises(DeviceError, match=f"'door'.*{message}") as raised:
        take_picture(camera(f"http://{USER}:hunter2@{snapshots.address}{path}"), 0.3 if path == "/silent" else 60)
    assert "hunter2" not in str(raised.value)
    assert set(snapshots.paths) == {path}


def test_an_rtsp_camera_gives_its_next_key_frame():
    with RtspCamera(flag()) as server:
        assert_shows(take_picture(camera(f"rtsp://{LOGIN}{server.address}/stream"), 60), flag())
        with pytest.raises(DeviceError, match="user name and password") as raised:
            take_picture(camera(f"rtsp://{USER}:hunter2@{server.address}/stream"), 60)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("scheme", ["http", "rtsp"])
def test_a_camera_that_is_down_or_mute(scheme):
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        door = camera(f"{scheme}://{LOGIN}127.0.0.1:{own.getsockname()[1]}/")
        with pytest.raises(DeviceError, match="Connection refused"):
            take_picture(door)
        own.listen()
        with pytest.raises(DeviceError, match=r"none came within 0\.2 s"):
            take_picture(door, 0.2)


def test_what_an_entry_means(write):
    kinds = {"/dev/video0": "device", "/dev/v4l/by-id/usb-cam": "device", "camera.jpg": "file", "RTSP://a/b": "rtsp"}
    assert {address: camera(address).kind for address in kinds} == kinds
    assert_shows(take_picture(camera(str(write(encoded(flag(), "PNG"), "door.png")))), flag())
    faults = {"ftp://a/b": "write a URL", "camera.porch": "home_assistant", "http://a/{text}": "braces"}
    for address, message in (faults | {"http://me:pass#word@a/": "%23", "{env:NO_SUCH_NAME}": "Set that"}).items():
        with pytest.raises(ConfigError, match=message):
            camera(address)
