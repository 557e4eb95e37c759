"""Today's dice and challenges: their calendar and list, and the comparison at the end."""
