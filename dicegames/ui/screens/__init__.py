"""The screens around the games. None of them knows a game by name."""
