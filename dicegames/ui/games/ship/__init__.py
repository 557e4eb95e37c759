"""Ship, Captain and Crew: its view, table, standings, guide, hint and results."""
