"""What every move is worth, and the computer players, hints and review built on that."""
