"""Guests who answer a whole evening's questions, on the virtual clock."""

from itertools import cycle

from narrator.games.registry import GAMES
from narrator.language.wording.pack import load_pack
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
        self.night.devices.wording.pack = load_pack(name)

    def reopen_sound(self):
        settings = self.night.runner.settings.current
        self.opened.append((settings.speaker, settings.microphone))


class VirtualEvening(VirtualNight):
    def __init__(self, shut_down=None, **options):
        super().__init__(**options)
        self.equipment = FakeEquipment(self)
        self.evening = Evening(self.runner, self.equipment, seed=1, shut_down=shut_down)

    @property
    def settings(self):
        return self.runner.settings.current

    @property
    def roster(self):
        return self.runner.roster

    def play_one(self, game, players, rules, moves):
        """As `narrator play` does."""
        self.run(lambda: self.evening.play(GAMES[game], players, rules), moves)

    def menu(self, moves):
        """True if the evening came to its own end before the moves ran out."""
        return self.run(self.evening.run, moves) is None

    def answering(self, way, answers):
        """Moves from `answers`: by a question's line key, the replies to it, round and round."""
        replies = {key: cycle(given.split("|")) for key, given in answers.items()}
        for _ in range(500):
            line = self.prompt.line
            assert line, f"An answer was refused: {self.texts[-12:]}"
            yield way(next(replies[self.prompt.topic]))
        raise AssertionError(f"Going round in circles: {self.texts[-8:]}")


def pad(entry):
    """Plus, minus, star and slash stand alone; all else ends with Enter."""
    return keys(entry if entry in ("+", "-", "*", "/") else f"{entry}\n")


def pressing(entries):
    return map(pad, entries.split("|"))
