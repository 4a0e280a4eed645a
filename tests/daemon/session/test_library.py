"""The parts that a program uses alone, and text that comes while the audio does."""

import fcntl
import itertools
import json
import os
import runpy
import select
import subprocess
import sys
from dataclasses import dataclass

import av
import numpy as np
import pytest
import soxr
from helpers import COTTAGE, EXAMPLES, RATE, WAKEFUL, only, scene

import wakeful
from wakeful.cli import main
from wakeful.daemon.audio import pipes
from wakeful.daemon.audio.files import Recording
from wakeful.daemon.audio.wav import as_wav
from wakeful.daemon.session.recordings import RecordingTranscriber
from wakeful.errors import AudioFileError
from wakeful.models.speech.engine import Decoding, Recognition, SpeechEngine
from wakeful.models.speech.respelling import respelled


def pcm(samples):
    return (samples * 32767).astype("<i2")


def run_example(name, monkeypatch, capsys, samples=None, *arguments):
    monkeypatch.setattr(wakeful, "microphone", lambda: np.array_split(samples, 50), raising=False)
    monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
    runpy.run_path(str(EXAMPLES / "python" / name))
    return capsys.readouterr().out.splitlines()


def test_the_wake_example_hears_every_utterance(monkeypatch, capsys):
    samples = scene(0.5, "Jarvis.", 0.8, "Okay Barnaby.", 0.8, "Jarvis.", 0.1)
    assert run_example("wake_phrase.py", monkeypatch, capsys, samples) == [
        "Heard jarvis",
        "Heard okay Barnaby",
        "Heard jarvis",
    ]


def test_the_commands_example_needs_no_wake_phrase_and_ignores_other_talk(monkeypatch, capsys):
    samples = scene(6.0, "Turn on the radio.", 1.2, "We went to the beach.", 2.5, "Close the side gate.")
    lines = run_example("commands.py", monkeypatch, capsys, samples, COTTAGE)
    assert [line.split()[0] for line in lines] == ["SwitchOn", "CloseGate"]


def test_the_captions_example_reads_bytes_at_another_rate(monkeypatch, capsys, write):
    samples = soxr.resample(scene(0.3, "Good morning.", 1.2, "The tea is ready.", 0.1), RATE, 44_100)
    lines = run_example("captions.py", monkeypatch, capsys, None, write(as_wav(samples, 44_100), "talk.wav"))
    assert [line.lower().rstrip(".") for line in lines] == ["good morning", "the tea is ready"]


def test_any_kind_of_samples_in_any_blocks_gives_the_same_wake(registry):
    detector, samples = wakeful.WakeDetector(registry=registry), scene(0.5, "Jarvis.", 0.5)
    raw, fast = pcm(samples).tobytes(), soxr.resample(samples, RATE, 48_000)
    ways = [(RATE, [pcm(samples)[:, None]]), (RATE, [raw[:4001], raw[4001:]]), (RATE, [pcm(samples).tolist()])]
    for rate, blocks in [*ways, (48_000, np.array_split(fast.astype(np.float64), 37))]:
        (wake,) = detector.stream(rate).feed_all(blocks)
        assert (wake.phrase, wake.at_s) == (
            "jarvis",
            pytest.approx(next(registry.detector.scan([samples])).at_s, abs=0.1),
        )


@pytest.mark.parametrize("lead_steps", range(4))
def test_a_wake_comes_with_the_block_that_decides_it_though_steps_are_gathered(registry, monkeypatch, lead_steps):
    heard_frames, step = [], registry.phoneme_model.step
    monkeypatch.setattr(
        registry.phoneme_model, "step", lambda mel, state: heard_frames.append(len(mel)) or step(mel, state)
    )
    samples, stream = (
        scene(0.08 * lead_steps + 0.08, "Good morning.", 0.6, "Jarvis.", 1.0),
        wakeful.WakeDetector(registry=registry).stream(),
    )
    blocks = np.split(samples, range(1280, len(samples), 1280))
    ((fed_s, wake),) = [(0.08 * count, one) for count, block in enumerate(blocks, 1) for one in stream.feed(block)]
    assert wake.at_s == pytest.approx(fed_s)
    assert len(heard_frames) < len(blocks) / 2


def test_a_wake_detector_loads_nothing_that_reads_a_request():
    code = """
import sys, numpy, tokenizers, wakeful
stream = wakeful.WakeDetector("okay Barnaby").stream()
tokenizers.Tokenizer.from_file = None
print(len(stream.feed(sys.stdin.buffer.read())), "hassil" in sys.modules)
"""
    said = pcm(scene(0.5, "Okay Barnaby.", 1.0)).tobytes()
    assert subprocess.check_output([sys.executable, "-P", "-c", code], input=said).split() == [b"1", b"False"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: wakeful.WakeDetector("jarvis", sensitivity=5), "wake.sensitivity"),
        (lambda _: wakeful.WakeDetector([]), "nothing would wake it"),
        (lambda _: wakeful.CommandRecognizer([]), "at least one"),
        (lambda _: wakeful.Assistant.from_config({"wake": {"phrase": "x"}}), "Did you mean 'phrases'"),
        (lambda registry: wakeful.Transcriber("klingon", registry=registry), "klingon"),
        (lambda registry: wakeful.Transcriber(words=[f"Xq{n}z" for n in range(99)], registry=registry), "too many"),
        (lambda registry: wakeful.WakeDetector(registry=registry).stream(rate=16), "rate must be"),
        (lambda registry: wakeful.WakeDetector(registry=registry).stream().feed(np.zeros((9, 2))), "mono"),
    ],
)
def test_a_wrong_argument_is_named(registry, call, message):
    with pytest.raises(wakeful.WakefulError, match=message):
        call(registry)


