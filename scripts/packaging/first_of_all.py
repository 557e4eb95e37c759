"""The executable runs this before PyInstaller's own hooks, which load much of the library."""

import gc

gc.disable()  # As in the game's `main`.
