import random
import re

import pytest

from narrator.core.chance import Chance
from narrator.core.commands import Done, Join, Leave, No, Pick, Yes
from narrator.core.cues import Say
from narrator.core.errors import Refusal
from narrator.core.game import Setup
from narrator.core.house_rules import read_rules
from narrator.core.legality import moves_of
from narrator.core.names import seat_players
from narrator.games.hidden_roles.commands import Claim
from narrator.games.hidden_roles.script import true_claim
from narrator.games.registry import GAMES
from narrator.language.wording.pack import load_pack
from narrator.language.wording.template import BLANK
from narrator.language.wording.wording import Wording
from tests.support.random_play import random_command

GRIM = re.compile(
    r"\b(murder|kill|die[sd]\b|dying|dead\b|death|victim|corpse|grave|funeral|weapon|crime"
    r"|sentenc|attack|alive|living|haunt|revenge|scythe)"
    r"|(?<!the )(?<!wooden )(?<!a )(?<!'s )\bdie\b",  # a die is rolled
    re.IGNORECASE,
)
PRINTED_NAMES = re.compile("Dead Grandma|Dying Message|Cheat Death|Speedy Death Showdown")


def grim_keys(pack):
    return [
        key
        for key, entry in load_pack(pack).entries.items()
        if any(GRIM.search(PRINTED_NAMES.sub("", BLANK.sub("", text))) for text in entry.texts)
    ]


def test_nothing_grim_is_said():
    assert "ded.teach" in grim_keys("death")
    assert grim_keys("gentle") == [], "Give these lines gentler words in voices/gentle."


def test_it_has_its_own_voice_and_all_its_own_stories():
    death, gentle = load_pack("death"), load_pack("gentle")
    assert gentle.voice.piper != death.voice.piper
    assert gentle.voice.espeak != death.voice.espeak
    stories = [key for key in death.entries if ".story." in key]
    assert {gentle.entries[key].file.parent.name for key in stories} == {"gentle"}


def sensible_command(game, rng):
    """Somebody is always chosen, saving cards are few, and nobody dawdles."""
    moves = {move.command: move for move in moves_of(game.pending)}
    if Pick in moves:
        return Pick(rng.choice(moves[Pick].slots[0].seats))
    if Claim in moves:
        return true_claim(game, {seat: card.id for seat, card in game.data.cards.items()})
    if Yes in moves:
        return Yes() if not game.pending.line.key.endswith(".card") or rng.random() < 0.2 else No()
    command = Done() if Done in moves else random_command(game, rng)
    return sensible_command(game, rng) if isinstance(command, Leave | Join) else command


@pytest.mark.parametrize(
    ("name", "count"),
    [("ded", 10), ("werewolf", 10), ("mafia", 10), ("dying-message", 5), ("dead-grandma", 4)],
)
@pytest.mark.parametrize("seed", range(3))
def test_no_story_part_repeats_in_three_full_games(name, count, seed):
    spec, pack, rng = GAMES[name], load_pack("gentle"), random.Random(seed)
    wording = Wording(pack, seed)
    setup = Setup(seat_players([""] * count), read_rules(spec.house_rules, {}), can_deal=True)
    for _ in range(3):
        game = spec.start(setup, Chance(rng.randrange(1000)))
        cues = game.begin()
        while game.pending:
            try:
                cues += game.handle(sensible_command(game, rng))
            except Refusal:
                continue
        for cue in cues:
            if isinstance(cue, Say) and cue.to.public:
                wording.aloud(cue.line)
    told = {key: times for key, times in wording.dealt.items() if ".story." in key}
    assert sum(told.values()) > 10
    assert {key: n for key, n in told.items() if n > len(pack.entries[key].first)} == {}
