"""Games of Yacht that others play with the very same dice: today's dice, and challenges."""
