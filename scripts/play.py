"""Start the game from a checkout. Arguments are passed on to it."""

import subprocess
import sys

from environment import PYTHON, prepare

if __name__ == "__main__":
    prepare(dev=False)
    sys.exit(subprocess.call([str(PYTHON), "-m", "dicegames", *sys.argv[1:]]))
