"""What a role can do. Each role overrides only the hooks that its rules need."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from narrator.core.chance import Chance
from narrator.core.lines import Line
from narrator.core.seats import Seat
from narrator.games.ded.secret_state import Card, Cause, Deaths, SecretState
from narrator.games.ded.state import Ending, NightFacts, Side, card_noun
from narrator.games.ded.steps import NightStep


class Role:
    """A role keeps no state. Its hooks run whenever its card is in the deck, in this order.

    Hooks that take `NightFacts` shape what the table hears, which is why they are given no secret.
    """

    id: ClassVar[str]
    number: ClassVar[int]  # keyed for it, and printed on the sheet: never changed
    side: ClassVar[Side] = Side.NEIGHBORS
    looks_guilty: ClassVar[bool] = False  # to the Hunters, though not a Reaper
    moves_action_cards: ClassVar[bool] = False  # by hand, in the dark
    changes_action_cards: ClassVar[bool] = False  # so a player who has played one may get another

    # For the host table, where no hook that takes a `SecretState` is run
    meets_host: ClassVar[bool] = False  # has no call, but the host must learn who it is
    causes_deaths: ClassVar[bool] = False  # so the host is asked whether anybody else is out
    reminds_host: ClassVar[bool] = False  # has a line for the morning
    wins_unseen: ClassVar[bool] = False  # the shown cards do not tell whether it has won

    def card(self) -> Card:
        return Card(self.id, self.id, self.side, self.looks_guilty)

    @property
    def epitaph(self) -> str:
        """Which kind of remark follows the reveal of this card."""
        return self.side.value

    # The Reaping

    def draw(self, state: SecretState, chance: Chance) -> None:
        """Make tonight's draws at nightfall, so that they are saved before anyone is told."""

    def is_in_play(self, night_facts: NightFacts) -> bool:
        return self.id in night_facts.living_cards

    def title(self, night_facts: NightFacts) -> Line:
        return card_noun(self.id, night_facts.living_cards.count(self.id))

    def opening(self, night_facts: NightFacts) -> Line:
        return Line("ded.night.open", who=self.title(night_facts))

    def wakers(self, state: SecretState) -> tuple[Seat, ...]:
        return state.holders(self.id)

    def call(self, night_facts: NightFacts) -> Sequence[NightStep]:
        """What its holders do while they alone are awake."""
        return ()

    def interlude(self, night_facts: NightFacts) -> Sequence[NightStep]:
        """What the rest of the table does straight after that."""
        return ()

    def last_call(self, night_facts: NightFacts) -> Sequence[NightStep]:
        """A second call at the end of the night. Each holder takes one step, in seat order."""
        return ()

    # Dawn, and a sentence

    def look_back(self, state: SecretState) -> None:
        """Runs as the night ends, when every card is known."""

    def saves(self, state: SecretState, victim: Seat) -> bool:
        return False

    def locks(self, state: SecretState, seat: Seat) -> bool:
        """Whether this player's action card fails."""
        return False

    def strikes(self, state: SecretState) -> Deaths:
        """Deaths at dawn that neither protection nor a card can stop."""
        return {}

    def drags(self, state: SecretState, seat: Seat, cause: Cause) -> Deaths:
        """The deaths that follow from this one."""
        return {}

    def aftermath(self, state: SecretState, deaths: Deaths) -> Iterable[Line]:
        """Runs once the dead are out, before the check for a winner. Its lines are public."""
        return ()

    def morning_chore(self, state: SecretState) -> Line | None:
        """Something that the table must do before the council."""
        return None

    def after_council(self, state: SecretState) -> Deaths:
        return {}

    # The end

    def twist(self, state: SecretState, ending: Ending) -> Ending:
        return ending

    def wins(self, state: SecretState, seat: Seat, ending: Ending) -> bool:
        """Whether the holder of this card has won."""
        return state.cards[seat].side.value == ending.value

    def also_winning(self, state: SecretState) -> Iterable[Seat]:
        """Players who have won whatever card they hold now."""
        return ()
