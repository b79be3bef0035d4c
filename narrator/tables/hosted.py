"""The host table: one person sits out, and keeps the secrets."""

from narrator.conversation.conversation import Conversation
from narrator.conversation.devices import Devices
from narrator.tables.keypad import KeypadTable
from narrator.tables.table import Table


def hosted_table(conversation: Conversation, devices: Devices) -> Table:
    """The host's "done" gives nothing away. A game with no use for a host goes by the keypad."""
    return KeypadTable(conversation, devices, listens_at_night=True)
