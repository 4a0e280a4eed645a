"""The HTTP client, against servers on loopback. `test_certificates.py` has it refuse wrong certificates."""

import logging
import socket
import threading
import time

import pytest
from tls_servers import WebServer

from wakeful.daemon.system.web import open_url


def test_a_redirect_is_followed_only_on_request_and_takes_no_key_to_another_server():
    key = {"Authorization": "Bearer secret"}
    with WebServer() as first, WebServer() as last:
        first.pages, last.pages = {"/a": "/b", "/b": f"{last.url}/c"}, {"/c": b"0123456789"}
        with open_url(f"{first.url}/a", 60, headers=key) as response:
            assert 300 < response.status < 400 and first.requests == ["/a"]
        with open_url(f"{first.url}/a", 60, headers=key, most_redirects=2) as response:
            assert (response.url, response.read_at_most(4)) == (f"{last.url}/c", b"0123")
        assert all(one["Authorization"] for one in first.headers) and not last.headers[0]["Authorization"]


def test_no_proxy_is_used_and_no_secret_is_logged_or_quoted(monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    with WebServer() as server, WebServer() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        server.pages = {"/secret": b"Fine"}
        with open_url(f"{server.url}/secret", 60, headers={"Key": "secret"}) as response:
            assert response.read_at_most(99) == b"Fine" and not proxy.requests
        with pytest.raises(OSError) as raised:
            open_url(f"{server.url}/secret", 60, headers={"Key": "secret\r\nMore: 1"})
    assert "secret" not in f"{raised.value} {caplog.text}"


def test_a_body_that_drips_is_given_up():
    def drip():
        with listener.accept()[0] as link:
            link.sendall(b"HTTP/1.0 200 OK\r\n\r\n")
            while not is_over.wait(0.02):
                link.sendall(b".")

    is_over, start_s = threading.Event(), time.monotonic()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        (thread := threading.Thread(target=drip, daemon=True)).start()
        with open_url(f"http://127.0.0.1:{listener.getsockname()[1]}", 1, first_wait_s=60) as response:
            with pytest.raises(TimeoutError):
                response.read_at_most(10**6)
            is_over.set()
            thread.join()
    assert time.monotonic() - start_s >= 1
