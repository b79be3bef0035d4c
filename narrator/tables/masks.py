"""Masked speech: one person's secret through a public loudspeaker."""

from collections.abc import Callable

from narrator.conversation.conversation import Conversation
from narrator.conversation.devices import Devices
from narrator.conversation.prompt import PATIENCE, Fill, Prompt
from narrator.core.lines import Line, verbatim
from narrator.core.questions import DONE, Move, OneOf, Secret, YesOrNo
from narrator.core.seats import TABLE, Audience
from narrator.core.slots import NumberSlot
from narrator.language.wording import Words
from narrator.tables.telling import Telling

_COUNTING_SECONDS = 15

# What is rehearsed in the open, by the kinds in `GameSpec.secrets`.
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


class MaskedSpeech:
    def __init__(self, conversation: Conversation, devices: Devices) -> None:
        self._conversation = conversation
        self._devices = devices

    def tell(self, telling: Telling) -> None:
        form = telling.form
        if self._say_number(form, telling.begin, telling.to) and isinstance(form, OneOf):
            self._conversation.ask(
                _prompt(Line("masked.counted"), DONE, telling.to, _COUNTING_SECONDS)
            )

    def rehearse(self, kind: str) -> None:
        secret = _EXAMPLES[kind]
        self._conversation.narrate([Line(f"masked.rehearsal.{kind}")])
        if key := self._say_number(secret, lambda: secret, TABLE):
            meaning = Line(f"masked.rehearsed.{kind}", key=key, said=masked(secret, key))
            self._conversation.narrate([meaning])

    def _say_number(self, form: Secret, begin: Callable[[], Secret], to: Audience) -> int | None:
        """Returns what was keyed, or None after a long silence."""
        conversation, count = self._conversation, key_count(form)
        # All of them are rendered while the key is asked for, so that none is quicker to come.
        numbers = tuple(map(str, sorted(masked(form, key) for key in range(1, count + 1))))
        self._devices.speaker.prepare(numbers, soon=True)
        ask, lead = _lines(form)
        move = Move(Fill, (NumberSlot("key", 1, count),))
        answer = conversation.ask(_prompt(ask, move, to, PATIENCE))
        if answer is None:
            return None
        key = int(answer[0].values["key"])
        number = str(masked(begin(), key))
        conversation.new_passage()
        conversation.narrate([lead, Words(number, number, numbers)])
        return key


def _lines(form: Secret) -> tuple[Line, Line]:
    """What asks for the key, and what comes before the number."""
    if isinstance(form, YesOrNo):
        return Line("masked.coin"), Line("masked.your-number")
    places = tuple(
        Line("how.entry", number=number, label=place)
        for number, place in enumerate(form.places, start=1)
    )
    ask = Line(f"masked.start.{form.kind}", last=len(places), places=places)
    return ask, Line("masked.count-on", last=len(places))


def _prompt(line: Line, move: Move, to: Audience, patience: float) -> Prompt:
    secret = not to.public
    return Prompt(line, (move,), addressees=to, secret=secret, explained=False, patience=patience)
