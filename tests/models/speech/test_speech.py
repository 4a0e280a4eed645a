import itertools
import re

import numpy as np
import pytest
from helpers import COTTAGE, RATE, json_events, scene, wakeful, write_wav
from hypothesis import given
from hypothesis import strategies as st

from wakeful.cli.speech.subtitles import subtitles
from wakeful.config import Config, SpeechConfig
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.transports.local import tones
from wakeful.events import Word
from wakeful.models.frontend.features import mel_power
from wakeful.models.intents.sentences.files import load_intents
from wakeful.models.phonemes import BLANK, SYMBOLS
from wakeful.models.search.beam import BeamOptions
from wakeful.models.search.ctc import force_align
from wakeful.models.speech.differences import plain_phonemes
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.speech.grammar.prefixes import grammar_scores, search_grammar
from wakeful.models.store.catalog import CATALOG
from wakeful.models.store.install import original_files
from wakeful.models.voice.piper import to_pipeline_rate
from wakeful.train.evaluate import spoken_intents


def understood(registry, samples):
    commands = map(registry.policy.decide, spoken_intents.hear(registry, samples))
    return [(command.intent, command.slots) for command in commands]


@pytest.mark.parametrize("voice", ["john", "ljspeech"])
@pytest.mark.parametrize(
    ("word", "number"), [("two", 2), ("twelve", 12), ("fifteen", 15), ("fifty", 50), ("thirteen", 13), ("thirty", 30)]
)
def test_near_numbers_stay_apart(registry, word, number, voice):
    assert understood(registry, scene(0.3, f"Set a timer for {word} minutes.", 0.3, voice=voice)) == [
        ("StartTimer", {"minutes": number})
    ]


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("Turn on Zoë's heater.", [("SwitchOn", {"device": "Zoë's Heater"})]),
        ("/tˈɜːn ˈɔf ðə ʃˈɛɹɡɔːɹd lˈæmp./", [("SwitchOff", {"device": "Skärgård Lamp"})]),
        ("Switch the cellar dryer off, please.", [("SwitchOff", {"device": "dehumidifier"})]),
        ("Add wash the new towels to my errands.", [("AddErrand", {"errand": "wash the new towels"})]),
        ("Add do not forget the keys to my errands.", [("AddErrand", {"errand": "do not forget the keys"})]),
        (
            "Close the side gate and turn on the kettle.",
            [("CloseGate", {"gate": "Side Gate"}), ("SwitchOn", {"device": "Kettle"})],
        ),
    ],
)
def test_names_wildcards_and_several_commands_are_heard(registry, said, expected):
    assert understood(registry, scene(0.3, said, 0.3)) == expected


@pytest.mark.parametrize(
    "said",
    ["Don't open the garden gate.", "Turn on the oven.", "Open the garden gate tomorrow.",
     "Set the attic heating to ninety degrees.", "I closed the side gate.", "The radio was on all night.",
     "Don't add milk to my errands.", "Please don't add milk to my errands.", "Did you add milk to my errands?"],
)  # fmt: skip
def test_other_speech_is_not_forced_into_a_command(registry, said):
    assert [intent for intent, _ in understood(registry, scene(0.3, said, 0.3))] == [None]


def test_an_impossible_first_letter_is_not_spelled_out(write):
    intents = write(
        "intents: {On: {data: [{sentences: ['turn on the {name}']}]}}\n"
        "lists: {name: {values: [Fjällbo Lamp, Hall Lamp]}}"
    )
    assert understood(ModelRegistry(Config(intents=[intents])), scene(0.3, "/tˈɜːn ˈɔn ðə fjˈɛlboʊ lˈæmp./", 0.3)) == [
        ("On", {"name": "Fjällbo Lamp"})
    ]


def perfect_scores(text):
    symbols = [symbol for sound in plain_phonemes(text) for symbol in (sound, BLANK)]
    return grammar_scores(np.log(np.eye(len(SYMBOLS), dtype=np.float32)[symbols] + 1e-9))


def test_a_grammar_of_countless_sentences_is_walked_not_expanded(write):
    choice = "[(red|green|blue|black|white|brown)]"
    sentence = f"paint {' '.join([choice] * 30)} (now;here;twice) wall[s] {{1..99:n}}%"
    file = write(f"intents: {{A: {{data: [{{sentences: ['{sentence}']}}]}}}}")
    said = "paint red blue blue brown twice now here walls forty two percent"
    best = search_grammar(perfect_scores(said), Grammar([load_intents([file])]))[0]
    assert (best.text, best.is_complete, best.can_go_on) == (said.replace("forty two percent", "42%"), True, False)


@pytest.mark.parametrize(
    ("said", "is_complete", "can_go_on"),
    [
        ("set a timer for", False, True),
        ("set a timer for two hours", True, True),
        ("open the side gate", True, False),
        ("remind me", True, True),
        ("cancel my alarm", True, True),
        ("what time is it now", True, True),
        ("never mind", True, False),
    ],
)
def test_the_search_knows_whether_a_sentence_can_go_on(registry, said, is_complete, can_go_on):
    best = search_grammar(perfect_scores(said), registry.grammar)[0]
    assert (best.is_complete, best.can_go_on) == (is_complete, can_go_on)


