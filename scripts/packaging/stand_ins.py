"""Empty libraries for Linux, where SDL will not load without decoders that the game never calls."""

import subprocess
from collections import defaultdict
from pathlib import Path


def stand_in(library: Path, folder: Path) -> Path:
    """Make a library with the same name and symbols as this one, and no code."""
    listing = ["nm", "--dynamic", "--defined-only", str(library)]
    versions = defaultdict(list)
    assembly = [".data"]
    for line in subprocess.check_output(listing, text=True).splitlines():
        _address, kind, symbol = line.split()
        name, _, version = symbol.partition("@@")
        # Today's version of each function, but for the two that the loader itself would call.
        if kind == "T" and "@" not in name and name not in ("_init", "_fini"):
            versions[version].append(f"{name};")
            assembly.append(f".globl {name}; {name}: .byte 0")
    code, script, empty = (folder / f"{library.name}{end}" for end in (".o", ".versions", ""))
    subprocess.run(["as", "-o", code], input="\n".join([*assembly, ""]), text=True, check=True)
    script.write_text("\n".join(f"{v} {{ {' '.join(names)} }};" for v, names in versions.items()))
    link = ["ld", "-shared", "-z", "noexecstack", "-soname", library.name]
    subprocess.run([*link, "--version-script", script, "-o", empty, code], check=True)
    return empty
