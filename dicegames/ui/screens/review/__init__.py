"""A game that has ended: who won, how it went, and each decision in it."""
