"""Keeps one room's device connected, through every fault."""

import asyncio
import contextlib
from collections.abc import Callable

import aioesphomeapi as esphome

from wakeful.config import Config
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.esphome.client.clips import ClipServer
from wakeful.daemon.transports.esphome.client.connection import Facts, connect
from wakeful.daemon.transports.esphome.client.network import network_loop
from wakeful.daemon.transports.esphome.client.pipeline import CONNECTION_LOST, Pipeline
from wakeful.daemon.transports.interface import Block
from wakeful.errors import DeviceError

_RETRY_S = 1.5
_ANSWER_S = 5
IN_USE = "A device serves one voice client at a time, so turn it off in Home Assistant or any other hub."


class Link:
    """The connection to one device. Any thread may read it and call `do`."""

    def __init__(
        self,
        config: Config,
        faults: Faults,
        on_block: Callable[[object, Block], object],
        on_change: Callable[[], object],
    ) -> None:
        self.config, self._faults, self._on_block, self._on_change = config, faults, on_block, on_change
        self.pipeline: Pipeline | None = None  # while it is connected
        self.openings = 0
        self.is_muted = self.is_switched_off = False  # by the hub, and by the device's own mute switch
        self._loop = network_loop()
        self._task = asyncio.run_coroutine_threadsafe(self._run(), self._loop)

    def do(self, work: Callable[[Pipeline], object]) -> None:
        """Runs work on the network's thread, if the device is connected."""

        def run() -> None:
            with self._faults.guarding("The device"), contextlib.suppress(esphome.APIConnectionError):
                if self.pipeline:
                    work(self.pipeline)

        self._loop.call_soon_threadsafe(run)

    def set_muted(self, is_muted: bool) -> None:
        """The hub then takes no audio from it. Its own switch follows, so that it sends none and can show that."""

        def tell(pipeline: Pipeline) -> None:
            pipeline.is_muted = is_muted
            if pipeline.facts.mute_switch is not None:
                pipeline.client.switch_command(pipeline.facts.mute_switch, is_muted)

        self.is_muted = is_muted
        self.do(tell)

    def reconnect(self) -> None:
        self.do(lambda _: self._has_ended.set())

    def close(self) -> None:
        self._task.cancel()

    async def _check_it_is_ours(self, client: esphome.APIClient, facts: Facts) -> None:
        """ESPHome refuses a second voice client in silence, and then tells it of no wake words."""
        has_wake_words = "Voice PE" in facts.project
        if has_wake_words and not (await client.get_voice_assistant_configuration(_ANSWER_S)).available_wake_words:
            raise DeviceError(f"The device answers to another client. {IN_USE}")

    def _on_state(self, facts: Facts, state: esphome.EntityState) -> None:
        if isinstance(state, esphome.SwitchState) and state.key == facts.mute_switch:
            self.is_switched_off = state.state
            self._on_change()

    async def _serve(self) -> None:
        async def on_stop(_was_expected: bool) -> None:
            has_ended.set()

        has_ended = self._has_ended = asyncio.Event()
        client, facts = await connect(self.config, on_stop)
        port, pipeline = self.config.rooms[str(self.config.room)].reply_port or 0, None
        try:
            clips = await ClipServer.facing(str(client.connected_address), port)
            pipeline = Pipeline(client, facts, clips, self._on_block, self._faults.tell)
            pipeline.subscribe()
            client.subscribe_states(lambda state: self._on_state(facts, state))
            await self._check_it_is_ours(client, facts)
            self.pipeline, self.openings = pipeline, self.openings + 1
            if self.is_muted:
                self.set_muted(True)
            self._faults.end("device")
            self._on_change()
            await has_ended.wait()
        except OSError as error:
            raise DeviceError(f"Replies cannot be served: {error.strerror}. Change the room's `reply_port`.") from None
        except esphome.APIConnectionError:
            pass
        finally:
            self.pipeline, self.is_switched_off = None, False
            if pipeline:
                pipeline.lose()
            await client.disconnect(force=True)

    async def _run(self) -> None:
        told = ""
        while True:
            fault = CONNECTION_LOST
            try:
                await self._serve()
            except DeviceError as error:
                fault = str(error)
            except Exception as error:  # the room must come back, whatever it was
                fault = str(self._faults.unexpected("The device", error))
            if "key" in fault and fault != told:  # a new cause, which waiting will not mend
                self._faults.end("device")
            self._faults.begin("device", told := fault)
            self._on_change()
            await asyncio.sleep(_RETRY_S)
