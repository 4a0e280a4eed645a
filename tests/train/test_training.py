"""Each recipe at a small size. The real sizes take minutes or hours."""

import json
import signal
import subprocess
import sys

import numpy as np
import pytest
import torch
from helpers import json_events, one_line_error, scene, write_wav
from rapidfuzz.distance import Levenshtein
from sound_server import wait_until

from wakeful.cli import main
from wakeful.cli.train import recipes as train_recipes
from wakeful.config import Config
from wakeful.daemon.service import history
from wakeful.errors import InputError
from wakeful.models import weights
from wakeful.models.frontend.features import mel_power
from wakeful.models.frontend.frames import FrontEnd, PhonemeModel
from wakeful.models.phonemes import SYMBOLS, espeak_sentences
from wakeful.models.speech.whisper.head import PhonemeHead
from wakeful.models.wake.model_file import ModelFile
from wakeful.train.data.manifest import list_clips, load_clips
from wakeful.train.data.synthetic.voices import in_british_symbols
from wakeful.train.data.wake.phrase_clips import NO_PHRASE
from wakeful.train.networks.recurrence import run_gru
from wakeful.train.recipes import chance, request_head, speech
from wakeful.train.recipes.loop import fit
from wakeful.train.recipes.muon import Muon
from wakeful.train.recipes.wake import held_label_loss


def train(*arguments):
    """In this process, which has torch already."""
    return main(["train", *map(str, arguments)])


def stop():
    raise InputError("Stopped before the training.")


def folder_of(path, *recordings):
    path.mkdir()
    for number, samples in enumerate(recordings):
        write_wav(path / f"{number}.wav", samples)
    return path


# Piper's noise takes no seed. Without that noise, every run trains on the same clips.
STEADY_VOICES = """
import sys
from wakeful.cli import main
from wakeful.models.voice.piper import PiperVoice
speak_ipa = PiperVoice.speak_ipa
PiperVoice.speak_ipa = lambda voice, ipa, slowness=1, variation=0: speak_ipa(voice, ipa, slowness, 0)
sys.exit(main())
"""
WITH_STEADY_VOICES = [sys.executable, "-P", "-c", STEADY_VOICES]


