"""What tells one hidden-role game from another: its roles and its decks."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Self

from narrator.core.lines import Fact, Line
from narrator.core.names import fold
from narrator.core.roles import OwnRoles, RoleCard, Side
from narrator.games.hidden_roles.defined_role import DefinedRole
from narrator.games.hidden_roles.role import Role
from narrator.games.hidden_roles.state import Deck, NightFacts

SUGGESTED = "classic"


@dataclass(frozen=True)
class Ruleset:
    """Two are equal when they are the same game with the same roles of the group's own."""

    id: str
    shipped: tuple[Role, ...] = field(compare=False)  # those of one `Order` are called as listed
    killer: str = field(compare=False)  # the role whose call all the evil side answers
    plain: str = field(compare=False)  # the role that fills a deck
    innocent: str = field(compare=False)  # what one of the good side is called, in an error
    suggested: Callable[[int], list[str]] = field(compare=False)  # for so many, less plain cards
    # The fewest players that each is good for, and the cards that it adds to the suggested ones.
    ready_made: Mapping[str, tuple[int, str]] = field(compare=False)
    has_box: bool = field(default=False, compare=False)  # with role and personality cards in it
    own: OwnRoles = ()
    left_out: OwnRoles = ()

    def __deepcopy__(self, _: object) -> Self:
        return self

    def with_own(self, own: OwnRoles) -> "Ruleset":
        """One role file serves every game, so a role that this game has already is left out."""
        names = {fold(role.written_name) for role in self.shipped}
        ids = {*self.role, *self.night_topics}
        kept = tuple(role for role in own if role.id not in ids and fold(role.name) not in names)
        left_out = tuple(role for role in own if role not in kept)
        return replace(self, own=kept, left_out=left_out) if own else self

    @cached_property
    def call_order(self) -> tuple[Role, ...]:
        own = (DefinedRole(self.id, definition, own=True) for definition in self.own)
        return tuple(sorted((*self.shipped, *own), key=lambda role: role.order))

    @cached_property
    def role(self) -> Mapping[str, Role]:
        """By id, in the order of their numbers."""
        return {role.id: role for role in sorted(self.call_order, key=lambda role: role.number)}

    @cached_property
    def full_house(self) -> NightFacts:
        """A first night on which every role is called."""
        return NightFacts(self, 1, tuple(self.role), tuple(self.role))

    @cached_property
    def night_topics(self) -> tuple[str, ...]:
        """The keys of a scenario's `night`."""
        steps = (step for role in self.call_order for step in role.call(self.full_house))
        return tuple(dict.fromkeys(step.topic for step in steps if step.topic))

    @cached_property
    def decks(self) -> Mapping[str, tuple[int, str]]:
        return {SUGGESTED: (0, ""), **self.ready_made}

    def roles_in(self, deck: Deck) -> list[Role]:
        cards = set(deck)
        return [role for card, role in self.role.items() if card in cards]

    def cards(self, own: OwnRoles) -> tuple[RoleCard, ...]:
        """The game's roles, then those of these that it can take."""
        return _cards(self, own)

    def one_of(self, side: Side) -> str:
        return self.role[self.killer].written_name if side is Side.EVIL else self.innocent

    def line(self, key: str, /, **facts: Fact) -> Line:
        return Line(f"{self.id}.{key}", **facts)

    def filled(self, cards: Iterable[str], players: int) -> Deck:
        """In the roles' order, with plain cards for the players who are left, and those last."""
        special = sorted((c for c in cards if c != self.plain), key=lambda c: self.role[c].number)
        return (*special, *[self.plain] * (players - len(special)))


@lru_cache(maxsize=16)  # the same objects again, so that what is made from them can be kept too
def _cards(ruleset: Ruleset, own: OwnRoles) -> tuple[RoleCard, ...]:
    roles = ruleset.with_own(own).role.values()
    return tuple(
        RoleCard(r.id, r.number, r.name, r.noun(2), r.rule, own=r not in ruleset.shipped)
        for r in roles
    )
