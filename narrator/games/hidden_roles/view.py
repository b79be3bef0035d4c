"""The board and the status. Both take the `PublicState`, which has no secrets to give away."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from enum import Enum

from narrator.core.board import AT_ONCE, Board, Chapter, Place, Prop, winners_prop
from narrator.core.lines import Line
from narrator.core.seats import Seat
from narrator.games.hidden_roles import ordinary_pack
from narrator.games.hidden_roles.deck import spoken
from narrator.games.hidden_roles.phases import DARK, DEBATING, SETTING_UP, Phase
from narrator.games.hidden_roles.state import PublicState

# The lines by which the table learns of a player, for each value of the house rule `reveal`.
_GOES_OUT = {"card": "out.card", "side": "out.side", "none": "out.unseen"}


def board(public: PublicState, phase: Enum) -> Board:
    showing = (role.showing for role in public.roles if role.showing)
    told = _keys(public, _GOES_OUT[str(public.rules["reveal"])], "ruling.revealed", *showing)
    places = tuple(
        Place(
            player,
            out=player.seat in public.out,
            gone=player.seat in public.gone,
            marked=player.seat == public.in_peril,
            note=known_of(public, player.seat),
            told_in=told if player.seat in (*public.shown, *public.out) else (),
        )
        for player in public.players
    )
    choosing, in_play = AT_ONCE if phase is Phase.DECK else (), public.cards_in_play
    cards = tuple(
        Prop("role", public.role(card).name, value=card, count=count, told_in=choosing)
        for card, count in Counter(in_play).items()
    )
    opening = "story.nightfall" if phase is Phase.NIGHT else "council.open"
    told_in = _keys(public, "end." if public.ending else opening)
    return Board(_title(public, phase), places, spoken(public.ruleset, in_play), (), cards, told_in)


def known_of(public: PublicState, seat: Seat) -> Line | None:
    """A player's card, or else their side, if the table has been told it."""
    if seat in public.shown:
        return public.role(public.shown[seat]).name
    return public.line(f"one-of.{public.sides[seat]}") if seat in public.sides else None


def ending(
    public: PublicState,
    board: Board,
    winners: tuple[Seat, ...],
    cards: Mapping[Seat, str],
    story: tuple[Chapter, ...],
) -> Board:
    """For a game that is over, and so has no secrets left."""
    places = tuple(
        replace(
            place,
            marked=place.player.seat in winners,
            note=public.role(cards[place.player.seat]).name,
            told_in=(*place.told_in * public.shows_cards, *_keys(public, "recap.cast")),
        )
        for place in board.places
    )
    won = tuple(place.player for place in places if place.marked)
    props = (winners_prop(won, *_keys(public, "end.winners", "recap.")),)
    return Board(board.phase, places, (), story, props, board.told_in)


def status(public: PublicState, phase: Enum) -> list[Line]:
    cards = spoken(public.ruleset, public.cards_in_play)
    if public.day == 0:
        by_hand = ordinary_pack.directions(public) if phase is Phase.DUSK else []
        return [public.line("status.setting-up", cards=cards), *by_hand]
    lines = [public.line("status.phase", phase=_title(public, phase))]
    if public.living:
        lines.append(public.line("status.living", who=public.names(public.living)))
    if cards:
        key = "status.cards" if public.shows_cards else "fact.roles-dealt"
        lines.append(public.line(key, cards=cards))
    return lines


def summary(public: PublicState) -> dict[str, object]:
    return {"round": max(public.day, 1), "alive": [p.label for p in public.names(public.living)]}


def _keys(public: PublicState, *keys: str) -> tuple[str, ...]:
    return tuple(public.line(key).key for key in keys)


def _title(public: PublicState, phase: Enum) -> Line:
    if public.ending:
        return public.line(f"phase.over.{public.ending}")
    if phase in SETTING_UP or public.day == 0:
        return public.line("phase.setting-up")
    if phase in DARK:
        return public.line("phase.night", n=public.day)
    if phase in DEBATING:
        return public.line("phase.council", n=public.day)
    return public.line("phase.day", n=public.day)