def test_a_phrase_is_trained_through_an_interruption(tmp_path):
    said, other = scene(0.5, "Okay Barnaby.", 0.5), scene(0.5, "Okay, burn a bee.", 0.5)
    work, model = tmp_path / "work", tmp_path / "barnaby.wake"
    command = ["train", "wake", "okay Barnaby", "--out", model, "--clips", "24", "--work", work]
    command += ["--recordings", folder_of(tmp_path / "mine", said), "--false-wakes", folder_of(tmp_path / "not", other)]
    command += ["--noise", folder_of(tmp_path / "noise", np.random.default_rng(0).normal(0, 0.05, 80_000))]
    with subprocess.Popen([*WITH_STEADY_VOICES, *command], stderr=subprocess.DEVNULL) as first:
        wait_until(lambda: any(work.glob("*/the-phrase")) or first.poll() is not None, 300)
        first.kill()
    assert (first.returncode, model.exists()) == (-signal.SIGKILL, False)
    done = subprocess.run([*WITH_STEADY_VOICES, *command, "--json"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert {"event": "trained", "file": str(model), "recordings": 1}.items() <= json.loads(done.stdout).items()
    assert "Saying the phrase" not in done.stderr
    assert "Training: 100%" in done.stderr
    assert "1 recordings and 1 false wakes" in (tmp_path / "barnaby.wake.txt").read_text()
    assert (tmp_path / "barnaby.wake.png").read_bytes().startswith(b"\x89PNG")
    assert ModelFile.read(model).description.training["export_error"] < 0.05
    assert not any(work.iterdir())
    file = write_wav(tmp_path / "test.wav", scene(0.5, "Good morning.", 1.0, "Okay Barnaby.", 1.0, voice="ljspeech"))
    assert [event["phrase"] for event in json_events("detect", file, "--model", model)] == ["okay Barnaby"]


@pytest.mark.parametrize("text", ["computer", "smart meter", "hello robot", "Alexander", "here we go", "four buttons"])
def test_american_symbols_are_respelled_as_pipers_voices_learned_them(text):
    (american,), (british,) = espeak_sentences(text), espeak_sentences(text, "en")
    assert Levenshtein.distance(in_british_symbols(american), british) < Levenshtein.distance(american, british)
    assert not set("ɚɾæᵻʔ") & set(in_british_symbols(american))


def test_training_refuses_before_it_starts(tmp_path, capsys):
    assert "Cannot write" in one_line_error("train", "wake", "okay Barnaby", "--out", tmp_path / "no/such.wake")
    silent = folder_of(tmp_path / "mine", scene(1.0))
    assert train("wake", "okay Barnaby", "--out", tmp_path / "a", "--recordings", silent, "--work", tmp_path) == 1
    assert "holds no speech" in capsys.readouterr().err


def test_a_wake_that_was_marked_false_is_a_negative_without_its_request(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    before_and_after_the_wake = np.repeat(np.float32([0.25, 0.5]), 64_000)
    for is_false_wake in (False, True, False):
        fields = {"time": "2026-01-02T03:04:05Z", "phrase": "jarvis", "score": 0.6, "woke_at_s": 4, "text": ""}
        history.keep(history.Entry(**fields, is_false_wake=is_false_wake), before_and_after_the_wake, 1e7)
    (history.history_folder() / "00000003.json").write_text(json.dumps({"version": 1, **fields}))
    assert len(history.entries()) == 3
    trained_on = []
    monkeypatch.setattr(train_recipes, "train_phrase", lambda _, sources, *__: trained_on.append(sources) or stop())
    for flags in ([], ["--no-history"]):
        train("wake", "jarvis", "--out", tmp_path / "j.wake", "--work", tmp_path, *flags)
    ((clip, samples),) = load_clips(trained_on[0].marked_false_wakes)
    assert (clip.path.name, trained_on[1].marked_false_wakes) == ("00000002.wav", [])
    assert 1 < len(samples) / 16_000 < 2
    assert samples == pytest.approx(0.25, abs=0.01)


def test_the_label_is_held_for_half_a_second():
    logits = torch.zeros(2, 50, requires_grad=True)
    held_label_loss(logits, torch.tensor([100, NO_PHRASE])).backward()
    assert (4 * torch.nonzero(logits.grad[0] < 0)[[0, -1], 0]).tolist() == [100, 148]
    assert (logits.grad[0, :15] > 0).all()
    assert (logits.grad[1] > 0).all()


def test_the_written_out_backward_pass_is_autograds():
    torch.manual_seed(0)
    layer, inputs, state = torch.nn.GRU(5, 4), torch.randn(7, 3, 5, requires_grad=True), torch.randn(3, 4)
    ours, theirs = (
        torch.autograd.grad(outputs.sin().sum(), [inputs, *layer.parameters()])
        for outputs in (run_gru(layer, inputs, state), layer(inputs, state[None])[0])
    )
    torch.testing.assert_close(ours, theirs)


@pytest.mark.parametrize("shape", [(16, 48), (48, 16)])
def test_muon_steps_as_torchs_does(shape):
    torch.manual_seed(0)
    ours, theirs = (torch.nn.Parameter(torch.zeros(shape)) for _ in range(2))
    optimizers = Muon([ours], 0.1, 0.5), torch.optim.Muon([theirs], 0.1, 0.5, adjust_lr_fn="match_rms_adamw")
    for gradient in torch.randn(5, *shape) * torch.logspace(0, -1, shape[1]):
        ours.grad, theirs.grad = gradient, gradient.clone()
        for optimizer in optimizers:
            optimizer.step()
    assert (ours - theirs).norm() < 0.25 * ours.norm()  # torch only comes near to even singular values


def test_a_checkpoint_is_gone_on_from(tmp_path):
    def fitted(steps):
        network, calls = torch.nn.Linear(2, 1), []

        def next_loss():
            calls.append(1)
            return (network(torch.ones(2)) - 3).square().sum()

        return fit(network, next_loss, steps, 0.2, tmp_path / "saved.pt", "Test")(torch.ones(2)).item(), len(calls)

    assert fitted(200) == (pytest.approx(3, abs=0.1), 200)
    assert fitted(202) == (pytest.approx(3, abs=0.1), 2)


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    events = json_events("train", "corpus", "--out", folder, "--hours", "0.012", "--hold-out", "the")
    assert events == [{"event": "trained", "subject": "corpus", "file": str(folder)}]
    return folder


def test_a_synthesized_corpus_has_its_words_and_leaves_out_what_is_held(corpus):
    clips = list_clips(corpus)
    assert sum(clip.duration_s for clip in clips) > 0.012 * 3600
    assert all(clip.text and "the" not in clip.text.lower().split() for clip in clips)


def test_the_head_is_adapted_and_used(corpus, tmp_path, write, capsys):
    head = tmp_path / "mine.onnx"
    assert train("speech", corpus, "--adapt", "--steps", "2", "--out", head, "--work", tmp_path) == 0
    assert "kept out of training" in capsys.readouterr().out
    assert head.read_bytes() != weights.CTC_HEAD.read_bytes()
    file, config = write_wav(tmp_path / "time.wav", scene("What time is it?")), write("speech: {head: mine.onnx}")
    assert json_events("understand", "--audio", file, "--config", config)[0]["intent"] == "GetTime"


def test_the_recipes_rebuild_the_phoneme_models(corpus, tmp_path, registry, monkeypatch, capsys):
    monkeypatch.setattr(speech, "_BOOTSTRAP_STEPS", 2)
    monkeypatch.setattr(speech, "_BATCH_STATES", 1200)
    monkeypatch.setattr(chance, "_PHRASES", 60)
    head, gru, levels = (
        tmp_path / path.name for path in (weights.CTC_HEAD, weights.PHONEME_GRU, weights.CHANCE_LEVELS)
    )
    for subject, out, start in (
        ("speech", tmp_path / "fresh.onnx", []),
        ("speech", head, ["--start", weights.CTC_HEAD]),
        ("phonemes", gru, ["--start", weights.PHONEME_GRU]),
    ):
        status = train(subject, corpus, "--out", out, "--steps", 1, "--work", tmp_path / out.stem, *start)
        assert status == 0, capsys.readouterr().err
    assert train("chance", corpus, "--out", levels, "--hours", "0.01") == 0
    samples, consonants = scene(0.3, "Jarvis", 0.5), {"dʒ", "v", "s"}
    by_head = PhonemeHead(head).read(registry.recognizer.encoder.encode(mel_power(samples)))
    by_gru = np.concatenate([frame.phonemes for frame in FrontEnd(PhonemeModel(gru)).feed(samples)])
    for scores in (by_head, by_gru):
        assert consonants <= {SYMBOLS[sound] for sound in scores.argmax(axis=1)}
    assert np.load(levels).shape == np.load(weights.CHANCE_LEVELS).shape
    assert np.load(levels).mean() < 0


def test_the_head_is_trained_further_for_rooms(corpus, tmp_path, registry, monkeypatch, capsys):
    for name, value in (("_ROOMS", 1), ("_TELEVISION_HOURS", 0.001), ("_FRESH_SCENES", 2)):
        monkeypatch.setattr(request_head, name, value)
    head = tmp_path / "head.onnx"
    command = ["speech", corpus, "--rooms", "--steps", 2, "--work", tmp_path, "--out", head]
    assert train(*command) != 0
    assert "--noise" in capsys.readouterr().err
    noise = folder_of(tmp_path / "noise", np.random.default_rng(0).normal(0, 0.05, 80_000))
    assert train(*command, "--noise", noise) == 0, capsys.readouterr().err
    engine = registry.reloaded(Config(speech={"head": head})).recognizer
    assert (engine.head.hears_every_talker, engine.request_head.hears_every_talker) == (True, False)
    samples = scene(0.3, "Jarvis", 0.5)
    by_head = PhonemeHead(head).read(registry.recognizer.encoder.encode(mel_power(samples)))
    assert {"dʒ", "v", "s"} <= {SYMBOLS[phoneme] for phoneme in by_head.argmax(axis=1)}
