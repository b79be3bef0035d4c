"""The host table: one person sits out, and keeps the secrets."""

from narrator.tables.keypad import KeypadTable


class HostTable(KeypadTable):
    listens_at_night = True  # the host's "done" gives nothing away
