"""The real loop on a virtual clock, driven as people would: by keys and by speech.

def players(night):
    yield keys("4\\n")          # once a question has been asked and is waiting
    yield say("narrator pause")
    yield wait(30)

night = VirtualNight(screen=True)
night.play("ded", names, players(night))
"""

from functools import partial

from narrator.conversation.devices import Devices
from narrator.conversation.display import Display
from narrator.conversation.focus import Stage
from narrator.conversation.frames.frame import Stop
from narrator.core.events import Closed, Heard, LookedUp, Pressed, Typed
from narrator.core.lines import Line
from narrator.core.names import seat_players
from narrator.core.questions import Key
from narrator.games.registry import games_with
from narrator.language.understanding.sentences import understand
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from narrator.session.runner import Runner
from narrator.session.scenarios.virtual import VirtualInbox, VirtualSpeaker
from narrator.storage.settings import SettingsStore
from narrator.storage.timers import TimerFile

THINKING_SECONDS = 2.0


def keys(text, after=THINKING_SECONDS):
    """All at one moment. A newline is Enter."""

    def act(night):
        for key in text:
            night.inbox.post(Pressed(Key.ENTER if key == "\n" else key), after)

    return act


def say(text, after=THINKING_SECONDS):
    """Counts only if the grammar in force at that moment understands it."""
    return lambda night: night.inbox.post(_Utterance(text), after)


def typed(text, after=THINKING_SECONDS):
    return post(Typed(text), after)


def wait(seconds):
    return lambda night: night.inbox.post(_Utterance(""), seconds)


def post(event, after=THINKING_SECONDS):
    return lambda night: night.inbox.post(event, after)


class _Utterance:
    def __init__(self, text, action=lambda: None):
        self.text, self.action = text, action


class _ListeningInbox(VirtualInbox):
    """Also the ears."""

    grammar, serial = None, 0

    def expect(self, grammar, serial):
        self.grammar, self.serial = grammar, serial

    def knows(self, word):
        return True

    def look_up(self, words):
        self.post(LookedUp(frozenset(filter(self.knows, words))))

    def call(self, action, after):
        self.post(_Utterance("", action), after)

    def next(self, deadline):
        while isinstance(event := super().next(deadline), _Utterance):
            event.action()
            if understood := self.grammar and understand(self.grammar, event.text):
                return Heard(understood, self.serial)
        return event


class _RecordedWording(Wording):
    """Remembers which line each piece of speech came from."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.sources = {}

    def aloud(self, line, **options):
        words = super().aloud(line, **options)
        self.sources[words.speech] = line
        return words


def _with_parts(fact):
    if isinstance(fact, Line):
        yield fact
        yield from _with_parts(tuple(value for _, value in fact.facts))
    elif isinstance(fact, tuple):
        for part in fact:
            yield from _with_parts(part)


class VirtualNight:
    """`heard` is all sound, `views` the shared screen and `whispers` the private one, timed."""

    def __init__(
        self, *, screen=False, ears=True, table="keypad", voice=None, salt=0, saved=True, own=()
    ):
        self.inbox = _ListeningInbox()
        self.speaker = VirtualSpeaker(self.inbox)
        self.heard = self.speaker.heard
        self.views, self.whispers = [], []
        self.game = self.match = None
        self.saved = saved
        wording = _RecordedWording(load_pack(voice), salt)
        display = Display(wording, [self], self if screen else None)
        self.devices = Devices(
            self.inbox, self.speaker, self.inbox if ears else None, wording, display
        )
        settings = SettingsStore(self.inbox.post, on_disk=saved)
        timers = TimerFile(self.inbox.post) if saved else None
        self.runner = Runner(self.devices, settings, games_with(own), self.inbox.post, timers)
        self.conversation = self.runner.conversation
        self.runner.tables.use(table)

    def show(self, view):
        self.views.append((self.inbox.now(), view))

    def whisper(self, text):
        self.whispers.append((self.inbox.now(), text))

    @property
    def prompt(self):
        """What is waiting for an answer."""
        return self.focus and self.focus.first

    @property
    def focus(self):
        return self.runner.driver.waiting_for

    @property
    def lingering(self):
        """In the wait at the end of a call."""
        return self.focus.stage is Stage.LINGERING

    @property
    def texts(self):
        return [entry.text for entry in self.heard]

    @property
    def lines(self):
        """The lines that were spoken, each followed by those that fill its blanks."""
        sources = self.devices.wording.sources
        return [part for text in self.texts for part in _with_parts(sources.get(text))]

    @property
    def said(self):
        """Their keys, in order, with sounds in brackets."""
        sources = self.devices.wording.sources
        return [
            key
            for text in self.texts
            for key in ([line.key for line in _with_parts(sources.get(text))] or [text])
        ]

    def times(self, key):
        """When each line with this key, or this sound, began."""
        sources = self.devices.wording.sources
        return [e.at for e in self.heard if getattr(sources.get(e.text), "key", e.text) == key]

    def facts(self, key):
        """Those of each line that was said with this key. A player is given by name."""
        return [
            {name: getattr(fact, "label", fact) for name, fact in line.facts}
            for line in self.lines
            if line.key == key
        ]

    @property
    def view(self):
        return self.devices.display.view

    def run(self, action, moves, *, in_pauses=False):
        """Call `action` while `moves` are made. When they run out, the plug is pulled.

        With `in_pauses`, a move is also wanted in the wait at the end of a call.
        """
        moves = iter(moves)

        def idle():
            if self.runner.match:
                self.match, self.game = self.runner.match, self.runner.match.game
            if self.prompt and (in_pauses or not self.lingering):
                next(moves, post(Closed(), 0))(self)

        self.inbox.idle = idle
        return action()

    def play(self, game, names, moves, *, rules=None, seed=1, outcomes=None, in_pauses=False):
        spec = self.runner.games[game]
        setup = spec.setup(seat_players(names), rules or {})
        action = partial(self.runner.play, spec, setup, seed, outcomes=outcomes, saved=self.saved)
        return self._to_the_end(action, moves, in_pauses)

    def resume(self, save, moves, *, in_pauses=False):
        return self._to_the_end(partial(self.runner.resume, save), moves, in_pauses)

    def _to_the_end(self, action, moves, in_pauses):
        played = self.run(lambda: self.runner.driver.run(action()), moves, in_pauses=in_pauses)
        if not isinstance(played, Stop):
            self.match, self.game = played.match, played.match.game
        return self.game
