"""Wakeful as an ESPHome satellite of the real Home Assistant, with a virtual microphone and loudspeaker."""

import contextlib
import json
import threading

import numpy as np
from helpers import RATE, scene, wakeful
from instance import free_port, wait_for
from sound_server import RunningDaemon, SoundServer

from wakeful.config import Config
from wakeful.daemon.session.registry import ModelRegistry

LIGHT, SATELLITE = "light.bed_light", "assist_satellite.pantry_assist_satellite"


def _add(home, port, key):
    flow = f"config/config_entries/flow/{home.rest('config/config_entries/flow', {'handler': 'esphome'})['flow_id']}"
    asked = home.rest(flow, {"host": "127.0.0.1", "port": port})
    return asked.get("step_id"), home.rest(flow, {"noise_psk": key})


def _holds_soon(condition, timeout_s=60):
    with contextlib.suppress(TimeoutError):
        return wait_for("it", condition, timeout_s)
    return False


def check_satellite(home, folder, expect):
    """Home Assistant's preferred pipeline must be able to hear and speak."""
    port, config = free_port(), folder / "satellite.yaml"
    settings = {"port": port, "name": "Pantry", "key": "{file:satellite-key}"}
    config.write_text(json.dumps({"satellite": settings, "wake": {"phrases": ["jarvis", "okay Barnaby"]}}))
    key, transcriber = (
        wakeful("pair", "--config", config).stdout.strip(),
        ModelRegistry(Config()).transcriber("en"),
    )
    (folder / "sound").mkdir()

    def is_idle():
        return home.state(SATELLITE) == "idle" and daemon.status()["state"] == "waiting"

    def turns_on_the_light(what, call="Jarvis"):
        wait_for("the satellite", is_idle)
        home.rest("services/light/turn_off", {"entity_id": LIGHT})
        daemon.count("any")
        with sound.recording() as played:
            sound.play(scene(0.5, f"{call}, turn on the bed light.", 1))
            heard, reply = daemon.next("transcript")["text"], daemon.next("reply")["text"]
            wait_for("the answer", is_idle)
            spoken = transcriber.transcribe([played()]).text
        expect(what, home.state(LIGHT) == "on" and "light" in spoken.lower(), f"{heard} / {reply} / {spoken}")

    def call(service, **data):
        return home.rest(f"services/assist_satellite/{service}", {"entity_id": SATELLITE, **data})

    with SoundServer(folder / "sound") as sound:
        with RunningDaemon(config, sound.env) as daemon:
            daemon.warm_up()
            step, added = _add(home, port, key)
            expect(
                "the ESPHome integration asks for the key and adds it",
                (step, added["type"]) == ("encryption_key", "create_entry"),
            )
            wait_for("the satellite", is_idle)
            options = _holds_soon(lambda: home.rest("states/select.pantry_wake_word")["attributes"]["options"][1:])
            expect("the typed phrases are its wake words", options == ["jarvis", "okay Barnaby"], options)
            turns_on_the_light("it turns on a light by voice, with no pause after the phrase")

            with sound.recording() as played:
                call("announce", message="Dinner is ready.", preannounce=False)
                spoken = transcriber.transcribe([played()]).text
            expect("it announces", "dinner" in spoken.lower(), spoken)

            answers, choices = [], [{"id": one, "sentences": [f"{one} [please]"]} for one in ("coffee", "water")]
            ask = {"question": "Coffee or water?", "preannounce": False, "answers": choices}
            asking = threading.Thread(target=lambda: answers.append(call("ask_question?return_response", **ask)))
            asking.start()
            daemon.wait_for("listening")
            sound.play(scene(0.3, "Coffee, please.", 1))
            asking.join(60)
            answer = answers and answers[0]["service_response"]
            expect("it asks a question and gets the answer", answer and answer["id"] == "coffee", answer)

            wait_for("the satellite", is_idle)
            sound.play(scene(0.5, "Jarvis, set a timer for ten seconds.", 1))
            rings = _holds_soon(lambda: daemon.status()["state"] == "ringing")
            expect("Home Assistant's timer rings", rings and not daemon.status()["timers"])
            daemon.tell("ask", text="stop")

            home.rest("services/number/set_value", {"entity_id": "number.pantry_volume", "value": 60})
            home.rest("services/switch/turn_on", {"entity_id": "switch.pantry_mute"})
            is_set = _holds_soon(lambda: (daemon.status()["volume"], daemon.status()["muted"]) == (0.6, True))
            daemon.tell("unmute")
            expect("volume and mute", is_set and _holds_soon(lambda: home.state("switch.pantry_mute") == "off"))

            player = {"entity_id": "media_player.pantry_media_player", "media_content_type": "music"}
            with sound.recording() as played:
                song = "media-source://tts/tts.wakeful?message=The+quick+brown+fox+jumps+over+the+lazy+dog"
                home.rest("services/media_player/play_media", player | {"media_content_id": song})
                _holds_soon(
                    lambda: np.abs(played()).max(initial=0) > 0.1 and np.abs(played()[-2 * RATE :]).max() < 0.01
                )
                spoken = transcriber.transcribe([played()]).text
            expect("the media player plays", "brown fox" in spoken.lower(), spoken)

            home.stop()
            daemon.count("any")
            sound.play(scene(0.5, "Jarvis, what time is it?", 1))
            expect(
                "while Home Assistant is down, Wakeful answers",
                (text := daemon.next("reply")["text"]).startswith("It is"),
                text,
            )
            home.start()
            home.wait_until_running()
            wait_for("its speech service", lambda: home.state("stt.wakeful") != "unavailable")
            turns_on_the_light("it works after Home Assistant's restart", "Okay Barnaby")
        wait_for("its absence", lambda: home.state(SATELLITE) == "unavailable")
        with RunningDaemon(config, sound.env) as daemon:
            daemon.warm_up()
            turns_on_the_light("it works after its own restart")
