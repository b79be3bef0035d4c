"""A phone with no browser: a real socket to the real server, which keeps all that it is sent."""

import json
import time

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 20


def eventually(check):
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


class Handset:
    def __init__(self, port, **options):
        options.setdefault("origin", f"http://127.0.0.1:{port}")
        self._connecting = connect(f"ws://127.0.0.1:{port}/socket", proxy=None, **options)
        self.socket = self._connecting.__enter__()
        self.state = {}
        self.log = []

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def until(self, check):
        while not check(self.state):
            message = json.loads(self.socket.recv(PATIENCE))
            self.state |= message
            if "pong" not in message:
                self.log.append(message)
        return self

    def catch_up(self):
        """Return once the server has dealt with all that went before, in both directions."""
        self.state.pop("pong", None)
        self.send("ping")
        return self.until(lambda state: "pong" in state)

    def join(self, code):
        self.send("join", code=code)
        return self.until(lambda state: "own" in state)

    def come_back(self, token):
        self.send("return", token=token)
        return self.until(lambda state: "own" in state)

    def sit(self, seat, name=""):
        self.state.pop("refused", None)
        self.send("sit", seat=seat, name=name)
        return self.catch_up()

    @property
    def page(self):
        return self.state["own"]["page"]

    def tap(self, button, values=None, **changes):
        marks = {each["id"]: each["mark"] for each in (*self.page["buttons"], *self.page["menu"])}
        fields = {"turn": self.page["turn"], "final": True, "mark": marks.get(button, 0)}
        self.send("tap", button=button, values=values or {}, **fields | changes)

    def goodbye(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until(lambda state: False)
        return closed.value.rcvd and closed.value.rcvd.code

    def close(self):
        self._connecting.__exit__(None, None, None)
