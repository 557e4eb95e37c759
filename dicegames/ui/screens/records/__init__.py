"""Records: the leaderboards, medals, statistics and past games."""
