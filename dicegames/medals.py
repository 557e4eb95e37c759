"""Which medals a finished game earns. Each game's coach knows that game's own."""

from collections.abc import Iterator
from typing import Any

from dicegames.match import Level, Match
from dicegames.rules.game import leaders
from dicegames.same_dice import comparison, daily
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.review import review

LONG_ODDS = 0.1


def earned(match: Match[Any], seat: int) -> set[str]:
    """Luck earns a medal in any game. Skill earns none with the help of a hint."""
    if not (match.state.over and match.players[seat].can_be_ranked):
        return set()
    medals = set(COACHES[match.game.id].feats(match, seat))
    if seat not in match.hinted:
        medals.update(_for_winning(match, seat), _for_the_same_dice(match, seat))
    return medals


def _for_winning(match: Match[Any], seat: int) -> Iterator[str]:
    if len(match.players) == 1 or leaders(match.state) != (seat,):
        return
    levels = {player.level for player in match.players}
    yield from (f"beat-{level}" for level in Level if level in levels)
    if levels.issuperset(Level):
        yield "whole-crew"
    course = review(COACHES[match.game.id], match).course(seat)
    if min(worth.chance or 0 for worth in course) < LONG_ODDS:
        yield "against-the-tide"


def _for_the_same_dice(match: Match[Any], seat: int) -> Iterator[str]:
    total = match.state.scores[seat]
    if daily.day_played(match) and total > comparison.masters_game(match.seed).state.scores[0]:
        yield "outsailed"
    if any(total > game.state.scores[0] for game in comparison.friends_games(match, seat).values()):
        yield "challenge"
