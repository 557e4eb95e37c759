"""What all games share: the table, its tray, the results, and what a game must tell of itself."""
