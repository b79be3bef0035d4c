"""What a game knows, secrets and all, as plain data. It reads the released code's games too."""

import json

_RELEASED_NAMES = {"good": "neighbors", "evil": "reapers", "alone": "neither"}


def facts(game_id, game):
    pending, data = game.pending, game.data
    found = {
        "places": [[p.player.label, p.out, p.marked, p.score] for p in game.board().places],
        "winners": game.winners,
        "eyes closed": game.eyes_closed(),
        "waiting for": pending and type(pending).__name__,
        "first answer": [move.command.verb for move in getattr(pending, "moves", ())[:1]],
        "from": getattr(getattr(pending, "to", None), "seats", None),
        "draws": game.chance.outcomes,
        **_BY_GAME[game_id](data),
    }
    return json.loads(json.dumps(found, default=vars))


def _fields(record, names):
    return {name: getattr(record, name) for name in names.split() if hasattr(record, name)}


def _ded(state):
    found = _fields(state, "deck out shown day in_peril ending keyed marks seen")
    if hasattr(state, "ruleset"):
        found["ending"] = _RELEASED_NAMES.get(state.ending, state.ending)
    if hasattr(state, "cards"):
        found["cards"] = {seat: _card(state, card) for seat, card in state.cards.items()}
        found["rounds"] = [_round(played) for played in state.rounds]
    return found


def _card(state, card):
    if hasattr(card, "spent"):
        return [card.id, card.power, card.side.name, card.spent]
    spent = bool(state.role(card.id).uses and card.used)
    return [card.id, card.power, _RELEASED_NAMES[card.side].upper(), spent]


def _round(played):
    story = _fields(played, "picks swapped hunch to_ask killed night_out day_out")
    return story if "hunch" in story else {**story, "hunch": played.found.get("reaper-hunter")}


def _dying_message(case):
    scenes = [*case.revealed, case.scene]
    return {
        **_fields(case, "friends voided best favourite"),
        "scenes": [_fields(scene, "victim murderer picks guesses seconds") for scene in scenes],
        "scores": case.scores(),
    }


def _dead_grandma(family):
    return {
        **_fields(family, "starter pile"),
        **_fields(family.round, "seats sudden_death bids turn tiebreaker"),
        "tableau": _fields(family.tableau, "estate totals inverted"),
        "rounds": len(family.results),
    }


_BY_GAME = {"ded": _ded, "dying-message": _dying_message, "dead-grandma": _dead_grandma}
