"""The Agent of Chaos sows confusion by day, sleeps at night, and wins with the Neighbors."""

from narrator.games.ded.roles.role import Role


class AgentOfChaos(Role):
    id = "agent-of-chaos"
    number = 15
