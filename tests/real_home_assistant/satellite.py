"""Wakeful as an ESPHome satellite of the real Home Assistant, with a virtual microphone and loudspeaker."""

import json
import threading

import numpy as np
from guard import REFUSED, check_questions, check_refusals
from helpers import RATE, free_port, scene, wakeful
from instance import holds_soon, wait_for
from sound_server import RunningDaemon, SoundServer

from wakeful.config import Config
from wakeful.daemon.session.registry import ModelRegistry

LIGHT, SATELLITE = "light.bed_light", "assist_satellite.pantry_assist_satellite"
PLAYER = "media_player.pantry_media_player"


def _add(home, port, key):
    flow = f"config/config_entries/flow/{home.rest('config/config_entries/flow', {'handler': 'esphome'})['flow_id']}"
    asked = home.rest(flow, {"host": "127.0.0.1", "port": port})
    return asked.get("step_id"), home.rest(flow, {"noise_psk": key})


def check_satellite(home, folder, linked, expect):
    """Home Assistant's preferred pipeline must be able to hear and speak. `linked` is a `home_assistant` section."""
    port, config = free_port(), folder / "satellite.yaml"
    settings = {"port": port, "name": "Pantry", "key": "{file:satellite-key}"}
    config.write_text(json.dumps({"satellite": settings, "wake": {"phrases": ["jarvis", "okay Barnaby"]}}))
    key, transcriber = (
        wakeful("pair", "--config", config).stdout.strip(),
        ModelRegistry(Config()).transcriber("en"),
    )
    (folder / "sound").mkdir(0o700)  # it holds the control socket, which otherwise goes where any daemon has its own

    def is_idle():
        return home.state(SATELLITE) == "idle" and daemon.status()["state"] == "waiting"

    def turns_on_the_light(what, call="Jarvis"):
        wait_for("the satellite", is_idle)
        home.rest("services/light/turn_off", {"entity_id": LIGHT})
        daemon.count("any")
        earlier = len(daemon.seen)
        with sound.recording() as played:
            sound.play(scene(0.5, f"{call}, turn on the bed light.", 1))
            heard, reply = daemon.next("transcript")["text"], daemon.next("reply")["text"]
            wait_for("the answer", is_idle)
            spoken = transcriber.transcribe([played()]).text
        troubles = [event["message"] for event in daemon.seen[earlier:] if event["event"] == "trouble"]
        seen = " / ".join([heard, reply, spoken, *troubles])
        expect(what, home.state(LIGHT) == "on" and "light" in spoken.lower(), seen)

    def say(text):
        """Gives the replies. A yes follows a question at once, with no wake phrase."""
        if not (is_answer := text.startswith("Yes")):
            wait_for("the satellite", is_idle)
        earlier = daemon.count("reply")
        sound.play(scene(0.3, text, 0.5) if is_answer else scene(0.5, "Jarvis.", 0.3, text, 1))
        holds_soon(lambda: daemon.count("reply") > earlier)
        daemon.wait_for("waiting", "listening")
        return " ".join([event["text"] for event in daemon.seen if event["event"] == "reply"][earlier:])

    def is_guarded(route):
        ran_at = home.rest(f"states/{SATELLITE}")["last_changed"]
        check_refusals(home, route, say, expect, REFUSED)
        answer = say("Set an alarm for seven in the morning.")
        expect(f"{route} answers for its own skills", answer.startswith("Alarm set for 7"), answer)
        expect("the pipeline had none of that", home.rest(f"states/{SATELLITE}")["last_changed"] == ran_at)
        check_questions(home, route, say, expect)
        answer = say("Who painted the Mona Lisa?")
        expect(
            f"{route} passes on what is no command", home.rest(f"states/{SATELLITE}")["last_changed"] != ran_at, answer
        )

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
            device_id = home.ask("config/entity_registry/get", entity_id=SATELLITE)["device_id"]
            home.ask("config/device_registry/update", device_id=device_id, area_id="bedroom")
            # For a light in the satellite's own area, Home Assistant would answer with a beep and no words.
            attic = home.ask("config/area_registry/create", name="Attic")["area_id"]
            lamp = home.ask("config/entity_registry/get", entity_id=LIGHT)["device_id"]
            home.ask("config/device_registry/update", device_id=lamp, area_id=attic)
            options = holds_soon(lambda: home.rest("states/select.pantry_wake_word")["attributes"]["options"][1:])
            expect(
                "the typed phrases are its wake words",
                options and {*options} == {"All phrases", "jarvis", "okay Barnaby"},
                options,
            )
            turns_on_the_light("it turns on a light by voice, with no pause after the phrase")

            is_guarded("the satellite with no token")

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
            long = ask | {"question": "Would you like a cup of coffee, or would you rather have a glass of water?"}
            asking = threading.Thread(
                target=lambda: holds_soon(lambda: call("ask_question?return_response", **long), 0.1)
            )
            asking.start()
            wait_for("the question", lambda: home.state(PLAYER) == "playing")
            home.rest("services/media_player/media_stop", {"entity_id": PLAYER})
            asking.join(60)
            expect("a question that is stopped ends Home Assistant's wait", not asking.is_alive())
            turns_on_the_light("the next command is not taken for its answer")

            home.rest("conversation/process", {"text": "set a timer for 5 seconds", "device_id": device_id})
            rings = holds_soon(lambda: daemon.status()["state"] == "ringing")
            expect("Home Assistant's timer rings", rings and not daemon.status()["timers"])
            daemon.tell("ask", text="stop")

            home.rest("services/number/set_value", {"entity_id": "number.pantry_volume", "value": 60})
            home.rest("services/switch/turn_on", {"entity_id": "switch.pantry_mute"})
            is_set = holds_soon(lambda: (daemon.status()["volume"], daemon.status()["muted"]) == (0.6, True))
            daemon.tell("unmute")
            expect("volume and mute", is_set and holds_soon(lambda: home.state("switch.pantry_mute") == "off"))

            player = {"entity_id": PLAYER, "media_content_type": "music"}
            with sound.recording() as played:
                song = "media-source://tts/tts.wakeful?message=The+quick+brown+fox+jumps+over+the+lazy+dog"
                home.rest("services/media_player/play_media", player | {"media_content_id": song})
                holds_soon(lambda: np.abs(played()).max(initial=0) > 0.1 and np.abs(played()[-2 * RATE :]).max() < 0.01)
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
        config.write_text(json.dumps(json.loads(config.read_text()) | {"home_assistant": linked}))
        with RunningDaemon(config, sound.env) as daemon:
            daemon.warm_up()
            turns_on_the_light("it works after its own restart, with a token")
            is_guarded("the satellite with a token")
