"""Which configs may put heard text on a command line, and the environment as the way that is always open."""

import shlex
import shutil

import pytest

from wakeful.config import ActionConfig, Config
from wakeful.daemon.actions.checks import check_actions
from wakeful.daemon.actions.runner import ActionRunner, Task, asks_for_tone
from wakeful.errors import ConfigError

RUNS_IT = """
    {x}
    bash -c -- 'echo {x}'
    sh -ce 'echo {x}'
    sh -c -e 'echo {x}'
    sh -c - 'echo {x}'
    bash -o pipefail -c 'echo {x}'
    bash -c -o pipefail +x 'echo {x}'
    bash -euo pipefail -c 'echo {x}'
    bash -oc pipefail 'echo {x}'
    bash --rcfile start.sh -ic {x}
    /usr/bin/zsh {x}
    {env:SHELL} -c {x}
    busybox ash -c 'echo {x}'
    sh -c 'eval "$1"' sh {x}
    sh -c 'bash -c "echo $1"' sh {x}
    sh -c 'exec "$@"' sh perl -e {x}
    fish --command={x}
    python3 -Ic 'print({x})'
    python3 '-cprint({x})'
    python3.12 -W ignore -c {x}
    python3 -m {x}
    python3 -m timeit {x}
    perl -E 'say {x}'
    perl -le 1 -e {x}
    perl -e 1 -{x}
    perl -ne print {x}
    perl -e 'print <>' {x}
    ruby -rjson -e 'puts {x}'
    node -p {x}
    node -p -e {x}
    node --eval={x}
    node --require setup.js {x}
    node --title clock {x}
    deno eval {x}
    php -r 'echo {x};'
    lua -e 'x=1' {x}
    awk 'BEGIN { print {x} }'
    gawk -F , -v n=1 {x}
    sed 's/a/{x}/' notes
    sed -n notes -e 's/a/{x}/'
    flock /tmp/lock -c 'echo {x}'
    flock -w 5 /tmp/lock {x}
    su pi -c 'echo {x}'
    su - pi {x}
    runuser pi -c {x}
    env A=1 {x}
    env -S 'echo {x}'
    env BASH_ENV={x} ./script
    sudo -u pi timeout -k 1 5 nice -n 3 awk {x}
    sudo -i echo {x}
    xargs sh -c {x}
    systemd-run --user --wait bash -lc 'echo {x}'
    find . -exec sh -c 'echo {x}' ;
    ssh pi echo {x}
    watch echo {x}
    tmux new-window {x}
    sqlite3 notes.db "insert into notes values ('{x}')"
    docker exec box sh -c 'echo {x}'
    docker exec box node -p {x}
    uv run python -c {x}
    my-launcher ssh pi {x}
    xterm -e 'echo {x}'
    psql -c "select '{x}'"
    emacsclient --eval {x}
"""
TAKES_IT_AS_DATA = """
    lampctl on {x}
    lampctl watch {x}
    lampctl node {x}
    shop add fish {x}
    amixer -c {x} sset Master mute
    grep -e 'buy {x}' notes
    notify-send python {x}
    sh -c 'echo "$1"' sh {x}
    sh -c 'echo "$2"' sh -c {x}
    bash -euo pipefail -c -- 'echo "$1"' bash --name={x}
    sh -c 'eval "$(ssh-agent)"; echo "$1"' sh {x}
    sh -c 'echo {env:TOKEN} "$1"' sh {x}
    bash ./note {x}
    bash -x note.sh -e {x}
    python3 -u note.py --text {x} -c {x}
    python3 -c 'import sys' --name={x} {x}
    python3 -m notes {x}
    perl -w note.pl {x}
    perl -E 'say @ARGV' -- {x}
    perl -e 'print <<>>' {x}
    ruby -e 'puts ARGV' {x}
    node --enable-source-maps note.js {x}
    node -e 'console.log(process.argv)' {x}
    deno run --allow-net note.ts {x}
    php -f note.php {x}
    awk -v item={x} -f note.awk
    awk -vitem={x} 'BEGIN { print item }'
    sed -n 1p {x}
    flock /tmp/lock note {x}
    su pi -c 'echo "$1"' sh {x}
    env ITEM={x} note
    sudo -u pi timeout 5 note {x}
    systemd-run --user --wait --pipe --quiet note {x}
    docker exec box sh -c 'echo "$1"' sh {x}
"""


def check(run):
    check_actions(Config(actions={"Note": ActionConfig(run=run)}), {"Note": ["x"]})


@pytest.mark.parametrize("command", [line.strip() for line in RUNS_IT.strip().splitlines()])
def test_heard_text_in_code_is_refused_with_the_safe_way(command):
    with pytest.raises(ConfigError, match=r"run as code.*\$WAKEFUL_X"):
        check(shlex.split(command))


@pytest.mark.parametrize("command", [line.strip() for line in TAKES_IT_AS_DATA.strip().splitlines()])
def test_heard_text_as_data_loads_unless_it_names_the_program(command):
    check(run := shlex.split(command))
    with pytest.raises(ConfigError, match="run as code"):
        check(["{x}", *run[1:]])


def test_a_link_to_a_shell_is_a_shell(tmp_path):
    (link := tmp_path / "doit").symlink_to(shutil.which("sh"))
    with pytest.raises(ConfigError, match="run as code"):
        check([str(link), "-c", "{x}"])


def perform(folder, run, **slots):
    return ActionRunner(folder).perform(Task("Note", ActionConfig(run=run, say="{output}"), slots, "the request"))


def test_slots_reach_a_program_as_environment_variables(tmp_path):
    heard = "-n $(touch ran); `touch ran` '\"\0é"
    script = 'printf "%s|" "$WAKEFUL_THE_ITEM" "$WAKEFUL_COUNT" "$WAKEFUL_TEXT" "$WAKEFUL_INTENT" "$WAKEFUL_UNSAID"'
    check(run := ["sh", "-c", script])
    reply = perform(tmp_path, run, **{"the-item": heard, "count": 3}).reply
    assert reply == heard.replace("\0", "") + "|3|the request|Note||"
    assert not list(tmp_path.iterdir())
    assert asks_for_tone(ActionConfig(run=["sh", "-c", 'echo "$WAKEFUL_TONE"']))


def test_a_launchers_own_double_dash_does_not_let_heard_text_be_an_interpreters_option(tmp_path):
    assert "looks like an option" in perform(tmp_path, ["env", "--", "perl", "-e", "1;", "{x}"], x="-eprint 7").fault
