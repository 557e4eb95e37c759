from contextlib import ExitStack, closing

import pytest

from dicegames.storage.schema import FILE_NAME
from dicegames.storage.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "dés #1 %41"  # Characters that mean something in a URI.


@pytest.fixture
def file(folder):
    return folder / FILE_NAME


@pytest.fixture
def open_store(folder):
    """Each call is one more copy of the program."""
    with ExitStack() as stores:
        yield lambda: stores.enter_context(closing(Store(folder)))


@pytest.fixture
def store(open_store):
    return open_store()
