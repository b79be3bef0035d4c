"""An evening: the menu, and the games that it leads to, one after another."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

from narrator.conversation.asides import LeaveRequested, QuitRequested, UndoRequested
from narrator.core.errors import UserError
from narrator.core.game import GameSpec, Setup
from narrator.core.house_rules import RuleValue, read_rules
from narrator.core.lines import Line
from narrator.core.seats import Player
from narrator.games import menu
from narrator.games.menu import commands as c
from narrator.games.menu.machine import MainMenu, MenuChoices
from narrator.games.menu.rules import HouseRules
from narrator.games.menu.seating import Seating
from narrator.language.wording.pack import pack_names
from narrator.session.apply_settings import Adjuster, Equipment
from narrator.session.roster import Roster
from narrator.session.runner import Runner
from narrator.session.saved_rules import RuleStore
from narrator.session.saves import folder
from narrator.session.saves.folder import Save
from narrator.session.saves.listing import menu_entries
from narrator.session.series import Series
from narrator.tables.phones.rules_form import RulesForm

_DECLINED = "declined"  # in the menu's memory: a save that is not to be brought up again


class Evening:
    """Every method may raise `QuitRequested`. `shut_down` says whether it worked."""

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
        self._say = runner.conversation.say
        self._roster = Roster(runner.settings)
        self._rules = RuleStore(runner.settings)
        self._series = Series(runner, self._roster, seed)
        self._equipment = equipment
        self._shut_down = shut_down
        self._timing = False  # the last errand set a timer

    @contextmanager
    def until_quit(self) -> Iterator[None]:
        """A quit leaves the block, with a goodbye if anybody is there to hear it."""
        with suppress(QuitRequested):
            try:
                yield
            except LeaveRequested:
                self._say(Line("aside.goodbye"))

    def run(self) -> None:
        """The menu, until the table says good night."""
        self._errands(first=True)

    def _errands(self, *, first: bool) -> None:
        errand = self._ask_menu(first=first)
        while not isinstance(errand, c.GoodNight | c.ShutDown):
            try:
                self._carry_out(errand)
            except LeaveRequested:
                self._say(Line("evening.left"))
            except UserError as error:
                self._say(Line("evening.cannot", why=str(error)))
            errand = self._ask_menu(first=False)
        self._close(power_off=isinstance(errand, c.ShutDown))

    def play(
        self, spec: GameSpec, players: tuple[Player, ...], rules: Mapping[str, object]
    ) -> None:
        """A game that was asked for with no menu. `rules` outrank saved ones."""
        if waiting := [save for save in folder.unfinished() if save.game in self._runner.games]:
            title = Line(f"{waiting[0].game}.title")
            self._say(Line("evening.unfinished", game=title, id=waiting[0].id))
        with self._menu_after_on_phones():
            self._play(spec, players or self._tables.gather(spec), rules)

    def resume(self, save: Save) -> None:
        """A saved game that was asked for with no menu."""
        with self._menu_after_on_phones():
            self._series.resume(save)

    @contextmanager
    def _menu_after_on_phones(self) -> Iterator[None]:
        """People with phones have no command line to go back to."""
        try:
            yield
        except LeaveRequested:
            if not self._tables.has_phones:
                raise
            self._say(Line("evening.left"))
        if self._tables.has_phones:
            self._errands(first=False)

    def _play(
        self, spec: GameSpec, players: tuple[Player, ...], rules: Mapping[str, object]
    ) -> None:
        """With no `players`, it asks."""
        if players:
            self._roster.seat(players)
        elif not self._ask_players(spec):
            return
        saved = self._saved_rules(spec)
        setup = Setup(self._roster.players, read_rules(spec.house_rules, {**saved, **rules}))
        if in_force := {name: value for name, value in saved.items() if setup.rules[name] == value}:
            self._say(Line("evening.house-rules"), *HouseRules(spec, in_force).status())
        self._series.play(spec, setup)

    @contextmanager
    def _same_table_after(self) -> Iterator[None]:
        """An earlier game goes on at its own table."""
        table = self._tables.name
        try:
            yield
        finally:
            self._tables.use(table)

    def _ask_menu(self, *, first: bool) -> c.Errand:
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
                wins=standings.wins,
                table=self._tables.name,
                tables=self._tables.names,
                voices=tuple(pack_names()),
                speakers=self._equipment.speakers(),
                microphones=self._equipment.microphones(),
                can_shut_down=self._shut_down is not None,
            )
        )
        runner.devices.display.update(standings=self._roster.table())
        form = RulesForm(runner.devices.wording.shown, runner.games.values(), self._rules)
        self._timing = False
        try:
            with self._tables.lobby(self._roster, form):
                if first:
                    self._say(Line("evening.hello"))
                    self._tables.say_address(wait=False)
                runner.run(page, menu.SENTENCES, after=self._series.last)
        except UndoRequested:
            return c.TakeBack()
        finally:
            if page.data.declined:
                self._settings.remember("menu", _DECLINED, newest)
        assert page.data.errand is not None
        return page.data.errand

    def _carry_out(self, errand: c.Errand) -> None:
        match errand:
            case c.PlayGame(game):
                spec = self._runner.games[game]
                self._play(spec, self._players_on_phones(spec), {})
            case c.ResumeGame(save):
                with self._same_table_after():
                    self._series.resume(folder.find(save))
            case c.Discard(save):
                folder.discard(folder.find(save))
                self._say(Line("evening.discarded"))
            case c.TakeBack():
                with self._same_table_after():
                    self._series.take_back()
            case c.OpenTimer():
                self._timing = self._runner.conversation.ask_for_timer()
            case c.SayAddress():
                self._tables.say_address()
            case c.OpenPlayers():
                self._ask_players(None)
            case c.OpenRules(game):
                self._ask_rules(self._runner.games[game])
            case c.ClearStandings():
                self._roster.clear_standings()
                self._say(Line("evening.cleared"))
            case _:
                self._say(Adjuster(self._runner, self._equipment).adjust(errand))

    def _players_on_phones(self, spec: GameSpec) -> tuple[Player, ...]:
        """The lobby has already shown who they are. With none, the menu asks."""
        if self._tables.has_phones:
            spec.check_count(len(self._roster.players))
            return self._roster.players
        return () if self._roster.players else self._tables.gather(spec)

    def _ask_players(self, spec: GameSpec | None) -> bool:
        seating = Seating(self._roster.players, spec, hosted=self._tables.name == "host")
        try:
            self._runner.run(seating, menu.SENTENCES)
        finally:  # names are too much trouble to lose to a silence or a quit
            self._roster.seat(seating.players, seating.relabelled)
        self._runner.conversation.check_names(self._roster.players)
        return seating.ready

    def _ask_rules(self, spec: GameSpec) -> None:
        memory = self._settings.current.memory.get(spec.id, {})
        page = HouseRules(spec, self._saved_rules(spec), self._roster.players, memory)
        try:
            self._runner.run(page, menu.SENTENCES)
        finally:
            self._rules.keep(spec, page.data.changed)

    def _saved_rules(self, spec: GameSpec) -> dict[str, RuleValue]:
        valid = self._rules.of(spec)
        if len(valid) < len(self._settings.current.rules.get(spec.id, {})):
            self._rules.keep(spec, valid)
            self._say(Line("evening.rules-dropped"))
        return valid

    def _close(self, *, power_off: bool) -> None:
        final = self._roster.standings_lines() if self._roster.standings.wins else []
        self._roster.clear_standings()
        self._runner.conversation.drop_timers()
        self._say(*final, Line("evening.goodbye"))
        if power_off and self._shut_down:
            self._say(Line("evening.shutting-down"))
            if not self._shut_down():
                self._say(Line("evening.cannot-shut-down"))
