"""What the guard keeps from a real Home Assistant, whose own agent would carry out each of these requests."""

import json
import subprocess
import time

from helpers import WAKEFUL, wakeful
from instance import holds_soon, wait_for

LIGHT, LOCK, GATE = "light.bed_light", "lock.front_door", "cover.kitchen_window"
SECURE = {LIGHT: "off", LOCK: "locked", GATE: "closed"}
REFUSED = (
    "Turn off the front door light in three seconds.",
    "Don't turn on the bed light in two seconds.",
    "Don't unlock the front door.",
    "Remind me to unlock the front door.",
)
ASKED = (("Unlock the front door.", LOCK, "unlocked"), ("Open the gate.", GATE, "open"))
LONGEST_DELAY_S = 5


def add_gate(home, area_id):
    home.ask("config/entity_registry/update", entity_id=GATE, name="Driveway", device_class="gate", area_id=area_id)
    home.ask("homeassistant/expose_entity", assistants=["conversation"], entity_ids=[GATE], should_expose=True)


def is_secure(home):
    return all(home.state(entity_id) == state for entity_id, state in SECURE.items())


def secure(home):
    for service, entity_id in (("light/turn_off", LIGHT), ("lock/lock", LOCK), ("cover/close_cover", GATE)):
        if home.state(entity_id) != SECURE[entity_id]:
            home.rest(f"services/{service}", {"entity_id": entity_id})
    wait_for("a secure home", lambda: is_secure(home))


def stays_secure(home):
    time.sleep(LONGEST_DELAY_S + 1)
    return is_secure(home)


def check_refusals(home, route, say, expect, requests=REFUSED):
    """`say` gives a request to the route, and returns its answer."""
    for text in requests:
        secure(home)
        answer = say(text)
        expect(
            f"{route} does nothing for: {text}", stays_secure(home) if "seconds" in text else is_secure(home), answer
        )


def check_questions(home, route, say, expect):
    for text, entity_id, state in ASKED:
        secure(home)
        question = say(text)
        expect(f"{route} asks first: {text}", question.endswith("?") and is_secure(home), question)
        answer = say("Yes, please.")
        expect(f"{route} acts on a yes", holds_soon(lambda: home.state(entity_id) == state), answer)  # noqa: B023
    secure(home)


def check_guard(home, config, device_id, expect):
    """For `wakeful run`. It has no microphone, so it is asked in writing."""

    def say(text):
        events = map(json.loads, wakeful("ask", "--json", text).stdout.splitlines())
        return " ".join(event["text"] for event in events if event["event"] == "reply")

    for text in (*REFUSED, *(text for text, _, _ in ASKED)):
        secure(home)
        home.rest("conversation/process", {"text": text.partition(" in ")[0], "device_id": device_id})
        expect(f"unguarded, Home Assistant acts on: {text}", holds_soon(lambda: not is_secure(home), 10))
        wait_for("the lock", lambda: home.state(LOCK) != "unlocking")

    with subprocess.Popen([*WAKEFUL, "run", "--config", config], stdout=subprocess.DEVNULL) as daemon:
        try:
            wait_for("the daemon", lambda: wakeful("ask", "never mind").returncode == 0)
            check_refusals(home, "the daemon", say, expect, ("Turn off the front door light.", *REFUSED))
            check_questions(home, "the daemon", say, expect)
            question = say("Unlock the front door in five seconds.")
            expect("a delayed command asks first", question.endswith("?") and stays_secure(home), question)
            answer = say("yes")
            is_in_time = is_secure(home) and holds_soon(lambda: home.state(LOCK) == "unlocked")
            expect("it is carried out after its delay", is_in_time, answer)
            secure(home)
            answers = [say(text) for text in ("Unlock the front door in twenty seconds.", "yes", "cancel the timer")]
            expect("cancelling the timer stops it", not holds_soon(lambda: not is_secure(home), 22), answers)
        finally:
            daemon.terminate()
    unlinked = config.with_name("unlinked.yaml")
    unlinked.write_text("actions: {HassUnlock: {confirm: true}}")
    report = wakeful("doctor", "--config", unlinked).stdout
    expect("doctor names a confirm that cannot apply", "its `confirm` cannot apply" in report)
