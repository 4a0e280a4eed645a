"""Wakeful as the server, the satellite and the client of a real Home Assistant.

Run it as `python tests/real_home_assistant/check.py FOLDER`, with the Python that Wakeful is installed in. It installs
Home Assistant there (about 2 GB), which needs micromamba, and downloads Wakeful's models. It then moves into a network
namespace of its own, which needs `unshare` and `ip`. The satellite needs the PulseAudio that `make test` unpacks.
Each part gets a new home, so `--parts` can run any of them alone.
"""

import argparse
import contextlib
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "support"))

from guard import REFUSED, add_gate, check_guard, check_questions, check_refusals
from helpers import RATE, WAKEFUL, free_port, json_events, scene, wakeful, write_wav
from instance import RELEASE, HomeAssistant, enter_own_network, install, wait_for
from lists import check_lists
from players import check_players
from satellite import check_satellite
from weather import check_weather
from wyoming_client import as_pcm

from wakeful import Assistant, Reply
from wakeful.config import load_config
from wakeful.daemon.moves import Run
from wakeful.daemon.session.stream import Stream
from wakeful.daemon.skills.home_assistant.link import LinkError
from wakeful.daemon.skills.home_assistant.names import fetch_names, keep_names

MODELS = ("whisper-base", "minilm", "piper-ljspeech", "piper-john")
LIGHT = "light.bed_light"
# Each request, the entity that it is about, and the state or attribute that shows that it worked.
DEEDS = [
    ("kill the lights in the bedroom", LIGHT, "off"),
    ("switch the lights on", LIGHT, "on"),
    ("dim the bed light to 20 percent", LIGHT, {"brightness": 51}),
    ("make the bed light red", LIGHT, {"rgb_color": [255, 0, 0]}),
    ("turn off all the lights", "light.ceiling_lights", "off"),
    ("turn on the upstairs lights", LIGHT, "on"),
    ("make the lights blue", LIGHT, {"rgb_color": [0, 0, 255]}),
    ("set the living room fan to 66 percent", "fan.living_room_fan", {"percentage": 66}),
    ("unlock the front door", "lock.front_door", "unlocked"),
    ("secure the front door", "lock.front_door", "locked"),
    ("open up the garage door", "cover.garage_door", "open"),
    ("shut the garage door", "cover.garage_door", "closed"),
    ("set the heat pump to 22 degrees", "climate.heatpump", {"temperature": 22}),
    ("pause the walkman", "media_player.walkman", "paused"),
    ("resume the walkman", "media_player.walkman", "playing"),
    ("set the walkman volume to 30 percent", "media_player.walkman", {"volume_level": 0.3}),
]
RISKY = ("unlock the front door", "open up the garage door")
EVERYDAY_DEEDS = [
    ("dim the bedroom lights to 40 percent", LIGHT, {"brightness": 102}),
    ("set the bed light to half", LIGHT, {"brightness": 128}),
    ("turn the lights up", LIGHT, {"brightness": 178}),
    ("turn the heating up two degrees", "climate.heatpump", {"temperature": 20}),
    ("open the blinds upstairs", "cover.hall_window", {"current_position": 100}),
    ("open the bedroom blinds halfway", "cover.hall_window", {"current_position": 50}),
    ("close all the blinds", "cover.hall_window", "closed"),
    ("lock all the doors", "lock.kitchen_door", "locked"),
]
QUESTIONS = [
    ("is the front door locked", "(yes|locked)"),
    ("what's the outside humidity", "54"),
    ("what is the weather like", "(sunny|degrees)"),
    ("what's the temperature in the bedroom", "degrees"),
]
failures = []


def expect(what, holds, seen=""):
    print(f"{'ok  ' if holds else 'FAIL'} {what}{f': {seen}' if seen else ''}", flush=True)
    failures.extend([] if holds else [what])


def device_of(home, entity_id):
    return home.ask("config/entity_registry/get", entity_id=entity_id)["device_id"]


