"""A case's public facts, as lines and as a board. Only revealed scenes give up a murderer."""

from narrator.core.board import Board, Chapter, Place, Prop, winners_prop
from narrator.core.lines import Duration, Line, verbatim
from narrator.core.seats import NOBODY
from narrator.games.dying_message.state import Case, Phase, Scene
from narrator.games.dying_message.suspects import LETTERS

_TITLES = {
    "set-up": (
        Phase.OPENING,
        Phase.MODE,
        Phase.WHICH_DIE,
        Phase.FIRST_VICTIM,
        Phase.NAMING_FRIENDS,
        Phase.NEW_SCENE,
    ),
    "murder": (Phase.TELLING_DIE, Phase.WOODEN_DIE, Phase.LOCKING_IN, Phase.READY),
    "scene": (Phase.CRIME_SCENE, Phase.TELLING_AGAIN, Phase.RACE),
    "deduction": (Phase.RETURNING, Phase.DEDUCTION, Phase.OVERTIME),
    "accusation": (Phase.POINTING, Phase.ACCUSATION, Phase.GUESSES, Phase.CHECKING_GUESSES),
    "reveal": (Phase.EXPLANATION,),
    "awards": (Phase.BEST_AWARD, Phase.FAVOURITE_AWARD),
    "over": (Phase.OVER,),
}
_TITLE = {phase: title for title, phases in _TITLES.items() for phase in phases}
_JUDGEMENT = "dying-message.reveal.judgement"
_SCENE_CHANGES = (_JUDGEMENT, "dying-message.story.murder", "dying-message.reveal.fingers")


def board(case: Case, phase: Phase) -> Board:
    over = phase is Phase.OVER
    victim = case.scene.victim if _in_round(phase) else NOBODY
    scores = case.scores() if over or case.competitive else {}
    places = tuple(
        Place(
            player,
            marked=player.seat in (case.leaders() if over else (victim,)),
            note=Line("dying-message.board.victim") if player.seat == victim else None,
            score=scores.get(player.seat),
            told_in=("dying-message.chart.", "dying-message.story.murder"),
            out=player.seat in case.gone,
            gone=player.seat in case.gone,
        )
        for player in case.players
    )
    notes = [line_up(case)] if case.friends else []
    if _TITLE[phase] == "awards":
        notes += recall(case)
    timeline = tuple(
        Chapter(
            Line("dying-message.board.round", number=number),
            (_recalled(case, scene), murderer(case, scene)),
        )
        for number, scene in enumerate(case.revealed, start=1)
        if over
    )
    winners = tuple(case.player(seat) for seat in case.leaders())
    props = (winners_prop(winners, "dying-message.win."),) if over else _line_up(case, phase)
    title = Line(f"dying-message.phase.{_TITLE[phase]}")
    return Board(title, places, tuple(notes), timeline, props, _SCENE_CHANGES)


def _line_up(case: Case, phase: Phase) -> tuple[Prop, ...]:
    """The six suspects, with the guesses once all are in, and then the verdict."""
    if _TITLE[phase] == "awards":
        return ()
    scene, revealed = case.scene, phase is Phase.EXPLANATION
    guesses = scene.guesses if revealed or phase is Phase.CHECKING_GUESSES else {}
    suspects = tuple(
        Prop(
            "suspect",
            verbatim(case.friends[place] if case.friends else letter),
            value=letter,
            seats=tuple(sorted(seat for seat in guesses if guesses[seat] == letter)),
            told_in=(_JUDGEMENT,),
        )
        for place, letter in enumerate(LETTERS)
    )
    if not revealed:
        return suspects
    judged, named = verdict(scene), murderer(case, scene)
    outcome = "peace" if scene.solved else "lost"
    return (
        *suspects,
        Prop("verdict", judged, value=outcome, told_in=(judged.key,)),
        Prop("murderer", named, value=scene.murderer, told_in=(named.key,)),
    )


def status(case: Case, phase: Phase) -> list[Line]:
    lines = [
        Line(
            "dying-message.status.game",
            mode=Line(f"dying-message.choice.{case.rules.mode}"),
            phase=Line(f"dying-message.phase.{_TITLE[phase]}"),
        )
    ]
    if phase is Phase.MODE:
        return [Line("dying-message.status.no-mode")]
    if _in_round(phase):
        lines.append(Line("dying-message.status.round", number=_round(case, phase)))
        if case.scene.victim:
            lines.append(Line("dying-message.status.victim", victim=case.victim))
        if case.friends:
            lines.append(line_up(case))
    if phase is Phase.EXPLANATION:
        lines.append(murderer(case, case.scene))
    if _TITLE[phase] == "awards":
        lines += recall(case)
    if any(case.scores().values()):
        lines.append(standings(case))
    return lines


def summary(case: Case, phase: Phase) -> dict[str, object]:
    scores = {case.player(seat).label: points for seat, points in case.scores().items()}
    return {"round": max(_round(case, phase), 1), "scores": scores}


def line_up(case: Case) -> Line:
    return Line("dying-message.line-up", names=case.friends)


def murderer(case: Case, scene: Scene) -> Line:
    return Line("dying-message.reveal.murderer", suspect=case.suspect(scene.murderer))


def verdict(scene: Scene) -> Line:
    return Line(f"dying-message.reveal.{'found-peace' if scene.solved else 'lost-hope'}")


def points(case: Case) -> list[Line]:
    """What the scoring chart gives for the scene just revealed."""
    scene, chart = case.scene, case.scene.chart()
    if not chart:
        return [Line(f"dying-message.chart.{'all-right' if scene.solved else 'all-wrong'}")]
    right = tuple(case.player(seat) for seat in scene.right)
    return [
        Line("dying-message.chart.detectives", who=right, points=chart[scene.right[0]]),
        Line("dying-message.chart.victim", victim=case.victim, points=chart[scene.victim]),
    ]


def standings(case: Case) -> Line:
    ranked = sorted(case.scores().items(), key=lambda item: -item[1])
    scores = tuple(
        Line("dying-message.score", who=case.player(seat), points=score)
        for seat, score in ranked
        if score
    )
    return Line("dying-message.standings", scores=scores)


def recall(case: Case) -> list[Line]:
    return [_recalled(case, scene) for scene in case.revealed]


def _recalled(case: Case, scene: Scene) -> Line:
    victim = case.player(scene.victim)
    outcome = Line(f"dying-message.recall.{'solved' if scene.solved else 'unsolved'}")
    if scene.seconds is None:
        return Line("dying-message.recall.message", victim=victim, outcome=outcome)
    time = Duration(scene.seconds)
    return Line("dying-message.recall.timed", victim=victim, outcome=outcome, time=time)


def _round(case: Case, phase: Phase) -> int:
    return len(case.revealed) + (_in_round(phase) and phase is not Phase.EXPLANATION)


def _in_round(phase: Phase) -> bool:
    return _TITLE[phase] not in ("set-up", "awards", "over")
