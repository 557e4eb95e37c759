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


def package_data(root: Path) -> dict[Path, str]:
    """Compile the translations, and say where in the package each file of data goes."""
    assets = [path for path in sorted((root / "assets").rglob("*")) if path.is_file()]
    return {
        path: f"dicegames/_data/{path.relative_to(root).as_posix()}"
        for path in [*assets, *compile_catalogues(root / "locale")]
    }


class DataHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        data = package_data(Path(self.root))
        if version != "editable":
            build_data["force_include"] |= {str(path): inside for path, inside in data.items()}
