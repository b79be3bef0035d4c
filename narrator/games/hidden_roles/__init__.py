"""The machine of games in which killers strike by night and the town sentences by day.

A game on it is a `Ruleset`: its roles and its decks. Its words are the lines under its own id,
which fall back on those under `hidden-roles`.
"""

from narrator.games.hidden_roles.hosted_machine import HostedHiddenRoles
from narrator.games.hidden_roles.machine import HiddenRoles

MACHINES = (HiddenRoles, HostedHiddenRoles)
