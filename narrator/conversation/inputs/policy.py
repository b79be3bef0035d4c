"""The one rule for words that were understood: do, ask or explain, by what a mistake would cost."""

from dataclasses import replace

from narrator.conversation import asides, misses
from narrator.conversation.focus import Focus
from narrator.conversation.inputs.readings import Doubt, Misplaced, Reading, Refused
from narrator.conversation.prompt import Draft, Expected
from narrator.conversation.timers import commands as timer
from narrator.core.answers import Source
from narrator.core.commands import Command, No, Yes
from narrator.core.lines import Line
from narrator.core.speech import Remark, Understood

# How sure a meaning that no template has must be, for the narrator to act with no question.
FACT = 0.35
RULE = 0.45  # with less it does not know, since a neighbouring rule would mislead
HARMLESS = 0.45
BEYOND_DOUBT = 0.75

_QUESTIONS = (asides.Ask, asides.Explain, asides.TeachUs, asides.Status, timer.TimeLeft)
_HARMLESS = (
    *(asides.Repeat, asides.Help, asides.Menu, asides.OpenRulesList, asides.Cancel),
    *(asides.Louder, asides.Quieter, asides.SetVolume, asides.Unmute),
    *(asides.Pause, asides.Resume, timer.StopRinging),
)
_NEEDED: dict[type[Command], float] = {
    **dict.fromkeys(_QUESTIONS, FACT),
    asides.Explain: RULE,
    **dict.fromkeys(_HARMLESS, HARMLESS),
    **dict.fromkeys((Yes, No), BEYOND_DOUBT),
}
_DO_NOT_KNOW = Refused(Line("refused.do-not-know"))


def decide(
    meant: Understood | Remark | None, source: Source, expected: Expected, focus: Focus
) -> Reading:
    """Drafts are acted on. Anything that changes a game or a timer needs a template for that."""
    prompt, players = focus.open_to(source).prompt, focus.table.players
    if isinstance(meant, Remark) and meant.question:
        return _DO_NOT_KNOW
    if not isinstance(meant, Understood):
        key = "refused.remark" if meant else "refused.not-understood"
        return Refused(Line(key, examples=misses.examples(prompt)))
    drafts = [replace(draft, source=source) for draft in focus.phrasebook.drafts(expected, meant)]
    if not drafts:
        return Misplaced(prompt)
    command = drafts[0].move.command
    sure = meant.literal or (command in _NEEDED and meant.sure >= _NEEDED[command])
    if sure and not _is_mistaken(drafts[0]):
        return drafts
    if command in _QUESTIONS:
        return _DO_NOT_KNOW
    fault = drafts[0].fault(players)
    return Refused(fault) if fault else Doubt(tuple(focus.accept(drafts)))


def _is_mistaken(draft: Draft) -> bool:
    """Whether it says something of its move that is not so, such as which card a Block stops."""
    facts = draft.move.premise.facts if draft.move.premise else ()
    return any(draft.ahead.get(name, value) != value for name, value in facts)
