"""The real loop on a virtual clock, driven as people would: by keys and by speech.

def players(night):
    yield keys("4\\n")          # once a question has been asked and is waiting
    yield say("narrator pause")
    yield wait(30)

night = VirtualNight(screen=True)
night.play("ded", names, players(night))
"""

from contextlib import suppress

from narrator.conversation.asides import QuitRequested
from narrator.conversation.display import Display
from narrator.conversation.stage import Stage
from narrator.core.events import Closed, Heard, Pressed
from narrator.core.game import Setup
from narrator.core.house_rules import read_rules
from narrator.core.names import seat_players
from narrator.core.questions import Key
from narrator.games.registry import GAMES
from narrator.language.pack import load_pack
from narrator.language.sentences import understand
from narrator.language.wording import Wording
from narrator.session.runner import Host
from narrator.session.virtual import VirtualInbox, VirtualSpeaker
from narrator.storage.settings import SettingsStore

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


def wait(seconds):
    return lambda night: night.inbox.post(_Utterance(""), seconds)


def post(event, after=THINKING_SECONDS):
    return lambda night: night.inbox.post(event, after)


class _Utterance:
    def __init__(self, text):
        self.text = text


class _ListeningInbox(VirtualInbox):
    """Also the ears."""

    grammar, serial = None, 0

    def expect(self, grammar, serial):
        self.grammar, self.serial = grammar, serial

    def knows(self, spelling):
        return True

    def next(self, deadline):
        while isinstance(event := super().next(deadline), _Utterance):
            if understood := self.grammar and understand(self.grammar, event.text):
                return Heard(understood, self.serial)
        return event


class VirtualNight:
    """`heard` is all sound, `views` the shared screen and `whispers` the private one, timed."""

    def __init__(self, *, screen=False, ears=True, table="keypad", voice=None, salt=0, saved=True):
        self.inbox = _ListeningInbox()
        self.speaker = VirtualSpeaker(self.inbox)
        self.heard = self.speaker.heard
        self.views, self.whispers = [], []
        self.game = self.match = None
        self.saved = saved
        wording = Wording(load_pack(voice), salt)
        display = Display(wording, [self], self if screen else None)
        self.stage = Stage(self.inbox, self.speaker, self.inbox if ears else None, wording, display)
        settings = SettingsStore(self.inbox.post, on_disk=saved)
        self.host = Host(self.stage, settings, GAMES, self.inbox.post)
        self.host.use_table(table)

    def show(self, view):
        self.views.append((self.inbox.now(), view))

    def whisper(self, text):
        self.whispers.append((self.inbox.now(), text))

    @property
    def prompt(self):
        """What is waiting for an answer."""
        return self.host.dialogue.open_prompt

    @property
    def texts(self):
        return [entry.text for entry in self.heard]

    @property
    def view(self):
        return self.stage.display.view

    def run(self, action, moves, *, in_pauses=False):
        """Call `action` while `moves` are made. When they run out, the plug is pulled.

        With `in_pauses`, a move is also wanted in the wait at the end of a call.
        """
        moves = iter(moves)

        def idle():
            if self.host.match:
                self.match, self.game = self.host.match, self.host.match.game
            if self.prompt and (self.prompt.moves or in_pauses):
                next(moves, post(Closed(), 0))(self)

        self.inbox.idle = idle
        with suppress(QuitRequested):
            return action()

    def play(self, game, names, moves, *, rules=None, seed=1, history=None, in_pauses=False):
        spec = GAMES[game]
        setup = Setup(seat_players(names), read_rules(spec.house_rules, rules or {}))
        action = lambda: self.host.play(spec, setup, seed, history=history, saved=self.saved)  # noqa: E731
        self.game = self.run(action, moves, in_pauses=in_pauses) or self.game
        return self.game

    def resume(self, save, moves, *, in_pauses=False):
        action = lambda: self.host.resume(save)  # noqa: E731
        self.game = self.run(action, moves, in_pauses=in_pauses) or self.game
        return self.game
