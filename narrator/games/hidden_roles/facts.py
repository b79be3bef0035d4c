"""Answers to questions about how the game stands, from the `PublicState` alone."""

from narrator.core.lines import Line
from narrator.core.seats import Player, Seat
from narrator.games.hidden_roles import ordinary_pack
from narrator.games.hidden_roles.deck import spoken
from narrator.games.hidden_roles.state import PublicState
from narrator.games.hidden_roles.view import known_of


def fact(public: PublicState, name: str, seat: Seat) -> list[Line]:
    match name:
        case "living":
            return [public.line("fact.living", who=public.names(public.living))]
        case "fallen" if public.out:
            return [
                public.line("fact.fallen", who=tuple(_with_card(public, s) for s in public.out))
            ]
        case "fallen":
            return [public.line("fact.none-fallen")]
        case "about":
            return [_about(public, seat)]
        case "majority":
            return [public.line("fact.majority", n=public.majority, living=len(public.living))]
        case "roles-left":
            key = "fact.roles-left" if public.shows_cards else "fact.roles-dealt"
            return [public.line(key, cards=spoken(public.ruleset, public.cards_in_play))]
        case "round" if public.day:
            return [public.line("fact.round", n=public.day)]
    return _about_the_game(public, name)


def _about_the_game(public: PublicState, name: str) -> list[Line]:
    match name:
        case "roles-known":
            roles = tuple(role.name for role in public.ruleset.role.values())
            return [public.line("fact.roles-known", roles=roles)]
        case "pack":
            return ordinary_pack.directions(public)
        case "house-rules":
            return house_rules(public)
    return []


def house_rules(public: PublicState) -> list[Line]:
    """Those that change what the game's lesson has taught, which differs for a game in a box."""
    boxed, rules = public.ruleset.has_box, public.rules
    keys = {
        f"reveal-{rules['reveal']}": not public.shows_cards,
        "no-first-night-kill": not rules["first-night-kill"],
        "parity" if boxed else "no-parity": rules["parity-win"] == boxed,
        "no-action-cards" if boxed else "action-cards": public.has_action_cards != boxed,
    }
    return [public.line(f"changed.{key}") for key, changed in keys.items() if changed]


def _about(public: PublicState, seat: Seat) -> Line:
    who, place = public.player(seat), "out" if seat in public.out else "in"
    if seat in public.shown:
        return public.line(
            f"fact.{place}-shown", who=who, card=public.role(public.shown[seat]).name
        )
    if seat in public.out and (side := known_of(public, seat)):
        return public.line("fact.out-side", who=who, side=side)
    return public.line(f"fact.{place}", who=who)


def _with_card(public: PublicState, seat: Seat) -> Line | Player:
    known, key = known_of(public, seat), "with-card" if seat in public.shown else "with-side"
    who = public.player(seat)
    return public.line(f"fact.{key}", who=who, card=known) if known else who
