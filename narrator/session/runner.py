"""Running games, one after another, on one set of devices."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path

from narrator.conversation.asides import QuitRequested
from narrator.conversation.dialogue import Dialogue
from narrator.conversation.grammar import Phrasebook
from narrator.conversation.service import Service
from narrator.conversation.stage import Stage
from narrator.core.chance import Chance
from narrator.core.cues import Cue, Remember
from narrator.core.errors import UserError
from narrator.core.events import Fault, Part, Post
from narrator.core.game import Game, GameSpec, Setup
from narrator.core.lines import Line
from narrator.core.phones import Phones
from narrator.core.seats import Player
from narrator.session import saves
from narrator.session.journal import Header, History, Journal
from narrator.session.loop import Loop
from narrator.session.match import Match
from narrator.session.prerender import render_ahead
from narrator.session.reopening import reopen
from narrator.session.saves import Save
from narrator.storage.settings import VOLUME, SettingsStore
from narrator.tables.hosted import HostTable
from narrator.tables.keypad import KeypadTable
from narrator.tables.phones import PhonesTable
from narrator.tables.phones_lobby import Lobby, invite
from narrator.tables.phones_relay import Relay

TableMaker = Callable[[Dialogue, Chance], KeypadTable]


class Host:
    """Every method that talks raises `QuitRequested` when the table quits or input ends."""

    def __init__(
        self, stage: Stage, settings: SettingsStore, games: Mapping[str, GameSpec], post: Post
    ) -> None:
        self.stage = stage
        self.settings = settings
        self.games = games
        self.dialogue = Dialogue(stage)
        self.tables: dict[str, TableMaker] = {"keypad": KeypadTable, "host": HostTable}
        self.table_name = "keypad"
        self.match: Match | None = None  # the one being played
        self._post = post
        self._serve: Callable[[bool], Phones] | None = None
        self._relay: Relay | None = None
        self._idle()
        stage.speaker.set_volume(settings.current.volume)

    def offer_phones(self, serve: Callable[[bool], Phones]) -> None:
        """`serve` starts the server, and is told whether that is to resume a game."""
        self._serve = serve
        self.tables["phones"] = self._phones_table

    def use_table(self, name: str, *, resuming: bool = False) -> None:
        """The phones' server runs only while theirs is the table."""
        if name not in self.tables:
            raise UserError(f"There is no table {name!r}. There are: {', '.join(self.tables)}.")
        if name != "phones":
            self.close_phones()
        elif self._serve and not self._relay:
            self._relay = Relay(self._serve(resuming), self.dialogue)
        self.table_name = name

    def close_phones(self) -> None:
        relay, self._relay = self._relay, None
        if relay:
            relay.close()

    def say_address(self) -> None:
        if self._relay:
            self.dialogue.narrate([invite(self.dialogue, self._relay.phones.invitation)])

    def gather(self, spec: GameSpec, players: tuple[Player, ...] = ()) -> tuple[Player, ...]:
        """At the phones table, wait for these players to join; with none, take whoever does."""
        if self._relay:
            if not players or [p.label for p in players] != [p.label for p in self._relay.players]:
                players = Lobby(self.dialogue, self._relay, spec, players).fill()
            self._relay.seat(players)
        return players

    def say(self, *lines: Line) -> None:
        self.dialogue.say(*lines)

    def confirm(self, line: Line, *, patience: float | None = None) -> bool:
        return self.dialogue.confirm(line, patience=patience)

    def run(self, game: Game, sentences: Path, name: str = "menu") -> None:
        """A machine that is neither saved nor undone, such as the menu."""
        match = Match(lambda _: game)
        table = KeypadTable(self.dialogue, Chance())
        with self._sitting(match, table, name, sentences) as (loop, service):
            service.undo_obstacle = lambda: Line("undo.nothing")
            loop.run(lambda: match.last_cues)

    def play(
        self,
        spec: GameSpec,
        setup: Setup,
        seed: int | None = None,
        *,
        history: History | None = None,
        saved: bool = True,
    ) -> Game:
        """A new game, to its end. The table decides `hosted` and `can_deal`."""
        spec.check_count(len(setup.players))
        setup = replace(setup, players=self.gather(spec, setup.players))
        table = self.tables[self.table_name](self.dialogue, Chance(seed))
        setup = replace(setup, hosted=self.table_name == "host", can_deal=table.can_deal)
        match = Match(partial(spec.start, setup), seed, history)

        def opening() -> list[Cue]:
            self._rehearse(spec, setup, table)
            return match.last_cues

        header = Header(spec.id, setup, self.table_name, seed)
        saving = self._saving(match, header) if saved else nullcontext()
        with saving, self._sitting(match, table, spec.id, spec.sentences) as (loop, _):
            loop.run(opening)
        return match.game

    def resume(self, save: Save) -> Game:
        with saves.claimed(save):
            reopened = reopen(save, self.games)
            spec, match, contents = reopened.spec, reopened.match, reopened.contents
            header = contents.header
            self.use_table(header.table, resuming=True)
            if self._relay:
                self._relay.seat(match.game.players)
                self.say_address()
            if not reopened.whole:
                self._offer_recovery(save, match, newer=contents.newer)
                with self._saving(match, header):
                    self._pick_up(spec, match, header)
            else:
                match.write = Journal(save.path, contents.length, self._disk_failed).write
                self._pick_up(spec, match, header)
                saves.put_away(save)
        return match.game

    def _phones_table(self, dialogue: Dialogue, pacing: Chance) -> KeypadTable:
        assert self._relay is not None
        return PhonesTable(dialogue, pacing, self._relay)

    def _pick_up(self, spec: GameSpec, match: Match, header: Header) -> None:
        table = self.tables[header.table](self.dialogue, Chance(header.seed))
        with self._sitting(match, table, spec.id, spec.sentences) as (loop, service):
            loop.run(partial(loop.pick_up, service))

    def _offer_recovery(self, save: Save, match: Match, *, newer: bool) -> None:
        """The file itself is never changed: what can be recovered goes on in a new one."""
        steps = len(match.history.steps)
        key = "save.newer" if newer else "save.damaged"
        if not self.confirm(Line(key, file=save.path.name, steps=steps)):
            self.say(Line("aside.goodbye"))
            raise QuitRequested
        saves.set_aside(save)

    @contextmanager
    def _saving(self, match: Match, header: Header) -> Iterator[None]:
        save = saves.new_save(header.game)
        with saves.claimed(save):
            match.begin_journal(Journal(save.path, 0, self._disk_failed).write, header.record())
            yield
            saves.put_away(save)

    @contextmanager
    def _sitting(
        self, match: Match, table: KeypadTable, name: str, sentences: Path
    ) -> Iterator[tuple[Loop, Service]]:
        dialogue, wording = self.dialogue, self.stage.wording
        loop = Loop(match, table, partial(self._remember, name))
        service = Service(
            dialogue, name, lambda: match.game.status(), loop.undo_obstacle, self._change_volume
        )
        self.match = match
        dialogue.on_aside = service.handle
        dialogue.phrasebook = Phrasebook(sentences, wording.shown)
        dialogue.explained.clear()
        dialogue.recent.clear()
        if name in self.games:
            wording.new_game()
        title = Line(f"{name}.title")
        self.stage.display.update(title=wording.shown(title) if name in self.games else "")
        render_ahead(self.stage.speaker, wording, name, match.game.players)
        try:
            yield loop, service
        finally:
            self._idle()

    def _idle(self) -> None:
        self.match = None
        self.dialogue.phrasebook = Phrasebook(None, self.stage.wording.shown)
        self.dialogue.on_aside = Service(
            self.dialogue, "", list, lambda: Line("undo.nothing"), self._change_volume
        ).handle

    def _rehearse(self, spec: GameSpec, setup: Setup, table: KeypadTable) -> None:
        done = self.settings.current.rehearsed
        kinds = [kind for kind in spec.secrets(setup) if kind not in done]
        if kinds and table.masks_secrets:
            table.rehearse(kinds)
            self.stage.wording.new_game()  # the first real one is explained in full too
            self.settings.update(rehearsed=(*done, *kinds))

    def _remember(self, game: str, cue: Remember) -> None:
        self.settings.remember(game, cue.name, cue.value)

    def _change_volume(self, change: Callable[[int], int]) -> int:
        level = min(max(change(self.settings.current.volume), VOLUME.low), VOLUME.high)
        self.settings.update(volume=level)
        self.stage.speaker.set_volume(level)
        return level

    def _disk_failed(self) -> None:
        self._post(Fault(Part.DISK, Line("save.unwritable")))
