"""A game and its rematches, with the standings that they add to."""

from dataclasses import replace

from narrator.conversation.frames.ask import confirm
from narrator.conversation.frames.frame import Steps, Stop
from narrator.conversation.frames.narrate import Mention
from narrator.conversation.frames.routine import Routine
from narrator.core.chance import Chance
from narrator.core.errors import UserError
from narrator.core.game import GameSpec, Setup
from narrator.core.lines import Line
from narrator.core.seats import Player, seat_of
from narrator.games.menu.standings import standings_lines
from narrator.session.lobby.changes import Changes
from narrator.session.runner import Played, Runner
from narrator.session.saves.folder import Save
from narrator.session.subjects import NoSubject


class Series:
    """Routines that play a game, and go on until the table wants no rematch."""

    def __init__(self, runner: Runner, seed: int | None, changes: Changes) -> None:
        self._changes = changes
        self._runner = runner
        self._roster = runner.roster
        self._seed = seed
        self._last: Played | None = None

    def play(self, spec: GameSpec, setup: Setup) -> Steps[None]:
        yield from self._rematches((yield from self._new_game(spec, setup)))

    def resume(self, save: Save) -> Steps[None]:
        self._note_ended(None)
        yield from self._rematches((yield from self._runner.resume(save)))

    def take_back(self) -> Steps[None]:
        yield from self._rematches((yield from self._take_back()))

    def _note_ended(self, played: Played | None) -> None:
        """The game that has just ended can have its last move undone, until another starts."""
        self._last = played
        self._changes.start_from(played.match if played else None)

    def _new_game(self, spec: GameSpec, setup: Setup) -> Steps[Played]:
        memory = self._runner.settings.current.memory.get(spec.id, {})
        seed = self._seed
        self._note_ended(None)
        self._roster.note_present()
        if seed is not None:
            self._seed = seed + 1  # or a rematch would have the same secrets
        return (yield from self._runner.play(spec, replace(setup, memory=memory), seed))

    def _take_back(self) -> Steps[Played]:
        played = self._last
        self._note_ended(None)
        assert played is not None
        self._roster.strike(played.match.game)
        return (yield from self._runner.take_back(played))

    def _rematches(self, played: Played) -> Steps[None]:
        while True:
            game = played.match.game
            self._note_ended(played)
            self._roster.record(game)
            everybody = self._with_those_who_sat_out(game.next_players)
            self._roster.seat(self._roster.players, sitting_out=())
            setups = (
                replace(played.header.setup, players=players, rules=rules)
                for players in (everybody, game.next_players)
                for rules in (game.next_rules, played.header.setup.rules)
            )
            if not (setup := next((s for s in setups if _can_start(played.spec, s)), None)):
                return
            wanted = yield from Routine(self._wants_rematch(played), until=[Stop.UNDO])
            if wanted is Stop.UNDO:
                played = yield from self._take_back()
            elif wanted:
                played = yield from self._new_game(played.spec, self._joined(played.spec, setup))
            else:
                return

    def _with_those_who_sat_out(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        """In their old places, if the game was played by tonight's table."""
        playing = [player.person for player in self._roster.playing]
        same_table = all(seat_of(players, person) for person in playing) and playing
        return self._roster.players if same_table and self._roster.sitting_out else players

    def _joined(self, spec: GameSpec, setup: Setup) -> Setup:
        """With the latecomers, if the game can take them. Otherwise they wait for the menu."""
        larger = replace(setup, players=self._runner.tables.with_latecomers(setup.players))
        if larger == setup or not _can_start(spec, larger):
            return setup
        self._roster.follow(setup.players, larger.players)
        return larger

    def _wants_rematch(self, played: Played) -> Steps[bool]:
        conversation, game = self._runner.conversation, played.match.game
        self._runner.devices.display.update(standings=self._roster.table())
        with conversation.about(NoSubject(played.match)):
            if game.winners and (games := self._roster.standings.games) > 1:
                yield from Mention(*standings_lines(games, self._roster.wins()))
            return (yield from confirm(Line("rematch.offer")))


def _can_start(spec: GameSpec, setup: Setup) -> bool:
    try:
        spec.check_count(len(setup.players))
        spec.start(setup, Chance())
    except UserError:
        return False
    return True
