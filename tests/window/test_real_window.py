from functools import partial

from dicegames import i18n
from dicegames.match import Match
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage.settings import Settings
from tests.support.positions import BOXES
from tests.window.running_game import play_yacht_turn


def replayed(game, variant, log):
    return Match.new(game, Settings().table(game).players, variant).replay(log).state


def start_yacht(game):
    game.press("F3", "Return")
    game.wait_for_move(after=None)


def test_a_whole_game_of_yacht_by_keyboard(launch):
    game = launch("--lang", "en", "--seed", "1")
    start_yacht(game)
    for _ in range(12):
        play_yacht_turn(game)
    game.quit()

    [record] = game.exported()
    boxes = [move.removeprefix("score ") for move in record["moves"] if move.startswith("score")]
    assert (record["game"], record["finished"]) == ("yacht", True)
    assert sorted(boxes) == sorted(BOXES)
    assert record["scores"] == list(replayed(YACHT, "normal", record["moves"]).scores)


def test_a_whole_game_of_ship_by_mouse(launch):
    game = launch("--lang", "en", "--seed", "1")
    for control in ("motion", "ship 3", "start ship"):
        game.click(control)
    log = game.wait_for_move(after=None)
    # While the computer plays, a click on either button only hurries it.
    while not (state := replayed(SHIP, "3", log)).over:
        log = game.wait_for_move(log, partial(game.click, "keep" if state.can_keep else "roll"))
    game.quit()

    [record] = game.exported()
    assert (record["game"], record["variant"], record["finished"]) == ("ship", "3", True)
    assert record["scores"] == list(state.scores)


def test_each_language_has_its_own_title_and_menu_and_can_be_played(launch):
    titles, menus = set(), set()
    for code in i18n.languages():
        game = launch("--lang", code)
        assert game.title() == i18n.catalogue(code).gettext("Dice Games")
        titles.add(game.title())
        menus.add(game.picture().tobytes())
        # The table lists the dice in words, which needs Babel's data for the language.
        start_yacht(game)
        play_yacht_turn(game)
        game.quit()
    assert len(titles) == len(menus) == len(i18n.languages()) > 1
