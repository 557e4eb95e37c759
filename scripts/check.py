"""Run every check. Arguments are passed on to pytest."""

import subprocess
import sys

from environment import PROGRAMS, ROOT, prepare

CHECKS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports", "--no-logo"],
    ["pytest", "--quiet", "--numprocesses=auto", "--dist=worksteal", *sys.argv[1:]],
]

if __name__ == "__main__":
    prepare(dev=True)
    failed = [
        program
        for program, *arguments in CHECKS
        if subprocess.call([str(PROGRAMS / program), *arguments], cwd=ROOT)
    ]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
