"""Each game as the window shows it: a package for each, and a list of them in `views`."""
