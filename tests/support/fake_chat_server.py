"""A stand-in for a chat server on loopback. It writes the events as llama.cpp, Ollama and vLLM do."""

import json
import select
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DONE = b"data: [DONE]\n\n"
HANG = object()  # send nothing more, until the client hangs up
CUT = object()  # close the connection in the middle of the body


def event(body):
    return f"data: {json.dumps(body, ensure_ascii=False)}\n\n".encode()


def chunk(finish_reason=None, **delta):
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return event({"object": "chat.completion.chunk", "choices": [choice]})


def answer(*steps):
    """Texts are pieces of content, bytes are sent as they are, and a function is called."""
    return [chunk(role="assistant", content=None), *steps, chunk("stop"), DONE]


class Loading:
    """As Ollama does, it sends no header until `is_done`, and has given up if the client has hung up by then."""

    def __init__(self, steps):
        self.steps, self.is_done, self.was_aborted = steps, threading.Event(), None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass

    def _whole(self, status, body, headers=None):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json"} | (headers or {})).items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def do_GET(self):
        self.server.keys.append(self.headers["Authorization"])
        if self.path != "/v1/models":
            return self._whole(404, {"error": {"message": "File Not Found"}})
        return self._whole(200, {"object": "list", "data": [{"id": name} for name in self.server.models]})

    def do_POST(self):
        assert self.path == "/v1/chat/completions"
        self.close_connection = True
        self.server.keys.append(self.headers["Authorization"])
        self.server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        script = self.server.scripts.pop(0) if self.server.scripts else answer("Fine.")
        if isinstance(script, Loading):
            script.is_done.wait(300)
            script.was_aborted = bool(select.select([self.connection], [], [], 0)[0])
            script = script.steps
        if isinstance(script, tuple):
            return self._whole(*script)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        try:
            return self._stream(script)
        except OSError:
            return self.server.was_hung_up.set()

    def _stream(self, script):
        for step in script:
            if step is CUT:
                return
            if step is HANG:
                if select.select([self.connection], [], [], 60)[0]:
                    raise ConnectionResetError
            elif callable(step):
                step()
            else:
                data = chunk(content=step) if isinstance(step, str) else step
                self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
        self.wfile.write(b"0\r\n\r\n")


class FakeChatServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        # One for each request: the steps of a stream, or a tuple of a status, a body and headers.
        self.scripts = []
        self.models, self.requests, self.keys = ["tiny"], [], []
        self.was_hung_up = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def conversation(self, index=-1):
        return [message["content"] for message in self.requests[index]["messages"][1:]]
