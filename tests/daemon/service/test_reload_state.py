from fakes import FakeRoom, registry_for

from wakeful import Assistant


def test_a_reload_takes_no_skill_with_nothing_to_save_for_damaged(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path)
    room.reply("set a timer for 10 minutes")
    room.room.use(Assistant(assistant.config, registry_for(assistant, assistant.config)))
    assert not room.troubles and not list(tmp_path.glob("*unread*"))
    assert "10 minutes" in room.reply("how long is left on the timer")
