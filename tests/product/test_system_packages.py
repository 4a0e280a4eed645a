"""The Makefile's first step, on machines that stand-in programs make up."""

import shutil
import subprocess

import pytest
from helpers import ROOT


@pytest.fixture
def machine(tmp_path):
    """Runs the step with only those programs, each a line of shell. It gives the result and what apt was asked."""

    def run(goal, **programs):
        (tmp_path / "env").symlink_to(shutil.which("env"))
        for name, script in ({"python3": "true", "sudo": 'exec "$@"'} | programs).items():
            (program := tmp_path / name.replace("_", "-")).write_text(f"#!/bin/sh\n{script}\n")
            program.chmod(0o755)
        (asked := tmp_path / "asked").touch()
        command = [shutil.which("bash"), ROOT / "scripts/system-packages.sh", goal]
        done = subprocess.run(command, env={"PATH": tmp_path}, cwd=tmp_path, capture_output=True, text=True)
        return done, asked.read_text().splitlines()

    return run


APT = 'echo "$@" >> asked'
LACKS_TWO = 'case "$*" in *espeak-ng|*libportaudio2) exit 1;; esac; echo " installed "'


def test_only_what_is_missing_is_installed_and_nothing_is_removed(machine):
    done, asked = machine("test", apt_get=APT, dpkg_query=LACKS_TWO.replace("in ", "in *-venv|"), python3="false")
    assert done.returncode == 0
    assert asked[-1].endswith("--no-remove espeak-ng libportaudio2 python3-venv")


def test_a_ready_machine_is_not_touched(machine):
    done, asked = machine("test", apt_get=APT, dpkg_query='echo " installed "')
    assert (done.returncode, done.stdout, asked) == (0, "", [])


@pytest.mark.parametrize(("goal", "status"), [("run", 0), ("test", 1)])
def test_without_the_right_to_install_it_gives_the_command(machine, goal, status):
    done, _ = machine(goal, apt_get="false", dpkg_query=LACKS_TWO)
    assert done.returncode == status
    assert "apt-get install espeak-ng libportaudio2" in done.stderr


def test_without_apt_it_names_the_packages(machine):
    done, _ = machine("run")
    assert done.returncode == 0
    assert "dnf install portaudio" in done.stderr
