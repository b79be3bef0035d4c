"""An evening: the menu, and the games that it leads to, one after another."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from narrator.core.errors import UserError
from narrator.core.game import Game, GameSpec, Setup
from narrator.core.house_rules import RuleValue, read_rules
from narrator.core.lines import Line
from narrator.core.seats import Player
from narrator.games import menu, timer
from narrator.games.menu import commands as c
from narrator.games.menu.machine import Menu, Offer
from narrator.games.menu.rules import HouseRules
from narrator.games.menu.seating import Seating
from narrator.games.timer.machine import Countdown
from narrator.language.names import check_names
from narrator.language.pack import pack_names
from narrator.session import saves
from narrator.session.apply_settings import Adjuster, Equipment
from narrator.session.roster import Roster
from narrator.session.runner import Host
from narrator.session.saves import Save

_DECLINED = "declined"  # in the menu's memory: a save that is not to be brought up again


class Evening:
    """Every method may raise `QuitRequested`. `shut_down` says whether it worked."""

    def __init__(
        self,
        host: Host,
        equipment: Equipment,
        *,
        seed: int | None = None,
        shut_down: Callable[[], bool] | None = None,
    ) -> None:
        self.host = host
        self.settings = host.settings
        self.roster = Roster(host.settings)
        self._equipment = equipment
        self._seed = seed
        self._shut_down = shut_down
        self._warned: set[Line] = set()

    def run(self) -> None:
        """The menu, until the table says good night."""
        self.host.say(Line("evening.hello"))
        errand = self._ask_menu(first=True)
        while not isinstance(errand, c.GoodNight | c.ShutDown):
            try:
                self._carry_out(errand)
            except UserError as error:
                self.host.say(Line("evening.cannot", why=str(error)))
            errand = self._ask_menu(first=False)
        self._close(power_off=isinstance(errand, c.ShutDown))

    def play(
        self,
        spec: GameSpec,
        players: tuple[Player, ...] = (),
        rules: Mapping[str, object] | None = None,
    ) -> None:
        """One game and its rematches. With no `players`, it asks. `rules` outrank saved ones."""
        if not players and not self.roster.players:
            players = self.host.gather(spec)
        if players:
            self.roster.seat(players)
            self._check_names()
        elif not self._ask_players(spec):
            return
        saved = self._saved_rules(spec)
        setup = Setup(self.roster.players, read_rules(spec.house_rules, {**saved, **(rules or {})}))
        if in_force := {name: value for name, value in saved.items() if setup.rules[name] == value}:
            self.host.say(Line("evening.house-rules"), *HouseRules(spec, in_force).status())
        self._rematches(spec, setup, self._new_game(spec, setup))

    def resume(self, save: Save) -> None:
        header, table = saves.read(save).header, self.host.table_name
        try:
            game = self.host.resume(save)
            spec = self.host.games[header.game]
            rules = read_rules(spec.house_rules, _still_valid(spec, header.setup.rules))
            self._rematches(spec, replace(header.setup, rules=rules), game)
        finally:
            self.host.use_table(table)

    def _new_game(self, spec: GameSpec, setup: Setup) -> Game:
        memory = self.settings.current.memory.get(spec.id, {})
        seed = self._seed
        if seed is not None:
            self._seed = seed + 1  # or a rematch would have the same secrets
        return self.host.play(spec, replace(setup, memory=memory), seed)

    def _rematches(self, spec: GameSpec, setup: Setup, game: Game) -> None:
        setup = replace(setup, players=game.players)  # a resumed game's, or those on phones
        self.roster.seat(game.players)
        while True:
            self.roster.record(game)
            if game.winners and self.roster.standings.games > 1:
                self.host.say(*self.roster.standings_lines())
            if not self.host.confirm(Line("rematch.offer")):
                return
            game = self._new_game(spec, setup)

    def _ask_menu(self, *, first: bool) -> c.Errand:
        save, standings = saves.last_unfinished(), self.roster.standings
        name = save.path.name if save and save.game in self.host.games else ""
        declined = self.settings.current.memory.get("menu", {}).get(_DECLINED)
        page = Menu(
            Offer(
                tuple(self.host.games.values()),
                self.roster.players,
                unfinished=save.game if save and name else "",
                ask_to_resume=first and name != declined,
                played=standings.games,
                wins=standings.wins,
                table=self.host.table_name,
                tables=tuple(self.host.tables),
                voices=tuple(pack_names()),
                speakers=self._equipment.speakers(),
                microphones=self._equipment.microphones(),
                can_shut_down=self._shut_down is not None,
            )
        )
        try:
            self.host.run(page, menu.SENTENCES)
        finally:
            if page.data.declined:
                self.settings.remember("menu", _DECLINED, name)
        assert page.data.errand is not None
        return page.data.errand

    def _carry_out(self, errand: c.Errand) -> None:
        match errand:
            case c.Play(game):
                self.play(self.host.games[game])
            case c.Resume() if save := saves.last_unfinished():
                self.resume(save)
            case c.OpenTimer(minutes, seconds, face):
                countdown = Countdown(60 * minutes + seconds, shown=face == "shown")
                self.host.run(countdown, timer.SENTENCES, "timer")
            case c.SayAddress():
                self.host.say_address()
            case c.OpenPlayers():
                self._ask_players(None)
            case c.OpenRules(game):
                self._ask_rules(self.host.games[game])
            case c.ClearStandings():
                self.roster.clear_standings()
                self.host.say(Line("evening.cleared"))
            case _:
                self.host.say(Adjuster(self.host, self._equipment).adjust(errand))

    def _ask_players(self, spec: GameSpec | None) -> bool:
        seating = Seating(self.roster.players, spec, hosted=self.host.table_name == "host")
        try:
            self.host.run(seating, menu.SENTENCES)
        finally:  # names are too much trouble to lose to a silence or a quit
            self.roster.seat(seating.players, seating.relabelled)
        if seating.ready:
            self._check_names()
        return seating.ready

    def _check_names(self) -> None:
        """Says, once an evening, which names will be hard to hear."""
        stage = self.host.stage
        if stage.ears and stage.can_hear:
            players, warnings = check_names(self.roster.players, stage.ears.knows)
            self.roster.seat(players)
            self.host.say(*(line for line in warnings if line not in self._warned))
            self._warned.update(warnings)

    def _ask_rules(self, spec: GameSpec) -> None:
        page = HouseRules(spec, self._saved_rules(spec), self.roster.players)
        try:
            self.host.run(page, menu.SENTENCES)
        finally:
            self.settings.update(rules={**self.settings.current.rules, spec.id: page.data.changed})

    def _saved_rules(self, spec: GameSpec) -> dict[str, RuleValue]:
        everything = self.settings.current.rules
        saved = everything.get(spec.id, {})
        valid = _still_valid(spec, saved)
        if len(valid) < len(saved):
            self.settings.update(rules={**everything, spec.id: valid})
            self.host.say(Line("evening.rules-dropped"))
        return valid

    def _close(self, *, power_off: bool) -> None:
        final = self.roster.standings_lines() if self.roster.standings.wins else []
        self.roster.clear_standings()
        self.host.say(*final, Line("evening.goodbye"))
        if power_off and self._shut_down:
            self.host.say(Line("evening.shutting-down"))
            if not self._shut_down():
                self.host.say(Line("evening.cannot-shut-down"))


def _still_valid(spec: GameSpec, rules: Mapping[str, RuleValue]) -> dict[str, RuleValue]:
    """Saved rules may come from another version of the game, or have been edited by hand."""
    valid = {}
    for rule in spec.house_rules:
        with suppress(KeyError, UserError):
            valid[rule.name] = rule.read(rules[rule.name])
    return valid