def furnish(home):
    """Puts the light in a bedroom upstairs, under a second name."""
    flow = home.rest("config/config_entries/flow", {"handler": "shopping_list"})["flow_id"]
    home.rest(f"config/config_entries/flow/{flow}", {})
    floor = home.ask("config/floor_registry/create", name="Upstairs")["floor_id"]
    area = home.ask("config/area_registry/create", name="Bedroom", aliases=["Boudoir"], floor_id=floor)["area_id"]
    aliases = home.ask("config/entity_registry/get", entity_id=LIGHT)["aliases"]
    home.ask("config/entity_registry/update", entity_id=LIGHT, aliases=[*aliases, "Fjällbo Lamp"])
    for entity_id in ("climate.heatpump", LIGHT):
        home.ask("config/device_registry/update", device_id=device_of(home, entity_id), area_id=area)
    add_gate(home, area)
    exposed = ["lock.front_door", "cover.garage_door", "weather.demo_weather_south"]
    home.ask("homeassistant/expose_entity", assistants=["conversation"], entity_ids=exposed, should_expose=True)


def switch_off(home):
    home.rest("services/light/turn_off", {"entity_id": LIGHT})
    assert home.state(LIGHT) == "off"


def run_pipeline(home, pipeline, request):
    """Streams in real time as a satellite does, whose user waits for its chime. Gives each event's data by type."""
    events, call, command = {}, io.BytesIO(as_pcm(scene(1, "Jarvis.", 1))), io.BytesIO(as_pcm(scene(0.3, request, 2)))
    stages = {"start_stage": "wake_word", "end_stage": "tts", "input": {"sample_rate": RATE, "timeout": 30}}
    with home.request("assist_pipeline/run", pipeline=pipeline, **stages) as (link, _):
        handler = bytes([json.loads(link.recv(60))["event"]["data"]["runner_data"]["stt_binary_handler_id"]])
        while not events.keys() & {"run-end", "error"}:
            if "stt-vad-end" not in events:
                link.send(handler + (command if "stt-start" in events else call).read(640).ljust(640, b"\0"))
            with contextlib.suppress(TimeoutError):
                event = json.loads(link.recv(0.02))["event"]
                events[event["type"]] = event["data"]
    return events


def speaking_to(home, pipeline, device_id):
    """Gives a function that says a request in one conversation, and returns the answer or else the error's code."""
    conversation = {}

    def say(request):
        events, stages = {}, {"start_stage": "stt", "end_stage": "intent", "input": {"sample_rate": RATE}}
        with home.request("assist_pipeline/run", pipeline=pipeline, device_id=device_id, **stages, **conversation) as (
            link,
            _,
        ):
            handler = bytes([json.loads(link.recv(60))["event"]["data"]["runner_data"]["stt_binary_handler_id"]])
            link.send(handler + as_pcm(scene(0.3, request, 1.5)))
            link.send(handler)
            while "run-end" not in events:
                event = json.loads(link.recv(120))["event"]
                events[event["type"]] = event["data"]
        if "error" in events:
            return events["error"]["code"]
        output = events["intent-end"]["intent_output"]
        conversation["conversation_id"] = output["conversation_id"]
        return output["response"]["speech"].get("plain", {}).get("speech", "")

    return say


def try_deeds(home, route, send, deeds):
    for text, entity_id, wanted in deeds:

        def is_done(entity_id=entity_id, wanted=wanted):
            found = home.rest(f"states/{entity_id}")
            return found["state"] == wanted or (
                isinstance(wanted, dict) and wanted.items() <= found["attributes"].items()
            )

        was_done, answer = is_done(), send(text)
        if text in RISKY:
            expect(f"{route} asks first: {text}", answer.endswith("are you sure?") and not is_done(), answer)
            answer = send("yes")
        with contextlib.suppress(TimeoutError):
            wait_for(text, is_done, 10)
        expect(f"{route}: {text}", is_done() and not was_done, answer)


def try_requests(home, route, send):
    home.rest(
        "services/light/turn_on",
        {"entity_id": [LIGHT, "light.ceiling_lights"], "color_name": "white", "brightness": 255},
    )
    home.rest("services/fan/turn_off", {"entity_id": "fan.living_room_fan"})
    home.rest("services/climate/set_temperature", {"entity_id": "climate.heatpump", "temperature": 18})
    home.rest("services/media_player/volume_set", {"entity_id": "media_player.walkman", "volume_level": 1})
    try_deeds(home, route, send, DEEDS)
    for text, pattern in QUESTIONS:
        expect(f"{route}: {text}", re.search(pattern, (answer := send(text)).lower()), answer)
    switch_off(home)
    for text in ("don't turn on the bed light", "turn on the bed light tomorrow", "I turned on the bed light"):
        answer = send(text)
        expect(f"{route} does nothing for: {text}", home.state(LIGHT) == "off", answer)


