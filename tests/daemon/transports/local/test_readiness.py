"""The microphone gathers its blocks on request, and the loudspeaker is opened ahead of a reply."""

import os
from contextlib import closing
from unittest import mock

import numpy as np
import pytest
from helpers import RATE
from sound_server import on, wait_until

from wakeful.config import AudioConfig
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.local import loudspeaker
from wakeful.daemon.transports.local.microphone import Microphone
from wakeful.daemon.transports.local.playback_queue import PlaybackQueue

pytestmark = pytest.mark.live


@on("pulseaudio", "pipewire")
def test_blocks_gather_and_then_come_one_by_one_again(server):
    def usual_blocks(reads):
        return round(np.median([len(microphone.read().samples) for _ in range(reads)]) / RATE / 0.08)

    with mock.patch.dict(os.environ, server.env), closing(Microphone(AudioConfig())) as microphone:
        microphone.gather(6)
        assert usual_blocks(7) >= 5
        microphone.gather(1)
        assert usual_blocks(21) == 1


def test_the_loudspeaker_that_was_opened_during_a_request_plays_its_reply_or_is_closed(server, monkeypatch):
    opened, troubles, start = [], [], loudspeaker.DeviceProcess
    monkeypatch.setattr(loudspeaker, "DeviceProcess", lambda *given: opened.append(one := start(*given)) or one)
    with mock.patch.dict(os.environ, server.env), server.recording() as played:
        with closing(PlaybackQueue("default", Faults(troubles.append))) as queue:
            queue.follow("listening")
            wait_until(lambda: opened)
            queue.follow("waiting")
            wait_until(lambda: opened[0].process.poll() is not None)
            queue.follow("listening")
            wait_until(lambda: opened[1:])
            queue.follow("speaking")
            queue.utter("failure")
            wait_until(lambda: np.abs(played()).max() > 0.1)
        assert len(opened) == 2 and not troubles
