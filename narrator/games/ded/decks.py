"""The decks that ded. suggests."""

from collections.abc import Mapping
from typing import Final

# The most players that each row is for: Reapers, Reaper Hunters, Archangels.
_ADVICE: Final = {
    8: (1, 1, 1),
    10: (2, 1, 1),
    12: (2, 2, 1),
    13: (3, 2, 2),
    17: (3, 2, 1),
    20: (4, 3, 2),
    23: (4, 3, 2),
    25: (5, 4, 2),
}

READY_MADE: Final[Mapping[str, tuple[int, str]]] = {
    "curtains": (5, "nosey-neighbor agent-of-chaos"),
    "hearts": (7, "matchmaker bitter-ex bodyguard"),
    "thieves": (9, "granny pickpocket hellion punk"),
    "masks": (12, "trick-or-treater protege cherub voodoo-master tattletale do-gooder"),
    "bedlam": (
        18,
        "nosey-neighbor matchmaker bodyguard cursed-soul holy-saint do-gooder sole-survivor "
        "trick-or-treater voodoo-master",
    ),
}


def suggested(players: int) -> list[str]:
    by_ratio = (players // 4, players // 6, players // 12)  # one Reaper to three Neighbors
    reapers, hunters, angels = next((r for most, r in _ADVICE.items() if players <= most), by_ratio)
    return ["reaper"] * reapers + ["reaper-hunter"] * hunters + ["archangel"] * angels
