"""The host table: one person sits out, and keeps the secrets."""

from narrator.conversation.conversation import Conversation
from narrator.conversation.devices import Devices
from narrator.storage.settings import SettingsStore
from narrator.tables.keypad import KeypadTable
from narrator.tables.telling import SecretLog


def hosted_table(
    conversation: Conversation, devices: Devices, settings: SettingsStore, log: SecretLog
) -> KeypadTable:
    """The host's "done" gives nothing away. A game with no use for a host goes by the keypad."""
    return KeypadTable(conversation, devices, settings, log, hosted=True)
