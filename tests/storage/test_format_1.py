"""format-1.sqlite3 is a file as the first release wrote it. Never make it again."""

import shutil
from pathlib import Path

from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage import records
from dicegames.storage.export import export
from dicegames.storage.settings import Settings, TableSetup
from tests.storage.playing import ADA, MASTER, play, troubles


def test_a_file_of_the_first_format_still_opens(open_store, folder, file):
    folder.mkdir()
    shutil.copyfile(Path(__file__).with_name("format-1.sqlite3"), file)
    store = open_store()

    settings = Settings(volume=35, language="de", window_size=(1600, 900))
    assert store.settings == settings.with_table(YACHT, TableSetup("hard", (ADA, MASTER)))
    games = [(game["game"], game["finished"], game["scores"]) for game in export(folder)]
    assert games == [
        ("yacht", True, [172, 146]),
        ("ship", True, [3, 2]),
        ("yacht", False, [0, 0]),
        ("yacht", False, [1, 1]),
    ]
    for game in export(folder):
        assert list(store.load(game["id"]).state.scores) == game["scores"]
    assert [(e.player, e.total) for e in records.best_totals(store, YACHT, "normal")] == [
        (ADA, 172)
    ]
    assert records.statistics(store, ADA, SHIP, None).games == 1

    match = store.unfinished(YACHT)
    assert (match.state.dice, match.state.held, match.hinted) == ((2, 4, 1, 3, 3), {0, 3}, {0})
    assert match.next_roll().faces == (2, 2, 2, 3, 1)
    play(store, match)
    assert records.statistics(store, ADA, YACHT, None).games == 2
    assert troubles(store) == []
