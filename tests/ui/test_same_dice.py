"""Today's dice, challenges and medals, as a player meets them."""

from dataclasses import replace
from datetime import date

import pygame
import pytest

from dicegames.match import Level, Match, Occasion, Player
from dicegames.rules.yacht import YACHT
from dicegames.same_dice import codes, daily
from dicegames.same_dice.challenge import Challenge
from dicegames.same_dice.comparison import masters_game
from dicegames.storage import roster
from dicegames.storage.export import export
from dicegames.storage.settings import TableSetup
from dicegames.storage.transfers import export_to, import_file
from tests.support.positions import ANN, YOU, finished_yacht, log
from tests.support.tour import to_the_end

TODAY = date(2027, 3, 10)


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_date(days_later):
        monkeypatch.setattr(daily, "today", lambda: TODAY + days_later * daily.DAY)

    set_date(0)
    return set_date


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    texts = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", texts.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: texts[-1])
    return texts


@pytest.fixture
def game(open_game):
    return open_game(reduced_motion=True)


def roll(game):
    game.settle()
    game.press("space")
    game.settle()


def play_out(game):
    """One roll a turn, into the starred box."""
    while "roll" in game.controls:
        if not game.scene.match.state.dice:
            roll(game)
        game.press("tab", "enter")
        game.settle()
    game.wait(1)


def to_the_menu(game):
    while len(game.app.scenes.stack) > 1:
        game.press("esc")
    game.idle()


def on_time(days_later, person=YOU):
    match = daily.new_match(person, TODAY + days_later * daily.DAY)
    return replace(to_the_end(match), occasion=Occasion.DAILY)


def paste(game, clipboard, text):
    clipboard.append(text)
    game.click("challenges")
    game.press("ctrl+v")


def test_the_seed_of_a_day_never_changes():
    match = daily.new_match(YOU, TODAY)
    assert (match.seed, match.variant, match.next_roll().faces) == (
        20270310,
        "normal",
        (1, 3, 4, 4, 1),
    )


def test_a_day_is_played_once_beside_an_ordinary_game_and_outside_the_boards(game, clipboard):
    game.click("start yacht")
    roll(game)
    to_the_menu(game)
    game.click("daily")
    assert game.says("Dice of Mar 10, 2027 · Turn 1 of 12")
    play_out(game)
    total, masters = game.scene.match.state.scores[0], masters_game(20270310).state.scores[0]
    assert game.says(f"Admiral wins by {masters - total}")
    game.click("turn 1")
    assert game.says("Where you parted Turn 1 · 2 rolls left")
    game.click("copy")
    title, totals, squares = clipboard[-1].splitlines()
    assert title == "Dice Games · Dice of Mar 10, 2027"
    assert (totals, len(squares)) == (f"{total} points · Master: {masters}", 12)
    assert set(squares) <= set("🟩🟨🟥") and "🟥" in squares
    to_the_menu(game)
    assert game.says("1 day in a row") and "continue yacht" in game.controls
    game.click("daily")
    assert "roll" not in game.controls and game.says("Copy the result")
    game.click("back", "records")
    assert not game.says(str(total))
    game.click("tab games")
    assert not game.controls["delete 0"].enabled


def test_midnight_and_a_clock_set_back_give_no_second_try(game, open_game, set_date):
    game.click("daily")
    roll(game)
    begun = game.scene.match
    to_the_menu(game)
    set_date(1)
    game.step()
    assert game.says("Finish yesterday’s")
    game = open_game(reduced_motion=True)
    game.click("daily")
    assert game.scene.match == begun
    play_out(game)
    to_the_menu(game)
    assert game.says("1 day in a row") and game.controls["daily"].name == "Play"
    set_date(0)
    game.click("daily")
    assert game.scene.match.id == begun.id and "roll" not in game.controls
    set_date(-400)
    to_the_menu(game)
    game.click("calendar")
    assert game.says("February 2026") and game.controls["month forward"].enabled


def test_a_missed_day_is_played_later_outside_the_streak(game):
    game.keep(on_time(-1), on_time(-3), on_time(-4))
    game.click("calendar")
    assert "day 2027-03-11" not in game.controls
    game.click("day 2027-03-08")
    play_out(game)
    assert game.says("Played later, outside the streak")
    game.click("calendar")
    assert game.says("Streak 1 Longest 2") and game.says("Days played 4")


def test_each_person_has_a_try_and_keeps_it_under_a_new_name(game):
    game.keep(on_time(0, ANN))
    game.click("calendar")
    assert game.controls["day 2027-03-10"].value == "Play"
    game.ask(lambda store: store.change(roster.rename, ANN, Player("Anna")))
    game.click("person back")
    assert game.says("Anna") and game.controls["day 2027-03-10"].value.isdigit()


