"""One SQLite file for games and settings. Leaderboards and statistics are queries on it."""
