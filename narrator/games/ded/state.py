"""The public state: all that everybody knows.

The board, the status and the night's calls are made from these two classes alone. They hold
no player's card until it has been shown, so whatever is made from them cannot leak one.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, TypeAlias

from narrator.core.house_rules import RuleValue
from narrator.core.lines import Line
from narrator.core.seats import NOBODY, Player, Seat
from narrator.games.company import Company

Deck: TypeAlias = tuple[str, ...]  # a role's id for each card

REAPER: Final = "reaper"
REBEL: Final = "rebel-reaper"
SCHMO: Final = "jo-schmo"


class Side(StrEnum):
    NEIGHBORS = "neighbors"
    REAPERS = "reapers"
    NEITHER = "neither"


class Ending(StrEnum):
    NEIGHBORS = "neighbors"
    REAPERS = "reapers"
    REBEL = "rebel"
    NOBODY = "nobody"  # both sides went at once
    DRAW = "draw"


def card_name(card: str) -> Line:
    return Line(f"ded.role.{card}")


def a_card(card: str) -> Line:
    """With its article: "an Archangel"."""
    return Line(f"ded.a.{card}")


def card_noun(card: str, count: int) -> Line:
    """Singular or plural, without the number."""
    return Line(f"ded.cards.{card}", n=count)


@dataclass(frozen=True)
class NightFacts:
    """The public facts at one nightfall, which alone decide that night's calls."""

    night: int
    deck: Deck
    living_cards: Deck
    reaper_fell: bool
    dealt: bool
    do_gooder_nightly: bool
    claiming: bool = False
    rebel_hidden: bool = False


@dataclass
class PublicState(Company):
    rules: Mapping[str, RuleValue]
    deck: Deck
    saved_decks: dict[str, str]
    out: list[Seat] = field(default_factory=list)  # in the order that they went
    shown: dict[Seat, str] = field(default_factory=dict)  # as it was when it was shown
    dealt: bool = False  # by the narrator, so that no role cards lie on the table
    claimed: bool = False  # the narrator knows the cards only from the roles' own claims
    claiming: bool = False  # they are to claim them in the coming night, or in this one
    called_again: bool = False  # the role that is awake has let its claim go unanswered once
    played_card: set[Seat] = field(default_factory=set)  # an action card, in the open
    escapes: list[Seat] = field(default_factory=list)  # from the Reapers or a sentence
    wronged: Seat = NOBODY  # a Neighbor whom the last council sentenced
    reaper_fell: bool = False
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
    def majority(self) -> int:
        """How many votes a sentence takes."""
        return len(self.living) // 2 + 1

    @property
    def announced_deck(self) -> Deck:
        return self._as_announced(self.deck)

    @property
    def living_cards(self) -> Deck:
        gone = self._as_announced(self.shown[seat] for seat in self.out if seat in self.shown)
        return tuple((Counter(self.announced_deck) - Counter(gone)).elements())

    @property
    def possible_cards(self) -> Deck:
        """Each kind of card that, for all the table knows, somebody may hold."""
        unannounced = () if self.rules["announce-rebel"] else (REBEL,)
        return tuple(dict.fromkeys(self.announced_deck + unannounced))

    def names(self, seats: Iterable[Seat]) -> tuple[Player, ...]:
        return tuple(self.player(seat) for seat in sorted(seats))

    def put_out(self, seat: Seat, card: str) -> None:
        self.out.append(seat)
        self.quiet_since = self.day
        self.show(seat, card)

    def show(self, seat: Seat, card: str) -> None:
        self.shown[seat] = card
        self.reaper_fell |= seat in self.out and card in (REAPER, REBEL)

    def begin_night(self) -> None:
        self.day += 1
        self.step = 0
        self.council_over = False
        self.nightfall = NightFacts(
            night=self.day,
            deck=self.announced_deck,
            living_cards=self.living_cards,
            reaper_fell=self.reaper_fell,
            dealt=self.dealt,
            do_gooder_nightly=bool(self.rules["do-gooder-nightly"]),
            claiming=self.claiming,
            rebel_hidden=not self.rules["announce-rebel"],
        )

    @property
    def night_facts(self) -> NightFacts:
        assert self.nightfall is not None, "no night has fallen yet"
        return self.nightfall

    def _as_announced(self, cards: Iterable[str]) -> Deck:
        if self.rules["announce-rebel"]:
            return tuple(cards)
        disguised = (REAPER if card == REBEL else card for card in cards)
        return tuple(sorted(disguised, key=lambda card: card != REAPER))
