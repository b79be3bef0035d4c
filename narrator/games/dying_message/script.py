"""The players of a Dying Message scenario file."""

from collections.abc import Mapping
from dataclasses import dataclass

from narrator.core.commands import Command, Done, Pick, TimeUp, Yes
from narrator.core.game import Game, Setup
from narrator.core.names import fold
from narrator.core.questions import Question
from narrator.core.seats import NOBODY, Seat
from narrator.games.dying_message import commands as do
from narrator.games.dying_message.machine import DyingMessage
from narrator.games.dying_message.rules import ASK, Mode, Rules
from narrator.games.dying_message.state import Case, Phase, die_label, take_label
from narrator.games.dying_message.suspects import LETTERS, NO_GUESS
from narrator.games.scenario_fields import ScenarioField

_UNASKED = {"mode": Mode.JOINT.value, "die": "narrator"}  # where a scenario does not say
_ROUND_KEYS = ("murderer", "victim", "voided", "early")
_MODE_KEYS = {
    Mode.JOINT: ("guess", "ask-again"),
    Mode.COMPETITIVE: ("guesses", "ask-again"),
    Mode.SPEEDY: ("guess",),
}


@dataclass(frozen=True)
class _Round:
    victim: Seat
    murderers: tuple[str | None, ...]  # of each voided scene, then of the one that stands
    guess: str
    guesses: Mapping[Seat, str]
    early: bool
    ask_again: bool


class DyingMessageScript:
    def __init__(self, keys: Mapping[str, object], setup: Setup) -> None:
        players, rules = setup.players, setup.rules
        self._players = players
        self._settled = {name: usual for name, usual in _UNASKED.items() if rules[name] == ASK}
        self._rules = Rules.read({**rules, **self._settled}, len(players))
        top = ScenarioField(keys, players).table(("round", "awards"))
        rounds = top["round"].items() if "round" in top else []
        self._rounds = [self._read_round(field, n) for n, field in enumerate(rounds)]
        self._awards = self._read_awards(top["awards"]) if "awards" in top else {}

    @property
    def rules(self) -> Mapping[str, object]:
        return self._settled

    @property
    def outcomes(self) -> Mapping[str, int]:
        return {
            die_label(take_label(played, voided), round_.victim): LETTERS.index(letter)
            for played, round_ in enumerate(self._rounds)
            for voided, letter in enumerate(round_.murderers)
            if letter
        }

    def answer(self, game: Game) -> Command | None:
        assert isinstance(game, DyingMessage)
        case, question = game.data, game.pending
        assert isinstance(question, Question)
        if game.state in (Phase.BEST_AWARD, Phase.FAVOURITE_AWARD):
            giver, which = question.polled[0], game.state is Phase.FAVOURITE_AWARD
            return do.Award(giver, self._awards[giver][which]) if self._awards else None
        if case.closed:
            return Done()
        if len(case.revealed) == len(self._rounds):
            return None
        return _play(self._rounds[len(case.revealed)], case, game.state, question)

    def report(self, game: Game) -> dict[str, object]:
        assert isinstance(game, DyingMessage)
        case = game.data
        rounds = [
            {"victim": case.player(s.victim).label, "murderer": s.murderer, "solved": s.solved}
            for s in case.revealed
        ]
        return {"rounds": rounds, "scores": game.summary()["scores"]}

    def _read_round(self, field: ScenarioField, played: int) -> _Round:
        keys = field.table(_ROUND_KEYS + _MODE_KEYS[self._rules.mode])
        victim = self._read_victim(field, keys.get("victim"), played)
        voided = keys["voided"].items() if "voided" in keys else []
        murderer = self._letter(keys["murderer"]) if "murderer" in keys else None
        guesses = keys["guesses"].by_seat() if "guesses" in keys else {}
        if victim in guesses:
            raise guesses[victim].error("the victim does not guess.")
        return _Round(
            victim=victim,
            murderers=(*map(self._letter, voided), murderer),
            guess=self._letter(keys["guess"]) if "guess" in keys else NO_GUESS,
            guesses={seat: self._letter(guess) for seat, guess in guesses.items()},
            early="early" in keys and keys["early"].flag(),
            ask_again="ask-again" in keys and keys["ask-again"].flag(),
        )

    def _read_victim(self, round_: ScenarioField, given: ScenarioField | None, played: int) -> Seat:
        if self._rules.mode is Mode.SPEEDY:
            if given is None:
                raise round_.error("a speedy round needs its victim, who grabbed the felt.")
            return given.seat()
        due = self._players[played % len(self._players)]
        if given and given.seat() != due.seat:
            raise given.error(f"victims go in seat order, and it is {due.label}'s turn.")
        return due.seat

    def _letter(self, field: ScenarioField) -> str:
        word = str(field.value) if isinstance(field.value, int) else fold(field.text())
        for n, letter in enumerate(LETTERS):
            if word in map(fold, (letter, str(n + 1), *self._rules.friends[n : n + 1])):
                return letter
        raise field.error(f"unknown suspect {str(field.value)[:40]!r}. The suspects are A to F.")

    def _read_awards(self, field: ScenarioField) -> dict[Seat, list[Seat]]:
        """Checked here, since the game does not ask for an award that has one possible taker."""
        if self._rules.mode is Mode.COMPETITIVE:
            raise field.error("Competitive Investigation has no awards.")
        awards = {giver: self._read_pair(giver, pair) for giver, pair in field.by_seat().items()}
        for player in self._players:
            if player.seat not in awards:
                raise field.error(f"everyone gives awards, and {player.label} is missing.")
        return awards

    def _read_pair(self, giver: Seat, field: ScenarioField) -> list[Seat]:
        seats, speedy = field.seats(), self._rules.mode is Mode.SPEEDY
        if len(seats) != 2 and not (speedy and len(seats) == 1):
            raise field.error("expected two names: who gets 2 points, then who gets 1.")
        if len(set(seats)) < len(seats):
            raise field.error("the two awards go to two different people.")
        if giver in seats and not speedy:
            raise field.error("nobody may give an award to themselves.")
        if speedy and not set(seats) <= {round_.victim for round_ in self._rounds}:
            raise field.error("awards go only to players who were the victim.")
        return [*seats, NOBODY]


def _play(round_: _Round, case: Case, phase: Phase, question: Question) -> Command:
    murderer = round_.murderers[min(case.voided, len(round_.murderers) - 1)] or LETTERS[0]
    seat = question.polled[0] if question.polled else NOBODY
    if phase is Phase.RETURNING and case.voided < len(round_.murderers) - 1:
        return do.VoidScene()
    if phase is Phase.READY and round_.ask_again and not case.scene.tellings:
        return do.AskAgain()
    replies: dict[Phase, Command] = {
        Phase.FIRST_VICTIM: Pick(round_.victim),
        Phase.WOODEN_DIE: do.KeyDie(murderer),
        Phase.LOCKING_IN: do.LockIn(seat, murderer if seat == round_.victim else LETTERS[0]),
        Phase.RACE: do.GrabFelt(round_.victim, seconds=0),  # the table fills in the time
        Phase.ACCUSATION: do.Accuse(round_.guess),
        Phase.GUESSES: do.MakeGuess(seat, round_.guesses.get(seat, NO_GUESS)),
        Phase.CHECKING_GUESSES: Yes(),
    }
    return replies.get(phase, TimeUp() if question.timer and not round_.early else Done())
