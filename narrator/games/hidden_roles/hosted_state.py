"""What the narrator knows at the host table, and what it can work out from the reported cards."""

from dataclasses import dataclass, field

from narrator.core.roles import Side
from narrator.core.seats import NOBODY, Seat
from narrator.games.hidden_roles import victory
from narrator.games.hidden_roles.role import Role
from narrator.games.hidden_roles.state import (
    DRAW,
    NO_SIDE_LEFT,
    WON_BY_SENTENCE,
    Deck,
    Ending,
    KnownState,
)


@dataclass(repr=False)
class HostedState(KnownState):
    council_opened: int = 0  # the last day on which it was
    curse_done: bool = False
    reported: Seat = NOBODY  # the killers' victim, which is no news until eyes open
    ruled_out: Seat = NOBODY  # in the middle of another question, and yet to show their card
    new_cards: bool = False  # reported, and yet to have their effect on the living
    recount: bool = False  # a card has been shown in the middle of another question
    sentenced: Seat = NOBODY  # and yet to show their card
    winners: list[Seat] = field(default_factory=list)

    @property
    def living_cards(self) -> Deck:
        return self.deck_without(self.fallen.values())

    @property
    def living_roles(self) -> list[Role]:
        return self.ruleset.roles_in(self.living_cards)

    def side_of(self, card: str) -> Side:
        return Side.EVIL if card in self.turned else self.role(card).side

    def ending_by_cards(self) -> Ending | None:
        cards = self.living_cards if self.living else ()
        return victory.ending_with(self, [(card, self.side_of(card)) for card in cards])

    def plain_winners(self) -> list[Seat]:
        """Where the cards settle it: all the living, with their side's dead. Otherwise none."""
        if self.ending == WON_BY_SENTENCE:
            return [self.won_by_sentence] if self.won_by_sentence else []
        sides = {self.side_of(card) for card in self.living_cards} - {Side.ALONE}
        unseen = any(self.role(card).wins_unseen for card in self.possible_cards)
        losers = any(role.wins_if_sentenced for role in self.living_roles)
        if sides != {self.ending} or unseen or losers:
            return []
        fallen = ((seat, self.role(card)) for seat, card in self.fallen.items())
        theirs = (
            s for s, role in fallen if role.side == self.ending and not role.wins_if_sentenced
        )
        return [*self.living, *theirs]

    def nobody_can_have_won(self) -> bool:
        """No side has, and no card in the game wins without one."""
        roles = self.ruleset.roles_in(self.possible_cards)
        alone = any(role.side is Side.ALONE and not role.wins_if_sentenced for role in roles)
        unseen = any(role.wins_unseen for role in roles)
        return self.ending in (DRAW, NO_SIDE_LEFT) and not (alone or unseen)
