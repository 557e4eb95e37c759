"""Yacht's coach: it plays to win if there is an opponent, and else for points."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from typing import cast

from dicegames.match import Match
from dicegames.rules.game import Move
from dicegames.rules.yacht import Box, Hold, Score, YachtState
from dicegames.strategy.coach import Choice, Coach, Worth
from dicegames.strategy.review import decisions_of, is_flawless
from dicegames.strategy.yacht import feats, reasons, seats
from dicegames.strategy.yacht.plausible import plausible_moves
from dicegames.strategy.yacht.ranking import places_to_hold, ranked_moves
from dicegames.strategy.yacht.reasons import Why
from dicegames.strategy.yacht.turn import KeepFaces, YachtChoice, for_points
from dicegames.strategy.yacht.winning import for_the_win

_KINDS = {
    Why.BONUS: "bonus",
    **dict.fromkeys((Why.NEEDED, Why.BEHIND, Why.AHEAD), "score"),
}


class YachtCoach(Coach[YachtState]):
    state_type = YachtState

    def ranked(self, state: YachtState) -> Mapping[Choice, Worth]:
        return cast(Mapping[Choice, Worth], ranked_moves(state))

    def prospects(self, state: YachtState) -> Sequence[Worth]:
        return seats.prospects(state)

    def rough_prospects(self, state: YachtState) -> Sequence[Worth]:
        return seats.prospects(state, is_rough=not state.dice)

    def is_decided(self, state: YachtState, seat: int) -> bool:
        return seats.is_decided(state, seat)

    def noise(self, state: YachtState) -> float:
        return reasons.noise(state)

    def choice_made(self, state: YachtState, move: Move | None) -> Choice | None:
        """A hold counts only once the other dice are rolled."""
        if isinstance(move, Hold | Score):
            return move if isinstance(move, Score) else None
        return KeepFaces(tuple(state.dice[place] for place in state.held))

    def next_step(self, state: YachtState, choice: Choice) -> Move | None:
        if not isinstance(choice, KeepFaces):
            return choice
        places = places_to_hold(state, choice)
        return None if places == state.held else Hold(places)

    def plausible(self, state: YachtState, ranked: Mapping[Choice, Worth]) -> Container[Choice]:
        return plausible_moves(state, next(iter(ranked_moves(state))))

    def mistake_kind(self, state: YachtState, chosen: Choice) -> str:
        reason = reasons.explain(state, cast(YachtChoice, chosen))
        if kind := _KINDS.get(reason.why):
            return kind
        if not isinstance(chosen, Score):
            return "greed" if isinstance(reason.best, Score) else "hold"
        if not isinstance(reason.best, Score):
            return "haste"
        return "saving" if reason.why is Why.SAVING else "box"

    def figures(self, match: Match[YachtState], seat: int) -> dict[str, float]:
        sheet = match.state.sheets[seat]
        return {
            "bonus": int(sheet.bonus > 0),
            "yacht": int(bool(sheet[Box.YACHT])),
            "lost": sum(made.points_lost for made in decisions_of(self, match, seat).values()),
        }

    def feats(self, match: Match[YachtState], seat: int) -> list[str]:
        found = feats.feats(match, seat) | {"flawless": is_flawless(self, match, seat)}
        return [medal for medal, is_earned in found.items() if is_earned]

    def preparations(self, state: YachtState) -> Sequence[Callable[[], object]]:
        if state.over:
            return ()
        return [partial(for_points, state.sheet), partial(for_the_win, state)]
