"""Which cards of an ordinary pack stand for which roles, in a game that has no cards of its own."""

from collections import Counter

from narrator.core.lines import Line
from narrator.games.hidden_roles.state import PublicState

_SUITS = 4
_RANKS = ("ace", "king", "queen", "jack", "ten", "nine", "eight", "seven", "six", "five", "four")
_IN_A_PACK = 52


def directions(public: PublicState) -> list[Line]:
    """Each role gets whole ranks, so that a card's suit never matters. None if it has a box."""
    if public.ruleset.has_box or public.dealt:
        return []
    counts = Counter(public.announced_deck)
    plain = counts.pop(public.ruleset.plain, 0)
    # One part for each rank: a role with more cards than there are suits has several.
    parts = [(c, min(_SUITS, n - at)) for c, n in counts.items() for at in range(0, n, _SUITS)]
    if len(parts) > len(_RANKS) or plain > _IN_A_PACK - _SUITS * len(parts):
        return [public.line("pack.slips")]
    ranks = [
        public.line(f"pack.rank.{rank}", n=n) for rank, (_, n) in zip(_RANKS, parts, strict=False)
    ]
    if plain:
        parts.append((public.ruleset.plain, plain))
        ranks.append(public.line("pack.others", n=plain))
    entries = (
        public.line("pack.entry", cards=rank, role=public.role(card).noun(n))
        for rank, (card, n) in zip(ranks, parts, strict=True)
    )
    return [public.line("pack.take"), *entries]
