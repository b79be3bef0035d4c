"""What every game offers the loop."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from narrator.core.board import Board
from narrator.core.chance import Chance
from narrator.core.commands import Command
from narrator.core.cues import Cue
from narrator.core.errors import UserError
from narrator.core.house_rules import HouseRule, RuleValue, read_rules
from narrator.core.lines import Line
from narrator.core.questions import Pending
from narrator.core.roles import OwnRoles, RoleCard
from narrator.core.seats import Player, Seat


@dataclass(frozen=True)
class Setup:
    """All that a game starts from. With its commands and chance, it gives the same game again."""

    players: tuple[Player, ...]
    rules: Mapping[str, RuleValue]
    hosted: bool = False  # a person keeps the secrets
    can_deal: bool = False  # each player can be shown a card in private
    memory: Mapping[str, str] = field(default_factory=dict)
    masked: bool = False  # a secret answer can only come by masked speech, which is slow
    cards_at_set_up: bool = False  # each player can give their own card in private, on a phone
    own_roles: OwnRoles = ()


class Game(Protocol):
    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def next_players(self) -> tuple[Player, ...]:
        """For a rematch: without those who have left, and with those who are waiting to join."""

    @property
    def next_rules(self) -> Mapping[str, RuleValue]:
        """For a rematch: with what the table has chosen in this game, such as its deck."""

    @property
    def questions(self) -> tuple[Pending, ...]:
        """All that are open. Any may be answered next, and the first is the one to ask aloud.

        No two share a command or a key, and only the first has a timer, a call or rulings.
        """

    @property
    def pending(self) -> Pending | None:
        """The first of `questions`; None once the game is over."""

    @property
    def winners(self) -> tuple[Seat, ...]: ...

    def begin(self) -> list[Cue]:
        """Called once, before any command."""

    def handle(self, command: Command) -> list[Cue]:
        """Carry out a command, or raise `Refusal` and change nothing."""

    def forbids(self, command: Command) -> bool:
        """Whether a rule would refuse this command, though each of its values is legal."""

    def copy(self) -> "Game":
        """One to try moves on. It draws from a chance of its own."""

    def board(self) -> Board: ...

    def status(self) -> list[Line]:
        """Where the game stands, in public facts. Also the recap after a resume."""

    def fact(self, name: str, seat: Seat) -> list[Line]:
        """The answer to a question from the lists of facts in `sentences.yaml`. Public facts only.

        `seat` is the player that it names, or nobody. With no answer, the status is given.
        """

    def summary(self) -> dict[str, object]:
        """`round`, and the game's own key in `saves --json`. Public facts only."""

    def eyes_closed(self) -> bool: ...

    def hand(self, seat: Seat) -> tuple[Line, ...]:
        """What this seat already knows in private and may look at again, such as its card."""


class Script(Protocol):
    """A scenario file's players: what they do, in whatever order they are asked."""

    @property
    def rules(self) -> Mapping[str, object]:
        """House rules that the scenario implies, such as its deck."""

    @property
    def outcomes(self) -> Mapping[str, int]:
        """The draws that it fixes, by their labels in `Chance`."""

    def answer(self, game: Game) -> Command | None:
        """The reply to an open `Question`, or None when the rounds have run out.

        Asked once for each command. Raises `UserError` for a move that the game gave no room for.
        """

    def report(self, game: Game) -> dict[str, object]:
        """`rounds`, and the game's other keys of `replay --json`."""


@dataclass(frozen=True)
class GameSpec:
    """A game's entry in the registry.

    Its lines include `ID.title`, `ID.teach`, and `ID.rule.TOPIC` for each value of the list
    `topic` in its `sentences.yaml`.
    """

    id: str
    fewest: int
    most: int
    house_rules: tuple[HouseRule, ...]
    start: Callable[[Setup, Chance], Game]  # raises UserError for a set-up that cannot be played
    sentences: Path
    script: Callable[[Mapping[str, object], Setup], Script]  # from a scenario's other keys
    roles: Callable[[OwnRoles], tuple[RoleCard, ...]] | None = None  # if it has hidden ones
    own_roles: OwnRoles = ()  # from the group's role file, for new games

    def setup(
        self,
        players: tuple[Player, ...],
        rules: Mapping[str, object],
        memory: Mapping[str, str] | None = None,
    ) -> Setup:
        """For a new game. Raises `UserError` for a bad house rule."""
        values = read_rules(self.house_rules, rules)
        return Setup(players, values, memory=memory or {}, own_roles=self.own_roles)

    def role_cards(self, own: OwnRoles | None = None) -> tuple[RoleCard, ...]:
        """With the role file's, or with those that a game in progress has kept."""
        return self.roles(self.own_roles if own is None else own) if self.roles else ()

    def check_own_roles(self) -> None:
        """For roles that were given for this game alone, so that none may be left out."""
        taken = {card.id for card in self.role_cards() if card.own}
        if role := next((role for role in self.own_roles if role.id not in taken), None):
            raise UserError(
                f"{role.id}: {self.id} has a role with this id or name already. Choose another."
            )

    def check_count(self, count: int) -> None:
        if not self.fewest <= count <= self.most:
            raise UserError(f"{self.id} takes {self.fewest} to {self.most} players, not {count}.")
