"""Everything that the daemon says or sounds, in order, on a thread of its own."""

import queue
import threading
import time
from collections.abc import Callable

from wakeful.daemon.audio import tones
from wakeful.daemon.audio.loudspeaker import Loudspeaker
from wakeful.errors import WakefulError
from wakeful.events import Reply
from wakeful.models.arrays import Floats
from wakeful.models.voice.speaking import Voice

_ECHO_S = 0.25  # a room, and the microphone's own buffer, carry the voice for this long


class Mouth:
    def __init__(
        self, voice: Voice, output: str, volume: Callable[[], float], on_trouble: Callable[[str], None]
    ) -> None:
        self._voice, self._loudspeaker = voice, Loudspeaker(output)
        self._volume, self._on_trouble = volume, on_trouble
        self._waiting: queue.Queue[Reply | Floats | None] = queue.Queue()
        self._replies_given = self._replies_spoken = 0
        self._quiet_from_s = 0.0
        self._last_fault = ""
        self._is_closing = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def is_speaking(self) -> bool:
        return self._replies_spoken < self._replies_given or time.monotonic() < self._quiet_from_s

    def say(self, reply: Reply) -> None:
        self._replies_given += 1
        self._waiting.put(reply)

    def chime(self) -> None:
        if not self.is_speaking:
            self._loudspeaker.stop()  # a ringing timer
        self._waiting.put(tones.wake_chime())

    def keep_ringing(self) -> None:
        if not self._waiting.unfinished_tasks and not self._last_fault:
            self._waiting.put(tones.ring())

    def _run(self) -> None:
        while (sound := self._waiting.get()) is not None and not self._is_closing:
            try:
                if isinstance(sound, Reply):
                    self._loudspeaker.play(
                        self._voice.speak(sound.text, sound.language), self._voice.rate_hz, self._volume()
                    )
                else:
                    self._loudspeaker.play([sound], tones.TONE_RATE_HZ, self._volume())
                self._last_fault = ""
            except WakefulError as error:
                if str(error) != self._last_fault:
                    self._on_trouble(str(error))
                self._last_fault = str(error)
            finally:
                if isinstance(sound, Reply):
                    self._quiet_from_s = time.monotonic() + _ECHO_S
                    self._replies_spoken += 1
                self._waiting.task_done()

    def close(self) -> None:
        self._is_closing = True
        self._waiting.put(None)
        for _ in range(20):  # a sound that was just starting has to be stopped too
            self._loudspeaker.stop()
            self._thread.join(0.1)
