import pytest

from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.local.stall import StallWatch
from wakeful.errors import ServiceError


def test_a_hung_capture_is_told_once_and_then_ends_the_daemon():
    told, block = [], object()
    watch = StallWatch(Faults(told.append))
    for now_s in (0, 3600):  # a suspend
        watch.check(block, now_s)
    for turn in range(400):
        watch.check(None if turn < 200 else object(), 3600 + turn)
    assert told == []
    with pytest.raises(ServiceError, match="hung"):
        for turn in range(200):
            watch.check(block, 4000 + turn * 0.4)
    assert len(told) == 1
