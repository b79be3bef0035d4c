"""Masked speech: one person's secret through a public loudspeaker."""

from narrator.conversation.conversation import Conversation
from narrator.conversation.devices import Devices
from narrator.conversation.prompt import PATIENCE, Fill, Prompt
from narrator.core.lines import Line, verbatim
from narrator.core.questions import DONE, Move, OneOf, Secret, YesOrNo
from narrator.core.seats import TABLE, Audience
from narrator.core.slots import NumberSlot
from narrator.language.wording.wording import Words
from narrator.tables.telling import Telling

_COUNTING_SECONDS = 15

# What is rehearsed in the open, by the kinds of `GetReady`.
_EXAMPLES: dict[str, Secret] = {
    "yes-no": YesOrNo(True),
    "die": OneOf(2, tuple(verbatim(letter) for letter in "ABCDEF"), "die"),
}


def key_count(secret: Secret) -> int:
    return 2 if isinstance(secret, YesOrNo) else len(secret.places)


def masked(secret: Secret, key: int) -> int:
    """The number to say. Over all keys it takes each of its values once, whatever the secret."""
    if isinstance(secret, YesOrNo):
        return key if secret.yes else 3 - key
    return (secret.index + 1 - key) % len(secret.places)


def number_words(secret: Secret, key: int) -> Words:
    number = str(masked(secret, key))
    return Words(number, number, _numbers(secret))


class MaskedSpeech:
    def __init__(self, conversation: Conversation, devices: Devices) -> None:
        self._conversation = conversation
        self._devices = devices

    def tell(self, telling: Telling) -> None:
        form, conversation = telling.form, self._conversation
        if key := self.ask_key(_asking(form), form, telling.to):
            conversation.new_passage()
            conversation.narrate([*_lead(form), number_words(telling.begin(), key)])
            if isinstance(form, OneOf):
                counted = Line("masked.counted")
                conversation.ask(_prompt(counted, DONE, telling.to, _COUNTING_SECONDS))

    def rehearse(self, kind: str) -> None:
        """In the open, and only for a group that has not."""
        learnt, secret = self._devices.wording.learnt, _EXAMPLES[kind]
        if kind not in learnt and (key := self.ask_key(Line(f"masked.rehearsal.{kind}"), secret)):
            meaning = Line(f"masked.rehearsed.{kind}", key=key, said=masked(secret, key))
            self._conversation.narrate([*_lead(secret), number_words(secret, key), meaning])
            learnt.add(kind)

    def ask_key(self, line: Line, form: Secret, to: Audience = TABLE) -> int | None:
        """None after a long silence."""
        # All the numbers are rendered meanwhile, so that none is quicker to come.
        self._devices.speaker.prepare(_numbers(form))
        move = Move(Fill, (NumberSlot("key", 1, key_count(form)),))
        answer = self._conversation.ask(_prompt(line, move, to, PATIENCE))
        return int(answer[0].values["key"]) if answer else None


def _numbers(form: Secret) -> tuple[str, ...]:
    return tuple(map(str, sorted(masked(form, key) for key in range(1, key_count(form) + 1))))


def _asking(form: Secret) -> Line:
    if isinstance(form, YesOrNo):
        return Line("masked.coin")
    places = tuple(
        Line("how.entry", number=number, label=place)
        for number, place in enumerate(form.places, start=1)
    )
    return Line(f"masked.start.{form.kind}", last=len(places), places=places)


def _lead(form: Secret) -> list[Line]:
    return [Line("masked.count-on", last=len(form.places))] if isinstance(form, OneOf) else []


def _prompt(line: Line, move: Move, to: Audience, patience: float) -> Prompt:
    secret = not to.public
    return Prompt(line, (move,), addressees=to, secret=secret, explained=False, patience=patience)
