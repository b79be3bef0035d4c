"""The board and the status. Both take the `PublicState`, which has no secrets to give away."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from enum import Enum

from narrator.core.board import AT_ONCE, Board, Chapter, Place, Prop, winners_prop
from narrator.core.lines import Line
from narrator.core.seats import Seat
from narrator.games.ded.deck import spoken
from narrator.games.ded.phases import DARK, DEBATING, SETTING_UP, Phase
from narrator.games.ded.state import PublicState, card_name

_CARD_TOLD = ("ded.out.card", "ded.out.tattletale", "ded.ruling.revealed")


def board(public: PublicState, phase: Enum) -> Board:
    places = tuple(
        Place(
            player,
            out=player.seat in public.out,
            gone=player.seat in public.gone,
            marked=player.seat == public.in_peril,
            note=card_name(public.shown[player.seat]) if player.seat in public.shown else None,
            told_in=_CARD_TOLD if player.seat in public.shown else (),
        )
        for player in public.players
    )
    choosing = AT_ONCE if phase is Phase.DECK else ()
    cards = tuple(
        Prop("role", card_name(card), value=card, count=count, told_in=choosing)
        for card, count in Counter(public.living_cards).items()
    )
    opening = "ded.story.nightfall" if phase is Phase.NIGHT else "ded.council.open"
    told_in = ("ded.end." if public.ending else opening,)
    return Board(_title(public, phase), places, spoken(public.living_cards), (), cards, told_in)


def ending(
    board: Board, winners: tuple[Seat, ...], cards: Mapping[Seat, str], story: tuple[Chapter, ...]
) -> Board:
    """For a game that is over, and so has no secrets left."""
    places = tuple(
        replace(
            place,
            marked=place.player.seat in winners,
            note=card_name(cards[place.player.seat]),
            told_in=(*place.told_in, "ded.recap.cast"),
        )
        for place in board.places
    )
    won = tuple(place.player for place in places if place.marked)
    props = (winners_prop(won, "ded.end.winners", "ded.recap."),)
    return Board(board.phase, places, (), story, props, board.told_in)


def status(public: PublicState, phase: Enum) -> list[Line]:
    if public.day == 0:
        return [Line("ded.status.setting-up", cards=spoken(public.announced_deck))]
    lines = [Line("ded.status.phase", phase=_title(public, phase))]
    if public.living:
        lines.append(Line("ded.status.living", who=public.names(public.living)))
    if public.living_cards:
        lines.append(Line("ded.status.cards", cards=spoken(public.living_cards)))
    return lines


def summary(public: PublicState) -> dict[str, object]:
    return {"round": max(public.day, 1), "alive": [p.label for p in public.names(public.living)]}


def _title(public: PublicState, phase: Enum) -> Line:
    if public.ending:
        return Line(f"ded.phase.over.{public.ending}")
    if phase in SETTING_UP or public.day == 0:
        return Line("ded.phase.setting-up")
    if phase in DARK:
        return Line("ded.phase.night", n=public.day)
    if phase in DEBATING:
        return Line("ded.phase.council", n=public.day)
    return Line("ded.phase.day", n=public.day)
