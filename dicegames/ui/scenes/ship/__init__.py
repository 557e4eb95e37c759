"""Ship, Captain and Crew: its table, standings, rules, hint and results."""
