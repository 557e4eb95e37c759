"""Set up any position of Yacht, and see what every move is worth."""
