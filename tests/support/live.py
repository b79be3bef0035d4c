"""The real `narrator` process, in a real terminal."""

import contextlib
import os
import re
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pexpect
import pyte

from narrator.language.wording.pack import load_pack
from narrator.language.wording.template import BLANK
from tests.support.room import RATE, wait_until

ROWS, COLUMNS = 40, 120


def caption(key):
    """A pattern for the line with this key, in any of its wordings."""
    entries = load_pack().entries

    def pattern(text):
        plain = BLANK.sub(lambda blank: "\0", text).split("\0")
        return ".*".join(map(re.escape, plain))

    return "|".join(f"(?:{pattern(text)})" for text in entries[key].texts if BLANK.sub("", text))


class LiveNarrator:
    """With a `room`, it speaks and listens there. Use it in a `with` block."""

    def __init__(self, *arguments, room=None, module="tests.support.no_idle_rendering"):
        self.room = room
        env = {**(room.env if room else os.environ), "TERM": "xterm-256color"}
        self.home = Path(env["NARRATOR_HOME"])
        self.output = ""
        self._read_to = 0
        self._terminal = pyte.Screen(COLUMNS, ROWS)
        self._lock = threading.Lock()
        command = ["-m", module, *arguments]
        self.process = pexpect.spawn(
            sys.executable, command, env=env, dimensions=(ROWS, COLUMNS), encoding="utf-8"
        )
        self.process.delaybeforesend = None
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, failed, *_):
        if failed:
            print(self.screen if self._full_screen else self.output)
            for crash in self.home.glob("cache/crash.txt"):
                print(crash.read_text())
        self.process.terminate(force=True)
        self._reader.join()
        self.process.close()

    @property
    def screen(self):
        with self._lock:
            return "\n".join(self._terminal.display)

    @property
    def moves_saved(self):
        journals = self.home.glob("saves/**/*.jsonl")
        with contextlib.suppress(FileNotFoundError):  # it moves when the game ends
            return sum(journal.read_text().count('"do"') for journal in journals)
        return self.moves_saved

    def expect(self, pattern, seconds=120):
        """With --no-screen: wait for a caption after the last one that was expected."""
        find = lambda: re.compile(pattern).search(self.output, self._read_to)  # noqa: E731
        wait_until(find, f"the caption {pattern!r}", seconds)
        found = find()
        self._read_to = found.end()
        return found

    def see(self, pattern, seconds=120):
        """With a screen: wait until it shows this."""
        wait_until(
            lambda: re.search(pattern, self.screen), f"the screen to show {pattern!r}", seconds
        )

    @property
    def question(self):
        """What is in the panel at the foot of the screen."""
        return " ".join(self.screen.rpartition("╭")[2].replace("│", " ").split())

    @property
    def _full_screen(self):
        return "\x1b[?1049h" in self.output

    def asked(self, pattern):
        wait_until(lambda: re.search(pattern, self.question), f"the question {pattern!r}", 120)

    def skip_to(self, pattern):
        """As an impatient host would: starting to key an answer cuts a story short."""
        wait_until(lambda: self.output, "the narrator to start", 120)
        for _ in range(240):
            shown = self.question if self._full_screen else self.output[self._read_to :]
            if re.search(pattern, shown):
                self._read_to = len(self.output)
                return
            self.key("0.")
            time.sleep(0.5)
        raise TimeoutError(f"Gave up waiting for {pattern!r}.")

    def key(self, keys):
        self.process.send(keys.replace("\n", "\r"))

    def answer(self, keys):
        """Key something that must be saved as a move."""
        before = self.moves_saved
        self.key(keys)
        wait_until(lambda: self.moves_saved > before, "the keys to be taken", 30)

    def press_on(self):
        """Enter, and again, as it skips a line when there is nothing yet to answer."""
        before = self.moves_saved
        for _ in range(60):
            self.key("\n")
            with contextlib.suppress(TimeoutError):
                return wait_until(lambda: self.moves_saved > before, "", 1)
        raise TimeoutError("Enter was never taken.")

    def quiet(self, seconds=1.0):
        """By day: wait until the narrator has stopped talking."""

        def silent():
            time.sleep(0.05)
            tail = self.room.recording(max(self.room.mark() - int(seconds * 100), 0))
            return len(tail) >= seconds * RATE * 0.9 and np.abs(tail).max() < 0.01

        time.sleep(seconds / 2)
        wait_until(silent, "silence", 120)

    def say(self, words, until=None):
        """Speak once it is quiet. Like a person, say it again if nothing happens."""
        before = self.moves_saved
        taken = until or (lambda: self.moves_saved > before)
        for attempt in (words, *[f"narrator, {words.removeprefix('narrator, ')}"] * 2):
            self.quiet()
            if not taken():
                self.room.speak(attempt)
            with contextlib.suppress(TimeoutError):
                return wait_until(taken, "", 6)
        raise AssertionError(f"The narrator did not take {words!r}.")

    def _read(self):
        stream = pyte.Stream(self._terminal)
        while True:
            try:
                text = self.process.read_nonblocking(65536, timeout=None)
            except (pexpect.EOF, OSError):
                return
            with self._lock:
                stream.feed(text)
                self.output += text
