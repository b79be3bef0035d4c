"""Answers to questions about how the game stands. None of them reads a murderer."""

from narrator.core.lines import Line
from narrator.core.seats import Seat
from narrator.games.dying_message import view
from narrator.games.dying_message.state import Case


def fact(case: Case, name: str, seat: Seat) -> list[Line]:
    victim = case.scene.victim
    match name:
        case "victim" if victim:
            return [Line("dying-message.status.victim", victim=case.victim)]
        case "next-victim" if victim and not case.speedy:
            if not set(case.seats) - {victim, *case.authors}:
                return [Line("dying-message.fact.last-victim", victim=case.victim)]
            return [Line("dying-message.fact.next-victim", who=case.player(case.next_victim()))]
        case "about" if seat == victim and not case.competitive:
            return [Line("dying-message.status.victim", victim=case.victim)]
        case "about" if case.competitive:
            points = case.scores()[seat]
            return [Line("dying-message.fact.points", who=case.player(seat), points=points)]
        case "scores" if any(case.scores().values()):
            return [view.standings(case)]
        case "scores" | "about":
            return [Line(f"dying-message.fact.{'no-points' if case.competitive else 'awards'}")]
        case "suspects" if case.friends:
            return [view.line_up(case)]
        case "suspects":
            return [Line("dying-message.fact.suspects")]
    return []
