"""The public state: all that everybody knows.

The board, the status and the night's calls are made from `PublicState` and `NightFacts` alone. They
hold no player's card until it has been shown, so whatever is made from them cannot leak one.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Final, TypeAlias

from narrator.core.house_rules import RuleValue
from narrator.core.lines import Fact, Line
from narrator.core.roles import Side
from narrator.core.seats import NOBODY, Player, Seat
from narrator.games.company import Company

if TYPE_CHECKING:
    from narrator.games.hidden_roles.role import Role
    from narrator.games.hidden_roles.ruleset import Ruleset

Deck: TypeAlias = tuple[str, ...]  # a role's id for each card
Ending: TypeAlias = str  # the side that has won, a role's `own_ending`, or one of these

NO_SIDE_LEFT: Final[Ending] = "nobody"
DRAW: Final[Ending] = "draw"
WON_BY_SENTENCE: Final[Ending] = "sentenced"


class Shows(StrEnum):
    """The house rule `reveal`: what the table learns of a player who goes out."""

    CARD = "card"
    SIDE = "side"
    NONE = "none"


@dataclass(frozen=True)
class NightFacts:
    """The public facts at one nightfall, which alone decide that night's calls."""

    ruleset: "Ruleset"
    night: int
    deck: Deck
    cards_in_play: Deck
    _: KW_ONLY
    switches: frozenset[str] = frozenset({"first-night-kill"})  # the house rules that are on
    turned: frozenset[str] = frozenset()
    dealt: bool = False
    claiming: bool = False
    call_seconds: int | None = None  # where a call must not show whether anybody answers it

    @property
    def first_with_kills(self) -> int:
        return 1 if "first-night-kill" in self.switches else 2

    @property
    def has_kills(self) -> bool:
        return self.night >= self.first_with_kills


