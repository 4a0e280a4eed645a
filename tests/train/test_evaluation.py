import json

import matplotlib.image
import numpy as np
import pytest
from helpers import COTTAGE, json_events, one_line_error, scene, wakeful, write_wav

from wakeful.cli import main
from wakeful.train.data.sound.living_room import LivingRooms
from wakeful.train.data.sound.mixing import peak_energy
from wakeful.train.evaluate.speech import count_errors
from wakeful.train.evaluate.wake import NO_CANDIDATE, Scored, WakeResults


def is_drawn(path):
    return matplotlib.image.imread(path)[..., :3].std() > 0.05


def recordings(folder, *pairs):
    """Each pair is what is said, and what is written down for it."""
    folder.mkdir()
    for number, (said, written) in enumerate(pairs):
        write_wav(folder / f"{number}.wav", scene(0.3, said, 0.3))
        (folder / f"{number}.txt").write_text(written)
    return folder


def test_the_threshold_keeps_to_the_rate_of_false_wakes():
    positives, negatives = (
        [Scored("a", "", score) for score in side] for side in ([NO_CANDIDATE, 0.3, 0.7, 0.9], [0.8, 0.4, 0.2])
    )
    results = WakeResults(["a"], positives, negatives, negative_hours=2)
    assert [results.missed(results.threshold_for(rate)) for rate in (0, 0.5, 1, 9)] == [0.75, 0.5, 0.25, 0.25]
    assert results.false_wakes_an_hour(0.4) == 1


def test_eval_wake_counts_a_miss_and_a_false_wake(tmp_path):
    phrases = recordings(tmp_path / "phrases", ("Jarvis.", "jarvis"), ("Good night.", "jarvis"))
    others = recordings(tmp_path / "others", ("The rain has stopped.", "rain"), ("Jarvis.", "something else"))
    (result,) = json_events("eval", "wake", phrases, "--negatives", others, "--phrase", "jarvis", cwd=tmp_path)
    (summary,) = result["phrases"]
    assert (summary["missed"], summary["false_wakes_an_hour"]) == (0.5, pytest.approx(1 / result["negative_hours"]))
    assert result["lowest_phrases"][0]["place"] == str(phrases / "1.wav")
    assert result["highest_other_speech"][0]["place"].startswith(str(others / "1.wav"))
    assert is_drawn(tmp_path / "wake-eval.png")
    assert "--negatives" in one_line_error("eval", "wake", phrases, cwd=tmp_path)


def test_eval_speech_blames_the_model_for_what_it_cannot_hear(tmp_path):
    folder = recordings(
        tmp_path / "read", ("I have two dogs.", "I have 2 dogs"), ("The sky is blue.", "The sky is red.")
    )
    (result,) = json_events("eval", "speech", folder, "--language", "en")
    assert (result["error_rate"], result["model_faults"], result["search_faults"]) == (1 / 8, 1, 0)
    assert result["wrong"][0]["truth_score"] < result["wrong"][0]["output_score"]


def test_own_recordings_are_heard_across_a_room_with_a_background(tmp_path, capsys):
    folder = recordings(tmp_path / "mine", ("What time is it?", "what time is it"))
    television = write_wav(tmp_path / "television.wav", scene("The rain will go on all night.", voice="ljspeech"))
    command = ["eval", "intents", "--recordings", folder, "--plot", tmp_path / "plot.png", "--json"]
    assert main([*map(str, command), "--background", str(television), "--background-below", "-20"]) == 0
    right = {row["spoken"]: row["right"] for row in json.loads(capsys.readouterr().out)["outcomes"] if row["clips"]}
    assert right == {"commands, clean": 1, "commands, across a room": 0}
    assert main(["eval", "speech", str(folder), "--background-below", "5"]) != 0
    assert "goes with --background" in capsys.readouterr().err


def test_a_room_keeps_the_timing_and_sets_the_background_below_the_talker():
    click, tone = np.zeros(32_000, np.float32), np.sin(np.arange(16_000, dtype=np.float32) * np.pi / 4)
    click[16_000] = 1
    alone = LivingRooms().hear(click, 0)
    assert 16_000 <= np.argmax(np.abs(alone) > 0.05) < 16_100
    assert peak_energy(alone[18_000:]) > 10 * peak_energy(alone[:15_000])
    heard = LivingRooms([tone], background_below_db=15).hear(click, 0)
    assert 10 * np.log10(peak_energy(heard) / peak_energy(heard[:15_000])) == pytest.approx(15, abs=1)


def test_chinese_is_marked_by_character():
    assert count_errors("今天天气很好。", "今天天气不好", "zh") == (1, 6)


def test_eval_intents_finds_wrong_actions_and_close_pairs(tmp_path, write):
    cases = [("put the kettle on", "SwitchOn"), ("open the side gate", "CloseGate"), ("don't open the side gate", None)]
    file = write("".join(json.dumps({"text": text, "intent": intent}) + "\n" for text, intent in cases), "cases.jsonl")
    (result,) = json_events("eval", "intents", file, "--intents", COTTAGE, cwd=tmp_path)
    assert (result["right"], result["out_of_scope_refused"]) == (1, 1)
    assert result["confusions"] == [["CloseGate", "OpenGate", 1]]
    assert {"SwitchOn", "SwitchOff"} in [set(pair[1:3]) for pair in result["close_pairs"]]
    assert is_drawn(tmp_path / "intents-map.png")


def test_explain_tells_and_draws_why(tmp_path):
    file = write_wav(tmp_path / "call.wav", scene(0.5, "Jarvis, what time is it?", 0.5))
    told = wakeful("explain", file, "--phrase", "jarvis", "--phrase", "smart mirror", cwd=tmp_path).stdout
    assert "jarvis: woke" in told
    assert "smart mirror: the phrase search found no candidate" in told
    assert "the endpointer ended the request" in told
    assert "intent: GetTime" in told
    assert is_drawn(tmp_path / "call.explain.png")
