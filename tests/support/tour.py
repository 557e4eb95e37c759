"""A tour of every screen, for the screenshots, and to test what each says and how it fits."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch
from uuid import uuid4

import pygame

from dicegames.i18n import lazy
from dicegames.match import Level, Match, Occasion, Player
from dicegames.rules.game import Game, leaders
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT, Box, YachtState
from dicegames.same_dice import codes, daily
from dicegames.same_dice.challenge import Challenge
from dicegames.storage.background import BackgroundStore, Task, TaskKind
from dicegames.storage.database import Notice, Trouble
from dicegames.storage.merging import Report, Unreadable
from dicegames.storage.settings import TableSetup
from dicegames.storage.sources import Place
from dicegames.storage.store import Store
from dicegames.strategy.coaches import COACHES
from dicegames.ui.screens import notices
from dicegames.ui.screens.data import transfers
from tests.support.driver import Driver
from tests.support.positions import BOXES

YOU, MASTER, CASUAL = Player(), Player(level=Level.MASTER), Player(level=Level.CASUAL)
TODAY = date(2027, 3, 10)
DATA_FILE = Path("/home/player/.local/share/dicegames/dicegames.sqlite3")


class Company(NamedTuple):
    yacht: TableSetup
    ship: TableSetup


USUAL = Company(TableSetup("normal", (YOU, MASTER)), TableSetup("5", (YOU, MASTER, CASUAL)))
_LONGEST = (Player("W" * 24), Player("髙橋민준" * 6), Player("Łucja Zoë Даша Щедрівська"[:24]))
CROWDED = Company(
    TableSetup("normal", (*_LONGEST, MASTER)), TableSetup("7", (*_LONGEST, MASTER, MASTER, CASUAL))
)


def _ranked(
    game: Game[Any], players: Sequence[Player], variant: str | None = None, seed: int = 0
) -> Match[Any]:
    return replace(Match.new(game, players, variant, seed), seed_given=False)


@cache
def _whole_game(game: Game[Any], setup: TableSetup, seed: int) -> Match[Any]:
    return to_the_end(_ranked(game, setup.players, setup.variant, seed))


def played(
    game: Game[Any],
    setup: TableSetup,
    until: Callable[[Match[Any]], bool] = lambda match: match.state.over,
    seeds: Sequence[int] = range(3, 500),
) -> Match[Any]:
    """The first match, with people playing as Casual does, that reaches a wanted moment."""
    for seed in seeds:
        whole = _whole_game(game, setup, seed)
        for end in range(len(whole.moves) + 1):
            match = replace(whole, states=whole.states[: end + 1], moves=whole.moves[:end])
            if until(match):
                return replace(match, id=uuid4().hex)
    raise LookupError("no match came to that moment")


def tour(game: Driver, company: Company) -> Iterator[str]:
    """Bring up each screen in turn, and yield its name."""
    game.app.preferences.set_table(YACHT, company.yacht)
    game.app.preferences.set_table(SHIP, company.ship)
    games = (_yacht, _classic, _ship, _daily, _challenges)
    with patch.object(daily, "today", lambda: TODAY):
        yield from _stops(
            game, company, _first_visit, *games, _records, _practice, _people, _data, _troubles
        )


def _stops(
    game: Driver, company: Company, *parts: Callable[[Driver, Company], Iterator[str]]
) -> Iterator[str]:
    for part in parts:
        for name in part(game, company):
            game.send(pygame.Event(pygame.WINDOWLEAVE))  # So that nothing is hovered.
            game.app.frames.invalidate()
            game.wait(0.4, step=0.2)
            yield name
        while len(game.app.scenes.stack) > 1:
            game.press("esc")


def _visit(game: Driver, name: str, control: str) -> Iterator[str]:
    game.click(control)
    yield name
    game.press("esc")


def _first_visit(game: Driver, company: Company) -> Iterator[str]:
    game.idle()
    yield "menu-new"
    yield from _visit(game, "lessons", "lessons")
    yield from _visit(game, "challenges-empty", "challenges")
    yield from _visit(game, "leaderboards-empty", "records")
    game.click("records", "tab people")
    yield "statistics-empty"
    game.click("tab dice")
    yield "fairness-empty"
    yield from _visit(game, "past-games-empty", "tab games")
    yield from _visit(game, "settings", "settings")
    yield from _visit(game, "languages", "language")
    game.click("keys")
    yield "keys"
    game.click("change keys")
    yield "change-keys"
    game.click("job r")
    game.press("tab")
    yield "key-prompt"
    game.press("h")
    yield "key-clash"
    game.press("esc", "esc", "esc")
    for name, presses in (("yacht", ("roll", "die 1")), ("ship", ("roll",))):
        game.click("lessons", f"lesson {name}")
        for control in presses:
            game.settle()
            game.click(control)
        game.settle()
        yield f"lesson-{name}"
        game.press("esc")
    game.click("lessons", "lesson ship")
    for control in ("roll", "roll", "keep"):
        game.settle()
        game.click(control)
    game.settle()
    yield "lesson-over"


def _people(game: Driver, company: Company) -> Iterator[str]:
    game.click("players ship")
    yield "players"
    yield from _visit(game, "flags", "seat 0 flag")
    game.click("seat 1")
    yield "who-sits-here"
    game.click("new person")
    yield "new-person"
    game.press("backspace", "enter")
    yield "name-problem"
    game.type("Łucja")
    game.press("enter", "esc")
    game.click("roster")
    yield "roster"
    yield from _visit(game, "remove-question", "remove 0")
    game.click("merge 0")
    yield "merge-with-whom"
    game.press("enter")
    yield "merge-question"
    game.app.preferences.set_table(SHIP, company.ship)


def _data(game: Driver, company: Company) -> Iterator[str]:
    folder, game.app.store.folder = game.app.store.folder, DATA_FILE.parent
    game.click("settings", "your data")
    yield "your-data"
    yield from _visit(game, "clear-question", "clear")
    game.app.store.folder = folder
    for name in ("2025", "2026"):
        (folder / "1" / name).mkdir(parents=True)
    (folder / "1" / "1.jsonl").write_text("?\n" * 9)
    with patch.object(transfers, "places", return_value=[(lazy("Documents"), folder / "1")]):
        yield from _visit(game, "export", "export")
        game.click("import")
    game.press("enter")
    yield "import"
    game.press("esc")
    game.drop(DATA_FILE.with_name("1.jsonl"))
    yield "import-question"
    game.press("esc")
    problems = [Unreadable(Place(line, is_line=True), "JSON") for line in range(7, 13)]
    report = Report(1200, 34, problems, is_complete=True)
    transfers.tell_of_import(game.app.routes.context, Path("games.jsonl"), report)
    yield "import-report"
    game.press("esc")
    for kind in (TaskKind.IMPORT, TaskKind.REPAIR):
        game.app.store.task = Task(kind, 0.4)
        with patch.object(BackgroundStore, "ask"):  # Any real job would end the task.
            yield f"progress-{kind.name.lower()}"
        game.app.store.task = None
        game.step()


def _yacht(game: Driver, company: Company) -> Iterator[str]:
    setup = company.yacht
    game.click("start yacht")
    yield "yacht-start"
    seen = game.app.preferences.settings.tips_seen
    game.app.preferences.change(tips_seen=())
    game.sit_at(_ranked(YACHT, setup.players))
    game.settle()
    game.press("space")
    game.settle()
    yield "yacht-first-game"
    game.app.preferences.change(tips_seen=seen)
    game.sit_at(played(YACHT, setup, lambda m: m.state.round == 4))
    yield "yacht-new-turn"
    game.sit_at(played(YACHT, setup, lambda m: m.state.round == 5 and len(m.state.held) == 3))
    game.settle()
    game.press("space")
    game.settle()
    game.press("tab")
    yield "yacht"
    game.click("guide")
    yield "yacht-guide"
    yield from _visit(game, "two-dialogs", "language")
    game.press("esc")
    game.click("hint")
    yield "hint-question"
    game.click("yes")
    yield "yacht-hint"
    last_seat = len(setup.players) - 1
    game.sit_at(played(YACHT, setup, lambda m: m.state.seat == last_seat and m.state.round > 7))
    yield "yacht-computer"
    game.sit_at(_photo_finish(setup).with_hint())
    game.press("h")
    yield "yacht-hint-to-win"
    game.press("esc", "esc")
    yield "menu"
    yield from _visit(game, "new-game-question", "start yacht")
    game.sit_at(_photo_finish(setup).replay(["roll 44566", "score choice"]))
    game.settle()
    yield "yacht-draw"
    game.sit_at(played(YACHT, setup))
    game.settle()
    game.wait(1)
    yield "yacht-results"
    yield from _visit(game, "score-sheet", "record")
    game.click("mistake 1")
    yield "decision"
    game.press("n", "t")
    yield "try-again"
    game.press("tab", "enter")
    yield "try-again-answer"
    wins = (6, *range(57, 500))  # To spare a long search: a crowded table has no earlier win.
    game.sit_at(played(YACHT, setup, lambda m: m.state.over and leaders(m.state) == (0,), wins))
    game.settle()
    yield "yacht-victory"
    game.sit_at(played(YACHT, replace(setup, players=setup.players[:1])))
    game.settle()
    yield "solo-results"
    game.sit_at(Match.new(YACHT, setup.players, seed=9800))
    game.wait(0.3)
    game.press("space")
    game.wait(0.3 if game.app.preferences.reduced_motion else 3)
    yield "yacht-fanfare"
    game.settle()
    yield "yacht-unbeatable"
    game.press("space")
    yield "yacht-warning"
    game.press("enter")
    yield "yacht-remark"
    game.app.preferences.change(coach=True)
    game.sit_at(Match.new(YACHT, setup.players).replay(["roll 23456"]))
    game.click("box aces")
    yield "coach"
    game.app.preferences.change(coach=False)
    game.sit_at(played(YACHT, setup, lambda m: m.state.round == 2 and m.state.rolls_used == 1))
    for _ in range(2):
        game.click("box yacht", "undo")
    yield "undo-question"


def _photo_finish(setup: TableSetup) -> Match[YachtState]:
    """A person has the last turn, and needs a Choice of more than 25 to win."""
    boxes = sorted(BOXES, key=lambda box: box is Box.CHOICE)
    log = [move for box in boxes for _ in setup.players for move in ("roll 44566", f"score {box}")]
    return _ranked(YACHT, setup.players[::-1]).replay([*log[:-2], "roll 45261"])


def _classic(game: Driver, company: Company) -> Iterator[str]:
    players = company.yacht.players

    def turns(*own: str) -> list[str]:
        log = []
        for turn in own:
            dice, box = turn.split()
            log += [f"roll {dice}", f"score {box}"]
            log += ["roll 12346", f"score {box}"] * (len(players) - 1)
        return log

    opening = turns("66666 yacht", "44444 fours", "22333 full-house")
    game.sit_at(_ranked(YACHT, players, "classic").replay([*opening, "roll 44444"]))
    yield "classic-joker"
    yield from _visit(game, "classic-guide", "guide")
    game.sit_at(
        played(
            YACHT,
            replace(company.yacht, variant="classic"),
            lambda m: m.state.over and leaders(m.state) == (0,),
        )
    )
    game.settle()
    yield "classic-results"
    yield from _visit(game, "classic-sheet", "record")


def to_the_end(match: Match[Any], level: Level = Level.CASUAL) -> Match[Any]:
    while not match.state.over:
        match = COACHES[match.game.id].play(match, match.player.level or level)
    return match


@cache
def _days(person: Player) -> list[Match[Any]]:
    days = [TODAY - ago * daily.DAY for ago in (0, 1, 2, 3, 5, 6)]
    occasions = [Occasion.DAILY] * 5 + [Occasion.LATE]
    return [
        replace(to_the_end(daily.new_match(person, day), Level.SKILLED), occasion=occasion)
        for day, occasion in zip(days, occasions, strict=True)
    ]


def _daily(game: Driver, company: Company) -> Iterator[str]:
    todays, *earlier = _days(company.yacht.host)
    game.keep(*earlier)
    game.click("calendar")
    yield "calendar"
    game.press("esc")
    game.sit_at(replace(todays, states=todays.states[:2], moves=todays.moves[:1]))
    yield "daily"
    game.sit_at(todays)
    game.settle()
    yield "daily-result"
    yield from _visit(game, "daily-copied", "copy")


def _challenges(game: Driver, company: Company) -> Iterator[str]:
    friend = Player(company.yacht.players[1].name or "Ада")
    sent = played(YACHT, TableSetup("classic", (friend,)), seeds=[77])
    code = codes.write(Challenge.of(sent, 0))
    game.click("challenges")
    game.type(code[:-9])
    game.press("enter")
    yield "challenge-cut"
    game.type(code[-9:])
    game.press("enter")
    yield "invitation"
    game.click("accept")
    match = to_the_end(game.scene.match, Level.SKILLED)
    game.sit_at(replace(match, states=match.states[:21], moves=match.moves[:20]))
    yield "challenge"
    game.sit_at(match)
    game.settle()
    yield "challenge-result"
    yield from _visit(game, "challenge-copied", "copy")
    game.click("challenges")
    yield "challenges"


def _ship(game: Driver, company: Company) -> Iterator[str]:
    setup = company.ship
    game.click("start ship")
    yield "ship-start"
    game.sit_at(played(SHIP, setup, lambda m: m.player.is_person and len(m.state.held) == 2))
    yield "ship-captain"

    def deciding(match: Match[Any]) -> bool:
        state = match.state
        is_last = len(state.current.cargoes) == len(state.current.order) - 1
        is_contest = state.round > 0 and state.turn.cargo == state.current.best > 5
        return match.player.is_person and is_last and is_contest

    game.sit_at(played(SHIP, setup, deciding).with_hint())
    yield "ship"
    yield from _visit(game, "ship-rules", "guide")
    game.press("h")
    yield "ship-hint"
    game.press("k")
    yield "ship-sailing"
    game.wait(0.2 if game.app.preferences.reduced_motion else 0.9)
    yield "ship-round-over"
    game.sit_at(Match.new(SHIP, setup.players, seed=179))
    game.wait(0.3)
    game.press("space")
    game.settle()
    yield "ship-full-hold"
    game.press("k")
    yield "ship-remark"
    game.sit_at(_runaway(setup))
    yield "ship-decided"
    game.sit_at(played(SHIP, setup, lambda m: m.state.round == m.state.length and not m.state.over))
    yield "ship-play-off"
    game.sit_at(_ranked(SHIP, setup.players).replay(["roll 65466", "keep"] * len(setup.players)))
    yield "ship-all-tied"
    game.sit_at(played(SHIP, setup))
    game.settle()
    game.wait(1)
    yield "ship-results"
    yield from _visit(game, "ship-rounds", "record")
    game.click("review", "everyone")
    yield "ship-decision"
    game.press("t")
    yield "ship-try-again"


def _runaway(setup: TableSetup) -> Match[Any]:
    match = _ranked(SHIP, setup.players, setup.variant)
    while not match.state.can_end:
        match = match.replay(["roll 65445" if match.state.seat == 0 else "roll 65421", "keep"])
    return match


def _records(game: Driver, company: Company) -> Iterator[str]:
    game.keep(*(played(YACHT, company.yacht, seeds=[seed]) for seed in range(10, 14)))
    game.idle()
    yield from _visit(game, "leaderboards", "records")
    game.idle()
    yield "menu-with-a-record"
    game.click("records", "tab people")
    yield "statistics"
    for name, control in {
        "statistics-ship": "kind ship",
        "mistakes-ship": "tab mistakes",
        "mistakes": "kind yacht normal",
        "medals": "tab medals",
        "fairness": "tab dice",
        "past-games": "tab games",
        "delete-question": "delete 0",
    }.items():
        game.click(control)
        yield name


def _practice(game: Driver, company: Company) -> Iterator[str]:
    game.click("practice")
    yield "practice"
    game.click("drill yacht")
    game.wait(1)
    yield "drill"
    game.press("tab", "enter")
    yield "drill-answer"
    game.press("esc")
    game.click("set up yacht")
    yield "set-up"
    game.click("box choice")
    yield "set-up-points"


def _troubles(game: Driver, company: Company) -> Iterator[str]:
    for kind in Trouble:
        notices.show_notice(game.app.routes, Notice(kind, DATA_FILE, "disk I/O error", 1234, True))
        yield "notice-" + kind.name.lower().replace("_", "-")
        game.press("esc")
    game.app.routes.tell(
        notices.FAULT_TITLE, notices.fault_message(DATA_FILE.with_name("errors.log"))
    )
    yield "fault"
    game.press("esc")
    game.app.routes.stored_review("no such game")
    yield "game-gone"
    # As if another window had abandoned this game.
    game.sit_at(played(SHIP, company.ship, lambda m: m.player.is_person and m.state.can_keep))
    game.keep(Match.new(SHIP, company.ship.players))
    game.press("k")
    yield "another-window"
    game.press("esc")
    game.sit_at(played(SHIP, company.ship, lambda m: m.player.is_person and m.moves).with_hint())
    game.app.audio.missing = True
    with patch.object(Store, "saving", False):
        game.app.frames.invalidate()
        yield "silent-and-not-saving"
    with patch.object(Store, "unsaved", {"": game.scene.match}):
        game.send(pygame.Event(pygame.QUIT))
    yield "quit-question"
