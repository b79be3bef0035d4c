"""Guests who answer a whole evening's questions, on the virtual clock."""

from itertools import cycle

from narrator.language.pack import load_pack
from narrator.session.evening import Evening
from tests.support.virtual import VirtualNight, keys


class FakeEquipment:
    def __init__(self, night):
        self.night = night
        self.opened = []

    def speakers(self):
        return ("Kitchen",)

    def microphones(self):
        return ("Headset",)

    def use_voice(self, name):
        self.night.stage.wording.pack = load_pack(name)

    def reopen_sound(self):
        settings = self.night.host.settings.current
        self.opened.append((settings.speaker, settings.microphone))


class VirtualEvening(VirtualNight):
    def __init__(self, shut_down=None, **options):
        super().__init__(**options)
        self.equipment = FakeEquipment(self)
        self.evening = Evening(self.host, self.equipment, seed=1, shut_down=shut_down)

    @property
    def settings(self):
        return self.host.settings.current

    @property
    def said(self):
        return " ".join(self.texts)

    def menu(self, moves):
        """True if the evening came to its own end before the moves ran out."""
        return self.run(lambda: self.evening.run() or True, moves) is True

    def answering(self, way, answers):
        """Moves from `answers`: by a question's line key, the replies to it, round and round."""
        replies = {key: cycle(given.split("|")) for key, given in answers.items()}
        for _ in range(500):
            line = self.prompt.line
            assert line, f"An answer was refused: {self.said[-1200:]}"
            if line.key != "poll.next":
                asked = dict(line.facts).get("question", line).key
            yield way(next(replies[asked]))
        raise AssertionError(f"Going round in circles: {self.texts[-8:]}")


def pad(entry):
    """Plus and minus stand alone; all else ends with Enter."""
    return keys(entry if entry in ("+", "-") else f"{entry}\n")


def pressing(entries):
    return map(pad, entries.split("|"))
