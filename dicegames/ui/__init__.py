"""The window. The only code that imports pygame or pygame_gui."""
