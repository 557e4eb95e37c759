"""Solve the next turn and grade past ones, a little at a time, so that no frame waits."""

from functools import partial

from dicegames.match import Match
from dicegames.rules.game import State
from dicegames.strategy.coach import Coach
from dicegames.strategy.review import kind_of, review_turn, turn_spans
from dicegames.ui.engine.idle_jobs import IdleJobs


class Forethought[S: State]:
    def __init__(self, coach: Coach[S], idle_jobs: IdleJobs) -> None:
        self._coach, self._idle_jobs = coach, idle_jobs
        self._graded_until = 0

    def begin(self, match: Match[S]) -> None:
        """Call this whenever a turn begins."""
        prepare = self._coach.preparations
        jobs = list(prepare(match.state))
        for moves in turn_spans(match):
            if moves.stop > self._graded_until:
                jobs += [*prepare(match.states[moves.start]), partial(self._grade, match, moves)]
                jobs.append(partial(self._name_mistakes, match, moves))
        self._idle_jobs.replace("strategy", jobs)

    def _grade(self, match: Match[S], moves: range) -> None:
        review_turn(self._coach, match, moves).grade()

    def _name_mistakes(self, match: Match[S], moves: range) -> None:
        turn = review_turn(self._coach, match, moves)
        for made in turn.decisions if turn.seat in match.people else ():
            if made.is_mistake:
                kind_of(self._coach, made)
        self._graded_until = moves.stop
