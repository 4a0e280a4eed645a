"""A recording or captions whose language changes between utterances."""

import math
from dataclasses import dataclass

import numpy as np
import pytest
from helpers import RATE, SHARED, needs_shared, scene, write_wav

import wakeful
from wakeful.cli import main
from wakeful.daemon.session.recordings import RecordingTranscriber
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.events import Partial, Transcript, Word
from wakeful.models.speech.engine import Decoding, Recognition, SpeechEngine
from wakeful.train.data.manifest import list_clips, load_clips

TEXTS = {"en": "one two three", "de": "eins zwei drei", "zh": "一 二 三", "fr": "oui"}
ENGLISH, GERMAN, CHINESE = ({code: 0.98} for code in ("en", "de", "zh"))


@dataclass
class Heard(Decoding):
    code: str
    chances: dict[str, float]
    length_s: float

    @property
    def language_odds(self):
        return {code: math.log(self.chances.get(code, 0.002)) for code in {*TEXTS, *self.chances}}

    def recognize(self):
        *early, last = TEXTS[self.code].split()
        words = (*(Word(word, at / 10, (at + 1) / 10) for at, word in enumerate(early)), Word(last, 0.2, self.length_s))
        return Recognition(TEXTS[self.code].replace(" ", " " * (self.code != "zh")), self.code, words)


class Polyglot(SpeechEngine):
    """It counts in whatever language it is told. Each new stretch of audio gets the next chances of the languages."""

    languages = tuple(TEXTS)

    def __init__(self, script):
        self._script, self._audio = iter(script), None

    def decode(self, audio, language, *_):
        if audio is not self._audio:
            self._audio, self._chances = audio, next(self._script)
        return Heard(language or max(self._chances, key=self._chances.get), self._chances, len(audio.samples) / RATE)


@pytest.fixture(scope="module")
def utterance():
    return scene(0.5, "We went to the beach on Sunday with our friends.", 2.5)


@pytest.mark.parametrize(
    ("script", "given", "text", "language"),
    [
        ([ENGLISH, GERMAN, {"de": 0.4, "en": 0.6}], None, "one two three eins zwei drei eins zwei drei", "de"),
        ([CHINESE, CHINESE, ENGLISH], None, "一二三一二三 one two three", "zh"),
        ([ENGLISH, {"de": 0.9, "en": 0.08}], None, "one two three one two three", "en"),  # an accent
        ([ENGLISH, {"de": 0.4, "zh": 0.3, "fr": 0.3}], None, "one two three one two three", "en"),  # no clear rival
        ([ENGLISH, {"fr": 0.99}], None, "one two three one two three", "en"),  # a single word
        ([ENGLISH, GERMAN], "en", "one two three one two three", "en"),
    ],
)
def test_only_a_clear_change_is_followed(registry, utterance, script, given, text, language):
    heard = RecordingTranscriber(Polyglot(script), registry.phoneme_model, given).transcribe([utterance] * len(script))
    assert (heard.text, heard.language) == (text, language)


def test_subtitles_space_each_language_in_its_own_way(utterance, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(ModelRegistry, "recognizer", Polyglot([CHINESE, CHINESE, ENGLISH]))
    assert not main(["transcribe", str(write_wav(tmp_path / "a.wav", np.tile(utterance, 3))), "--format", "srt"])
    assert capsys.readouterr().out.splitlines()[2::4] == ["一二三", "一二三", "one two three"]


def test_captions_settle_no_word_while_the_language_is_in_doubt(registry, utterance):
    doubt, script = {"de": 0.6, "en": 0.3}, [ENGLISH]
    transcriber = wakeful.Transcriber(registry=registry)
    engine = Polyglot(iter(lambda: script.pop(0) if script[1:] else script[0], None))
    transcriber.recordings = RecordingTranscriber(engine, registry.phoneme_model)
    stream = transcriber.stream()
    first = stream.feed(utterance)
    script[:] = [doubt, doubt, GERMAN]
    second = stream.feed(utterance)
    assert [one.text for one in first + second if isinstance(one, Transcript)] == [TEXTS["en"], TEXTS["de"]]
    assert {one.text for one in second if isinstance(one, Partial)} == {"", "eins zwei"}


@needs_shared
def test_whisper_follows_real_german_between_english(registry):
    english, german = (list_clips(SHARED / f"data/eval/speech-{code}") for code in ("en", "de"))
    said = [np.pad(samples, (0, RATE)) for _, samples in load_clips([english[0], german[0]])]
    windows = registry.transcriber(None).windows([*said, scene("We went to the beach on Sunday, and had lunch.", 1.0)])
    heard = [window.recognize() for _, window in windows]
    assert [one.language for one in heard] == ["en", "de", "en"] and "Nacht" in heard[1].text
