"""Pads' lights on the virtual clock."""


class RecordedLights:
    """`log` has (when, pad, what) for each pattern: "steady", "flashing" or a count."""

    def __init__(self, now, pads):
        self.log, self._now, self._pads = [], now, frozenset(pads)

    def pads(self):
        return self._pads

    def show(self, pad, *, steady):
        self.log.append((self._now(), pad, "steady" if steady else "flashing"))

    def count(self, pad, number):
        self.log.append((self._now(), pad, number))

    def off(self):
        pass


def with_lights(night, pads=("pad",)):
    night.devices.lights = RecordedLights(night.inbox.now, pads)
    return night.devices.lights
