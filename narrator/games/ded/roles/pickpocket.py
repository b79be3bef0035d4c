"""Once a game the Pickpocket takes another player's action card. An empty hand spends the power."""

from narrator.games.ded.roles.card_mover import CardMover


class Pickpocket(CardMover):
    id = "pickpocket"
    number = 31
