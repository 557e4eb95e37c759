"""From a list of what is on a screen to pixels. Nothing here knows of input or of a game."""