def test_a_hint_is_told_in_the_result(game, clipboard):
    game.click("daily")
    roll(game)
    game.press("h")
    assert game.says("Your result will say that you took a hint.")
    game.click("yes")
    play_out(game)
    game.click("copy")
    assert "with hints" in clipboard[-1]


def test_the_seventh_day_earns_a_medal(game):
    game.keep(*map(on_time, range(-6, 0)))
    game.idle()
    game.click("daily")
    play_out(game)
    assert game.says("A week at sea")


def test_a_challenge_goes_there_and_back(open_game, tmp_path, clipboard):
    players = [Player(level=Level.CASUAL), ANN]
    sent = to_the_end(replace(Match.new(YACHT, players, "classic", 5), seed_given=False))
    theirs = [state.scores[1] for state in sent.states if state.seat == 0 and not state.dice]
    game = open_game(folder=tmp_path / "ann", reduced_motion=True)
    game.keep(sent)
    game.click("records", "tab games", "game 0", "challenge")
    message = clipboard[-1]

    game = open_game(folder=tmp_path / "friend", reduced_motion=True)
    paste(game, clipboard, message.upper())
    assert game.says(f"A game from Ann {theirs[-1]} points · 13 boxes")
    game.click("accept")
    roll(game)
    assert game.scene.match.moves[0] == next(m for before, m, _ in sent.history() if before.seat)
    game.press("tab", "enter")
    game.settle()
    own = game.scene.match.state.scores[0]
    assert theirs[1] and game.says(f"Total {own} 0")  # The box could still be taken back.
    roll(game)
    assert game.says(f"{own} {theirs[1]}")
    game = open_game(folder=tmp_path / "friend", reduced_motion=True)
    game.click("challenges", "meeting 0")
    play_out(game)
    total = game.scene.match.state.scores[0]
    assert game.says(f"Ann wins by {theirs[-1] - total}")
    game.click("copy")
    reply = f"{clipboard[-1]}\n> {message}"

    game = open_game(folder=tmp_path / "ann", reduced_motion=True)
    paste(game, clipboard, reply)
    assert game.says("A game from Friend") and game.says("You have played these dice already.")
    game.click("accept")
    assert game.says(f"Ann wins by {theirs[-1] - total}") and game.says("Where you parted")
    assert theirs[-1] > total and "Message in a bottle" in game.controls["medals"].value
    game.click("choice 1")
    assert game.says("Game review")
    to_the_menu(game)
    game.click("challenges")
    assert game.controls["meeting 0"].value == f"{theirs[-1]}–{total}"
    assert len(list(export(tmp_path / "ann"))) == 1


def test_a_challenge_with_today_s_dice_is_the_day_s_one_try(game, clipboard):
    paste(game, clipboard, codes.write(Challenge.of(on_time(0, ANN), 0)))
    assert game.says("dice of Mar 10, 2027, so this is your one try")
    game.click("accept")
    roll(game)
    assert game.says("Ann")
    to_the_menu(game)
    game.click("daily")
    assert log(game) == ["roll 13441"]
    play_out(game)
    assert game.says("Beside Ann")
    game.click("rival back")
    assert game.says("Beside Admiral")


def code_of(match):
    return codes.write(Challenge.of(match, 0))


def test_one_s_own_code_gives_no_second_try_under_any_name(game, clipboard, tmp_path):
    own, reply = on_time(0), code_of(to_the_end(daily.new_match(ANN, TODAY), Level.MASTER))
    game.keep(own)
    game.ask(lambda store: store.change(roster.rename, YOU, Player("Bo")))
    game.app.preferences.set_table(YACHT, TableSetup("normal", (Player("Bo"),)))
    paste(game, clipboard, code_of(own))
    assert game.says("This is your own game.")
    game.click("accept")
    assert "roll" not in game.controls and len(list(export(tmp_path))) == 1
    to_the_menu(game)
    paste(game, clipboard, f"{reply[:20]}{reply[21:]}\n> {code_of(own)}")
    assert game.says("The code is mistyped")
    clipboard.append(f"{reply}\n> {code_of(own)}")
    game.click("paste")
    assert game.says("A game from Ann")


def test_a_day_s_code_does_not_show_the_host_someone_else_s_game(game, clipboard):
    game.keep(on_time(0, ANN))
    paste(game, clipboard, code_of(to_the_end(daily.new_match(Player("Cy"), TODAY), Level.MASTER)))
    game.click("accept")
    assert game.scene.match.players == (YOU,) and "roll" in game.controls


def test_a_friend_s_tomorrow_does_not_cut_the_streak_short(game):
    game.keep(on_time(-2), on_time(-1), on_time(1))
    game.click("records", "back")
    game.idle()
    assert game.says("2 days in a row")


def test_a_day_that_was_only_looked_at_is_a_missed_day(game, set_date):
    game.click("daily", "back")
    set_date(1)
    game.idle()
    assert game.controls["daily"].name == "Play"
    game.click("calendar", "day 2027-03-10")
    assert game.scene.match.occasion is Occasion.LATE


