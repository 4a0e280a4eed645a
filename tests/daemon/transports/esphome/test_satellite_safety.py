"""A satellite's key, its mute and its wake words."""

import asyncio
import json
import os
import stat

import aioesphomeapi as esphome
import pytest
from helpers import free_port
from sound_server import RunningDaemon

from wakeful.cli import main
from wakeful.config import load_config
from wakeful.daemon.transports.esphome import entities, key
from wakeful.daemon.transports.esphome.choices import Choices, wake_words
from wakeful.errors import ConfigError


@pytest.fixture(autouse=True)
def own_state(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


def pair(config, capsys):
    assert main(["pair", "--config", str(config)]) == 0
    return capsys.readouterr().out.strip()


def test_one_private_key_serves_whether_or_not_the_config_names_its_file(write, capsys, tmp_path):
    first = pair(write("satellite: {host: 0.0.0.0}"), capsys)
    assert pair(write('satellite: {key: "{file:satellite-key}"}'), capsys) == first
    assert (tmp_path / "satellite-key").read_text().strip() == first
    assert stat.S_IMODE((tmp_path / "satellite-key").stat().st_mode) == 0o600


def test_the_key_of_a_read_only_config_is_kept_with_the_state(write, capsys, tmp_path, monkeypatch):
    def write_elsewhere(path, content, write_private=key.write_private):
        if path.parent == tmp_path:
            raise OSError(30, "Read-only file system")
        write_private(path, content)

    monkeypatch.setattr(key, "write_private", write_elsewhere)
    config = write("satellite: {}")
    assert (
        pair(config, capsys) == pair(config, capsys) == (tmp_path / "state/wakeful/satellite-key").read_text().strip()
    )
    with pytest.raises(ConfigError, match=r"cannot write a new key .*Read-only"):
        key.read_key(load_config(write('satellite: {key: "{file:own}"}')))


@pytest.mark.parametrize("settings", ["{key: hunter22}", "{}"])
def test_a_bad_key_is_neither_shown_nor_replaced(write, settings):
    file = write("hunter22", "satellite-key")
    with pytest.raises(ConfigError, match=r"no key of 32 bytes.*wakeful pair") as error:
        key.read_key(load_config(write(f"satellite: {settings}")))
    assert "hunter22" not in str(error.value) and file.read_text() == "hunter22"


def test_a_client_needs_the_key_and_undoes_only_its_own_mute(write, capsys, tmp_path):
    port, env = free_port(), {"XDG_RUNTIME_DIR": str(tmp_path), "XDG_STATE_HOME": os.environ["XDG_STATE_HOME"]}
    config = write(json.dumps({"satellite": {"port": port}, "audio": {"input": "no microphone"}}))

    async def switch(is_on, secret):
        client = esphome.APIClient("127.0.0.1", port, noise_psk=secret)
        await client.connect(login=True)
        client.switch_command(entities.MUTE, is_on)
        await client.device_info()  # it is answered after the switch has been dealt with
        await client.disconnect()

    def is_muted_after(*steps):
        for step in steps:
            asyncio.run(switch(step, pair(config, capsys))) if isinstance(step, bool) else daemon.tell(step)
        return daemon.status()["muted"]

    def wait_until_loaded():
        daemon.next("trouble")
        daemon.tell("ask", text="never mind")

    with RunningDaemon(config, env) as daemon:
        wait_until_loaded()
        with pytest.raises(esphome.RequiresEncryptionAPIError):
            asyncio.run(switch(True, None))
        assert is_muted_after(True) and not is_muted_after(False)
        assert is_muted_after("mute", False) and is_muted_after(True, False)
        assert is_muted_after("unmute", True, "mute", False)
        assert daemon.count("trouble") and "Run `wakeful pair` to see it" in str(daemon.seen)
    with RunningDaemon(config, env) as daemon:
        wait_until_loaded()
        assert is_muted_after(False)
        assert is_muted_after("unmute", True)
    with RunningDaemon(config, env) as daemon:
        wait_until_loaded()
        assert is_muted_after() and not is_muted_after(False)


def test_what_home_assistants_two_selects_are_told(registry, write, tmp_path):
    config = load_config(write("wake: {phrases: [jarvis, okay Barnaby, computer]}"))
    phrases, new = registry.reloaded(config).phrases, Choices.read(tmp_path / "none")
    everything = [*wake_words(phrases)][-1]

    def after(*ids):
        choices = new.selecting(ids, phrases)
        return {*choices.shown(phrases)}, len(choices.active(phrases, 0.5))

    assert new.shown(phrases) == new.shown(phrases[:2]) == (everything,)
    assert new.shown(phrases[:1]) == ("jarvis",)
    assert after("computer", "jarvis") == ({"computer", "jarvis"}, 2)
    assert after(everything, "computer") == ({everything, "computer"}, 3)
    assert after() == (set(), 0)
    released = Choices.model_validate({"version": 1, "inactive": []})  # it does not say what the selects hold
    assert (released.shown(phrases), released.shown(phrases[:2])) == ((everything,), ("jarvis", "okay_barnaby"))
