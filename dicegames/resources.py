"""Where the art, sound, tables and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or an executable carries its data inside the package; a checkout has it alongside.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
LOCALE = _ROOT / "locale"
