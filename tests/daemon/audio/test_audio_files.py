import json
import select
import socket
import struct
import tracemalloc

import av
import numpy as np
import pytest
import soxr
from helpers import RATE, json_events, scene, wakeful, write_wav

from wakeful.daemon.audio.files import Recording, read_audio
from wakeful.errors import AudioFileError
from wakeful.models.frontend.voice_activity import speech_segments

FORMATS = [
    ("wav", "pcm_u8", 16_000, "mono"), ("wav", "pcm_s16le", 44_100, "stereo"), ("wav", "pcm_s24le", 96_000, "5.1"),
    ("wav", "pcm_s32le", 22_050, "7.1"), ("wav", "pcm_f32le", 48_000, "mono"), ("wav", "pcm_mulaw", 8_000, "mono"),
    ("flac", "flac", 32_000, "stereo"), ("mp3", "libmp3lame", 44_100, "stereo"), ("ogg", "flac", 16_000, "mono"),
    ("opus", "libopus", 48_000, "mono"), ("m4a", "aac", 44_100, "stereo"), ("webm", "libopus", 48_000, "stereo"),
    ("avi", "pcm_s16le", 44_100, "stereo"), ("caf", "alac", 44_100, "stereo"), ("au", "pcm_s16be", 8_000, "mono"),
    ("ts", "mp2", 48_000, "stereo"), ("wv", "wavpack", 16_000, "mono"),
]  # fmt: skip


def hum(seconds):
    """A sound with a voice's pitch and harmonics, which takes no model to make."""
    at_s = np.arange(int(seconds * RATE)) / RATE
    phase = 2 * np.pi * np.cumsum(140 + 50 * np.sin(3 * at_s)) / RATE
    return (0.2 * np.sin(7 * at_s) ** 2 * sum(np.sin(n * phase) / n for n in range(1, 16))).astype(np.float32)


def encode(path, samples, codec, rate, layout):
    channels = np.repeat(soxr.resample(samples, RATE, rate), av.AudioLayout(layout).nb_channels)
    frame = av.AudioFrame.from_ndarray(channels[None], format="flt", layout=layout)
    frame.sample_rate, frame.pts = rate, 0
    with av.open(f"file:{path}", "w") as container:
        stream = container.add_stream(codec, rate, layout=layout)
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return path


@pytest.mark.parametrize(("suffix", "codec", "rate", "layout"), FORMATS)
def test_every_format_gives_the_same_sound(tmp_path, suffix, codec, rate, layout):
    samples = scene(0.2, hum(1.3), 0.2)
    read = read_audio(encode(tmp_path / f"rec-12:30.{suffix}", samples, codec, rate, layout))
    assert len(read) == pytest.approx(len(samples), abs=0.06 * RATE)
    likeness = np.correlate(read[:16_000], samples[2000:14_000]).max() / np.square(samples[2000:14_000]).sum()
    assert likeness == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize(
    ("suffix", "codec"),
    [
        ("wav", "pcm_s16le"),
        ("flac", "flac"),
        ("m4a", "aac"),
        ("webm", "libopus"),
        ("opus", "libopus"),
        ("mp3", "libmp3lame"),
    ],
)
def test_a_cut_off_file_is_reported(tmp_path, suffix, codec):
    path = encode(tmp_path / f"cut.{suffix}", np.tile(scene(hum(1.2), 0.3), 5), codec, 48_000, "mono")
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 5])
    with pytest.raises(AudioFileError, match=r"cut off|damaged"):
        read_audio(path)


def wav_bytes(order, format_fields, data, *other_chunks):
    """With the byte that pads an odd length counted as data, as SoX does."""
    padded = data + bytes(len(data) % 2)
    chunks = [(b"fmt ", format_fields), *other_chunks, (b"data", padded)]
    body = b"WAVE" + b"".join(name + struct.pack(f"{order}I", len(content)) + content for name, content in chunks)
    return (b"RIFX" if order == ">" else b"RIFF") + struct.pack(f"{order}I", len(body)) + body


@pytest.mark.parametrize(("tag", "kind", "scale"), [(1, ">i2", 2**15), (1, ">i4", 2**31), (3, ">f4", 1)])
def test_a_big_endian_wav_file(write, tag, kind, scale):
    samples, width = scene(hum(0.7)), np.dtype(kind).itemsize
    fields = struct.pack(">HHIIHH", tag, 1, RATE, RATE * width, width, 8 * width)
    content = wav_bytes(">", fields, (samples * scale).astype(kind).tobytes())
    assert np.abs(read_audio(write(content, "big.wav")) - samples).max() < 1e-3
    with pytest.raises(AudioFileError, match="cut off"):
        read_audio(write(content[:-9000], "cut.wav"))


def test_a_title_in_an_old_encoding_is_no_damage(write):
    samples, title = scene(hum(0.7)), "Geräusch".encode("latin-1")
    fields = struct.pack("<HHIIHH", 3, 1, RATE, 4 * RATE, 4, 32)
    tags = b"INFOINAM" + struct.pack("<I", len(title)) + title
    content = wav_bytes("<", fields, samples.astype("<f4").tobytes(), (b"LIST", tags))
    assert np.abs(read_audio(write(content, "tagged.wav")) - samples).max() < 1e-3


