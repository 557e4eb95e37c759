"""Pictures of things, in pixels: shapes, text, icons and dice. Nothing here knows a game."""
