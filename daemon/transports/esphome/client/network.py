"""The one thread on which a hub talks to all its devices."""

import asyncio
import threading
from functools import cache


@cache
def network_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="devices", daemon=True).start()
    return loop
