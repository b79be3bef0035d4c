"""What a role can do. Each role overrides only the hooks that its rules need."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum, auto

from narrator.core.chance import Chance
from narrator.core.house_rules import RuleValue
from narrator.core.lines import Fact, Line
from narrator.core.roles import Side
from narrator.core.seats import Seat
from narrator.games.hidden_roles.secret_state import Card, Cause, Deaths, SecretState
from narrator.games.hidden_roles.state import Deck, Ending, KnownState, NightFacts
from narrator.games.hidden_roles.steps import NightStep, Remark


class Order(IntEnum):
    """Where in the night a role is called."""

    SWAP = auto()
    OPENING = auto()
    BLOCK = auto()
    BEFORE_KILLERS = auto()
    KILLERS = auto()
    INVESTIGATE = auto()
    PROTECT = auto()
    KILL = auto()
    LATE = auto()
    NO_CALL = auto()


class Role:
    """A role keeps no state. Its hooks run whenever its card is in the deck, in this order.

    Hooks that take `NightFacts` shape what the table hears, which is why they are given no secret.
    """

    id: str
    number: int  # keyed for it, and printed on the sheet: never changed
    order = Order.NO_CALL
    side = Side.GOOD
    looks_evil = False  # to an investigation
    uses: int | None = None  # of each of its choices; None is every night
    shoots = False  # on going out
    wins_if_sentenced = False
    needs_action_cards = False
    moves_action_cards = False  # by hand, in the dark
    changes_action_cards = False  # so a player who has played one may get another
    showing: str = ""  # the key of its line that shows a living player's card
    last_council: int | None = None  # after which its holder is out
    own_ending: Ending | None = None  # in which it wins alone

    # For the host table, where no hook that takes a `SecretState` is run
    meets_host = False  # the host must know who it is from the start
    causes_deaths = False  # so the host is asked whether anybody else is out
    reminds_host = False  # has a line for the morning
    wins_unseen = False  # the shown cards do not tell whether it has won

    def __init__(self, game: str) -> None:
        self.game = game

    def card(self) -> Card:
        return Card(self.id, self.id, self.side, self.looks_evil)

    def announced_as(self, rules: Mapping[str, RuleValue]) -> str:
        """The card that the table is told is in the deck."""
        return self.id

    # Its words

    def line(self, key: str, /, **facts: Fact) -> Line:
        return Line(f"{self.game}.{key}", **facts)

    @property
    def written_name(self) -> str:
        """As near as can be told without a voice pack."""
        return self.id.replace("-", " ")

    @property
    def name(self) -> Line:
        return self.line(f"role.{self.id}")

    @property
    def with_article(self) -> Line:
        return self.line(f"a.{self.id}")

    def noun(self, count: int) -> Line:
        """Singular or plural, without the number."""
        return self.line(f"cards.{self.id}", n=count)

    @property
    def rule(self) -> Line:
        return self.line(f"rule.{self.id}")

    @property
    def epitaph(self) -> str:
        """Which kind of remark follows the reveal of this card."""
        return self.side.value

    def for_host(self, topic: str) -> Line:
        """The directions for one of its choices, at the host table."""
        return self.line(f"host.call.{topic}")

    def rescue(self, **facts: Fact) -> Line:
        """For the recap, when it `saves`."""
        return self.line(f"recap.saved.{self.id}", **facts)

    def joining(self) -> Line:
        """Tells a role of the evil side to wake with the killers."""
        return self.line(f"night.{self.id}.join")

    # The night

    def draw(self, state: SecretState, chance: Chance) -> None:
        """Make tonight's draws at nightfall, so that they are saved before anyone is told."""

    def is_in_play(self, night: NightFacts) -> bool:
        return self.id in night.cards_in_play

    def title(self, night: NightFacts) -> Line:
        return self.noun(night.cards_in_play.count(self.id))

    def opening(self, night: NightFacts) -> Line:
        return self.line("night.open", who=self.title(night))

    def wakers(self, state: SecretState) -> tuple[Seat, ...]:
        return state.holders(self.id)

    def prelude(self, night: NightFacts) -> Sequence[Remark]:
        """What is said straight before it wakes."""
        return ()

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        """What its holders do while they alone are awake."""
        return ()

    def one_by_one(self, night: NightFacts) -> Sequence[tuple[Line, NightStep]]:
        """Then each holder wakes alone, in seat order, to this line and for this step."""
        return ()

    def interlude(self, night: NightFacts) -> Sequence[NightStep]:
        """What the rest of the table does straight after that."""
        return ()

    def last_call(self, night: NightFacts) -> Sequence[NightStep]:
        """A second call at the end of the night. Each holder takes one step, in seat order."""
        return ()

    # Dawn, and a sentence

    def look_back(self, state: SecretState) -> None:
        """Runs as the night ends, when every card is known."""

    def attacked(self, state: SecretState) -> Iterable[Seat]:
        """Those whom the killers have got besides their victim, and whom no protection helps."""
        return ()

    def saves(self, state: SecretState, victim: Seat) -> bool:
        """From the killers."""
        return False

    def locks(self, state: SecretState, seat: Seat) -> bool:
        """Whether this player's action card fails."""
        return False

    def strikes(self, state: SecretState) -> Deaths:
        """Deaths at dawn that no card can stop."""
        return {}

    def drags(self, state: SecretState, seat: Seat, cause: Cause) -> Deaths:
        """The deaths that follow from this one."""
        return {}

    def aftermath(self, state: SecretState, deaths: Deaths) -> Iterable[Line]:
        """Runs once the dead are out, before the check for a winner. Its lines are public."""
        return ()

    def after_report(self, state: KnownState) -> Iterable[Line]:
        """The same at the host table, once the host has reported all who went out together."""
        return ()

    def morning_chore(self, state: SecretState) -> Line | None:
        """Something that the table must do before the council."""
        return None

    def after_council(self, state: SecretState) -> Deaths:
        return {}

    # The end

    def twist(self, ending: Ending, killers: Deck) -> Ending:
        """`killers` are the cards of the evil side that are still in."""
        return ending

    def wins(self, state: SecretState, seat: Seat, ending: Ending) -> bool:
        """Whether the holder of this card has won."""
        return state.cards[seat].side.value == ending

    def also_winning(self, state: SecretState) -> Iterable[Seat]:
        """Players who have won whatever card they hold now."""
        return ()
