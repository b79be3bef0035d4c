"""Once a game Granny gives another player a random unused action card."""

from narrator.games.ded.roles.card_mover import CardMover


class Granny(CardMover):
    id = "granny"
    number = 27
