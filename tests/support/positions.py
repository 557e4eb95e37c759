"""Matches at chosen moments."""

from dataclasses import replace
from itertools import count

from dicegames.match import Match, Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import VARIANTS, YACHT, Box, Sheet, YachtState

YOU, ANN = Player(), Player("Ann")
NORMAL, HARD, CLASSIC = VARIANTS.values()
BOXES = tuple(NORMAL.boxes)


def position(game, log=(), players=(YOU,), variant=None, next_roll=None):
    """`next_roll` says which faces will do, and a seed is found that gives them."""
    match = Match.new(game, players, variant).replay(log)
    if next_roll is None:
        return match
    seeded = (replace(match, seed=seed) for seed in count())
    return next(match for match in seeded if next_roll(match.next_roll().faces))


def yacht(*log, players=(YOU,), variant="normal", next_roll=None):
    return position(YACHT, log, players, variant, next_roll)


def ship(*log, players=(YOU, ANN), variant="3", next_roll=None):
    return position(SHIP, log, players, variant, next_roll)


def ship_won_by(winner, players=(YOU, ANN), variant="3"):
    """A finished match in which one seat has the best cargo in every round."""
    match = ship(players=players, variant=variant)
    while not match.state.over:
        match = match.replay(["roll 65466" if match.state.seat == winner else "roll 65411", "keep"])
    return match


def finished_yacht(*dice, players=(YOU, ANN), variant="normal"):
    """Each seat rolls its same dice in every turn. "12345" totals 75, and "66666" 140."""
    log = [move for box in BOXES for hand in dice for move in (f"roll {hand}", f"score {box}")]
    return yacht(*log, players=players[: len(dice)], variant=variant)


def faces(*wanted):
    return lambda rolled: sorted(rolled) == sorted(wanted)


def boxes_filled(turns, seats=1, dice="12345"):
    return [move for box in BOXES[:turns] for move in [f"roll {dice}", f"score {box}"] * seats]


def log(game):
    return [str(move) for move in game.scene.match.moves]


def ship_rounds(*rounds, variant="3"):
    """Each round gives each seat's cargo."""
    players = [YOU, ANN, *(Player(number=number) for number in range(3, 7))]
    match = ship(players=players[: len(rounds[0])], variant=variant)
    for cargoes in rounds:
        for _ in cargoes:
            cargo = cargoes[match.state.seat]
            sailing = [f"roll 654{cargo // 2}{cargo - cargo // 2}", "keep"]
            match = match.replay(sailing if cargo else ["roll 11111"] * 3)
    return match


def last_turn(totals, *log):
    """On Hard, the last seat has no points and only Choice left. The others have these totals."""
    sheet = Sheet(HARD, tuple(None if box is Box.CHOICE else 0 for box in BOXES))
    sheets = (*(sheet.write(Box.CHOICE, total) for total in totals), sheet)
    state = YachtState(sheets, turns_played=12 * len(sheets) - 1)
    match = Match.new(YACHT, [*[ANN] * len(totals), YOU], "hard")
    return replace(match, states=(state,)).replay(log)
