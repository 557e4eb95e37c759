import json

import pytest

from dicegames.rules.ship import SHIP
from dicegames.storage.export import ExportError, export
from tests.storage.playing import (
    ADA,
    MASTER,
    begin,
    contents,
    new_game,
    ship_game,
    stored,
    tamper,
)


def test_no_file_exports_nothing_and_creates_nothing(folder):
    assert list(export(folder)) == []
    assert not folder.exists()


def test_games_are_exported_oldest_first(store, folder):
    log = ["roll 31446", "hold 1 4", "roll 32246", "score choice"]
    begin(store, SHIP)
    stored(store, new_game().replay(log))
    stored(store, ship_game((ADA, MASTER), winner=1))
    while_open = list(export(folder))
    before = contents(folder)

    abandoned, yacht, ship = json.loads(json.dumps(list(export(folder))))
    assert (abandoned["finished"], abandoned["abandoned"]) == (False, True)
    assert (yacht["game"], yacht["finished"], yacht["scores"]) == ("yacht", False, [17, 0])
    assert yacht["moves"] == log
    assert (ship["game"], ship["finished"], ship["scores"]) == ("ship", True, [0, 3])
    assert ship["players"][1] == {"name": "", "level": "master", "number": 1}
    assert while_open == [abandoned, yacht, ship]
    assert contents(folder) == before


def test_what_cannot_be_read_of_a_game_is_null(store, folder, file):
    begin(store)
    tamper(file, "UPDATE games SET players = '?', moves = 'roll 9'")
    (game,) = export(folder)
    assert (game["game"], game["players"], game["moves"]) == ("yacht", None, ["roll 9"])


def test_a_file_that_cannot_be_opened_is_one_line(folder, file):
    file.mkdir(parents=True)
    with pytest.raises(ExportError, match=r"\A.*dicegames\.sqlite3 cannot be read: .*\Z"):
        list(export(folder))
