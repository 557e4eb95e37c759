"""The part of the benchmark that times the commands and the migration on long histories."""

import json
import os
import shutil
import sqlite3
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from dicegames.storage.schema import FILE_NAME
from dicegames.storage.store import Store
from scripts.environment import ROOT

FORMAT_1 = ROOT / "tests" / "storage" / "formats" / "format-1.sqlite3"
_PEAK_MEMORY = "VmHWM:"


def _run(command: Sequence[str], output: Path) -> str:
    """The time and the peak memory of a program."""
    start, peak = time.perf_counter(), 0
    with output.open("wb") as file:
        program = subprocess.Popen(command, stdout=file, stderr=subprocess.DEVNULL)
        while program.poll() is None:
            # What the system reports at its end would count our own memory, from before the exec.
            status = Path(f"/proc/{program.pid}/status").read_text()
            peak = (
                int(status.partition(_PEAK_MEMORY)[2].split()[0])
                if _PEAK_MEMORY in status
                else peak
            )
            time.sleep(0.005)
    if program.returncode:
        raise RuntimeError(f"{command} failed")
    return f"{time.perf_counter() - start:.2f} s, {peak / 1024:.0f} MiB"


def transfers(program: Sequence[str], source: Path, times: int) -> Iterator[tuple[str, str]]:
    """Import so many copies of a folder's games, under new ids, and then export them."""
    scratch = source.with_name(f"transfers-{times}")
    scratch.mkdir()
    lines, games = scratch / "lines", 0
    exported = subprocess.check_output([*program, "--export", "--data-dir", str(source)])
    with lines.open("w", encoding="utf-8") as file:
        for line in exported.splitlines() * times:
            print(json.dumps(json.loads(line) | {"id": os.urandom(16).hex()}), file=file)
            games += 1
    for command in (["--import", str(lines)], ["--export"]):
        took = _run([*program, *command, "--data-dir", str(scratch)], scratch / "output")
        yield f"{command[0]}, {games:,} games", took
    shutil.rmtree(scratch)


def migration(folder: Path, games: int) -> float:
    """The seconds in which a file of format 1 opens, with its first game repeated so often."""
    folder.mkdir()
    shutil.copyfile(FORMAT_1, folder / FILE_NAME)
    with closing(sqlite3.connect(folder / FILE_NAME)) as file, file:
        for table in ("games", "results"):
            first = file.execute(f"SELECT * FROM {table}").fetchone()
            copies = ((None, str(n), *first[2:]) for n in range(games))
            file.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(first))})", copies)
    start = time.perf_counter()
    Store(folder)
    return time.perf_counter() - start
