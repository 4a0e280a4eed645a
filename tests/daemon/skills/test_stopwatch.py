from fakes import FakeClock, FakeRoom, Talk


def test_it_counts_only_while_it_runs(assistant):
    talk = Talk(assistant)
    assert talk("stop the stopwatch") == ["The stopwatch isn't running."]
    assert talk("time me") == ["The stopwatch is running."]
    talk.wait(65)
    assert talk("start a stopwatch") == ["The stopwatch is already running, and is at 1 minute and 5 seconds."]
    assert talk("stop") == ["The stopwatch is stopped at 1 minute and 5 seconds."]
    talk.wait(600)
    talk("resume the stopwatch")
    talk.wait(10)
    assert talk("how long has it been") == ["The stopwatch is at 1 minute and 15 seconds."]
    talk("restart the stopwatch")
    talk.wait(3)
    assert talk("reset the stopwatch") == ["I reset the stopwatch. It was at 3 seconds."]
    talk.wait(4)
    assert talk("undo that") == ["Undone. The stopwatch is at 7 seconds."]


def test_a_bare_stop_is_for_what_rings(assistant):
    talk = Talk(assistant)
    talk("set a timer for 10 seconds")
    talk("start the stopwatch")
    talk.wait(11)
    talk("stop")
    assert not talk.skills.is_ringing
    talk.wait(9)
    assert talk("check the stopwatch") == ["The stopwatch is at 20 seconds."]


def test_it_runs_on_through_a_reboot(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path)
    room.reply("start the stopwatch")
    later = FakeRoom(assistant, tmp_path, clock=FakeClock(room.clock.later(3600), "second"))
    assert later.reply("what does the stopwatch say") == "The stopwatch is at 1 hour."
