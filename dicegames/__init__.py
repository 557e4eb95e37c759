"""Two five-dice games for the desktop: Yacht, and Ship, Captain and Crew."""

__version__ = "1.0.0"
