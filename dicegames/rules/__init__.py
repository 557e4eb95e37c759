"""The rules of the games, as frozen states and pure moves. No words, pixels, clocks or chance."""