@dataclass
class PublicState(Company):
    ruleset: "Ruleset"
    rules: Mapping[str, RuleValue]
    deck: Deck
    saved_decks: dict[str, str]
    out: list[Seat] = field(default_factory=list)  # in the order that they went
    shown: dict[Seat, str] = field(default_factory=dict)  # as it was when it was shown
    sides: dict[Seat, Side] = field(default_factory=dict)  # where only the side was told
    turned: set[str] = field(default_factory=set)  # roles that were said to have joined the killers
    dealt: bool = False  # by the narrator, so that no role cards lie on the table
    claimed: bool = False  # the narrator knows the cards only from the roles' own claims
    claiming: bool = False  # they are to claim them in the coming night, or in this one
    called_again: bool = False  # the role that is awake has let its claim go unanswered once
    played_card: set[Seat] = field(default_factory=set)  # an action card, in the open
    escapes: list[Seat] = field(default_factory=list)  # from the killers or a sentence
    shooters: list[Seat] = field(default_factory=list)  # out, and yet to say whom they take along
    wronged: Seat = NOBODY  # one of the good side whom the last council sentenced
    day: int = 0  # night 1 is followed by day 1
    nightfall: NightFacts | None = None
    step: int = 0  # how far the night has got
    council_over: bool = True
    overtimes: int = 0
    in_peril: Seat = NOBODY  # killed or sentenced, unless a card says otherwise
    quiet_since: int = 0  # the last day on which somebody went out, or a draw was declined
    ending: Ending | None = None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(range(1, len(self.players) + 1))

    @property
    def living(self) -> tuple[Seat, ...]:
        out = set(self.out)
        return tuple(seat for seat in self.seats if seat not in out)

    @property
    def shooter(self) -> Seat:
        """Whose shot the game is waiting for."""
        return self.shooters[0] if self.shooters and self.living else NOBODY

    @property
    def majority(self) -> int:
        """How many votes a sentence takes."""
        return len(self.living) // 2 + 1

    @property
    def shows_cards(self) -> bool:
        return self.rules["reveal"] == Shows.CARD

    @property
    def has_action_cards(self) -> bool:
        return bool(self.rules["action-cards"])

    @property
    def roles(self) -> list["Role"]:
        """Those of the deck."""
        return self.ruleset.roles_in(self.deck)

    @cached_property
    def disguises(self) -> Mapping[str, str]:
        """The cards that are announced as others, and as which."""
        told = {card: role.announced_as(self.rules) for card, role in self.ruleset.role.items()}
        return {card: other for card, other in told.items() if card != other}

    @property
    def announced_deck(self) -> Deck:
        return self._as_announced(self.deck)

    @property
    def cards_in_play(self) -> Deck:
        """As far as the table may know: where cards are not shown, that is the whole deck."""
        if not self.shows_cards:
            return self.announced_deck
        cards = self.deck_without(self.shown[seat] for seat in self.out)
        # A host may report a card that was not announced, which then stood for a plain one.
        extra = min(len(cards) - len(self.living), cards.count(self.ruleset.plain))
        return cards[: len(cards) - extra]

    @property
    def possible_cards(self) -> Deck:
        """Each kind of card that, for all the table knows, somebody may hold."""
        return tuple(dict.fromkeys((*self.announced_deck, *self.disguises)))

    @property
    def night_facts(self) -> NightFacts:
        assert self.nightfall is not None, "no night has fallen yet"
        return self.nightfall

    def role(self, card: str) -> "Role":
        return self.ruleset.role[card]

    def line(self, key: str, /, **facts: Fact) -> Line:
        return self.ruleset.line(key, **facts)

    def names(self, seats: Iterable[Seat]) -> tuple[Player, ...]:
        return tuple(self.player(seat) for seat in sorted(seats))

    def deck_without(self, cards: Iterable[str]) -> Deck:
        gone = Counter(self._as_announced(cards))
        return tuple((Counter(self.announced_deck) - gone).elements())

    def begin_night(self) -> None:
        self.day += 1
        self.step = 0
        self.council_over = False
        self.nightfall = NightFacts(
            self.ruleset,
            self.day,
            self.announced_deck,
            self.cards_in_play,
            switches=frozenset(name for name, value in self.rules.items() if value is True),
            turned=frozenset(self.turned),
            dealt=self.dealt,
            claiming=self.claiming,
            call_seconds=None if self.shows_cards else int(self.rules["call-seconds"]),
        )

    def _as_announced(self, cards: Iterable[str]) -> Deck:
        """In order, so that a disguised card's place in the deck does not give it away."""
        if not self.disguises:
            return tuple(cards)
        disguised = (self.disguises.get(card, card) for card in cards)
        return tuple(sorted(disguised, key=lambda card: card not in self.disguises.values()))


@dataclass(repr=False)
class KnownState(PublicState):
    """What the narrator knows at any table: the public state, and the cards of those who fell."""

    fallen: dict[Seat, str] = field(default_factory=dict)
    killer_fell: bool = False  # even if they have since been brought back
    won_by_sentence: Seat = NOBODY

    def put_out(self, seat: Seat, card: str, side: Side) -> None:
        self.out.append(seat)
        self.quiet_since = self.day
        self.note_fallen(seat, card, side)

    def note_fallen(self, seat: Seat, card: str, side: Side) -> None:
        """The table learns as much of it as the house rule lets it."""
        self.fallen[seat] = card
        self.killer_fell |= self.role(card).side is Side.EVIL
        if self.shows_cards:
            self.shown[seat] = card
        elif self.rules["reveal"] == Shows.SIDE:
            self.sides[seat] = side

    def note_going(self, seat: Seat, *, sentenced: bool) -> None:
        """What a card does as its holder goes out."""
        role = self.role(self.fallen[seat])
        if role.shoots and seat not in self.gone:
            self.shooters.append(seat)
        if role.wins_if_sentenced and sentenced:
            self.won_by_sentence = seat

    def bring_back(self, seat: Seat) -> None:
        self.out.remove(seat)
        self.gone.discard(seat)
        del self.fallen[seat]
        self.shooters.clear()  # any that are left had nobody to shoot
