"""A write that fails leaves the old file."""

import os
import resource
import stat
import subprocess

import pytest
from helpers import WAKEFUL

from wakeful.daemon.system.private_files import write_private
from wakeful.train.evaluate.figures import new_figure, save_figure
from wakeful.whole_files import write_whole


def test_say_keeps_the_old_file_when_the_disk_fills(write, tmp_path):
    def allow_small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    out = write("yesterday's", "out.wav")
    command = [*WAKEFUL, "say", "Good morning, everyone.", "--out", out]
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run(command, preexec_fn=allow_small_files, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, f"wakeful: {out}: File too large. Check the path and the disk.\n")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["yesterday's"]


def test_a_picture_that_fails_half_way_leaves_the_old_one(write):
    figure, old = new_figure(1, 1), write("old", "plot.svg")
    figure.text(0, 0, r"$\nonesuch$", parse_math=True)
    figure.set_layout_engine("none")
    with pytest.raises(ValueError, match="nonesuch"):
        save_figure(figure, old)
    assert old.read_text() == "old"


def test_a_link_a_mode_and_a_long_name_survive(write, tmp_path):
    (target := write("old", "é" * 125)).chmod(0o640)
    (link := tmp_path / "link").symlink_to(target)
    write_whole(link, b"new")
    assert (link.is_symlink(), target.read_text(), stat.S_IMODE(target.stat().st_mode)) == (True, "new", 0o640)
    write_private(target, b"secret")
    assert stat.S_IMODE(target.stat().st_mode) == 0o600


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, b"sound")
        assert (reader.read(), pipe.is_fifo()) == (b"sound", True)
