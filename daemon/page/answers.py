"""What each request of a page does. These block, so each runs on a worker thread and hands work to the audio loop."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from typing import Any

from wakeful.daemon.page import pairing, requests, settings
from wakeful.daemon.page.activity import Activity, mark_recording
from wakeful.daemon.page.commands import command_for
from wakeful.daemon.page.lists import ListReader
from wakeful.daemon.page.messages import Refusal
from wakeful.daemon.page.touch import Touch
from wakeful.daemon.page.views import Parts, parts_of
from wakeful.daemon.service import control_requests
from wakeful.daemon.service.background import Receipt
from wakeful.daemon.service.control_requests import in_loop
from wakeful.daemon.service.loop import Daemon
from wakeful.daemon.session.dialogue import Output
from wakeful.daemon.skills.examples import examples_by_skill, plainest_sentences
from wakeful.daemon.skills.interface import Skill
from wakeful.daemon.wording import one_line
from wakeful.errors import ServiceError, WakefulError
from wakeful.events import Action, Event, Reply, Trouble
from wakeful.whole_files import write_whole

Answer = dict[str, Any]
Touches = dict[int, Touch]  # one page's latest, by the id of the request
_MOST_TOUCHES, _MOST_OWN_EXAMPLES = 4, 100


def _said(events: Iterable[Event]) -> str:
    return " ".join(event.text for event in events if isinstance(event, Reply))


class Answers:
    def __init__(self, daemon: Daemon, build: str) -> None:
        self._daemon, self._build = daemon, build
        self._activity = Activity(daemon.loader.registry.config.history.enabled, daemon.faults)
        self._lists = ListReader()
        self._changing_settings = threading.Lock()
        self._settings: tuple[object, Parts] = None, {}

    def observe(self, event: Event, receipt: Receipt | None) -> None:
        """Called on the audio loop."""
        self._lists.is_stale |= isinstance(event, Action)
        if (hosted := self._daemon.rooms.get(event.room)) and self._activity.note(
            event, receipt, hosted.state.skills.context
        ):
            self._save_activity()

    def _save_activity(self) -> None:
        if self._daemon.config.history.enabled:
            self._activity.save_later()

    @property
    def _lists_skill(self) -> Skill | None:
        return self._daemon.hosted().state.skills.by_name.get("lists")

    def parts(self) -> Parts:
        daemon = self._daemon
        parts = in_loop(daemon, lambda: parts_of(daemon, self._build) | {"activity": self._activity.part()})
        if self._settings[0] is not (config := daemon.config):
            self._settings = config, settings.settings_part(config)
        devices = [{"id": one.id, "name": one.name, "seen": f"{one.seen.astimezone():%F}"} for one in pairing.devices()]
        return parts | self._lists.latest(self._lists_skill) | {"settings": self._settings[1], "devices": devices}

    def _control(self, command: str, **fields: object) -> list[Event]:
        return [*control_requests.answer(self._daemon, {"command": command, **fields})]

    def _finish(self, touch: Touch, decide: Callable[[], list[Output]]) -> Answer:
        events = [*in_loop(self._daemon, lambda: touch.respond(decide))]
        if fault := next((event.message for event in events if isinstance(event, Trouble)), None):
            raise ServiceError(fault)
        if any(isinstance(event, Action) for event in events):
            self._lists.parts(self._lists_skill)  # or a ticked item would show again for a moment
        dialogue = touch.dialogue
        return {"reply": _said(events), "asks": dialogue.wants_a_yes, "has_changed": dialogue.has_changed_something}

    def _still_to_do(self, request: requests.EditItem) -> requests.EditItem | None:
        """A phone sends a change again if it lost the answer, and the list may have changed while it was away."""
        item, to = one_line(request.item), one_line(request.to or "") if request.edit == "rename" else None
        if not item or to == "":
            raise Refusal("no_words")
        if request.edit == "tick" and self._lists.lacks(self._lists_skill, request.list, item):
            return None  # else the skill would look for an item that is like it
        return request.model_copy(update={"item": item, "to": to})

    def _press(self, request: requests.Press, touches: Touches) -> Answer:
        if isinstance(request, requests.EditItem):
            if not (left := self._still_to_do(request)):
                return {}
            request = left

        def begin() -> tuple[Touch, Callable[[], list[Output]]]:
            hosted = self._daemon.hosted(getattr(request, "room", None))
            if not hosted.is_loaded:
                raise ServiceError("That room is still starting. Try again.")
            skill, command = command_for(request, hosted)
            touch = Touch(hosted, skill)

            def press() -> list[Output]:
                output = touch.dialogue.press(command)
                if isinstance(request, requests.Ring):
                    hosted.room.responder.interrupt()
                return output

            return touch, press

        touch, press = in_loop(self._daemon, begin)
        touches[request.id] = touch
        for old in [*touches][:-_MOST_TOUCHES]:
            touches.pop(old, None)
        return self._finish(touch, press)

    def _change_settings(self, request: requests.Change) -> None:
        """Saves a change of settings, and has the daemon take it.

        If the daemon cannot take the change, as when a model cannot be fetched, the file is put back.
        """
        from wakeful.daemon.session.settings import change_settings  # it imports every skill

        with self._changing_settings:
            assistant = in_loop(self._daemon, lambda: self._daemon.hosted().room.assistant)
            changes, path = settings.changes_for(request, assistant), assistant.config.path
            before = path.read_bytes()
            change_settings(path, changes)
            try:
                self._control("reload")
            except WakefulError:
                write_whole(path, before)
                with suppress(WakefulError):
                    self._control("reload")
                raise

    def _mark_false(self, exchange_id: str) -> bool:
        exchange = in_loop(self._daemon, lambda: self._activity.mark_false(exchange_id))
        in_loop(self._daemon, self._save_activity)
        return mark_recording(exchange)

    def _examples(self) -> list[str]:
        registry = self._daemon.loader.registry
        heard = registry.config.language.first_heard
        own = (one for library in registry.own_libraries for one in plainest_sentences(library))
        of_skills = examples_by_skill(registry.skills, registry.libraries, heard)
        return [*islice(own, _MOST_OWN_EXAMPLES), *(one for some in of_skills.values() for one in some)]

    def answer(self, request: requests.Request, touches: Touches) -> Answer:
        if isinstance(request, requests.Press):
            return self._press(request, touches)
        if isinstance(request, requests.Change):
            self._change_settings(request)
            return {}
        match request:
            case requests.FollowUp():
                if not (touch := touches.get(request.earlier)):
                    raise Refusal("gone")
                return self._finish(touch, touch.dialogue.confirm if request.do == "confirm" else touch.dialogue.undo)
            case requests.Speak():
                command, language = request.do.replace("sample", "say"), self._daemon.config.language.all_replies[0]
                return {"reply": _said(self._control(command, text=request.text, room=request.room, language=language))}
            case requests.Mute():
                self._control("mute" if request.muted else "unmute", room=request.room)
            case requests.FalseWake():
                return {"is_recorded": self._mark_false(request.exchange)}
            case requests.Unpair():
                pairing.remove(request.device)
            case requests.Plain(do="examples"):
                return {"examples": self._examples()}
            case requests.Plain(do="audio_devices"):
                return {**settings.audio_devices()}
        return {}
