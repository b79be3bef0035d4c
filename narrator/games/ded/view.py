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


def board(square: PublicState, phase: Enum) -> Board:
    places = tuple(
        Place(
            player,
            out=player.seat in square.out,
            gone=player.seat in square.gone,
            marked=player.seat == square.in_peril,
            note=card_name(square.shown[player.seat]) if player.seat in square.shown else None,
            told_in=_CARD_TOLD if player.seat in square.shown else (),
        )
        for player in square.players
    )
    choosing = AT_ONCE if phase is Phase.DECK else ()
    cards = tuple(
        Prop("role", card_name(card), value=card, count=count, told_in=choosing)
        for card, count in Counter(square.living_cards).items()
    )
    opening = "ded.story.nightfall" if phase is Phase.NIGHT else "ded.council.open"
    told_in = ("ded.end." if square.ending else opening,)
    return Board(_title(square, phase), places, spoken(square.living_cards), (), cards, told_in)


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


def status(square: PublicState, phase: Enum) -> list[Line]:
    if square.day == 0:
        return [Line("ded.status.setting-up", cards=spoken(square.announced_deck))]
    lines = [Line("ded.status.phase", phase=_title(square, phase))]
    if square.living:
        lines.append(Line("ded.status.living", who=square.names(square.living)))
    if square.living_cards:
        lines.append(Line("ded.status.cards", cards=spoken(square.living_cards)))
    return lines


def summary(square: PublicState) -> dict[str, object]:
    return {"round": max(square.day, 1), "alive": [p.label for p in square.names(square.living)]}


def _title(square: PublicState, phase: Enum) -> Line:
    if square.ending:
        return Line(f"ded.phase.over.{square.ending}")
    if phase in SETTING_UP or square.day == 0:
        return Line("ded.phase.setting-up")
    if phase in DARK:
        return Line("ded.phase.night", n=square.day)
    if phase in DEBATING:
        return Line("ded.phase.council", n=square.day)
    return Line("ded.phase.day", n=square.day)
