"""The page on a real daemon: its memory, its first load, a list of 2,000 items, and a wake's delay during a flood."""

import argparse
import itertools
import multiprocessing
import socket
import statistics
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path

import psutil

sys.path.append(str(Path(__file__).parent.parent / "tests/support"))
from helpers import json_events, scene
from page_home import PHONE, Client, chromium, cookie_for, free_port
from sound_server import RunningDaemon, SoundServer, wait_until

ITEMS, PAGES, FLOODERS, LONGEST_FLOOD_S = 2000, 20, 16, 60
BAD_REQUESTS = (
    b"POST /wakeful-api/pair HTTP/1.1\r\nHost: 127.0.0.1\r\nOrigin: http://127.0.0.1\r\nContent-Length: 5\r\n\r\nguess",
    b"GET / HTTP/1.1\r\nHost: evil.example\r\n\r\n",
    b"GET /missing HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n" * 50,
    b"\x16\x03\x01 no HTTP at all\r\n\r\n",
    b"GET / HTTP/1.1\r\nX: " + b"x" * 20_000 + b"\r\n\r\n",
)
# Two starts, or a reload, differ by more memory than the page takes. So this daemon starts its page only when told to.
LATE_PAGE = """
import os, runpy, threading, time
from wakeful.cli.assistant.page_switch import PageSwitch
def follow_later(*given, follow=PageSwitch.follow):
    while not os.path.exists({go_ahead!r}):
        time.sleep(0.2)
    follow(*given)
PageSwitch.follow = lambda *given: threading.Thread(target=follow_later, args=given, daemon=True).start()
runpy.run_module("wakeful", run_name="__main__")
"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


class House:
    def __init__(self, folder: Path, server: SoundServer) -> None:
        self.server, self.port, self.config = server, free_port(), folder / "config.yaml"
        (folder / "lists").mkdir()
        (folder / "lists/shopping.txt").write_text("".join(f"item number {number}\n" for number in range(ITEMS)))
        self.go_ahead, settings = folder / "go-ahead", "speech: {model: base}\nskills: {lists: {folder: lists}}"
        self.config.write_text(f"{settings}\npage: {{port: {self.port}}}")

    def link(self) -> str:
        return json_events("page", "--config", self.config, env=self.server.env)[0]["url"]

    @contextmanager
    def open_pages(self, cookie: str):
        """Holds pages open. Each reads all that it is sent, and one watches the meters."""

        def read(client: Client) -> None:
            for _ in client.socket:
                pass

        with ExitStack() as stack:
            for number in range(PAGES):
                client = stack.enter_context(Client(self.port, cookie))
                client("meter", is_on=not number)
                threading.Thread(target=read, args=(client,), daemon=True).start()
            yield


def megabytes(daemon: RunningDaemon) -> float:
    """The least after three replies, since memory is handed back only some time after each."""
    sizes = []
    for _ in range(3):
        daemon.tell("ask", text="what time is it")
        daemon.wait_for("waiting")
        time.sleep(2)
        sizes.append(psutil.Process(daemon.process.pid).memory_info().rss / 1e6)
    return min(sizes)


def core_share(daemon: RunningDaemon) -> float:
    process, started_s = psutil.Process(daemon.process.pid), time.monotonic()
    before_s = sum(process.cpu_times()[:2])
    time.sleep(10)
    return (sum(process.cpu_times()[:2]) - before_s) / (time.monotonic() - started_s)


def measure_memory(house: House, daemon: RunningDaemon) -> str:
    """It lets the page start, and gives a paired device's cookie."""
    base = megabytes(daemon)
    house.go_ahead.touch()
    wait_until(lambda: daemon.status().get("page"))
    cookie = cookie_for(house.port, house.link().partition("=")[2])
    print(f"With `page`: {megabytes(daemon) - base:.1f} MB more than {base:.0f} MB")
    with house.open_pages(cookie):
        print(f"With {PAGES} pages open on a list of {ITEMS:,} items: {megabytes(daemon) - base:.1f} MB more")
    return cookie


