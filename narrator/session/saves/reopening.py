"""From a save back to a game in play. The file is only read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from narrator.core.chance import Chance
from narrator.core.errors import UserError
from narrator.core.game import GameSpec, Setup
from narrator.core.house_rules import read_rules
from narrator.core.questions import Pending, Question
from narrator.core.seats import HOST, TABLE
from narrator.session.match import Match
from narrator.session.saves.folder import Save
from narrator.session.saves.journal import Header
from narrator.session.saves.playthrough import Misfit, play_through
from narrator.session.saves.reading import Contents, read


@dataclass(frozen=True)
class Reopened:
    """A saved game, ready to go on."""

    spec: GameSpec
    header: Header  # with the house rules that this narrator knows
    match: Match
    contents: Contents
    appendable: bool  # the file already says all that `match` knows


def reopen(save: Save, games: Mapping[str, GameSpec]) -> Reopened:
    """A whole save must fit from end to end. Of a damaged or newer one, what fits is taken."""
    contents = read(save)
    header, history = contents.header, contents.history
    spec = games.get(header.game)
    if spec is None:
        raise UserError(f"{save.path} is a game of {header.game}, which I do not know.")
    header = replace(header, setup=_known_rules(spec, header.setup))
    start, chance = partial(spec.start, header.setup), Chance(header.seed, history.outcomes)
    try:
        played = play_through(start, chance, history.steps)
    except Misfit as misfit:
        if contents.whole or not misfit.fitted:
            raise UserError(
                f"I cannot go on with {save.path}: its move {misfit.fitted + 1} {misfit}. "
                "The file is unchanged, and the narrator that saved it can still open it."
            ) from None
        del history.steps[misfit.fitted :]
        played = play_through(start, chance, history.steps)
    sealed = history.sealed
    history.sealed = max(history.sealed, _secret_steps([each.question for each in played.asked]))
    if not contents.whole:  # a lost record may have said that a secret was told
        history.sealed = len(history.steps)
    appendable = contents.whole and not contents.migrated and history.sealed == sealed
    return Reopened(spec, header, Match(start, chance, history, played), contents, appendable)


def _known_rules(spec: GameSpec, setup: Setup) -> Setup:
    spec.check_count(len(setup.players))
    names = {rule.name for rule in spec.house_rules}
    rules = {name: value for name, value in setup.rules.items() if name in names}
    return replace(setup, rules=read_rules(spec.house_rules, rules))


def _secret_steps(asked: Sequence[Pending]) -> int:
    """How many there are up to the last secret one, whose moment the interruption has ended."""
    secret = (
        count
        for count, question in enumerate(asked, start=1)
        if not isinstance(question, Question)
        or not (question.to in (TABLE, HOST) or question.tallied)
    )
    return max(secret, default=0)
