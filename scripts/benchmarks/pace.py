"""How long ded.'s start and nights take on the virtual clock, with and without a light or helper.

Each figure is the longest over several seeds, which vary the stories and the pauses.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from narrator.core.questions import YES_NO
from narrator.games.hidden_roles.script import true_claim
from narrator.tables.helper import VOLUNTEER
from tests.support.virtual import VirtualNight, keys
from tests.support.virtual_lights import with_lights

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
NAMES += ["Ivy", "Jon", "Kim", "Lu", "Max", "Nia"]
EXTRAS = "matchmaker, bitter-ex, bodyguard, cherub, tattletale, granny"
BIG = f"3 reaper, 2 reaper-hunter, archangel, {EXTRAS}"
TABLES = {"classic, 8": (8, "classic"), "hearts, 8": (8, "hearts"), "six extras, 14": (14, BIG)}


@dataclass(frozen=True)
class Pace:
    to_first_dawn: float
    inputs: int  # up to then
    later_night: float


def pace(table: str, seed: int, *, light: bool = False, helper: bool = False) -> Pace:
    count, deck = TABLES[table]
    night = VirtualNight(ears=False, saved=False, salt=seed)
    if light:
        with_lights(night)
    night.play("ded", NAMES[:count], _moves(night, helper), rules={"deck": deck}, seed=seed)
    _, dawn, second_dusk, second_dawn = (e.at for e in night.heard if "[ambience" in e.text)
    return Pace(dawn, sum(at < dawn for at in night.times("[tone]")), second_dawn - second_dusk)


def _moves(night: VirtualNight, helper: bool) -> Iterator[object]:
    """Two nights, with only the last seat, a Jo Schmo, out between them."""
    assert night.game
    state = night.game.data
    while night.texts.count("[ambience ends]") < 2:
        prompt = night.prompt
        yeses = ("light.seen", "ded.read-back.sentence")
        if night.game.eyes_closed() and prompt.topic.startswith("ded.claim."):
            claim = true_claim(night.game, dict(enumerate(state.deck, start=1)))
            yield keys(f"{claim.values['seat'] if claim else 0}\n")
        elif helper and VOLUNTEER in prompt.moves:
            yield keys("+")
        elif prompt.timed:
            yield keys("-")
        elif prompt.moves == YES_NO:
            yield keys("+" if prompt.topic in yeses else "-")
        elif prompt.topic == "ded.night.reaper.choose" and state.day == 1:
            yield keys(f"{len(state.players)}\n")
        elif prompt.topic.startswith("ded.vote"):
            yield keys("0\n")
        else:
            yield keys("2\n" if prompt.direct else "\n")


def main() -> None:
    ways = {"masked": {}, "light": {"light": True}, "helper": {"helper": True}}
    for table in TABLES:
        for way, options in ways.items():
            runs = [pace(table, seed, **options) for seed in range(10)]
            start, inputs, later = (max(getattr(r, f) for r in runs) for f in vars(runs[0]))
            first = f"first dawn {start:4.0f} s, {inputs} inputs"
            print(f"{table:15} {way:7} {first}; later night {later:3.0f} s")


if __name__ == "__main__":
    main()
