import numpy as np
import pytest
from helpers import RATE, write_wav

from wakeful.errors import InputError
from wakeful.train.data.manifest import list_clips, load_clips


@pytest.fixture
def lengths(write, tmp_path):
    """Of the clips of a manifest whose third line has those times, in a recording of two seconds."""
    write_wav(tmp_path / "a.wav", np.full(2 * RATE, 0.1))

    def read(times):
        manifest = write(f'{{"audio_filepath": "a.wav"}}\n\n{{"audio_filepath": "a.wav", {times}}}', "clips.jsonl")
        return [len(samples) / RATE for _, samples in load_clips(list_clips(manifest))]

    return read


@pytest.mark.parametrize("key", ["offset", "duration"])
@pytest.mark.parametrize("value", ["NaN", "Infinity", "-1", "1e308", "9" * 400, '"1:30"', "true", "[1]"])
def test_a_bad_time_gets_its_line_and_its_key(lengths, key, value):
    with pytest.raises(InputError, match=f"clips.jsonl, line 3: the {key} "):
        lengths(f'"{key}": {value}')


def test_an_offset_past_the_end_gets_its_line(lengths):
    with pytest.raises(InputError, match=r"line 3: .* a.wav is 2.00 s long"):
        lengths('"offset": 1500, "duration": 300')


def test_good_times_cut_the_clip(lengths):
    assert lengths('"offset": "0.5", "duration": 1') == [2, 1]
    assert lengths('"offset": 1.5, "duration": 0.6') == lengths('"offset": 1.5, "duration": null') == [2, 0.5]
