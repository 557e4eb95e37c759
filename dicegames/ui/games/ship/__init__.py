"""Ship, Captain and Crew: its view, table, standings, guide, lesson and tutor."""
