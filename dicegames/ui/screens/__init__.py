"""The screens around the games. None of them imports a game's own package."""
