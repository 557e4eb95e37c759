"""Loading code is most of the wait for the first frame. These shorten it."""

import sys
import threading
from collections.abc import Callable
from importlib import import_module
from types import ModuleType

PUT_OFF = {
    "dataclasses": ["inspect"],
    "platformdirs": ["tempfile"],
    "importlib.readers": ["inspect", "tempfile", "zipfile"],
    "pygame": [
        *("difflib", "platform", "pygame._data_classes", "pygame._debug", "pygame.mixer"),
        *("pygame.mixer_music", "pygame.sprite", "pygame.system", "pygame.typing"),
    ],
    "pygame._sdl2": ["traceback"],
}
"""By library, the slow modules that it imports, and gets a placeholder for.

A placeholder serves for calls only, not for a constant or a base class. A part of pygame that is
listed here is missing from `pygame` until something imports it by name.
"""


class _Placeholder(ModuleType):
    """Stands for a module, and loads it when one of its functions is called."""

    def __getattr__(self, name: str) -> Callable[..., object]:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *args, **kwargs: getattr(self._load(), name)(*args, **kwargs)

    def _load(self) -> ModuleType:
        self.step_aside()
        return import_module(self.__name__)

    def step_aside(self) -> None:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]


def import_lightly(*libraries: str) -> None:
    """The placeholders are there only while a library loads. A later import is the real one."""
    for library in libraries:
        absent = {name: _Placeholder(name) for name in PUT_OFF[library] if name not in sys.modules}
        sys.modules.update(absent)
        try:
            import_module(library)
        finally:
            for placeholder in absent.values():
                placeholder.step_aside()


def import_meanwhile(module: str) -> None:
    """On another thread, which runs while SDL waits for the desktop. An import waits for it."""
    threading.Thread(target=import_module, args=[module]).start()
