"""The real `narrator` process, in a real terminal."""

import contextlib
import json
import os
import re
import sys
import threading
from itertools import cycle, islice
from pathlib import Path

import pexpect
import pyte

from narrator.language.wording.pack import load_pack
from narrator.language.wording.template import BLANK
from tests.support.room import wait_until

ROWS, COLUMNS = 40, 120
TRIES = 5
_REPLY_SECONDS = 15  # before a repeat, which would only add to a slow recogniser's backlog


def caption(key):
    """A pattern for the line with this key, in any of its wordings."""
    entries = load_pack().entries

    def pattern(text):
        plain = BLANK.sub(lambda blank: "\0", text).split("\0")
        return ".*".join(map(re.escape, plain))

    return "|".join(f"(?:{pattern(text)})" for text in entries[key].texts if BLANK.sub("", text))


def _about_a_guess():
    """One that starts with a blank would match too much."""
    keys = [key for key in load_pack().entries if key.startswith("guess.")]
    own = [caption(key) for key in keys if not load_pack().entries[key].first[0].startswith("{")]
    return "|".join([r"(?:Did you say|Do you mean)[^?]*\?", *own])


_GUESS = re.compile(_about_a_guess())
_REPLY = re.compile(f"{_GUESS.pattern}|I missed that|still missing it")


def _within(seconds, condition):
    """Whether the condition comes true in this time."""
    with contextlib.suppress(TimeoutError):
        wait_until(condition, "", seconds)
    return condition()


class LiveNarrator:
    """With a `room`, it speaks and listens there. Use it in a `with` block."""

    def __init__(self, *arguments, room=None):
        self.room = room
        env = {**(room.env if room else os.environ), "TERM": "xterm-256color"}
        self.home = Path(env["NARRATOR_HOME"])
        self.output = ""
        self._read_to = 0
        self._moves = []
        self._terminal = pyte.Screen(COLUMNS, ROWS)
        self._lock = threading.Lock()
        command = ["-m", "narrator", *arguments]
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
    def moves(self):
        """What the journal holds: each move's verb and its values, such as "bid 1 8"."""
        # It moves to another folder when the game ends, so a search can miss it or find it twice.
        for journal in [*self.home.glob("saves/*.jsonl"), *self.home.glob("saves/*/*.jsonl")]:
            with contextlib.suppress(FileNotFoundError):
                lines = map(json.loads, journal.read_text().split("\n")[:-1])
                moves = ([line["do"], *line["with"].values()] for line in lines if "do" in line)
                self._moves = [" ".join(map(str, move)) for move in moves]
        return self._moves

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

        def shown():
            text = self.question if self._full_screen else self.output[self._read_to :]
            return re.search(pattern, text)

        for _ in range(240):
            if _within(0.5, shown):
                self._read_to = len(self.output)
                return
            self.key("0.")
        raise TimeoutError(f"Gave up waiting for {pattern!r}.")

    def key(self, keys):
        self.process.send(keys.replace("\n", "\r"))

    def answer(self, keys):
        """Key something that must be saved as a move."""
        before = len(self.moves)
        self.key(keys)
        self.await_moves(before + 1)

    def await_moves(self, count):
        wait_until(lambda: len(self.moves) >= count, f"move {count} to be saved", 30)

    def quiet(self, seconds=1.0):
        """By day: wait until the narrator has been silent for this long, from now on."""
        blocks = int(seconds * 100)
        earliest = self.room.mark() + blocks // 2

        def silent():
            now = self.room.mark()
            return now >= max(earliest, blocks) and not self.room.first_sound(now - blocks)

        wait_until(silent, "silence", 120)

    def say(self, *wordings, gist="", until=None, speak=None):
        """Say something as a person would, until it is taken. Returns how many tries that took.

        Each try uses the next of `wordings`, and all but the first have the wake word. "Did you
        say…?" gets a yes if it matches the pattern `gist`. Whether the right thing was taken is for
        the caller to check.
        """
        before, speak = len(self.moves), speak or self.room.speak
        taken = until or (lambda: len(self.moves) > before)

        def reply_to(words):
            since = len(self.output)
            speak(words)
            _within(_REPLY_SECONDS, lambda: taken() or _REPLY.search(self.output, since))
            return _GUESS.search(self.output, since)

        self.quiet()
        for tries, words in enumerate(islice(cycle(wordings), TRIES), start=1):
            called = "Narrator, " + re.sub("^Narrator, ", "", words)
            guess = reply_to(called if tries > 1 else words)
            if guess and not taken() and re.search(gist or re.escape(words), guess[0], re.I):
                self.quiet()
                reply_to("Yes, that's right.")
            if not taken():
                self.quiet()
            if taken():
                return tries
        raise TimeoutError(f"The narrator did not take {wordings[0]!r}.")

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
