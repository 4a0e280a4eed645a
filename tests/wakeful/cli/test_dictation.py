"""Dictation into a real X11 window, and captions of a real sound server."""

import json
import os
import shutil
import subprocess

import pytest
from helpers import WAKEFUL, scene, wakeful
from sound_server import wait_until

from wakeful.daemon.system.typing_tools import find_tool, type_text
from wakeful.errors import ServiceError

needs_x11 = pytest.mark.skipif(
    not all(map(shutil.which, ["Xvfb", "xdotool", "xterm"])), reason="needs Xvfb, xdotool and xterm"
)


def is_recorded(server):
    """The virtual microphone is itself one recording stream."""
    return len(server.control("list", "short", "source-outputs").stdout.splitlines()) > 1


@pytest.fixture
def window(tmp_path, monkeypatch):
    """A terminal that fills a private display. It gives a function that reads what has been typed."""
    typed, (out, into) = tmp_path / "typed", os.pipe()
    with subprocess.Popen(
        ["Xvfb", "-displayfd", str(into), "-nolisten", "tcp", "-noreset"], pass_fds=[into]
    ) as display:
        monkeypatch.setenv("DISPLAY", f":{os.read(out, 10).decode().strip()}")
        monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
        command = ["xterm", "-u8", "-geometry", "300x100+0+0", "-e", "sh", "-c", "stty raw; exec cat > typed"]
        with subprocess.Popen(command, cwd=tmp_path, env=os.environ | {"LC_ALL": "C.UTF-8"}) as terminal:
            try:
                wait_until(typed.exists, 120)
                subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--class", "xterm"], check=True)
                yield typed.read_text
            finally:
                terminal.terminate()
                terminal.wait()
                display.terminate()


@needs_x11
def test_text_is_typed_as_text(window):
    type_text(find_tool(None), "--help $(date)\nrm\x1b.")
    wait_until(lambda: window().endswith("."))
    assert window() == "--help $(date) rm ."


@needs_x11
@pytest.mark.live
def test_dictation_goes_on_through_a_pause_and_ends_when_it_is_run_again(window, server):
    with subprocess.Popen([*WAKEFUL, "dictate"], env=os.environ | server.env, stderr=subprocess.PIPE) as dictation:
        try:
            wait_until(lambda: is_recorded(server), 120)
            server.play(scene(1.0, "Good morning.", 3.0, "The water is ready.", 0.4))
            assert wakeful("dictate", env=server.env).stderr == "Ended the dictation.\n"
            assert dictation.wait(120) == 0
        finally:
            dictation.kill()
    wait_until(lambda: "ready" in window())
    assert window().lower().replace(".", "") == "good morning the water is ready"


@pytest.mark.live
def test_what_is_playing_is_captioned(server):
    command = [*WAKEFUL, "transcribe", "--live", "--playing", "--json", "--language", "en"]
    with subprocess.Popen(command, env=os.environ | server.env, stdout=subprocess.PIPE) as captions:
        try:
            wait_until(lambda: is_recorded(server), 120)
            server.play(scene(2.5, "The water is ready.", 0.5), "loudspeaker")
        finally:
            captions.terminate()
        assert "water is ready" in json.loads(captions.stdout.readlines()[-1])["text"]
    assert captions.returncode == 0


@pytest.mark.parametrize(("desktop", "tool"), [("sway", "wtype"), ("ubuntu:GNOME", "ydotool")])
def test_wayland_gets_the_tool_that_its_desktop_can_use(desktop, tool, write, tmp_path, monkeypatch):
    for name, value in {"WAYLAND_DISPLAY": "none", "XDG_CURRENT_DESKTOP": desktop, "PATH": str(tmp_path)}.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(ServiceError, match=f"needs {tool}"):
        find_tool(None)
    for name in ("wtype", "ydotool"):
        write('#!/bin/sh\nread -r text; echo "$0 got $text" >&2; exit 1', name).chmod(0o755)
    typed = "Grüße, it’s 5 €. Да" if tool == "wtype" else "Grusse, it's 5 EUR. Da"
    with pytest.raises(ServiceError, match=f"{tool} got {typed}"):
        type_text(find_tool(None), "Grüße, it’s 5 €.\nДа")
