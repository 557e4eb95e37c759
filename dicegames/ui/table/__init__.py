"""What all games share: the table, its tray, the advice, and what a game must tell of itself."""
