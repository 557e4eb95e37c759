import pytest

from tests.desktop.parts import Desktop


@pytest.fixture
def desktop():
    with Desktop() as started:
        yield started
