import json
from dataclasses import replace

import pytest

from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage.players import player_to_json
from dicegames.storage.settings import Settings, TableSetup
from tests.storage.playing import ADA, CASUAL, MASTER, YOU, tamper


def test_the_first_tables(store):
    assert store.settings.table(YACHT) == TableSetup("normal", (YOU,))
    assert store.settings.table(SHIP) == TableSetup("5", (YOU, MASTER, CASUAL))


def test_every_setting_is_remembered_and_can_be_put_back(store, open_store):
    settings = Settings(
        False, 0, False, 1.5, False, True, False, True, ("a", "b"), "pt_BR", True, (3840, 2160)
    )
    settings = settings.with_table(YACHT, TableSetup("hard", (ADA, MASTER)))
    store.change_settings(settings)
    assert store.settings == open_store().settings == settings
    store.change_settings(Settings())
    assert open_store().settings == Settings()


def test_two_copies_keep_each_others_changes(open_store):
    one, other = open_store(), open_store()
    yacht, ship = TableSetup("hard", (ADA,)), TableSetup("7", (ADA, YOU))
    one.change_settings(replace(one.settings, volume=10).with_table(YACHT, yacht))
    other.change_settings(replace(other.settings, language="ja").with_table(SHIP, ship))
    both = Settings(volume=10, language="ja", tables={"yacht": yacht, "ship": ship})
    assert open_store().settings == both


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("sound", '"no"'),
        ("volume", "101"),
        ("volume", "true"),
        ("volume", b"\xff"),
        ("speed", "0"),
        ("speed", "NaN"),
        ("language", '"../x"'),
        ("language", "7"),
        ("window_size", "[0, 0]"),
        ("window_size", "[800]"),
        ("window_size", "{"),
        ("table.ship", '{"variant": "5", "players": []}'),
        ("table.yacht", '{"variant": "hard", "players": [{"name": 1}]}'),
        ("table.yacht", json.dumps({"variant": "hard", "players": [player_to_json(MASTER)]})),
        ("table.yacht", "[]"),
        ("table.poker", "{}"),
        ("colour", '"red"'),
    ],
)
def test_nonsense_falls_back_to_its_default_alone(store, open_store, file, name, value):
    store.change_settings(Settings(full_screen=True))
    tamper(file, "INSERT INTO settings VALUES (?, ?)", name, value)
    assert open_store().settings == Settings(full_screen=True)
