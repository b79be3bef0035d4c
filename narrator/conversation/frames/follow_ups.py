"""The routine that makes a draft a whole command: its blanks are asked for, and it is read back."""

from dataclasses import replace

from narrator.conversation.conversation import Conversation
from narrator.conversation.frames.frame import Steps, Stop
from narrator.conversation.frames.nested import FillSlot, ReadBack
from narrator.conversation.frames.phrasing import Manner
from narrator.conversation.frames.question import is_yes
from narrator.conversation.prompt import Draft, Prompt
from narrator.core.commands import Done


def complete(
    conversation: Conversation, draft: Draft, prompt: Prompt, manner: Manner
) -> Steps[Draft | None]:
    """None if the table falls silent. It stops with `Stop.CANCEL` if the table backs out."""
    countdown = conversation.timers.get(prompt.timer)
    elapsed = round(countdown.ran(conversation.devices.now())) if countdown else 0
    draft = prompt.with_known_values(draft, elapsed)
    while True:
        if blank := next((s for s in draft.move.slots if s.name not in draft.values), None):
            reply = yield from FillSlot(blank, draft.move, prompt, manner)
            if reply and reply[0].move.command is Done and blank.default is not None:
                reply = [Draft(draft.move, {blank.name: blank.default})]
        elif line := draft.read_back(conversation.table.players):
            reply = yield from ReadBack(line, draft)
            if is_yes(reply):
                return draft
            if not reply or reply[0].move != draft.move:
                yield Stop.CANCEL
        else:
            return draft
        if reply is None:
            return None
        draft = replace(draft, values={**draft.values, **reply[0].values})
