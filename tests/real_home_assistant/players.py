"""Requests that name no player, in a room that has one of a real Home Assistant's. It restarts Home Assistant once."""

import json

from household import room_with

SPEAKER, HERE, ELSEWHERE = "media_player.study_speaker", "media_player.walkman", "media_player.kitchen"


def restart_with_speaker(home):
    """The demo's players have no unique id, and so can have no area. A universal player stands for one of them."""
    file = home.folder / "configuration.yaml"
    speaker = {"platform": "universal", "name": "Study Speaker", "unique_id": "study", "children": [HERE]}
    file.write_text(json.dumps(json.loads(file.read_text()) | {"media_player": [speaker]}))
    home.start()
    home.wait_until_running()
    area_id = home.ask("config/area_registry/create", name="Study")["area_id"]
    home.ask("config/entity_registry/update", entity_id=SPEAKER, area_id=area_id)


def check_players(home, config, expect):
    room = room_with(config, room="Study")
    home.stop()
    try:
        reply = room.reply("quieter")
        expect("players: while it is down, the voice still gets quieter", reply == "Volume 85 percent.", reply)
        reply = room.reply("what's playing")
        expect("players: while it is down, that is said", "can't reach Home Assistant" in reply, reply)
    finally:
        restart_with_speaker(home)
    room = room_with(config, room="Study")
    home.rest("services/media_player/volume_set", {"entity_id": [HERE, ELSEWHERE], "volume_level": 0.5})

    def check(text, said="", voice=1, **wanted):
        reply, found = room.reply(text), home.rest(f"states/{HERE}")
        is_done = wanted.items() <= (found["attributes"] | {"state": found["state"]}).items()
        expect(f"players: {text}", is_done and said in reply and room.state.skills.context.volume == voice, reply)

    check("what's playing", "by Technohead")
    check("louder", "Music volume 65", volume_level=0.65)
    check("turn it down by 25 percent", volume_level=0.4)
    check("set the volume to 30", volume_level=0.3)
    check("next song", media_artist="Paul Elstak")
    check("mute", volume_level=0)
    check("unmute", volume_level=0.3)
    home.rest("services/media_player/volume_mute", {"entity_id": HERE, "is_volume_muted": True})
    check("louder", volume_level=0.45, is_volume_muted=False)
    check("pause", state="paused")
    check("quieter", "Volume 85", voice=0.85, volume_level=0.45)
    check("resume", voice=0.85, state="playing")
    check("speak up", "Volume 100", volume_level=0.45)
    other = home.rest(f"states/{ELSEWHERE}")
    is_untouched = (other["state"], other["attributes"]["volume_level"]) == ("playing", 0.5)
    expect("players: one that is not in the room is left alone", is_untouched)
    home.ask("homeassistant/expose_entity", assistants=["conversation"], entity_ids=[SPEAKER], should_expose=False)
    check("quieter", "Volume 85", voice=0.85, volume_level=0.45)
