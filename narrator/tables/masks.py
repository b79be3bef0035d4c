"""Masked speech: one person's secret through a public loudspeaker.

They key a number that only they know, and the answer is a plain sentence about all the numbers.
"""

import secrets
from dataclasses import replace

from narrator.conversation.conversation import Conversation
from narrator.conversation.frames.fixed_length import FixedLength
from narrator.conversation.frames.frame import Steps
from narrator.conversation.frames.narrate import Narrate
from narrator.conversation.frames.phrasing import Manner
from narrator.conversation.prompt import Fill
from narrator.core.lines import Line
from narrator.core.questions import Move, Secret, YesOrNo
from narrator.core.slots import NumberSlot
from narrator.language.wording.wording import Wording, Words
from narrator.tables.table import pad_prompt, pad_step
from narrator.tables.telling import Telling


def key_count(secret: Secret) -> int:
    return 2 if isinstance(secret, YesOrNo) else len(secret.places)


def masked(wording: Wording, secret: Secret, key: int) -> Words:
    """What is said. Over all keys it takes each of its forms once, whatever the secret."""
    if isinstance(secret, YesOrNo):
        yes, no = (key, 3 - key) if secret.yes else (3 - key, key)
        then, otherwise = Line(f"{secret.wording}.masked-yes"), Line(f"{secret.wording}.masked-no")
        return wording.fixed(Line("masked.either", yes=yes, no=no, then=then, otherwise=otherwise))
    places = secret.places
    return wording.fixed(
        *(
            Line("masked.entry", number=n, place=places[(secret.index + n - key) % len(places)])
            for n in range(1, len(places) + 1)
        )
    )


def tell(conversation: Conversation, telling: Telling) -> Steps[None]:
    """Nothing is told after a long silence, unless the telling is of fixed length."""
    form, wording, last = telling.form, conversation.devices.wording, key_count(telling.form)
    # Every form is rendered while they choose, so that none is quicker to come.
    forms = tuple(sorted(masked(wording, form, key).speech for key in range(1, last + 1)))
    conversation.devices.speaker.prepare(forms)
    line = Line("masked.one-or-two") if isinstance(form, YesOrNo) else Line("masked.any", last=last)
    move = Move(Fill, (NumberSlot("key", 1, last),))
    prompt = pad_prompt(line, telling.to, move)
    if telling.lasts:
        answer = yield from FixedLength(
            prompt, manner=Manner(explained=False), seconds=telling.lasts
        )
    elif not (answer := (yield from pad_step(prompt))):
        return
    # A key that nobody chose must be as hard to guess as one that somebody did.
    key = int(answer[0].values["key"]) if answer else 1 + secrets.randbelow(last)
    conversation.new_passage()
    yield from Narrate(replace(masked(wording, telling.begin(), key), among=forms))
