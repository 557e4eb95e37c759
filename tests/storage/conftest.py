import pytest

from dicegames.storage.schema import FILE_NAME
from tests.storage.playing import opened


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "dés #1 %41"  # Characters that mean something in a URI.


@pytest.fixture
def file(folder):
    return folder / FILE_NAME


@pytest.fixture
def open_store(folder):
    """Each call is one more copy of the program."""
    return lambda: opened(folder)


@pytest.fixture
def store(open_store):
    return open_store()
