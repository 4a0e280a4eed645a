"""The data that the request head and the GRU are trained for rooms on, in stages that both recipes share.

A scene is one or two utterances, most often heard through one of 150 simulated rooms. A television or a song plays in
over half of the scenes, 6 to 24 dB below the talker, and only the talker's words are the target. The songs are speech
that a vocoder holds on notes, over the noise files whose names start with `music-`. Each recipe takes 10 to 25 minutes
on one core, and about 6 GB of memory.
"""

import numpy as np

from wakeful.train.data.manifest import list_clips
from wakeful.train.data.recordings import Recordings
from wakeful.train.data.sound.room_bank import Backgrounds, Responses
from wakeful.train.data.speech.room_scenes import RoomSceneMaker
from wakeful.train.data.speech.utterances import Utterances, UtteranceSource
from wakeful.train.data.workspace import stage
from wakeful.train.recipes.speech import SpeechData

_ROOMS, _TELEVISION_HOURS = 150, 3.0


def room_scenes(data: SpeechData, transcribed_only: bool, high_voice_share: float, seed: int) -> RoomSceneMaker:
    speech = stage(data.work / "speech-samples", Recordings, lambda: Recordings.read(data.clips(), "speech"))
    utterances = stage(data.work / "utterances", Utterances, lambda: Utterances.cut(speech))
    responses = stage(data.work / "responses", Responses, lambda: Responses.simulate(_ROOMS))

    def play() -> Backgrounds:
        rng, noise = np.random.default_rng(2), Recordings.read(list_clips(*data.noise), "noise")
        return Backgrounds.play(speech, data.weights, noise, responses, _TELEVISION_HOURS, rng)

    rng = np.random.default_rng(seed)
    source = UtteranceSource(speech, utterances, data.weights, transcribed_only, rng)
    return RoomSceneMaker(source, responses, stage(data.work / "backgrounds", Backgrounds, play), high_voice_share, rng)
