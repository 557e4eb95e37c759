"""The chances of winning any game, with best play by everyone."""

from typing import Any

from dicegames.rules.game import State
from dicegames.strategy.coach import Choice, Coach, Worth
from dicegames.strategy.coaches import COACHES


def of_seats(state: State) -> tuple[float, ...]:
    """Each seat's chance of winning, a draw shared. They add up to 1."""
    return tuple(map(_chance, _coach(state).prospects(state)))


def of_moves(state: State) -> dict[Choice, float]:
    """The mover's chance after each legal move, keyed as in `advise`. Master's move is first."""
    coach = _coach(state)
    ranked = {} if state.over else coach.ranked(state)
    return {choice: _chance(worth) for choice, worth in ranked.items()}


def _chance(worth: Worth) -> float:
    return 1.0 if worth.chance is None else worth.chance


def _coach(state: State) -> Coach[Any]:
    for coach in COACHES.values():
        if isinstance(state, coach.state_type):
            return coach
    raise ValueError(f"chances are those of a state, such as match.state, not {type(state)}")
