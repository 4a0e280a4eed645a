"""Each Piper voice is driven by its own settings."""

import sys
from unittest import mock

import pytest
from toy_voice import read_back, write_toy_voice
from wyoming.info import Info

from wakeful.config import load_config
from wakeful.daemon.transports.wyoming.services import Services
from wakeful.errors import InputError, ModelError
from wakeful.models.phonemes import espeak_sentences
from wakeful.models.voice.piper import PiperVoice
from wakeful.models.voice.speaking import Voice


@pytest.fixture
def toy(tmp_path):
    return lambda **settings: write_toy_voice(tmp_path / "toy.onnx", **settings)


def said(voice, text="Hi.", language="en"):
    return read_back(next(Voice(PiperVoice(voice)).speak(text, language)))


def test_its_pace_and_noise_are_its_own(toy):
    assert said(toy(inference={"noise_scale": 0.2, "length_scale": 1.4, "noise_w": 0.5}))[0] == [0.2, 1.4, 0.5]
    assert said(toy())[0] == [0.67, 1, 0.8]


def test_a_speaker_is_chosen_by_name_or_number_and_else_by_the_voice(toy, write):
    voice = toy(default_speaker_id=1)
    assert [said(voice + choice)[1] for choice in ("", "#cy", "#0")] == [1, 2, 0]
    assert said(load_config(write("audio: {voice: toy.onnx#cy}")).audio.voice)[1] == 2
    for wrong in ("#dee", "#3"):
        with pytest.raises(InputError, match="Use ada, bea, cy, or a number below 3"):
            PiperVoice(voice + wrong)


def test_wyoming_lists_the_speakers_and_gives_each_client_its_own(toy, write, registry):
    toy()
    services = Services(registry.reloaded(load_config(write("audio: {voice: toy.onnx#bea}"))), offers_intents=False)
    described = Info.from_event(services.description).tts[0].voices[0]
    assert (described.name, [one.name for one in described.speakers]) == ("toy", ["ada", "bea", "cy"])
    voices = [services.voices.load(services.voices.choose("toy", None), speaker) for speaker in ("cy", None)]
    assert [read_back(next(voice.speak("Hi.")))[1] for voice in voices] == [2, 1]


def test_a_voice_of_letters_gets_letters_and_numbers_as_words(toy):
    voice = toy(phoneme_type="text", espeak={"voice": "uk"})
    assert "".join(said(voice, "Там -3", "uk")[2]) == "там мінус три"


def test_a_voice_with_diphthongs_gets_them_whole(toy):
    assert "aɪ" in said(toy(vowel_clusters=[["a", "ɪ"]]))[2]
    assert "aɪ" not in said(toy())[2]


def test_a_phoneme_type_that_cannot_be_made_is_refused_with_its_fix(toy, monkeypatch):
    with pytest.raises(ModelError, match="unknown phoneme_type 'runes'"):
        PiperVoice(toy(phoneme_type="runes"))
    monkeypatch.setitem(sys.modules, "pyopenjtalk", None)
    with pytest.raises(ModelError, match=r"piper-tts\[ja\]"):
        PiperVoice(toy(phoneme_type="japanese"))


def test_arabic_gets_its_vowels(toy):
    def vowels(symbols):
        return sum(symbol in "aiu" for symbol in symbols)

    text = "ذهب الولد إلى المدرسة وكتب الدرس"
    assert vowels(said(toy(espeak={"voice": "ar"}), text, "ar")[2]) > vowels(espeak_sentences(text, "ar")[0])


def test_a_short_sentence_is_synthesized_once_for_each_pace(tmp_path):
    piper = PiperVoice(write_toy_voice(tmp_path / "voice.onnx"))
    with mock.patch.object(piper, "speak_ipa", wraps=piper.speak_ipa) as speak_ipa:
        voice = Voice(piper)
        first, again, slower = (next(voice.speak("Done.", slowness=one)) for one in (1.0, 1.0, 1.5))
    assert speak_ipa.call_count == 2 and first.tolist() == again.tolist() != slower.tolist()
