"""Dying Message: the victim points to a murderer with symbol cards, and the rest work out who."""

from pathlib import Path

from narrator.core.game import GameSpec
from narrator.core.names import MAX_PLAYERS
from narrator.games.dying_message.machine import DyingMessage
from narrator.games.dying_message.rules import HOUSE_RULES
from narrator.games.dying_message.script import DyingMessageScript

MACHINES = (DyingMessage,)

SPEC = GameSpec(
    id="dying-message",
    fewest=2,
    most=MAX_PLAYERS,
    house_rules=HOUSE_RULES,
    start=DyingMessage,
    sentences=Path(__file__).with_name("sentences.yaml"),
    script=DyingMessageScript,
)
