"""Hatchling's build hook: compile the translations, and put the data inside a wheel."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def compile_catalogues(folder: Path) -> list[Path]:
    """Write a .mo file beside each .po file, and return their paths."""
    compiled = []
    for source in sorted(folder.glob("*.po")):
        compiled.append(source.with_suffix(".mo"))
        with source.open("rb") as po, compiled[-1].open("wb") as mo:
            write_mo(mo, read_po(po))
    return compiled


class DataHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        data = [root / "assets", *compile_catalogues(root / "locale")]
        if version != "editable":
            for path in data:
                inside = f"dicegames/_data/{path.relative_to(root).as_posix()}"
                build_data["force_include"][str(path)] = inside
