"""How the game presents itself to a desktop."""

TITLE = "Dice Games"
AUTHORS = "The Dice Games developers"
# The project has no domain. This one is reserved, so it can never be anyone else's.
DOMAIN = "dicegames.invalid"
IDENTIFIER = "invalid.dicegames.dicegames"
