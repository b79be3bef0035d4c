"""Answers to questions about how the game stands, from the `PublicState` alone."""

from narrator.core.lines import Line
from narrator.core.seats import Player, Seat
from narrator.games.ded.deck import spoken
from narrator.games.ded.state import PublicState, card_name


def fact(public: PublicState, name: str, seat: Seat) -> list[Line]:
    match name:
        case "living":
            return [Line("ded.fact.living", who=public.names(public.living))]
        case "fallen" if public.out:
            return [Line("ded.fact.fallen", who=tuple(_with_card(public, s) for s in public.out))]
        case "fallen":
            return [Line("ded.fact.none-fallen")]
        case "about":
            return [_about(public, seat)]
        case "majority":
            return [Line("ded.fact.majority", n=public.majority, living=len(public.living))]
        case "roles-left":
            return [Line("ded.fact.roles-left", cards=spoken(public.living_cards))]
        case "round" if public.day:
            return [Line("ded.fact.round", n=public.day)]
    return []


def _about(public: PublicState, seat: Seat) -> Line:
    who, place = public.player(seat), "out" if seat in public.out else "in"
    if seat in public.shown:
        return Line(f"ded.fact.{place}-shown", who=who, card=card_name(public.shown[seat]))
    return Line(f"ded.fact.{place}", who=who)


def _with_card(public: PublicState, seat: Seat) -> Line | Player:
    if seat not in public.shown:
        return public.player(seat)
    return Line("ded.fact.with-card", who=public.player(seat), card=card_name(public.shown[seat]))
