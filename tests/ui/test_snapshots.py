"""What each screen says. After a change, run pytest with --snapshot-update, and read the diff."""

import time
from datetime import datetime

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from tests.support.tour import USUAL, tour
from tests.support.transcript import transcript

NOON = datetime(2026, 3, 14, 12)


class OneFileAScreen(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT

    @classmethod
    def get_snapshot_name(cls, *, test_location, index=0):
        return index


@pytest.fixture(autouse=True)
def nothing_left_to_chance(monkeypatch):
    monkeypatch.setattr("time.time", NOON.timestamp)
    strftime = time.strftime
    monkeypatch.setattr(
        "time.strftime", lambda form, *when: strftime(form, *when or [NOON.timetuple()])
    )


def test_every_stop_of_the_tour(open_game, tmp_path, snapshot):
    game = open_game(reduced_motion=True)
    for name in tour(game, USUAL):
        said = (
            transcript(game).replace(str(tmp_path), "~").replace("\\", "/")
        )  # Windows writes a path in its own way.
        assert said == snapshot(name=name, extension_class=OneFileAScreen)
