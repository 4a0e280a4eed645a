import subprocess

from helpers import json_events, one_line_error, scene, wakeful, write_wav

from wakeful.daemon.audio.files import read_audio
from wakeful.models.search.beam import BeamOptions, beam_search


def test_lines_are_translated_in_order():
    events = json_events("translate", "I like dogs.", "-", "--to", "de", stdin=b"\nThe house is small.\n")
    assert [(event["text"], event["language"]) for event in events] == [
        ("Ich mag Hunde.", "de"),
        ("", "de"),
        ("Das Haus ist klein.", "de"),
    ]


def test_names_odd_letters_and_paragraphs_survive(parts):
    first, second = parts.translator.translate(
        "Søren is here. The Porch Light is new.\n\nThank you.", "fr", keep=["Porch Light"]
    ).split("\n\n")
    assert "Søren est" in first
    assert "Porch Light est" in first
    assert "merci" in second.lower()


def test_length_normalization_ranks_the_beam(parts):
    start = parts.translator.start("I would have liked to have gone with them, but it was too late.", "de")
    for alpha in (0.0, 0.7, 1.5):
        found = beam_search(parts.translator.decoder, start, 1, 60, BeamOptions(8, alpha))
        scores = [one.log_probability / len(one.tokens) ** alpha for one in found]
        assert len(found) > 1
        assert scores == sorted(scores, reverse=True)
    assert len(beam_search(parts.translator.decoder, start, 1, 60, BeamOptions(1))) == 1
    assert len(beam_search(parts.translator.decoder, start, 1, 3, BeamOptions())[0].tokens) == 4


def test_speech_is_translated(tmp_path):
    (event,) = json_events(
        "translate", "--audio", write_wav(tmp_path / "a.wav", scene("The house is small.")), "--to", "fr"
    )
    assert "maison" in event["text"]


def test_limits_and_unknown_pairs():
    assert "de, fr, ro" in one_line_error("translate", "Hello", "--to", "sv")
    assert "10,000 characters" in one_line_error("translate", "a" * 10_001, "--to", "de")
    assert "200 tokens" in one_line_error("translate", "so very " * 300, "--to", "de")


def test_say_writes_speech_and_follows_the_language(tmp_path, parts):
    assert wakeful("say", "It is 3:05 PM. [[ Goodbye ]]", "--out", tmp_path / "en.wav").returncode == 0
    heard = parts.transcriber("en").transcribe([read_audio(tmp_path / "en.wav")]).text.lower()
    assert "3" in heard or "three" in heard
    assert "bye" in heard
    subprocess.run(["espeak-ng", "-v", "de", "-w", tmp_path / "own.wav", "Es ist drei Uhr."], check=True)
    assert wakeful("say", "Es ist drei Uhr.", "--language", "de", "--out", tmp_path / "de.wav").returncode == 0
    assert abs(len(read_audio(tmp_path / "de.wav")) - len(read_audio(tmp_path / "own.wav"))) < 100
