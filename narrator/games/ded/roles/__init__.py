"""ded.'s roles: those in `roles.toml`, and a file for each that a role file cannot express."""

from pathlib import Path
from typing import Final

from narrator.games.ded.roles.archangel import Archangel
from narrator.games.ded.roles.bitter_ex import BitterEx
from narrator.games.ded.roles.bodyguard import Bodyguard
from narrator.games.ded.roles.cherub import Cherub
from narrator.games.ded.roles.corrupt_judge import CorruptJudge
from narrator.games.ded.roles.cursed_soul import CursedSoul
from narrator.games.ded.roles.do_gooder import DoGooder
from narrator.games.ded.roles.granny import Granny
from narrator.games.ded.roles.hellion import Hellion
from narrator.games.ded.roles.holy_saint import HolySaint
from narrator.games.ded.roles.nosey_neighbor import NoseyNeighbor
from narrator.games.ded.roles.pickpocket import Pickpocket
from narrator.games.ded.roles.protege import Protege
from narrator.games.ded.roles.punk import Punk
from narrator.games.ded.roles.reaper import Reapers
from narrator.games.ded.roles.rebel_reaper import RebelReaper
from narrator.games.ded.roles.tattletale import Tattletale
from narrator.games.ded.roles.voodoo_master import VoodooMaster
from narrator.games.hidden_roles.matchmaker import Matchmaker
from narrator.games.hidden_roles.role import Role
from narrator.games.hidden_roles.role_file import shipped_roles

GAME: Final = "ded"

# Those of one `Order` are called as they stand here.
ROLES: Final[tuple[Role, ...]] = (
    VoodooMaster(GAME),
    Matchmaker(GAME, "matchmaker", 30),
    BitterEx(GAME),
    Punk(GAME),
    RebelReaper(GAME),
    Protege(GAME),
    NoseyNeighbor(GAME),
    Archangel(GAME),
    Cherub(GAME),
    Bodyguard(GAME),
    DoGooder(GAME),
    Tattletale(GAME),
    Pickpocket(GAME),
    Granny(GAME),
    Hellion(GAME),
    CorruptJudge(GAME),
    CursedSoul(GAME),
    HolySaint(GAME),
    *shipped_roles(GAME, Path(__file__).with_name("roles.toml"), Reapers),
)
