"""Opening the devices, and closing them whatever happens."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from narrator.cli.meaning import prepare_meaning
from narrator.cli.own_roles import load_roles
from narrator.cli.sound_devices import LiveEquipment, power_switch
from narrator.cli.wake_word import usable_wake_word
from narrator.cli.watchdog import heartbeat
from narrator.conversation.devices import Devices
from narrator.conversation.display import Display
from narrator.core.errors import UserError
from narrator.core.events import Closed, Fault, Part, Post
from narrator.core.lines import Line
from narrator.core.phones import Phones
from narrator.core.roles import OwnRoles
from narrator.core.speech import WAKE_WORD
from narrator.devices.keys.open import has_terminal, open_keys
from narrator.devices.screen.awake import keep_awake
from narrator.devices.screen.terminal import TerminalScreen, can_hide_secrets
from narrator.devices.screen.transcript import TranscriptScreen
from narrator.devices.speaking.silent import SilentSpeaker
from narrator.games.registry import games_with
from narrator.language.wording.pack import Pack, load_pack
from narrator.language.wording.wording import Wording
from narrator.session.evening import Evening
from narrator.session.inbox import LiveInbox
from narrator.session.runner import Runner
from narrator.session.saves.folder import unfinished
from narrator.storage.folders import settings_folder
from narrator.storage.settings import Settings, SettingsStore
from narrator.storage.stories import keep_stories, recall_stories
from narrator.storage.timers import TimerFile


@dataclass(frozen=True)
class Options:
    text: bool = False
    no_screen: bool = False
    voice: str | None = None
    model: Path | None = None
    seed: int | None = None
    table: str | None = None
    bind: str | None = None
    port: int | None = None
    wake_word: str | None = None
    roles: Path | None = None


@contextmanager
def open_evening(options: Options) -> Iterator[Evening]:
    """An evening on the real devices. Ctrl-C ends it as the end of input does."""
    inbox = LiveInbox()
    settings = SettingsStore(inbox.post)
    pack = _pack(options, settings.current, inbox.post)
    games = games_with(_own_roles(options, inbox.post))
    with ExitStack() as stack:
        if options.seed is None:
            wording = Wording(pack, *recall_stories())
            stack.callback(lambda: keep_stories(wording.salt, wording.dealt))
        else:
            wording = Wording(pack, options.seed)
        wording.wake_word = _wake_word(options, settings.current, inbox.post)
        piped = options.text and not has_terminal()
        display = Display(wording, [], None)
        devices = Devices(inbox, SilentSpeaker(inbox.post), None, wording, display, brisk=piped)
        devices.typed = options.text
        equipment = LiveEquipment(
            devices, settings, inbox.post, model=options.model, text=options.text
        )
        stack.callback(equipment.close)
        equipment.open_sound()  # before the screen, which would hide a download's progress
        prepare_meaning(ahead=not options.text)
        devices.display = _display(stack, options, wording)
        keys = open_keys(inbox.post, text=options.text)
        stack.callback(keys.close)
        devices.lights = keys.lights
        for stop in ("SIGINT", "SIGTERM", "SIGHUP"):
            if number := getattr(signal, stop, None):
                previous = signal.signal(number, lambda *_: inbox.post(Closed()))
                stack.callback(signal.signal, number, previous)
        inbox.heartbeat = heartbeat()
        runner = Runner(devices, settings, games, inbox.post, TimerFile(inbox.post))
        runner.tables.offer_phones(partial(_serve_phones, options, inbox.post))
        stack.callback(runner.tables.close_phones)
        if options.table:
            runner.tables.use(options.table)
        else:
            with suppress(UserError):  # a busy port must not leave a box with no screen dumb
                runner.tables.use(settings.current.table)
        yield Evening(runner, equipment, seed=options.seed, shut_down=power_switch())
    if runner.lost_moves:
        print("The disk did not take this game, so its last moves are lost.", file=sys.stderr)
    elif has_terminal() and unfinished():
        print("Your game is saved. `narrator resume` goes on with it.", file=sys.stderr)


def _serve_phones(options: Options, post: Post, resuming: bool) -> Phones:
    from narrator.devices.web.room import Room
    from narrator.devices.web.server import PhoneServer

    room = Room(settings_folder() / "room.json", post, resuming=resuming)
    return PhoneServer(room, post, options.bind, options.port)


def _pack(options: Options, settings: Settings, post: Post) -> Pack:
    try:
        return load_pack(options.voice or settings.voice)
    except UserError as error:
        if options.voice:
            raise
        # A remembered pack that has since broken must not leave a box with no screen dumb.
        post(Fault(Part.VOICE, Line("fault.pack"), str(error)))
        return load_pack()


def _own_roles(options: Options, post: Post) -> OwnRoles:
    try:
        return load_roles(options.roles)
    except UserError as error:
        if options.roles:
            raise
        post(Fault(Part.DISK, Line("fault.roles"), str(error)))
        return ()


def _wake_word(options: Options, settings: Settings, post: Post) -> str:
    given = settings.wake_word if options.wake_word is None else options.wake_word
    try:
        return usable_wake_word(given, options.model, spoken=not options.text)
    except UserError as error:
        if options.wake_word is not None:
            raise
        post(Fault(Part.DISK, Line("fault.wake-word"), str(error)))
        return WAKE_WORD


def _display(stack: ExitStack, options: Options, wording: Wording) -> Display:
    if has_terminal():
        stack.enter_context(keep_awake())
    if options.no_screen or not (has_terminal() and can_hide_secrets()):
        return Display(wording, [TranscriptScreen(sys.stdout)], None)
    screen = TerminalScreen()
    stack.callback(screen.close)
    return Display(wording, [screen], screen)
