"""An alarm's radio station, from a real HTTP server, and the tones that take over when it fails."""

import socket
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import av
import numpy as np
import pytest

from wakeful.daemon.skills.alarms import stations
from wakeful.daemon.transports.local import tones
from wakeful.daemon.transports.local.ring_sound import ring_rounds

RATE_HZ, PITCH_HZ = tones.TONE_RATE_HZ, 440


def write(path, codec, sound_s, silence_s=0, **options):
    tone = 0.3 * np.sin(2 * np.pi * PITCH_HZ * np.arange(sound_s * 48_000) / 48_000)
    frame = av.AudioFrame.from_ndarray(np.pad(tone, (0, silence_s * 48_000)).astype(np.float32)[None], "flt", "mono")
    frame.rate, frame.pts = 48_000, 0
    with av.open(str(path), "w", options=options) as file:
        stream = file.add_stream(codec, 48_000, layout="mono")
        file.mux([*stream.encode(frame), *stream.encode(None)])


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stations")
    write(folder / "live.mp3", "mp3", 4)
    write(folder / "live.m3u8", "aac", 4, hls_time="1")
    write(folder / "silent.mp3", "mp3", 0, 60)
    write(folder / "fades.mp3", "mp3", 4, 60)
    (folder / "mirrors.m3u").write_text("#EXTM3U\r\ngone.mp3\r\nlive.mp3\r\n")
    (folder / "list.pls").write_text("[playlist]\nFile1=live.mp3\nTitle1=Live\n")
    (folder / "local.m3u").write_text(f"file://{folder}/live.mp3\n")
    (folder / "page.html").write_text("<p>We have moved.</p>")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}"
    server.shutdown()
    server.server_close()


def until_the_tones(url):
    """What is played before them, and the fault that is told."""
    played, faults = [np.zeros(1)], []
    for block in ring_rounds(partial(stations.station_sound, "Harbour FM", url), faults.append):
        if faults:
            assert np.array_equal(block, tones.ring())
            return np.concatenate(played), faults[0]
        played.append(block)
    raise AssertionError("a ring never ends by itself")


@pytest.mark.parametrize("name", ["live.mp3", "live.m3u8", "mirrors.m3u", "list.pls", "fades.mp3"])
def test_a_station_plays_until_it_ends_or_falls_silent(address, name):
    played, _ = until_the_tones(f"{address}/{name}")
    assert np.abs(np.fft.rfft(played)).argmax() * RATE_HZ / len(played) == pytest.approx(PITCH_HZ, abs=5)
    assert (played**2).sum() / RATE_HZ == pytest.approx(4 * 0.3**2 / 2, rel=0.2)
    assert len(np.trim_zeros(played, "f")) / RATE_HZ < 5 + 2 * stations.LONGEST_SILENCE_S


@pytest.mark.parametrize(
    ("name", "cause"),
    [("silent.mp3", "no sound"), ("gone.mp3", "status 404"), ("page.html", "no sound"), ("local.m3u", "no ")],
)
def test_the_tones_ring_in_place_of_a_station_that_gives_no_sound(address, name, cause):
    played, fault = until_the_tones(f"{address}/{name}")
    assert np.abs(played).max() < 0.001 and len(played) / RATE_HZ < stations.LONGEST_SILENCE_S + 0.5
    assert "Harbour FM" in fault and cause in fault and address not in fault


def test_a_server_that_never_answers_holds_up_neither_the_loudspeaker_nor_the_tones(monkeypatch):
    monkeypatch.setattr(stations, "LONGEST_SILENCE_S", 0.5)
    with socket.create_server(("127.0.0.1", 0)) as server:
        played, _ = until_the_tones(f"http://127.0.0.1:{server.getsockname()[1]}/live")
    assert not played.any() and len(played) < RATE_HZ
