import ast
from pathlib import Path

import dicegames
from scripts.packaging.contents import UNUSED_MODULES


def imports_in(path):
    """Every module that a file may import, even on a path that is seldom taken."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_executable_leaves_out_nothing_that_the_game_imports():
    files = Path(dicegames.__file__).parent.rglob("*.py")
    imported = {name for path in files for name in imports_in(path)}
    left_out = tuple(f"{name}." for name in UNUSED_MODULES)
    assert "ctypes" in imported
    assert [name for name in imported if f"{name}.".startswith(left_out)] == []
