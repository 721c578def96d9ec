"""A loopback relay to a test server, which a test can spoil as a bad network or proxy would."""

import contextlib
import socket
import threading

UPGRADE = b"Upgrade: websocket\r\n"


class Relay:
    def __init__(self, port):
        self._target = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._carried = []
        self._up = True
        self.websockets = "carried"  # or "stripped" of their header, "refused", or "ignored"
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._carried.append(self._listener)
        self.cut()

    def cut(self):
        self._up = False
        while self._carried:
            _hang_up(self._carried.pop())

    def mend(self):
        self._up = True

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if not self._up:
                    _hang_up(near)
                    continue
                far = socket.create_connection(self._target)
                self._carried += [near, far]
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=pair, daemon=True).start()

    def _carry(self, source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if UPGRADE not in data or self.websockets == "carried":
                    sink.sendall(data)
                elif self.websockets == "stripped":
                    sink.sendall(data.replace(UPGRADE, b""))
                elif self.websockets == "refused":
                    break
        _hang_up(sink)


def _hang_up(end):
    with contextlib.suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
