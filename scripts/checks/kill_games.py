"""Kills games with SIGKILL at random moments, and checks that nothing acknowledged is lost.

Games run flat out in a child process. Whenever the narrator makes a sound, the child first reports
the game's whole state from memory. After the kill, the journal must give that state back, with the
same draws, and timers.json the timers. The next child resumes the same game, and after
every tenth kill `narrator resume` does.
"""

import argparse
import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
import traceback
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NoReturn
from unittest import mock

from narrator.core.errors import UserError
from narrator.games.registry import GAMES
from narrator.session.match import Match
from narrator.session.saves import folder
from narrator.storage.timers import TimerFile
from scripts.checks.crowd import PLAYERS, Act, load, play_new, random_moves
from tests.support.saved import last_unfinished
from tests.support.virtual import VirtualNight, say
from tests.support.virtual_phones import PhoneNight, tap

MOST_SOUNDS = 60  # a child is killed within a few milliseconds of one of its first sounds
_KEPT_TIMERS = 2  # the newest; an older one may be cancelled at any moment


class Lost(Exception):
    pass


def kill_games(kills: int, seed: int, home: Path) -> Counter[str]:
    """How many of the kills fell in each game, in a ballot and with a timer. Raises `Lost`."""
    rng = random.Random(seed)
    killed: Counter[str] = Counter()
    with mock.patch.dict(os.environ, NARRATOR_HOME=str(home)):
        _warm_up(rng)
        for number in range(kills):
            # A random table can be slow to finish a game, and every game should have its share.
            game = list(GAMES)[number * len(GAMES) // kills]
            receipt = _play_until_killed(game, rng, home / "receipts")
            save = folder.Save(Path(receipt["save"]), game, receipt["number"])
            if not save.path.exists():
                save = replace(save, path=save.path.parent / "finished" / save.path.name)
            _check(save, receipt, home)
            _check_timers(receipt["timers"])
            if number % 10 == 0 and last_unfinished() == save and not receipt["phones"]:
                _resume_for_real()
            killed[f"in {game}"] += 1
            killed["in a ballot"] += receipt["voting"]
            killed["with a timer"] += bool(receipt["timers"])
    return killed


def _warm_up(rng: random.Random) -> None:
    """Or every child would parse the same sentence files again."""
    for game in GAMES:
        night = VirtualNight(saved=False)
        play_new(night, game, islice(random_moves(night, rng), 3))


def _state(match: Match) -> dict[str, Any]:
    game: Any = match.game
    whole = repr((game.state, game.data, game.pending))
    voting = bool(getattr(game.data, "votes", None))
    return {"game": zlib.crc32(whole.encode()), "draws": game.chance.outcomes, "voting": voting}


def _play_until_killed(game: str, rng: random.Random, receipts: Path) -> dict[str, Any]:
    receipts.write_bytes(b"")
    seed, sounds = rng.random(), rng.randint(1, MOST_SOUNDS)
    child = os.fork()
    if not child:
        _play_for_ever(game, random.Random(seed), receipts)
    try:
        while receipts.read_bytes().count(b"\n") < sounds:
            if os.waitid(os.P_PID, child, os.WEXITED | os.WNOHANG | os.WNOWAIT):
                break
            time.sleep(0.002)
        time.sleep(rng.uniform(0, 0.005))
    finally:
        os.kill(child, signal.SIGKILL)
        _, status = os.waitpid(child, 0)
    if not os.WIFSIGNALED(status):
        raise Lost("The game crashed before it could be killed.")
    last: dict[str, Any] = json.loads(receipts.read_bytes().split(b"\n")[-2])
    return last


def _play_for_ever(game: str, rng: random.Random, receipts: Path) -> NoReturn:
    try:
        with receipts.open("ab", buffering=0) as out:
            while True:
                night = _night(game, rng)
                moves = _moves(night, rng, _report_each_sound(night, out.write))
                save = last_unfinished()
                if save and save.game == game:
                    night.resume(save, moves)
                else:
                    play_new(night, game, moves)
    except BaseException:
        traceback.print_exc()
    os._exit(1)


def _night(game: str, rng: random.Random) -> VirtualNight:
    """Only phones take a secret ballot."""
    screen = rng.random() < 0.7
    if game != "ded":
        return VirtualNight(screen=screen)
    night = PhoneNight(PLAYERS, saved=True, screen=screen)
    if rng.random() < 0.4:
        night.runner.tables.use("keypad")
    return night


def _moves(night: VirtualNight, rng: random.Random, report: Callable[[], object]) -> Iterator[Act]:
    """With votes from phones, and timers that are too long to ring."""
    others = random_moves(night, rng)
    while True:
        game: Any = night.game
        timers, ballot = _timer_lengths(night), game.questions[1:]
        if rng.random() < 0.05:
            cancel = timers[_KEPT_TIMERS:]
            minutes = timers[0] // 60 if cancel else rng.randrange(100, 700)
            yield say(f"narrator {'cancel the' if cancel else 'set a'} {minutes} minute timer")
        elif ballot and night.runner.tables.has_phones and rng.random() < 0.9:
            yield tap(rng.choice(ballot[0].polled), "vote", seat=rng.choice(game.data.living[:2]))
            report()  # a phone's vote is taken without a sound
        else:
            yield next(others)


def _timer_lengths(night: VirtualNight) -> list[int]:
    return [timer.length for timer in night.conversation.timers.table]


def _report_each_sound(
    night: VirtualNight, write: Callable[[bytes], object]
) -> Callable[[], object]:
    def report(*_: object, **__: object) -> object:
        if night.runner.match and (save := last_unfinished()):
            receipt = {
                "save": str(save.path),
                "number": save.number,
                "phones": night.runner.tables.name == "phones",
                "timers": _timer_lengths(night)[-_KEPT_TIMERS:],
                **_state(night.runner.match),
            }
            write(json.dumps(receipt).encode() + b"\n")
        return mock.DEFAULT

    for sound in ("say", "play", "beep"):
        real = getattr(night.speaker, sound)
        setattr(night.speaker, sound, mock.Mock(wraps=real, side_effect=report))
    return report


def _check(save: folder.Save, receipt: dict[str, Any], home: Path) -> None:
    """The journal may be ahead of the last sound by what was saved but not yet announced."""
    lines = save.path.read_bytes().splitlines(keepends=True)
    earlier = replace(save, path=home / "earlier.jsonl")
    try:
        draws = _state(load(save))["draws"]
    except (UserError, AssertionError) as error:  # the second is a damaged journal
        raise Lost(error) from None
    if not receipt["draws"].items() <= draws.items():
        raise Lost(f"{save.path.name} has lost or changed a draw.")
    for count in range(len(lines), 0, -1)[:8]:
        earlier.path.write_bytes(b"".join(lines[:count]))
        if _state(load(earlier))["game"] == receipt["game"]:
            return
    raise Lost(f"{save.path.name} does not hold the game as it was last announced.")


def _check_timers(lengths: list[int]) -> None:
    if not {*lengths} <= {timer.length for timer in TimerFile(print).load()}:
        raise Lost("A timer that was announced is not in timers.json.")


def _resume_for_real() -> None:
    command = [sys.executable, "-m", "narrator", "resume", "--text"]
    done = subprocess.run(command, input="", capture_output=True, text=True, timeout=120)
    if done.returncode or not done.stdout or "damaged" in done.stdout:
        raise Lost(f"narrator resume failed: {done.stdout}{done.stderr}")


def main() -> None:
    parser = argparse.ArgumentParser("scripts/kill-games", description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        killed = kill_games(options.kills, options.seed, Path(home))
        games = max(int(p.name[:4]) for p in Path(home).glob("saves/**/*.jsonl"))
    shares = ", ".join(f"{count} {when}" for when, count in killed.items())
    print(f"{options.kills} kills ({shares}) over {games} games: nothing was lost.")


if __name__ == "__main__":
    main()