def test_a_gsm_wav_file_with_a_padding_byte(write):
    fields = struct.pack("<HHIIHHHH", 0x31, 1, 8000, 1625, 65, 0, 2, 320)
    blocks = np.random.default_rng(0).bytes(25 * 65)  # any 65 bytes are 40 ms of sound
    assert len(read_audio(write(wav_bytes("<", fields, blocks), "phone.wav"))) == RATE


def test_joined_mp3_files_are_read_whole_though_their_rates_differ(tmp_path, write):
    samples = scene(0.2, hum(1.2), 0.2)
    kinds = [(22_050, "mono"), (44_100, "stereo"), (44_100, "stereo")]
    joined = b"".join(encode(tmp_path / "part.mp3", samples, "libmp3lame", *kind).read_bytes() for kind in kinds)
    read = read_audio(write(joined, "joined.mp3"))
    assert len(read) == pytest.approx(3 * len(samples), abs=0.25 * RATE)
    assert read[-len(samples) :].std() == pytest.approx(samples.std(), rel=0.15)


def test_the_default_track_is_the_one_that_is_read(tmp_path):
    samples = scene(hum(0.7))
    with av.open(tmp_path / "film.mkv", "w") as container:
        streams = [container.add_stream("pcm_f32le", RATE, layout="mono") for _ in range(2)]
        streams[1].disposition = av.stream.Disposition.default.value
        for stream, sound in zip(streams, (np.zeros_like(samples), samples), strict=True):
            frame = av.AudioFrame.from_ndarray(sound[None], format="flt", layout="mono")
            frame.sample_rate, frame.pts = RATE, 0
            container.mux([*stream.encode(frame), *stream.encode(None)])
    assert np.abs(read_audio(tmp_path / "film.mkv") - samples).max() < 1e-3


@pytest.mark.parametrize("gains", [(1, -1), (0.8, -1), (1, 1), (1, 0), (1, -1, -1, 1)])
def test_channels_never_cancel_each_other(write, gains):
    samples = np.tile(scene(hum(0.7), 0.2), 5)
    fields = struct.pack("<HHIIHH", 3, len(gains), RATE, 4 * RATE * len(gains), 4 * len(gains), 32)
    read = read_audio(write(wav_bytes("<", fields, np.outer(samples, gains).astype("<f4").tobytes()), "wired.wav"))
    assert abs(read @ samples) / (samples @ samples) == pytest.approx(np.abs(gains).mean(), abs=0.01)


def test_a_playlist_opens_no_file_and_no_address(tmp_path, write):
    sound = encode(tmp_path / "sound.ts", scene(hum(0.7)), "mp2", 48_000, "mono")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        for place in (sound, f"http://127.0.0.1:{listener.getsockname()[1]}/sound.ts"):
            playlist = f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{place}\n#EXT-X-ENDLIST\n"
            with pytest.raises(AudioFileError, match="not audio"):
                read_audio(write(playlist, "list.m3u8"))
        assert not select.select([listener], [], [], 0)[0]


def test_standard_input_may_need_seeking_or_have_no_length(tmp_path):
    samples = scene(0.3, "Jarvis.", 0.5)
    piped = bytearray(write_wav(tmp_path / "a.wav", samples).read_bytes())
    piped[4:8] = piped[40:44] = b"\xff" * 4
    for content in (encode(tmp_path / "a.m4a", samples, "aac", 44_100, "mono").read_bytes(), bytes(piped)):
        assert [(event["file"], event["phrase"]) for event in json_events("detect", "-", stdin=content)] == [
            ("-", "jarvis")
        ]


def test_bad_files_get_a_line_each_and_lose_nothing(tmp_path, write):
    good = write_wav(tmp_path / "good.wav", scene(0.3, "Good morning.", 3.0))
    playlist = write("ffconcat version 1.0\nfile good.wav\n", "list.wav")
    bad = [
        tmp_path / "missing.wav",
        write("", "empty.wav"),
        write("hello " * 99, "text.mp3"),
        tmp_path,
        playlist,
        write(good.read_bytes()[:-20_000], "cut.wav"),
    ]
    done = wakeful("transcribe", *bad, good, "--json")
    assert done.returncode == 1
    assert [str(path) in line for path, line in zip(bad, done.stderr.splitlines(), strict=True)] == [True] * len(bad)
    heard = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(event["file"], event["text"].lower()[:12]) for event in heard] == [
        (str(bad[-1]), "good morning"),
        (str(good), "good morning"),
    ]


def test_a_longer_file_takes_no_more_memory(tmp_path, registry):
    def peak_bytes(repeats):
        path = write_wav(tmp_path / "long.wav", np.tile(scene("And so the story goes on.", 0.3), repeats))
        tracemalloc.start()
        assert sum(1 for _ in speech_segments(Recording(path), registry.phoneme_model)) >= repeats // 12
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    assert peak_bytes(300) < 1.3 * peak_bytes(30)