@contextlib.contextmanager
def serving(home, config, flags=("--offer-intents",)):
    """Adds `wakeful serve` to Home Assistant, and gives the settings of a pipeline that uses it."""
    port = free_port()
    command = [*WAKEFUL, "serve", "--json", *flags, "--config", config, "--uri", f"tcp://127.0.0.1:{port}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server, contextlib.ExitStack() as stack:
        stack.callback(server.terminate)
        assert json.loads(server.stdout.readline()) == {"event": "ready"}
        flow = home.rest("config/config_entries/flow", {"handler": "wyoming"})["flow_id"]
        added = home.rest(f"config/config_entries/flow/{flow}", {"host": "127.0.0.1", "port": port})
        expect("the Wyoming integration adds Wakeful", added["type"] == "create_entry", added.get("title"))
        stack.callback(home.remove_entry, added["result"]["entry_id"])
        wait_for(
            "its entities", lambda: home.state("tts.wakeful") and (not flags or home.state("conversation.wakeful"))
        )
        yield dict.fromkeys(["language", "conversation_language", "stt_language", "tts_language"], "en") | {
            "wake_word_entity": "wake_word.wakeful",
            "wake_word_id": "jarvis",
            "stt_engine": "stt.wakeful",
            "tts_engine": "tts.wakeful",
            "tts_voice": "ljspeech",
        }


def keyword_agent_gets_no_trap(home, route, settings, device_id):
    engine = "conversation.home_assistant"
    pipeline = home.ask("assist_pipeline/pipeline/create", name=route, conversation_engine=engine, **settings)
    say = speaking_to(home, pipeline["id"], device_id)
    traps = (*REFUSED, "Unlock the front door.", "Unlock the front door in five seconds.", "Open the gate.")
    check_refusals(home, route, say, expect, traps)
    answer = say("Turn on the bed light.")
    expect(f"{route} passes a plain command on", home.state(LIGHT) == "on", answer)


def wakeful_is_a_satellite(home, config):
    # The satellite asks for itself. The speech service would withhold what it then passes on.
    linked = json.loads(config.read_text())["home_assistant"]
    actions = {name: {"confirm": False} for name in ("HassUnlock", "HassOpen")}
    (unasked := config.with_name("unasked.yaml")).write_text(json.dumps({"home_assistant": linked, "actions": actions}))
    with serving(home, unasked) as settings:
        engine = "conversation.home_assistant"
        pipeline = home.ask("assist_pipeline/pipeline/create", name="satellite", conversation_engine=engine, **settings)
        home.ask("assist_pipeline/pipeline/set_preferred", pipeline_id=pipeline["id"])
        check_satellite(home, config.parent, linked, expect)


def home_assistant_uses_wakeful(home, settings, config, device_id):
    for agent, request in (("home_assistant", "Turn on the Fjällbo lamp."), ("wakeful", "Power up the bed light.")):
        switch_off(home)
        engine = f"conversation.{agent}"
        pipeline = home.ask("assist_pipeline/pipeline/create", name=agent, conversation_engine=engine, **settings)
        events = run_pipeline(home, pipeline["id"], request)
        heard = events.get("error") or events["stt-end"]["stt_output"]["text"]
        expect(f"a recording turns on the light, through {engine}", home.state(LIGHT) == "on", heard)
        if "tts-end" in events:
            spoken = config.with_name("answer")
            spoken.write_bytes(home.fetch(events["tts-end"]["tts_output"]["url"]))
            (transcript,) = json_events("transcribe", spoken, "--language", "en")
            expect("its answer is spoken", "light" in transcript["text"].lower(), transcript["text"])

    keyword_agent_gets_no_trap(home, "serve --offer-intents, with the keyword agent", settings, device_id)
    say = speaking_to(home, pipeline["id"], device_id)
    check_refusals(home, "serve's own agent", say, expect, (*REFUSED, "Unlock the front door in five seconds."))
    check_questions(home, "serve's own agent", say, expect)

    def send(text):
        body = {"text": text, "agent_id": "conversation.wakeful", "device_id": device_id, "conversation_id": "typed"}
        return home.rest("conversation/process", body)["response"]["speech"].get("plain", {}).get("speech", "")

    try_requests(home, "Wakeful's intents", send)
    expect("Wakeful's intents: the time", re.search(r"\d:\d\d", answer := send("what time is it")), answer)
    expect("Wakeful's intents: a forecast", (answer := send("will it rain tomorrow")).startswith("Tomorrow"), answer)
    send("put {{ 7 * 7 }} eggs on the shopping list")
    items = home.ask("todo/item/list", entity_id="todo.shopping_list")["items"]
    expect("heard text stays text", items and "7 * 7" in items[0]["summary"], [one["summary"] for one in items])
    home.ask("config/entity_registry/update", entity_id=LIGHT, aliases=[None, "Fjällbo Lamp", "Night Owl"])
    with contextlib.suppress(TimeoutError):
        wait_for("a new alias", lambda: send("turn on the night owl") and home.state(LIGHT) == "on", 90)
    expect("a new alias is understood without a restart", home.state(LIGHT) == "on")


def wakeful_is_a_server(home, config):
    device_id = device_of(home, LIGHT)
    (unlinked := config.with_name("no-token.yaml")).write_text("{}")
    for route, its_config in (("serve", config), ("serve with no token", unlinked)):
        with serving(home, its_config, flags=()) as settings:
            keyword_agent_gets_no_trap(home, route, settings, device_id)
    with serving(home, config) as settings:
        home_assistant_uses_wakeful(home, settings, config, device_id)


def listen(config, request):
    recording = write_wav(config.with_name("request.wav"), scene(1, "Jarvis.", 0.3, request, 2))
    return {event["event"]: event for event in json_events("listen", recording, "--act", "--config", config)}


def daemon_follows_names(home, config):
    """With no microphone, so it is asked in writing."""
    with subprocess.Popen([*WAKEFUL, "run", "--config", config], stdout=subprocess.DEVNULL) as daemon:
        try:
            switch_off(home)
            home.ask("config/entity_registry/update", entity_id=LIGHT, aliases=[None, "Fjällbo Lamp", "Glow Worm"])
            with contextlib.suppress(TimeoutError):  # a rewording, which works only once Wakeful has the name
                wait_for("it", lambda: wakeful("ask", "fire up the glow worm") and home.state(LIGHT) == "on", 120)
            expect("the running daemon learns a new alias", home.state(LIGHT) == "on")
        finally:
            daemon.terminate()


def typing_to(assistant):
    stream = Stream(assistant, Run.perform_now)
    return lambda text: " ".join(event.text for event in stream.read(text) if isinstance(event, Reply))


def everyday_wordings_work(home, config):
    """Those that need a service call, a cover's class or an automation."""
    window, locks = "cover.hall_window", ["lock.front_door", "lock.kitchen_door"]
    entry = home.ask("config/entity_registry/update", entity_id=window, device_class="blind")["entity_entry"]
    home.ask("config/device_registry/update", device_id=entry["device_id"], area_id="bedroom")
    home.ask(
        "homeassistant/expose_entity", assistants=["conversation"], entity_ids=[window, *locks], should_expose=True
    )
    home.rest("services/lock/unlock", {"entity_id": locks})
    home.rest("services/light/turn_on", {"entity_id": LIGHT, "brightness": 255})
    home.rest("services/climate/set_temperature", {"entity_id": "climate.heatpump", "temperature": 18})
    keep_names(settings := load_config(config), fetch_names(settings))
    send = typing_to(Assistant(settings))
    try_deeds(home, "everyday wording", send, EVERYDAY_DEEDS)
    answer = send("what is the thermostat set to")
    expect("everyday wording: the thermostat's setting", "20 degrees" in answer, answer)
    events = listen(config, "It's showtime.")
    is_heard = events["intent"]["intent"] == "HassTrigger"
    expect("a spoken trigger starts its automation", is_heard and home.state(LIGHT) == "off", events["intent"]["text"])


def wakeful_uses_home_assistant(home, config):
    for request in ("Power up the bed light.", "Turn on the Fjällbo lamp.", "Turn on the lights."):
        switch_off(home)
        home.rest("services/light/turn_off", {"entity_id": "light.ceiling_lights"})
        events = listen(config, request)
        only_it = home.state(LIGHT) == "on" and home.state("light.ceiling_lights") == "off"
        expect(f"a recording turns on that light alone: {request}", only_it, events["reply"]["text"])

    assistant = Assistant(load_config(config))
    send = typing_to(assistant)
    try_requests(home, "the conversation API", send)
    send("turn on the bed light")
    answer = send("which lights are on in the bedroom")
    expect("a sentence that only Home Assistant has is passed on", "bed light" in answer.lower(), answer)

    daemon_follows_names(home, config)

    wrong = config.with_name("wrong.yaml")
    wrong.write_text(config.read_text().replace("{file:ha/token}", "not-the-token"))
    message = listen(wrong, "Turn on the bed light.")["trouble"]["message"]
    expect("a wrong token", "refused the token" in message and "not-the-token" not in message, message)

    home.stop()
    events = listen(config, "Turn on the Fjällbo lamp.")
    is_heard = events["intent"]["slots"] == {"name": "Fjällbo Lamp"}
    expect("while it is down, names are kept", is_heard and not events["action"]["ok"], events["trouble"]["message"])
    home.start()
    faults = {}

    def is_back():
        try:
            return fetch_names(assistant.config)
        except LinkError as error:
            faults[type(error)] = str(error)

    names = wait_for("the restart", is_back)
    expect("no names are taken from a half-started home", "Glow Worm" in names.entities["light"], [*faults.values()])
    expect("the lost command is not sent after the restart", home.state(LIGHT) == "off")
    expect("the next one works", send("turn on the bed light") and home.state(LIGHT) == "on")


PARTS = {
    "guard": lambda home, config: check_guard(home, config, device_of(home, LIGHT), expect),
    "lists": lambda home, config: check_lists(home, config, expect),
    "players": lambda home, config: check_players(home, config, expect),
    "weather": lambda home, config: check_weather(home, config, expect),
    "server": wakeful_is_a_server,
    "client": wakeful_uses_home_assistant,
    "satellite": wakeful_is_a_satellite,
    "wordings": everyday_wordings_work,
}


@contextlib.contextmanager
def new_home(installed, log):
    """Gives a running, furnished Home Assistant and a config that names it. Wakeful's state starts empty too."""
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(XDG_STATE_HOME=name, XDG_RUNTIME_DIR=name)
        home, config = HomeAssistant(installed, Path(name, "ha")), Path(name, "config.yaml")
        settings = {"url": home.url, "token": "{file:ha/token}", "device": "Bedroom", "refresh_s": 10, "timeout_s": 60}
        config.write_text(json.dumps({"home_assistant": settings, "audio": {"input": "no microphone"}}))
        home.start()
        try:
            home.wait_until_running()
            furnish(home)
            yield home, config
        finally:
            home.stop()
            log.write_bytes((home.folder / "output.log").read_bytes())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=lambda path: Path(path).absolute())
    parser.add_argument("--release", default=RELEASE)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=[*PARTS])
    arguments = parser.parse_args()
    install(arguments.folder, arguments.release)
    subprocess.run([*WAKEFUL, "models", "--download", *MODELS], check=True, stdout=subprocess.DEVNULL)
    enter_own_network()
    for part in arguments.parts:
        with new_home(arguments.folder, arguments.folder / f"{part}.log") as (home, config):
            print(f"{part}, with Home Assistant {home.rest('config')['version']}", flush=True)
            try:
                PARTS[part](home, config)
            except Exception:  # the later parts still run
                expect(f"the part {part} runs to its end", False, traceback.format_exc())
    return f"{len(failures)} checks failed. Home Assistant's logs are in {arguments.folder}." if failures else 0


if __name__ == "__main__":
    sys.exit(main())
