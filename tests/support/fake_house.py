"""A hub's rooms with fake devices and a fake clock. The test's thread is the audio loop."""

import queue

import numpy as np
from fakes import BLOCK_SAMPLES, FakeClock, FakeSink, FakeSource
from helpers import RATE

from wakeful import Assistant, Reply
from wakeful.config import Config
from wakeful.daemon.service.background import Host, InOrder
from wakeful.daemon.service.calls import Calls
from wakeful.daemon.service.counters import Counters
from wakeful.daemon.service.room import Room
from wakeful.daemon.service.saved_state import SavedState
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.interface import Block

ROOMS = ("Kitchen", "Study", "Bedroom")


def hub_assistant(assistant, names=ROOMS, **keys):
    """It shares the other's models."""
    config = Config(rooms=dict.fromkeys(names), **keys).for_all_rooms()
    return Assistant(config, assistant.registry.reloaded(config))


class FakeHouse:
    def __init__(self, assistant, folder, clock=None):
        self.clock, self._posted, self.events, self.troubles = clock or FakeClock(), queue.SimpleQueue(), [], []
        faults, post, calls = Faults(self.troubles.append), self._posted.put, Calls()
        self.state = SavedState(folder, assistant.registry, self.clock, faults)
        self._host = Host(post, InOrder(post), self.events.append, lambda *_, **__: None, faults, Counters())
        self.sources, self.sinks, self.rooms = {}, {}, {}
        for name, state in self.state.rooms.items():
            self.sources[name], self.sinks[name] = FakeSource(), FakeSink(self.clock)
            state.skills.context.is_reachable = lambda sink=self.sinks[name]: not sink.is_broken
            self.rooms[name] = Room(
                assistant.in_room(name), self.sources[name], self.sinks[name], state, self._host, calls
            )

    def turn(self):
        for room in self.rooms.values():
            room.hear_next()
        for _ in range(3):
            while (
                self._host.in_order.waiting
                or any(room.responder.is_acting for room in self.rooms.values())
                or not self._posted.empty()
            ):
                self._posted.get(timeout=300)()
            for room in self.rooms.values():
                room.settle()

    def wait(self, seconds):
        """The replies that came of it, each with its room."""
        earlier = len(self.events)
        self.clock.advance(seconds)
        self.turn()
        return [(one.room, one.text) for one in self.events[earlier:] if isinstance(one, Reply)]

    def ask(self, room, text):
        receipt = self.rooms[room].ask(text)
        self.turn()
        return list(receipt)

    def reply(self, room, text):
        return " ".join(event.text for event in self.ask(room, text) if isinstance(event, Reply))

    def play(self, **samples_by_room):
        """The rooms hear them at the same time."""
        earlier = len(self.events)
        for at in range(0, max(map(len, samples_by_room.values())), BLOCK_SAMPLES):
            self.clock.advance(BLOCK_SAMPLES / RATE)
            for name, samples in samples_by_room.items():
                block = np.asarray(samples[at : at + BLOCK_SAMPLES], np.float32)
                self.sources[name].blocks.append(Block(block, self.clock.now_s()))
            self.turn()
        return self.events[earlier:]

    @property
    def ringing(self):
        return [name for name, sink in self.sinks.items() if sink.is_ringing and not sink.is_broken]

    def rows(self, skill):
        return list(next(iter(self.state.rooms.values())).skills.by_name[skill].show())
