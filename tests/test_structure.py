"""Rules of the code's shape that import-linter cannot check."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCES = {
    path.relative_to(ROOT / "dicegames").as_posix(): ast.parse(path.read_text(encoding="utf-8"))
    for path in (ROOT / "dicegames").rglob("*.py")
}
SCENES = {name: tree for name, tree in SOURCES.items() if name.startswith("ui/")}
LAYOUT_CALLS = {"cut_top", "cut_bottom", "cut_left", "cut_right", "inset", "middle", "moved"}


def nodes(tree, *kinds):
    return [node for node in ast.walk(tree) if isinstance(node, kinds)]


def test_only_the_wiring_imports_our_own_code_inside_a_function():
    late = {
        name
        for name, tree in SOURCES.items()
        for function in nodes(tree, ast.FunctionDef)
        for statement in nodes(function, ast.ImportFrom)
        if statement.module.startswith("dicegames")
    }
    views = {name for name in SCENES if Path(name).match("games/*/view.py")}
    for_typing = {"ui/input/text_input.py", "ui/widgets/text_field.py"}
    wiring = {"__main__.py", "arguments.py", "ui/routes.py", "ui/app.py"}
    assert late == {*wiring, "storage/repair.py", *for_typing, *views}


def terms(length):
    """What a length adds up. A factor, as in `2 * Gap.SMALL`, is not a length."""
    if isinstance(length, ast.BinOp) and isinstance(length.op, ast.Add | ast.Sub):
        return [*terms(length.left), *terms(length.right)]
    if isinstance(length, ast.Call) and getattr(length.func, "id", "") in ("min", "max"):
        return [term for argument in length.args for term in terms(argument)]
    return [getattr(length, "operand", length)]


def is_bare(term):
    return isinstance(term, ast.Constant) and term.value != 0


def bare_lengths(tree):
    for call in nodes(tree, ast.Call):
        method = getattr(call.func, "attr", "")
        lengths = call.args if method in LAYOUT_CALLS else []
        lengths = call.args[1:] if method in ("columns", "rows") else lengths
        for length in [*lengths, *(word.value for word in call.keywords if word.arg == "gap")]:
            if any(map(is_bare, terms(length))):
                yield call.lineno


def test_layout_takes_its_lengths_from_the_theme():
    assert list(bare_lengths(ast.parse("a.inset(-7)\na.rows(3, 2 * b)\na.moved(b + 5)"))) == [1, 3]
    assert [(name, line) for name, tree in SCENES.items() for line in bare_lengths(tree)] == []


@pytest.mark.parametrize("folder", ["dicegames/ui", "scripts"])
def test_a_folder_has_few_loose_modules(folder):
    assert 0 < len(list((ROOT / folder).glob("*.py"))) <= 8
