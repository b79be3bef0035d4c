"""Running games and menu pages, one after another, on one set of devices."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from narrator.conversation.conversation import Conversation
from narrator.conversation.devices import Devices
from narrator.conversation.driver import Driver
from narrator.conversation.frames.ask import confirm
from narrator.conversation.frames.frame import Steps, Stop
from narrator.conversation.frames.narrate import Narrate
from narrator.conversation.volume import Volume
from narrator.core.chance import Chance
from narrator.core.cues import Remember
from narrator.core.errors import UserError
from narrator.core.events import Fault, Part, Post
from narrator.core.game import Game, GameSpec, Setup
from narrator.core.lines import Line
from narrator.session.attendance import Attendance
from narrator.session.loop import Loop
from narrator.session.match import Match
from narrator.session.prerender import render_ahead
from narrator.session.roster import Roster
from narrator.session.saves import folder
from narrator.session.saves.folder import Save
from narrator.session.saves.journal import Header, Journal
from narrator.session.saves.reading import Unrecoverable
from narrator.session.saves.reopening import Reopened, reopen
from narrator.session.subjects import MatchSubject, NoSubject, Undoable
from narrator.session.table_choice import TableChoice
from narrator.storage.all_time import AllTime
from narrator.storage.settings import SettingsStore
from narrator.storage.timers import TimerFile
from narrator.tables.keypad import KeypadTable
from narrator.tables.performer import Performer
from narrator.tables.table import Table


@dataclass(frozen=True)
class Played:
    """A game that has been played to its end."""

    spec: GameSpec
    header: Header
    match: Match
    save: Save | None

    def claimed(self) -> AbstractContextManager[object]:
        return folder.claimed(self.save) if self.save else nullcontext()


class Runner:
    """The routines that play one game or menu page, and the driver that runs them."""

    def __init__(
        self,
        devices: Devices,
        settings: SettingsStore,
        games: Mapping[str, GameSpec],
        post: Post,
        timers: TimerFile | None = None,
    ) -> None:
        self.devices = devices
        self.settings = settings
        self.games = games
        self.conversation = Conversation(devices, NoSubject(None), timers)
        self.driver = Driver(self.conversation, Volume(devices, settings))
        self.roster = Roster(settings, AllTime(post, on_disk=settings.on_disk))
        self.tables = TableChoice(self.conversation, settings, self.roster, games.values())
        self.post = post
        self._match: Match | None = None
        self._lost_moves = False
        devices.speaker.set_volume(settings.current.volume)

    @property
    def match(self) -> Match | None:
        """The one being played."""
        return self._match

    @property
    def lost_moves(self) -> bool:
        """Whether the last game was left with moves that the disk would not take."""
        return self._lost_moves

    def run(
        self, page: Game, sentences: Path, name: str = "menu", undoable: Undoable | None = None
    ) -> Steps[None]:
        """A machine that is not saved, such as the menu. An undo is for `undoable`."""
        match = Match.new(lambda _: page)
        table = KeypadTable(self.conversation, self.settings)
        subject = MatchSubject(name, sentences, match, undoable)
        with self._loop(subject, table, Chance()) as loop:
            yield from loop.run()

    def play(
        self,
        spec: GameSpec,
        setup: Setup,
        seed: int | None = None,
        *,
        outcomes: Mapping[str, int] | None = None,
        saved: bool = True,
    ) -> Steps[Played]:
        """A new game, to its end."""
        spec.check_count(len(setup.players))
        players = yield from self.tables.gather(spec, self.roster.identified(setup.players))
        setup = self.tables.fitted(replace(setup, players=players))
        match = Match.new(partial(spec.start, setup), seed, outcomes)
        save = folder.new_save(spec.id) if saved else None
        header = Header(spec.id, setup, self.tables.name, seed, save.path.stem if save else spec.id)
        played = Played(spec, header, match, save)
        self.tables.seat(match.game, header.id, new=True)
        with played.claimed():
            if played.save:
                match.save_to(self._journal(played.save, 0), header)
            with self._game_loop(played) as loop:
                yield from loop.run()
        return played

    def resume(self, save: Save) -> Steps[Played]:
        with ExitStack() as claims:
            claims.enter_context(folder.claimed(save))
            reopened = self._reopen(save)
            match, header = reopened.match, reopened.header
            self.tables.use(header.table, resuming=True)
            self.tables.seat(match.game, header.id)
            if not self.roster.players:
                self.roster.seat(match.game.next_players)
            if not self.tables.has_phones:
                yield from Narrate(*self.tables.address())
            if not reopened.contents.whole:
                save = yield from self._offer_recovery(save, reopened)
                claims.enter_context(folder.claimed(save))
            elif reopened.contents.migrated:
                folder.keep_original(save)
            if reopened.appendable:
                match.save_to(self._journal(save, reopened.contents.length))
            else:
                match.save_to(self._journal(save, 0), header)
            played = Played(reopened.spec, header, match, save)
            with self._game_loop(played) as loop:
                yield from loop.run(loop.pick_up())
        return played

    def take_back(self, played: Played) -> Steps[Played]:
        """Undo the move that ended a game, and play on."""
        self.tables.use(played.header.table, resuming=True)
        self.tables.seat(played.match.game, played.header.id)
        with played.claimed():
            if played.save:
                folder.unfinish(played.save)
            with self._game_loop(played) as loop:
                yield from loop.run(loop.undo())
        return played

    def _reopen(self, save: Save) -> Reopened:
        try:
            return reopen(save, self.games)
        except Unrecoverable:
            kept = folder.set_aside(save)
            raise UserError(
                f"The saved game is damaged beyond recovery. It is now {kept}."
            ) from None

    def _offer_recovery(self, save: Save, reopened: Reopened) -> Steps[Save]:
        """The file itself is never changed: what can be recovered goes on in a new one."""
        key = "save.newer" if reopened.contents.newer else "save.damaged"
        line = Line(key, file=save.path.name, steps=len(reopened.match.history.steps))
        if not (yield from confirm(line)):
            yield Stop.LEAVE
        folder.set_aside(save)
        return folder.new_save(save.game)

    @contextmanager
    def _game_loop(self, played: Played) -> Iterator[Loop]:
        spec, match, own_roles = played.spec, played.match, played.header.setup.own_roles
        self.devices.wording.new_game()
        self.conversation.inputs.speech.check_names(match.game.players, own_roles)
        table = self.tables.new_table()
        subject = MatchSubject(spec.id, spec.sentences, match, match, spec.role_cards(own_roles))
        attendance = Attendance(match, self.roster, self.tables)
        try:
            with self._loop(subject, table, Chance(played.header.seed), attendance) as loop:
                yield loop
        finally:
            self._lost_moves = match.unsaved and match.game.pending is not None
        if played.save:
            folder.finish(played.save)

    @contextmanager
    def _loop(
        self,
        subject: MatchSubject,
        table: Table,
        pacing: Chance,
        attendance: Attendance | None = None,
    ) -> Iterator[Loop]:
        conversation, devices, name = self.conversation, self.devices, subject.name
        title = devices.wording.shown(Line(f"{name}.title")) if name in self.games else ""
        devices.display.update(title=title)
        conversation.table.show(subject.match.game.board())
        render_ahead(devices.speaker, devices.wording, name, subject.match.game.players)
        performer = Performer(conversation, table, subject.match, pacing)
        self._match = subject.match
        known = self.settings.current.rehearsed
        devices.wording.learnt = set(known)
        try:
            with conversation.about(subject):
                remember = partial(self._remember, name)
                yield Loop(subject, conversation, performer, remember, attendance)
        finally:
            self._match = None
            forgotten = set(known) - set(self.settings.current.rehearsed)  # for a newcomer's sake
            self.settings.update(rehearsed=tuple(sorted(devices.wording.learnt - forgotten)))

    def _remember(self, game: str, cue: Remember) -> None:
        self.settings.remember(game, cue.name, cue.value)

    def _journal(self, save: Save, length: int) -> Journal:
        warning = Fault(Part.DISK, Line("save.unwritable"))
        return Journal(save.path, length, partial(self.post, warning))
