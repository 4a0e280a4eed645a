"""Every reload and hook is run, merged or refused aloud."""

import threading

from sound_server import wait_until

from wakeful.config import Config
from wakeful.daemon.service.hooks import Hooks
from wakeful.daemon.service.loader import Loader
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.system.worker import MOST_WAITING, Worker


def test_a_full_queue_refuses_aloud_and_drops_nothing_that_it_took():
    told, done, has_begun, may_go_on = [], [], threading.Event(), threading.Event()
    worker = Worker("chore", Faults(told.append))
    worker.add(lambda: (has_begun.set(), may_go_on.wait()))
    has_begun.wait()
    for number in range(MOST_WAITING + 5):
        worker.add(lambda number=number: done.append(number))
    may_go_on.set()
    worker.finish(60)
    assert done == [*range(MOST_WAITING)]
    assert ["queue is full" in message for message in told] == [True]


def test_a_chore_that_fails_logs_its_traceback_without_its_words_and_the_next_is_done(caplog):
    def fail(words):
        raise KeyError(words)

    told, done, worker = [], [], Worker("chore", Faults(lambda message: told.append(message)))
    secret = "open sesame"
    worker.add(lambda: fail(secret))
    worker.add(lambda: done.append(True))
    worker.finish(60)
    assert done
    assert told[0].startswith("A chore failed with KeyError.")
    assert "in fail\n" in caplog.text
    assert secret not in caplog.text + told[0]


def test_hooks_that_pile_up_are_merged_and_end_in_the_true_state(tmp_path):
    log = tmp_path / "log"
    script = 'until [ -e "$0.go" ]; do sleep 0.05; done; echo "$1$WAKEFUL_STATE" >> "$0"'
    config = Config(hooks={name: {"run": ["sh", "-c", script, str(log), name]} for name in ("wake", "done", "state")})
    told = []
    hooks = Hooks(config, Faults(told.append))
    for number in range(50):
        hooks.run("wake", phrase="jarvis")
        hooks.run("state", state=str(number))
        hooks.run("done")
    log.with_suffix(".go").touch()
    wait_until(lambda: log.exists() and log.read_text().endswith("wake\nstate49\ndone\n"))
    assert len(log.read_text().split()) < 2 * MOST_WAITING
    assert not told


def test_reloads_that_pile_up_are_merged_and_each_client_is_answered(registry):
    readings = []

    def read_config():
        readings.append(True)
        return registry.config

    loader = Loader(registry.reloaded(registry.config), read_config, Faults(print), lambda _: None, lambda _: None)
    outcomes = [loader.reload() for _ in range(3 * MOST_WAITING)]
    loader.start()
    assert [outcome.result(300) for outcome in outcomes] == [None] * len(outcomes)
    loader.reload().result(300)
    assert len(readings) == 2
