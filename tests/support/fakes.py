"""A clock, a dialogue and a whole room that need no device and no real time."""

import queue
from collections import deque
from datetime import UTC, datetime, timedelta

import numpy as np
from helpers import RATE

from wakeful import Assistant, Reply
from wakeful.daemon.moves import Run, Say
from wakeful.daemon.service.background import Host, InOrder
from wakeful.daemon.service.counters import Counters
from wakeful.daemon.service.room import Room
from wakeful.daemon.service.saved_state import SavedState
from wakeful.daemon.session.dialogue import Dialogue
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.interface import MOST_WAITING, Block
from wakeful.errors import DeviceError
from wakeful.events import Intent

BLOCK_SAMPLES = 1280


class FakeClock(Clock):
    def __init__(self, date=datetime(2027, 3, 1, 12, tzinfo=UTC), boot_id="first"):
        self.date, self.boot_id, self.since_boot_s = date, boot_id, 1000.0

    def advance(self, seconds):
        self.since_boot_s += seconds
        self.date = self.later(seconds)

    def now_s(self):
        return self.since_boot_s

    def now(self):
        return self.date

    def instant(self, wall_time):
        return wall_time.replace(tzinfo=self.date.tzinfo)

    def later(self, seconds):
        return (self.date.astimezone(UTC) + timedelta(seconds=seconds)).astimezone(self.date.tzinfo)

    def zone_name(self):
        return str(self.date.tzinfo)

    def boot(self):
        return self.boot_id


def registry_for(assistant, config):
    """For a config with the same sentences as the assistant's, so that its slow matcher can be shared."""
    registry = assistant.registry.reloaded(config)
    vars(registry).update({name: getattr(assistant.registry, name) for name in ("libraries", "matcher", "grammar")})
    return registry


class Talk:
    """A typed dialogue in which no action runs. It has the assistant's sentences, under `config` if one is given."""

    def __init__(self, assistant, config=None, clock=None, folder=None):
        registry = registry_for(assistant, config) if config else assistant.registry
        self.clock = clock or FakeClock()
        self.skills = RoomSkills(registry, self.clock, folder)
        self.dialogue = Dialogue(self.skills, assistant.matcher, registry.answer_matcher)
        self._language, self._commands = registry.config.language.first_heard, {}

    def output(self, text, english=None, readings=None):
        return self.dialogue.hear(Heard(text, self._language, None if english is None else lambda: english, readings))

    def _in_short(self, output):
        found = []
        for one in output:
            if isinstance(one, Intent):
                self._commands.setdefault(one.intent, []).append(one)
            elif isinstance(one, Run):
                events = self._commands.get(one.intent)
                found.append((one.intent, *(events.pop().slots.values() if events else ())))
            elif isinstance(one, Say):
                found.append(one.text)
        return found

    def __call__(self, text, english=None, readings=None):
        """What is said, and what is done as (intent, *slot values)."""
        return self._in_short(self.output(text, english, readings))

    def wait(self, seconds):
        self.clock.advance(seconds)
        return self._in_short(self.dialogue.tick())


class FakeSource:
    is_open = True

    def __init__(self):
        self.blocks, self.losses, self.hears_itself = deque(), 0, False

    def read(self):
        return self.blocks.popleft() if self.blocks else None

    def without_echo(self, block):
        return block.samples

    def is_own_voice(self, *_):
        return self.hears_itself

    def break_off(self):
        pass

    def report_loss(self):
        self.losses += 1


class FakeSink:
    """Each reply takes `reply_s` to say. With `is_broken`, none is played."""

    def __init__(self, clock):
        self._clock, self._quiet_at_s, self.prepared = clock, 0, []
        self.volume, self.played, self.is_ringing, self.is_in_exchange = 1.0, [], False, False
        self.reply_s, self.is_broken, self.last_failure, self._spoken = 1, False, None, []

    @property
    def heard(self):
        """The replies that have been played to their end."""
        return [text for text, ends_at_s in self._spoken if ends_at_s <= self._clock.now_s()]

    def was_speaking_at(self, at_s):
        return at_s < self._quiet_at_s

    @property
    def is_speaking(self):
        return self.was_speaking_at(self._clock.now_s())

    @property
    def is_full(self):
        return self._quiet_at_s - self._clock.now_s() >= MOST_WAITING

    def utter(self, utterance):
        if self.is_broken:
            self.last_failure = DeviceError("There is no loudspeaker.")
            return
        self.played.append(getattr(utterance, "text", utterance))
        if isinstance(utterance, Reply):
            self._quiet_at_s = max(self._quiet_at_s, self._clock.now_s()) + self.reply_s
            if self.volume:
                self._spoken.append((utterance.text, self._quiet_at_s))

    def prepare(self, reply):
        self.prepared.append(reply.text)

    def set_ringing(self, ring):
        self.is_ringing, self.ring = bool(ring), ring

    def set_in_exchange(self, is_in_exchange):
        self.is_in_exchange = is_in_exchange

    def stop(self):
        self._quiet_at_s, self._spoken = 0, [one for one in self._spoken if one[1] <= self._clock.now_s()]


class FakeRoom:
    """The daemon's `Room`, with the test's thread as its audio loop."""

    def __init__(self, assistant, folder, config=None, clock=None):
        if config:
            assistant = Assistant(config, registry_for(assistant, config))
        self.clock, self.source, self._posted = clock or FakeClock(), FakeSource(), queue.SimpleQueue()
        self.sink, self.events, self.hooks, self.troubles = FakeSink(self.clock), [], [], []
        faults, post = Faults(self.troubles.append), self._posted.put
        self.state = SavedState(folder, assistant.registry, self.clock, faults).rooms[None]
        self.host = Host(
            post, InOrder(post), self._emit, lambda name, /, **_: self.hooks.append(name), faults, Counters()
        )
        self.room = Room(assistant, self.source, self.sink, self.state, self.host)
        self.waits_for_actions = self.waits_for_translations = True

    def _emit(self, event):
        self.events.append(event)

    def turn(self):
        """The fake clock stands still until the other threads have finished."""
        self.room.hear_next()
        for _ in range(2):
            while (
                (self.waits_for_translations and self.host.in_order.waiting)
                or (self.waits_for_actions and self.room.responder.is_acting)
                or not self._posted.empty()
            ):
                self._posted.get(timeout=300)()
            self.room.settle()

    def play(self, samples):
        """The events that come of it."""
        earlier = len(self.events)
        for block in np.split(samples, range(BLOCK_SAMPLES, len(samples), BLOCK_SAMPLES)):
            self.clock.advance(len(block) / RATE)
            self.source.blocks.append(Block(block, self.clock.now_s()))
            self.turn()
        return self.events[earlier:]

    def wait(self, seconds):
        earlier = len(self.events)
        self.clock.advance(seconds)
        self.turn()
        return self.events[earlier:]

    def ask(self, text):
        receipt = self.room.ask(text)
        self.turn()
        return list(receipt)

    def reply(self, text):
        """All that is said about a typed request."""
        return " ".join(event.text for event in self.ask(text) if isinstance(event, Reply))