def measure_browser(house: House) -> None:
    with chromium() as browser:
        page = browser.new_context(**PHONE).new_page()
        tools, files, messages = page.context.new_cdp_session(page), [], []
        tools.send("Network.enable")
        tools.on("Network.loadingFinished", lambda event: files.append(event["encodedDataLength"]))
        tools.on("Network.webSocketFrameReceived", lambda one: messages.append(len(one["response"]["payloadData"])))
        page.goto(house.link())
        page.get_by_role("checkbox").first.wait_for()
        page.wait_for_timeout(500)
        print(f"First load: {sum(files) / 1000:.0f} kB of files, and {sum(messages) / 1000:.0f} kB of data")

        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def work_ms(script: str) -> float:
            """The processor time of the page's main thread, until the next frame has been drawn."""

            def total_s() -> float:
                metrics = tools.send("Performance.getMetrics")["metrics"]
                return next(one["value"] for one in metrics if one["name"] == "TaskDuration")

            before_s = total_s()
            page.evaluate(f"async () => {{ {script}; await {NEXT_FRAME} }}")
            return 1000 * (total_s() - before_s)

        def report(what: str, times_ms: list[float]) -> None:
            print(f"{what}: {statistics.median(times_ms):.1f} ms of work, and {max(times_ms):.1f} ms at worst")

        tick = "document.querySelector('.tick').click()"
        report(f"Opening {ITEMS:,} items", [work_ms(f"location.hash = 'lists'; await {NEXT_FRAME}")])
        report("A tick", [work_ms(tick) for _ in range(10)])
        frames_ms = []
        while page.evaluate("scrollY + 2 * innerHeight < document.body.scrollHeight") and len(frames_ms) < 1000:
            frames_ms.append(work_ms("scrollBy(0, 400)"))
        report("A frame while scrolling to the end", frames_ms)
        print(f"Frames over 16.7 ms: {sum(one > 16.7 for one in frames_ms)} of {len(frames_ms)}")
        last = "[...document.querySelector('.rows').querySelectorAll('.tick')].at(-1).click()"
        report("A tick at the end", [work_ms(last) for _ in range(10)])
        page.wait_for_function("() => localStorage.outbox === '[]'", timeout=120_000)


def flood(port: int, is_over, answered) -> None:
    def send() -> None:
        for request in itertools.cycle(BAD_REQUESTS):
            if is_over.is_set():
                return
            with suppress(OSError), socket.create_connection(("127.0.0.1", port), 2) as link:
                link.sendall(request)
                link.recv(100)
                answered.value += 1

    for _ in range(FLOODERS):
        threading.Thread(target=send).start()
    is_over.wait(LONGEST_FLOOD_S)
    is_over.set()


@contextmanager
def flooded(house: House, cookie: str, rates: list[float]):
    """Floods the server while the pages are open.

    It adds the number of bad requests that were answered each second to `rates`.
    """
    processes, started_s = multiprocessing.get_context("fork"), time.monotonic()
    answered, is_over = processes.Value("i", 0), processes.Event()
    (flooder := processes.Process(target=flood, args=(house.port, is_over, answered))).start()
    try:
        with house.open_pages(cookie):
            yield
    finally:
        is_over.set()
        rates.append(answered.value / (time.monotonic() - started_s))
        flooder.join()


def measure_wakes(house: House, daemon: RunningDaemon, cookie: str, rounds: int) -> None:
    """A wake's delay is when its event came, less its place in the audio. That has one unknown offset for all."""
    call, delays_s, rates = scene(0.5, "Jarvis.", 0.6, "Never mind.", 0.5), {False: [], True: []}, []
    at_rest = core_share(daemon)
    with flooded(house, cookie, rates):
        print(f"The daemon takes {at_rest:.1%} of a core with no page open, and {core_share(daemon):.1%} in the flood")
    for is_loaded in [False, True] * rounds:
        with flooded(house, cookie, rates) if is_loaded else nullcontext():
            house.server.play(call)
            wake = daemon.next("wake")
            delays_s[is_loaded].append(daemon.at_s - wake["at_s"])
            daemon.next("transcript")
            daemon.wait_for("waiting")
    quickest_s = min(delays_s[False] + delays_s[True])
    for is_loaded, some in delays_s.items():
        median_ms, worst_ms = (1000 * (one(some) - quickest_s) for one in (statistics.median, max))
        load = f"{PAGES} pages and {statistics.mean(rates):.0f} bad requests a second" if is_loaded else "no page"
        print(f"With {load}: {len(some)} wakes came {median_ms:.0f} ms after the quickest, at worst {worst_ms:.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12, help="wakes with the flood, and as many without")
    parser.add_argument("--no-browser", action="store_true", help="leave out the first load and the long list")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, SoundServer(Path(name)) as sound_server:
        home = House(Path(name), sound_server)
        program = [sys.executable, "-P", "-c", LATE_PAGE.format(go_ahead=str(home.go_ahead))]
        with RunningDaemon(home.config, sound_server.env, program) as running:
            running.warm_up()
            paired = measure_memory(home, running)
            if arguments.rounds:
                measure_wakes(home, running, paired, arguments.rounds)
            if not arguments.no_browser:
                measure_browser(home)