def test_settled_words_never_change_and_come_before_the_utterance_ends(registry):
    said = "The forecast for the weekend is mostly dry, with some rain in the evening."
    events = list(wakeful.Transcriber("en", registry=registry).stream().feed_all([scene(0.5, said, 1.0)]))
    assert isinstance(events[-1], wakeful.Transcript) and "weekend is mostly dry" in events[-1].text
    assert all(later.text.startswith(one.text) for one, later in itertools.pairwise(events))
    assert len(only(wakeful.Partial, events)[-1].text.split()) >= 6


def test_the_users_words_are_spelled_their_way(registry):
    samples = [scene(0.3, "Please tell Katherine about the meeting.", 0.3)]
    plain, told = (wakeful.Transcriber("en", words=one, registry=registry).recordings for one in ([], ["Kathryn"]))
    assert "Kathryn" in told.transcribe(samples).text and "Kathryn" not in plain.transcribe(samples).text
    assert respelled("I read it to Mr Reid.", ["Reed"]) == "I read it to Mr Reed."


@dataclass
class Forgetful(SpeechEngine, Decoding):
    """It writes only one word, at the start of whatever it hears."""

    length_s: float = 0

    def decode(self, audio, *_):
        return Forgetful(len(audio.samples) / RATE)

    def recognize(self):
        return Recognition("word", "en", (wakeful.Word("word", 0, min(self.length_s, 1.5)),))


def test_speech_that_the_text_lacks_is_decoded_again(registry):
    transcriber = RecordingTranscriber(Forgetful(), registry.phoneme_model, "en")
    assert transcriber.transcribe([scene(0.3, "Good morning.")]).text == "word"
    assert len(transcriber.transcribe([scene(0.3, "Good morning.", 0.2, "We went to the beach on Sunday.")]).words) > 1


def test_a_much_quieter_speaker_is_not_lost(registry):
    loud, quiet = scene("Are there any questions?"), scene("When does the water come back?", voice="ljspeech") / 10
    text = registry.transcriber("en").transcribe([np.concatenate([loud, quiet, loud])]).text
    assert "water" in text and text.count("questions") == 2


def encoded(samples, path, codec):
    with av.open(str(path), "w") as container:
        stream, frame = (
            container.add_stream(codec, RATE, layout="mono"),
            av.AudioFrame.from_ndarray(pcm(samples)[None], "s16", "mono"),
        )
        frame.sample_rate = RATE
        for packet in (*stream.encode(frame), *stream.encode(None)):
            container.mux(packet)
    return path.read_bytes()


@pytest.mark.parametrize(
    ("name", "codec"), [("a.wav", "pcm_s16le"), ("a.flac", "flac"), ("a.ogg", "libopus"), ("a.mp3", "mp3")]
)
def test_a_pipe_is_decoded_before_it_closes(tmp_path, name, codec):
    content, (out, into) = encoded(30 * scene(6.0), tmp_path / name, codec), os.pipe()
    fcntl.fcntl(into, fcntl.F_SETPIPE_SZ, 1 << 19)
    os.write(into, content)
    before_the_wait, blocks = [], []
    recording = Recording(
        f"/proc/self/fd/{out}", on_wait=lambda: before_the_wait.append(sum(map(len, blocks))) or os.close(into)
    )
    for block in recording:
        blocks.append(block)
    os.close(out)
    assert sum(map(len, blocks)) == pytest.approx(6 * RATE, abs=2000)
    assert before_the_wait[0] > 3 * RATE


def test_a_format_that_must_seek_is_spooled_up_to_a_limit(tmp_path, monkeypatch):
    content = encoded(scene("The tea is ready."), tmp_path / "a.m4a", "aac")

    def through_a_pipe():
        out, into = os.pipe()
        os.write(into, content)
        os.close(into)
        return np.concatenate(list(Recording(f"/proc/self/fd/{out}")))

    assert len(through_a_pipe()) > RATE / 2
    monkeypatch.setattr(pipes, "MOST_SPOOLED_BYTES", 1000)
    with pytest.raises(AudioFileError, match="Give a file"):
        through_a_pipe()


@pytest.mark.parametrize(
    ("command", "event"), [("detect", "wake"), ("transcribe", "partial"), ("transcribe --live", "transcript")]
)
def test_a_command_answers_while_its_pipe_is_open(command, event):
    arguments = [*WAKEFUL, *command.split(), "-", "--raw", "8000", "--json"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        process.stdin.write(pcm(soxr.resample(scene(0.5, "Jarvis.", 2.5), RATE, 8000)).tobytes())
        events = []
        while event not in events:
            assert select.select([process.stdout], [], [], 300)[0]
            events.append(json.loads(process.stdout.readline())["event"])
        process.stdin.close()
        process.stdout.read()
    assert process.returncode == 0


@pytest.mark.parametrize("flags", ["", "--playing", "a.wav b.wav --live", "--live --format srt", "--live --raw 8000"])
def test_flags_that_do_not_go_together_get_one_line(flags, capsys):
    assert main(["transcribe", *flags.split()]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1