def test_an_unfinished_challenge_opens_with_the_chosen_friend_and_can_be_deleted(game, clipboard):
    for name, level in (("Ann", Level.CASUAL), ("Bob", Level.MASTER)):
        paste(game, clipboard, code_of(to_the_end(Match.new(YACHT, [Player(name)], seed=5), level)))
        game.click("accept", "back")
    game.click("challenges", "meeting 1")
    assert game.says("Ann") and not game.says("Bob")
    game.click("back", "challenges", "delete 0", "yes")
    assert game.says("Friends’ games will be listed here.")


def test_deleting_the_only_challenge_of_the_last_page_shows_the_page_before(game, clipboard):
    for seed in range(9):
        paste(
            game, clipboard, code_of(to_the_end(Match.new(YACHT, [ANN], seed=seed), Level.CASUAL))
        )
        game.click("accept", "back")
    game.click("challenges")
    game.wheel(-1)
    game.click("delete 0", "yes")
    assert sum(name.startswith("meeting") for name in game.controls) == 8


def test_a_bad_code_says_what_is_wrong_and_starts_nothing(game, clipboard, tmp_path):
    code = codes.write(Challenge.of(on_time(0, ANN), 0))
    game.click("challenges")
    for text, message in {
        "hello": "There is no code in that.",
        code[:-10]: "Part of the code is cut off.",
        code[:20] + code[21:]: "The code is mistyped",
        code.replace("T1-", "T7-"): "from a newer version",
        code * 1000: "The limit is 10,000 characters.",
    }.items():
        clipboard.append(text)
        game.click("paste")
        assert game.says(message)
    assert list(export(tmp_path)) == []


def test_a_game_whose_dice_are_not_its_seed_s_cannot_be_sent(game, clipboard):
    game.keep(finished_yacht("12345"))
    game.click("challenges", "copy")
    assert game.says("This game cannot be sent") and clipboard == [""]


def finish(game, match):
    game.sit_at(match)
    game.settle()


def test_a_medal_is_new_once_and_for_each_person(game):
    finish(game, finished_yacht("11111"))
    assert game.says("2 new medals Out of the cup, Maiden voyage")
    finish(game, finished_yacht("11111"))
    assert "medals" not in game.controls
    finish(game, finished_yacht("12246", "12256"))
    assert game.says("New medal: By a whisker (Ann)")
    game.click("medals")
    assert [name for name in game.controls if name.startswith("medal")] == ["medal whisker"]


def test_past_games_earn_medals_and_take_them_along(game):
    game.app.preferences.set_table(YACHT, TableSetup("normal", (ANN,)))
    game.keep(finished_yacht("11111", players=[ANN]))
    game.idle()
    game.ask(lambda store: store.change(roster.rename, ANN, Player("Anna")))
    game.click("records", "tab medals")
    assert game.says("2 of 21") and game.says("Earn the bonus on Hard.")
    game.click("medal yacht")
    assert game.says("Results")
    game.click("back", "tab games", "delete 0", "yes", "tab medals")
    assert game.says("0 of 21")


def test_days_and_challenges_outlast_an_export(open_game, tmp_path, clipboard):
    game = open_game(folder=tmp_path / "old", reduced_motion=True)
    game.keep(on_time(-1), daily.new_match(YOU, TODAY), Match.new(YACHT, [YOU]))
    sent = to_the_end(Match.new(YACHT, [YOU, ANN], seed=5))
    paste(game, clipboard, codes.write(Challenge.of(sent, 1)))
    game.click("accept")
    roll(game)
    begun = game.scene.match
    game.ask(lambda store: export_to(tmp_path / "games.jsonl", store, lambda share: True))
    game = open_game(folder=tmp_path / "new", reduced_motion=True)
    game.ask(lambda store: import_file(tmp_path / "games.jsonl", store, lambda share: True))
    assert list(export(tmp_path / "new")) == list(export(tmp_path / "old"))
    game.click("challenges", "meeting 0")
    assert game.scene.match == begun
    to_the_menu(game)
    assert game.says("1 day in a row") and "continue yacht" in game.controls


def test_a_joker_s_boxes_are_shown_with_the_reason(game):
    game.click("yacht classic", "start yacht")
    game.sit_at(game.scene.match.replay(["roll 66666", "score yacht", "roll 44444"]))
    assert [name for name in game.controls if name.startswith("box")] == ["box fours"]
    assert game.says("A joker: it can go only in Fours.") and game.says("its own box comes first")
    game.settle()
    game.press("space")
    assert game.says("Throw these dice away?")
    game.press("enter")
    game.settle()
    assert game.says("You took Fours for 20, and 100 for the joker.") and game.says("50 +100")
    assert game.says("Total 170")
