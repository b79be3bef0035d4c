"""The roles. A new one is a file in this folder, an entry here, and its lines."""

from typing import Final

from narrator.games.ded.roles.agent_of_chaos import AgentOfChaos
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
from narrator.games.ded.roles.jo_schmo import JoSchmo
from narrator.games.ded.roles.matchmaker import Matchmaker
from narrator.games.ded.roles.nosey_neighbor import NoseyNeighbor
from narrator.games.ded.roles.pickpocket import Pickpocket
from narrator.games.ded.roles.protege import Protege
from narrator.games.ded.roles.punk import Punk
from narrator.games.ded.roles.reaper import Reaper
from narrator.games.ded.roles.reaper_hunter import ReaperHunter
from narrator.games.ded.roles.rebel_reaper import RebelReaper
from narrator.games.ded.roles.role import Role
from narrator.games.ded.roles.sole_survivor import SoleSurvivor
from narrator.games.ded.roles.tattletale import Tattletale
from narrator.games.ded.roles.trick_or_treater import TrickOrTreater
from narrator.games.ded.roles.voodoo_master import VoodooMaster

CALL_ORDER: Final[tuple[Role, ...]] = (
    VoodooMaster(),
    Matchmaker(),
    BitterEx(),
    Punk(),
    RebelReaper(),
    Protege(),
    NoseyNeighbor(),
    Reaper(),
    ReaperHunter(),
    Archangel(),
    Cherub(),
    Bodyguard(),
    DoGooder(),
    Tattletale(),
    Pickpocket(),
    Granny(),
    Hellion(),
    CorruptJudge(),
    CursedSoul(),
    HolySaint(),
    TrickOrTreater(),
    SoleSurvivor(),
    AgentOfChaos(),
    JoSchmo(),
)
ROLES: Final = tuple(sorted(CALL_ORDER, key=lambda role: role.number))
ROLE: Final = {role.id: role for role in ROLES}


def roles_in(deck: tuple[str, ...]) -> list[Role]:
    cards = set(deck)
    return [role for role in ROLES if role.id in cards]
