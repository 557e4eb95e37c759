"""The player's data: where it is, and exporting, importing and clearing it."""
