"""Practice. Nothing here is a game, so nothing here is ranked or counted."""
