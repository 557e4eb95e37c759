"""A module for each format, with the step to it from the one before."""
