"""The real `narrator` process, serving phones on loopback, with no sound."""

import os
import re
import subprocess
import sys
import threading

from tests.support.handset import eventually

_INVITATION = re.compile(r"http://127\.0\.0\.1:(\d+) .* (\d{5})\.")


class PhonesProcess:
    """Its input is an open pipe, so nothing waits for speech or for a pause."""

    def __init__(self, home, *arguments, module="narrator"):
        self.said = []
        self._process = subprocess.Popen(
            [sys.executable, "-m", module, *arguments, "--text", "--bind", "127.0.0.1"],
            env=os.environ | {"NARRATOR_HOME": str(home), "PYTHONUTF8": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        try:
            found = eventually(lambda: _INVITATION.search(self.transcript))
        except AssertionError:
            self.__exit__()
            raise
        self.port, self.code = int(found[1]), found[2]
        self.address = f"http://127.0.0.1:{self.port}"
        return self

    def __exit__(self, *_):
        """As if the plug were pulled."""
        self._process.kill()
        self._reader.join()
        self._process.communicate()

    @property
    def transcript(self):
        return "".join(self.said)

    def key(self, line):
        """As on the keypad, with Enter."""
        print(line, file=self._process.stdin, flush=True)

    def _read(self):
        for line in self._process.stdout:
            self.said.append(line)


def play(home, game, *arguments):
    return PhonesProcess(home, "play", game, "--table", "phones", "--port", "0", *arguments)
