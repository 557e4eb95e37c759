"""What a game adds to the records. It is worked out once, so no query has to replay a log."""

import json
from collections import Counter
from typing import Any

from dicegames.match import Level, Match
from dicegames.rules.dice import PLACES, Roll
from dicegames.rules.game import leaders
from dicegames.storage.players import person_key, player_to_json
from dicegames.storage.schema import FIGURES

Columns = dict[str, Any]
FaceTally = Counter[tuple[bool, int]]
"""How often a face came up, by (whether a person rolled it, the face)."""


def result(match: Match[Any], seat: int) -> Columns:
    """One person's row of the results table, apart from the time."""
    player = match.players[seat]
    return {
        "match_id": match.id,
        "seat": seat,
        "game": match.game.id,
        "variant": match.variant,
        "person": person_key(player),
        "player": json.dumps(player_to_json(player)),
        "ranked": match.is_ranked(seat),
        "total": match.state.scores[seat],
        "won": len(match.players) > 1 and leaders(match.state) == (seat,),
        **{f"lead_over_{level}": _lead_over(match, seat, level) for level in Level},
        **_figures(match, seat),
    }


def _lead_over(match: Match[Any], seat: int, level: Level) -> int | None:
    """How far the seat ended ahead of the best computer player of a level, if one played."""
    scores: tuple[int, ...] = match.state.scores
    rivals = [scores[rival] for rival, player in enumerate(match.players) if player.level == level]
    return scores[seat] - max(rivals) if rivals else None


def _figures(match: Match[Any], seat: int) -> Columns:
    from dicegames.strategy.coaches import COACHES  # Not at the top: start-up is quicker.

    figures = COACHES[match.game.id].figures(match, seat)
    return {name: figures.get(name) for name in FIGURES}


def faces_rolled(match: Match[Any]) -> FaceTally:
    """A roll lists all five faces, but the held ones were not rolled."""
    return Counter(
        (match.players[before.seat].is_person, move.faces[place])
        for before, move, _ in match.history()
        if isinstance(move, Roll)
        for place in PLACES
        if place not in before.held
    )
