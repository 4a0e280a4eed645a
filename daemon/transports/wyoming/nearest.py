"""With `--nearest-room`, a stream's detection waits a moment for those of the other streams."""

import asyncio
import time

from wakeful.daemon.transports.nearest import NearestRoom, Woken


class NearestStream(NearestRoom):
    """Decides which of the server's streams gets a detection. Only the event loop may use it."""

    def __init__(self) -> None:
        super().__init__()
        self.streams: set[object] = set()  # all that listen for a wake phrase

    async def wins(self, stream: object, woken: Woken) -> bool:
        contest = self.enter(stream, woken, time.monotonic())
        if not (contest and contest.leader is woken):
            return False
        if self.streams - contest.woken - contest.candidates:  # else there is nobody to wait for
            await asyncio.sleep(contest.closes_at_s - time.monotonic())
        contest.closes_at_s = min(contest.closes_at_s, time.monotonic())
        return contest.leader is woken
