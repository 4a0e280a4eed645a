"""Home Assistant's WebSocket API, as far as Wakeful uses it. real_home_assistant/ checks the real one."""

import contextlib
import json
import threading

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

TOKEN = "the-secret-token"
_ENTITIES = {
    "light.bed": "Bed Light",
    "switch.kettle": "Kettle (Old)",
    "fan.attic": "Attic Fan",
    "cover.garage": "Garage Door",
    "lock.front": "Front Door",
    "media_player.tv": "TV",
    "scene.party": "Party Time",
    "script.bedtime": "Bedtime",
    "sensor.humidity": "Outside Humidity",
    "climate.pump": "Heat Pump",
    "todo.shopping": "Shopping List",
    "vacuum.rover": "Rover",
    "light.kitchen": "Kitchen Lights",
    "switch.socket": "Socket #4",
    "light.hidden": "Hidden Light",
}


def _entry(name=None, aliases=(None,), device_id=None):
    part = "device" if device_id else "area"
    return {"name": None, "original_name": name, "aliases": [*aliases], "device_id": device_id, "next_name_part": part}


class FakeHomeAssistant:
    def __init__(self):
        self.commands, self.calls, self.sign_ins = [], [], 0
        self.mishap = None  # "silence" or "hang up", once a command has come
        self.todo = {"todo.shopping": []}  # each list's items
        self.room_for_items = 100  # it takes any more without a word, and drops them
        self.answer = {"response_type": "action_done", "speech": {"plain": {"speech": "Turned it on"}}, "data": {}}
        self.results = {
            "get_config": {"state": "RUNNING"},
            "conversation/prepare": None,
            "conversation/sentences/list": {"trigger_sentences": []},
            "conversation/agent/homeassistant/debug": {"results": [{"match": True}]},
            "homeassistant/expose_entity/list": {
                "exposed_entities": {id_: {"conversation": True} for id_ in _ENTITIES}
                | {"light.hidden": {"cloud.alexa": True}}
            },
            "get_states": [
                {"entity_id": id_, "state": "on", "attributes": {"friendly_name": one}}
                for id_, one in _ENTITIES.items()
            ],
            "config/entity_registry/get_entries": dict.fromkeys(_ENTITIES)
            | {"light.bed": _entry("Light", [None, "Fjällbo Lamp"], "bed"), "fan.attic": _entry("Fan", ["Attic Fan"])},
            "config/device_registry/list": [
                {"id": "bed", "name": "Hue 7", "name_by_user": "Bed", "area_id": "bedroom"},
                {"id": "pi", "name": "Speaker", "area_id": "kitchen"},
            ],
            "config/area_registry/list": [
                {"area_id": "bedroom", "name": "Bedroom", "aliases": ["Boudoir"]},
                {"area_id": "kitchen", "name": "Kitchen", "aliases": []},
            ],
            "config/floor_registry/list": [{"name": "Upstairs", "aliases": []}],
        }
        self._server = serve(self._talk, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.socket.getsockname()[1]}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()

    def _edit_list(self, service, entity_id, item, status=None):
        items = self.todo[entity_id]
        if service == "add_item" and len(items) < self.room_for_items:
            items.append({"uid": f"new-{len(self.calls)}", "summary": item, "status": "needs_action"})
        elif service == "remove_item":
            items[:] = [one for one in items if one["uid"] not in item]
        elif service == "update_item":
            next(one for one in items if one["uid"] == item)["status"] = status

    def _talk(self, link):
        self.path = link.request.path
        with contextlib.suppress(ConnectionClosed):
            link.send(json.dumps({"type": "auth_required"}))
            is_right = json.loads(link.recv())["access_token"] == TOKEN
            self.sign_ins += 1
            link.send(json.dumps({"type": "auth_ok" if is_right else "auth_invalid"}))
            for message in map(json.loads, link if is_right else ()):
                results = self.results
                if message["type"] == "call_service":
                    self.calls.append(message)
                    if message["domain"] == "todo":
                        self._edit_list(message["service"], **message["target"], **message["service_data"])
                        results = {"call_service": {}}
                if message["type"] == "todo/item/list":
                    results = {message["type"]: {"items": self.todo[message["entity_id"]]}}
                if message["type"] == "conversation/process":
                    self.commands.append(message)
                    results = {message["type"]: {"response": self.answer, "conversation_id": "chat"}}
                    speech = self.answer["speech"].get("plain", {}).get("speech", "")
                    results[message["type"]]["continue_conversation"] = speech.endswith("?")
                    if self.mishap == "hang up":
                        return
                    if self.mishap:
                        continue
                found = {"success": True, "result": results.get(message["type"])}
                refused = {"success": False, "error": {"code": "unauthorized"}}
                link.send(json.dumps({"id": message["id"], **(found if message["type"] in results else refused)}))
