"""An evening: the menu, and the games that it leads to, one after another."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from narrator.conversation.frames.ask import confirm
from narrator.conversation.frames.frame import Steps, Stop
from narrator.conversation.frames.narrate import Mention, Narrate
from narrator.conversation.frames.routine import Routine
from narrator.core.errors import UserError
from narrator.core.game import GameSpec
from narrator.core.house_rules import RuleValue
from narrator.core.lines import Line
from narrator.core.seats import Player, in_seats
from narrator.games import menu
from narrator.games.menu import commands as c
from narrator.games.menu.machine import MainMenu, MenuChoices
from narrator.games.menu.rules import HouseRules
from narrator.games.menu.seating import Seating
from narrator.games.menu.standings import standings_lines
from narrator.language.wording.pack import pack_names
from narrator.session.apply_settings import Adjuster, Equipment
from narrator.session.lobby.changes import Changes
from narrator.session.lobby.rules_form import RulesForm
from narrator.session.runner import Runner
from narrator.session.saved_rules import RuleStore
from narrator.session.saves import folder
from narrator.session.saves.folder import Save
from narrator.session.saves.listing import menu_entries
from narrator.session.series import Series

_DECLINED = "declined"  # in the menu's memory: a save that is not to be brought up again


class Evening:
    """The three ways into the narrator. Each returns None, or the stop that cut it short.

    `shut_down` says whether it worked.
    """

    def __init__(
        self,
        runner: Runner,
        equipment: Equipment,
        *,
        seed: int | None = None,
        shut_down: Callable[[], bool] | None = None,
    ) -> None:
        self._runner = runner
        self._settings = runner.settings
        self._tables = runner.tables
        self._roster = runner.roster
        self._rules = RuleStore(runner.settings)
        self._changes = Changes(runner.roster, runner.settings)
        self._series = Series(runner, seed, self._changes)
        self._equipment = equipment
        self._shut_down = shut_down
        self._timing = False  # the last errand set a timer

    def run(self) -> Stop | None:
        """The menu, until the table says good night."""
        return self._host(self._errands(first=True))

    def play(
        self, spec: GameSpec, players: tuple[Player, ...], rules: Mapping[str, object]
    ) -> Stop | None:
        """A game that was asked for with no menu. `rules` outrank saved ones."""
        return self._host(self._without_menu(self._play_named(spec, players, rules)))

    def resume(self, save: Save) -> Stop | None:
        """A saved game that was asked for with no menu."""
        return self._host(self._without_menu(self._series.resume(save)))

    def _host(self, steps: Steps[None]) -> Stop | None:
        self._roster.seat(self._roster.players)  # the file may have names that were typed into it
        self._runner.devices.display.update(standings=self._roster.table())
        stop = self._runner.driver.run(steps)
        if stop is Stop.LEAVE:
            self._runner.driver.run(iter(Mention(Line("aside.goodbye"))))
        return stop

    def _errands(self, *, first: bool) -> Steps[None]:
        errand = yield from self._ask_menu(first=first)
        while not isinstance(errand, c.GoodNight | c.ShutDown):
            if (yield from Routine(self._try(errand), until=[Stop.LEAVE])):
                yield from Mention(Line("evening.left"))
            errand = yield from self._ask_menu(first=False)
        yield from self._close(power_off=isinstance(errand, c.ShutDown))

    def _try(self, errand: c.Errand) -> Steps[None]:
        try:
            yield from self._carry_out(errand)
        except UserError as error:
            yield from Mention(Line("evening.cannot", why=str(error)))

    def _without_menu(self, game: Steps[None]) -> Steps[None]:
        """The menu follows on phones, whose owners have no command line, or for a timer's sake."""
        left = yield from Routine(game, until=[Stop.LEAVE])
        timers = tuple(timer.title for timer in self._runner.conversation.timers.table)
        if self._tables.has_phones:
            if left:
                yield from Mention(Line("evening.left"))
            yield from self._errands(first=False)
        elif left:
            yield from Mention(*([Line("evening.timers-kept", timers=timers)] if timers else []))
            yield left
        elif timers:
            yield from Mention(Line("evening.staying", timers=timers))
            self._timing = True
            yield from self._errands(first=False)

    def _play_named(
        self, spec: GameSpec, players: tuple[Player, ...], rules: Mapping[str, object]
    ) -> Steps[None]:
        if waiting := [save for save in folder.unfinished() if save.game in self._runner.games]:
            title = Line(f"{waiting[0].game}.title")
            yield from Mention(Line("evening.unfinished", game=title, id=waiting[0].id))
        if players:
            self._roster.seat_listed(players)
        if players or (yield from self._gather(spec)):
            yield from self._play(spec, rules)

    def _play_chosen(self, spec: GameSpec) -> Steps[None]:
        if (yield from self._settle_players(spec)):
            yield from self._play(spec, {})

    def _play(self, spec: GameSpec, rules: Mapping[str, object]) -> Steps[None]:
        saved = yield from self._saved_rules(spec)
        setup = spec.setup(self._roster.playing, {**saved, **rules})
        if in_force := {name: value for name, value in saved.items() if setup.rules[name] == value}:
            yield from Mention(Line("evening.house-rules"), *HouseRules(spec, in_force).status())
        yield from self._series.play(spec, setup)

    @contextmanager
    def _same_table_after(self) -> Iterator[None]:
        """An earlier game goes on at its own table."""
        table = self._tables.name
        try:
            yield
        finally:
            self._tables.use(table)

    def _ask_menu(self, *, first: bool) -> Steps[c.Errand]:
        runner, standings = self._runner, self._roster.standings
        saves = [save for save in folder.unfinished() if save.game in runner.games]
        newest = saves[0].path.name if saves else ""
        declined = self._settings.current.memory.get("menu", {}).get(_DECLINED)
        page = MainMenu(
            MenuChoices(
                tuple(runner.games.values()),
                self._roster.players,
                unfinished=menu_entries(saves, runner.games),
                ask_to_resume=first and newest != declined,
                dozing=self._timing,
                played=standings.games,
                wins=self._roster.wins(),
                table=self._tables.name,
                tables=self._tables.names,
                voices=tuple(pack_names()),
                speakers=self._equipment.speakers(),
                microphones=self._equipment.microphones(),
                can_shut_down=self._shut_down is not None,
            )
        )
        runner.devices.display.update(standings=self._roster.table())
        self._timing = False
        try:
            if (yield from Routine(self._main_menu(page, first=first), until=[Stop.UNDO])):
                return c.TakeBack()
        finally:
            if page.data.declined:
                self._settings.remember("menu", _DECLINED, newest)
        assert page.data.errand is not None
        return page.data.errand

    def _main_menu(self, page: MainMenu, *, first: bool) -> Steps[None]:
        runner = self._runner
        form = RulesForm(runner.devices.wording.shown, runner.games.values(), self._rules)
        with self._tables.lobby(form, self._changes):
            if first:
                yield from Mention(Line("evening.hello"))
                runner.conversation.start_narrating(*self._tables.address())
            yield from runner.run(page, menu.SENTENCES, undoable=self._changes)

    def _carry_out(self, errand: c.Errand) -> Steps[None]:
        match errand:
            case c.PlayGame(game):
                yield from self._play_chosen(self._runner.games[game])
            case c.ResumeGame(save):
                with self._same_table_after():
                    yield from self._series.resume(folder.find(save))
            case c.Discard(save):
                folder.discard(folder.find(save))
                yield from Mention(Line("evening.discarded"))
            case c.TakeBack():
                yield from self._take_back()
            case c.OpenTimer():
                self._timing = yield from self._runner.driver.asides.ask_for_timer()
            case c.SayAddress():
                yield from Narrate(*self._tables.address())
            case c.OpenPlayers():
                with self._changes.noting(Line("undone.players")):
                    yield from self._ask_players(None)
            case c.OpenRules(game):
                with self._changes.noting(Line("undone.rules")):
                    yield from self._ask_rules(self._runner.games[game])
            case c.ClearStandings():
                self._roster.clear_standings()
                yield from Mention(Line("evening.cleared"))
            case _:
                yield from self._adjust(errand)

    def _take_back(self) -> Steps[None]:
        if what := self._changes.undo():
            yield from Mention(Line("undo.done"), what)
            return
        with self._same_table_after():
            yield from self._series.take_back()

    def _adjust(self, errand: c.Errand) -> Steps[None]:
        yield from Mention((yield from Adjuster(self._runner, self._equipment).adjust(errand)))
        if isinstance(errand, c.UseTable):
            self._runner.conversation.start_narrating(*self._tables.address())

    def _settle_players(self, spec: GameSpec) -> Steps[bool]:
        """Whether the game can begin. On phones, the lobby has already shown who is playing."""
        roster = self._roster
        if not self._tables.has_phones:
            return (yield from self._ask_players(spec) if roster.players else self._gather(spec))
        unseen = self._tables.without_phones() if roster.is_from_another_evening else ()
        if unseen and not (yield from confirm(Line("evening.same-players", who=unseen))):
            roster.seat(in_seats(player for player in roster.players if player not in unseen))
        roster.note_present()
        spec.check_count(len(roster.playing))
        return True

    def _gather(self, spec: GameSpec) -> Steps[bool]:
        """The players of a game, from their phones at that table, and otherwise by asking."""
        if players := (yield from self._tables.gather(spec)):
            self._roster.seat(players, sitting_out=())
        return bool(players) or (yield from self._ask_players(spec))

    def _ask_players(self, spec: GameSpec | None) -> Steps[bool]:
        roster, hosted = self._roster, self._tables.name == "host"
        seating = Seating(roster.players, spec, hosted=hosted, sitting_out=roster.sitting_out)
        try:
            yield from self._runner.run(seating, menu.SENTENCES)
        finally:  # names are too much trouble to lose to a silence or a quit
            roster.seat(seating.players, seating.sitting_out)
        self._runner.conversation.inputs.speech.check_names(self._roster.players)
        return seating.ready

    def _ask_rules(self, spec: GameSpec) -> Steps[None]:
        memory = self._settings.current.memory.get(spec.id, {})
        page = HouseRules(spec, (yield from self._saved_rules(spec)), self._roster.players, memory)
        try:
            yield from self._runner.run(page, menu.SENTENCES)
        finally:
            self._rules.keep(spec, page.data.changed)

    def _saved_rules(self, spec: GameSpec) -> Steps[dict[str, RuleValue]]:
        valid = self._rules.of(spec)
        if len(valid) < len(self._settings.current.rules.get(spec.id, {})):
            self._rules.keep(spec, valid)
            yield from Mention(Line("evening.rules-dropped"))
        return valid

    def _close(self, *, power_off: bool) -> Steps[None]:
        games, wins = self._roster.standings.games, self._roster.wins()
        final = standings_lines(games, wins) if wins else []
        self._roster.end_evening()
        self._runner.conversation.timers.drop_table_timers()
        yield from Mention(*final, Line("evening.goodbye"))
        if power_off and self._shut_down:
            yield from Mention(Line("evening.shutting-down"))
            if not self._shut_down():
                yield from Mention(Line("evening.cannot-shut-down"))
