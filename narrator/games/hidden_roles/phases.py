"""The states of both machines. Most are shared; the rest belong to one or the other."""

from enum import Enum, auto


class Phase(Enum):
    WELCOME = auto()
    DECK = auto()
    PERSONALITIES = auto()
    DUSK = auto()
    NIGHT = auto()
    DAWN = auto()
    CHEAT_DEATH = auto()
    COUNCIL = auto()
    VOTE = auto()
    OVERTIME = auto()
    LAST_VOTE = auto()
    REPRIEVE = auto()
    EVENING = auto()
    STALEMATE = auto()
    OVER = auto()

    # When the narrator keeps the secrets
    WHO_DEALS = auto()
    DEALING = auto()
    DEALT = auto()
    LEARNING = auto()
    CORRECTING = auto()
    MORNING = auto()
    CHORE = auto()
    CURFEW = auto()
    CONFIRMING = auto()
    MISTAKEN = auto()
    CHECKED = auto()

    # When a host does
    VICTIM_REPORT = auto()
    PROTECTION_REPORT = auto()
    SHOWING = auto()
    OTHERS = auto()
    COUNTING = auto()
    VERDICT = auto()
    NAMING = auto()


SETTING_UP = (
    Phase.WELCOME,
    Phase.DECK,
    Phase.WHO_DEALS,
    Phase.DEALING,
    Phase.PERSONALITIES,
    Phase.LEARNING,
)
DEBATING = (Phase.COUNCIL, Phase.VOTE, Phase.OVERTIME, Phase.LAST_VOTE)
VOTING = (Phase.VOTE, Phase.LAST_VOTE)
DARK = (Phase.NIGHT, Phase.VICTIM_REPORT, Phase.PROTECTION_REPORT)
RULING = (*DEBATING, Phase.CHEAT_DEATH, Phase.REPRIEVE, Phase.CHORE, Phase.STALEMATE, Phase.DUSK)
