"""`narrator --text`, with lines that take real time, as they do from a loudspeaker."""

from threading import Timer

from narrator.cli.main import main
from narrator.core.events import Spoken
from narrator.devices.speaking.silent import SilentSpeaker

SECONDS_PER_CHARACTER = 0.012


def say(self, text, among=()):
    ticket = next(self._tickets)
    Timer(len(text) * SECONDS_PER_CHARACTER, self._post, [Spoken(ticket)]).start()
    return ticket


if __name__ == "__main__":
    SilentSpeaker.say = say
    main()