@given(st.lists(st.integers(1, 2), max_size=4), st.integers(0, 99))
def test_alignment_finds_the_best_path(phonemes, seed):
    log_probs = np.log(np.random.default_rng(seed).dirichlet([1, 1, 1], 5)).astype(np.float32)
    paths = [
        path
        for path in itertools.product(range(3), repeat=5)
        if [one for one, _ in itertools.groupby(path) if one] == phonemes
    ]
    found = force_align(log_probs, phonemes)
    assert (found and tuple(found.path)) == max(paths, key=lambda path: log_probs[range(5), path].sum(), default=None)


def not_speech():
    rng, times_s = np.random.default_rng(0), np.arange(6 * RATE) / RATE
    chords = sum(np.sin(2 * np.pi * pitch * 2 ** (times_s // 0.5 % 5 / 6) * times_s) for pitch in (220, 277, 330, 440))
    ring = np.tile(to_pipeline_rate(tones.ring(), tones.TONE_RATE_HZ), 3)
    return {"zeros": 0 * times_s, "hiss": rng.normal(0, 0.1, len(times_s)), "music": 0.1 * chords, "ring": ring}


@pytest.mark.parametrize("name", not_speech())
def test_no_text_is_invented(registry, name):
    samples = not_speech()[name].astype(np.float32)
    assert registry.transcriber(None).transcribe([samples]).text == ""
    assert registry.recognizer.window(mel_power(samples), "en").free.text == ""


@pytest.mark.parametrize("width", [1, 4])
def test_the_decoder_cannot_loop(registry, width):
    window = registry.recognizer.window(mel_power(scene(*["Go on.", 0.1] * 20)), "en")
    text = registry.recognizer.decoder.text(
        registry.recognizer.decoder.search(window.prompted, BeamOptions(width))[0].tokens
    )
    assert "go on" in text.lower()
    assert not re.search(r"(.{3,}?)\1{4}", text)


@pytest.mark.parametrize("model", ["base", "tiny", "folder"])
def test_a_long_recording_is_cut_at_pauses_with_word_times(model):
    if model == "folder":
        model = str(original_files(CATALOG["whisper-tiny"])["config.json"].parent)
    lines = [
        "The morning train left the station.",
        "Nobody on board had a ticket.",
        "Everyone looked out of the window.",
    ] * 4
    pieces = [scene(0.6 if index % 6 else 4.0, line) for index, line in enumerate(lines)]
    transcript = ModelRegistry(Config(speech=SpeechConfig(model=model))).transcriber(None).transcribe(pieces)
    assert transcript.language == "en"
    assert [transcript.text.lower().count(word) for word in ("station", "ticket", "window")] == [4, 4, 4]
    ends_s = [word.end_s for word in transcript.words if word.word.strip(".,") in ("station", "ticket", "window")]
    assert ends_s == pytest.approx(np.cumsum([len(piece) for piece in pieces]) / RATE, abs=0.35)


def test_subtitles_keep_text_as_text():
    words = [Word("<b>R&D", 3599.5, 3600.25), Word("-->", 3600.3, 3600.5), Word("Next.", 3605, 3605.5)]
    assert (
        subtitles(words, "vtt") == "WEBVTT\n\n1\n00:59:59.500 --> 01:00:00.500\n&lt;b&gt;R&amp;D --&gt;\n\n"
        "2\n01:00:05.000 --> 01:00:05.500\nNext.\n"
    )
    assert subtitles(words, "srt").startswith("1\n00:59:59,500 --> 01:00:00,500\n‹b›R&D --›\n\n2\n")


def test_transcribe_writes_files_and_overwrites_none(tmp_path):
    file = write_wav(tmp_path / "note.wav", scene(1.0, "Remember the milk.", 0.5))
    command = ("transcribe", file, "--format", "srt", "--out-dir", tmp_path / "subs", "--beam", "1")
    assert wakeful(*command).returncode == 0
    assert re.fullmatch(
        r"1\n00:00:0[01],\d+ --> 00:00:0[12],\d+\nRemember the milk\.?\n", (tmp_path / "subs/note.srt").read_text()
    )
    assert "overwritten" in wakeful(*command).stderr


def test_understand_takes_audio(tmp_path):
    files = [
        write_wav(tmp_path / f"{index}.wav", samples)
        for index, samples in enumerate([scene(1.0), scene("Open the side gate.")])
    ]
    events = json_events("understand", "--audio", *files, "--intents", COTTAGE)
    assert [(event["input"], event["intent"], event["slots"]) for event in events] == [
        (0, None, {}),
        (1, "OpenGate", {"gate": "Side Gate"}),
    ]
