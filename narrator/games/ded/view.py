"""The board and the status. Both take the `PublicState`, which has no secrets to give away."""

from enum import Enum

from narrator.core.board import Board, Place
from narrator.core.lines import Line
from narrator.games.ded.deck import spoken
from narrator.games.ded.phases import DEBATING, SETTING_UP, Phase
from narrator.games.ded.state import PublicState, card_name


def board(square: PublicState, phase: Enum) -> Board:
    places = tuple(
        Place(
            player,
            out=player.seat in square.out,
            marked=player.seat == square.in_peril,
            note=card_name(square.shown[player.seat]) if player.seat in square.shown else None,
        )
        for player in square.players
    )
    return Board(_title(square, phase), places, notes=spoken(square.living_cards))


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
    if phase is Phase.NIGHT:
        return Line("ded.phase.night", n=square.day)
    if phase in DEBATING:
        return Line("ded.phase.council", n=square.day)
    return Line("ded.phase.day", n=square.day)
