"""The hint's sentence: what the best move is going for, and what another gives up."""

from dicegames import i18n
from dicegames.i18n import _, ngettext
from dicegames.rules.yacht import Score, YachtState
from dicegames.strategy.yacht import YachtChoice, seats
from dicegames.strategy.yacht.ranking import ranked_moves
from dicegames.strategy.yacht.reasons import PATTERNS, Reason, Why
from dicegames.ui.games.yacht.words import box_name, move_name
from dicegames.ui.widgets.words import faces, two_chances

FAR_BEHIND = 0.15


def sentence(state: YachtState, reason: Reason) -> str:
    aim, because = _aim(state, reason), _because(state, reason)
    chance = ranked_moves(state)[reason.best].chance
    is_for_points = reason.why not in (Why.ONLY_MOVE, Why.NEEDED)
    if chance is not None and is_for_points and seats.is_decided(state, state.seat):
        if chance > 0.5:
            return _("{aim}: you have won already, and {because}.", aim=aim, because=because)
        return _("{aim}: you can no longer win, but {because}.", aim=aim, because=because)
    # Translators: what to do, and then one of the reasons that begin with a small letter.
    return _("{aim}: {because}.", aim=aim, because=because)


def _aim(state: YachtState, reason: Reason) -> str:
    best = reason.best
    if isinstance(best, Score) and not state.previews[best.box]:
        return _("Give up {box}", box=box_name(best.box))
    if isinstance(best, Score) or reason.goal is None:
        return move_name(best, state)
    if reason.other == Score(reason.goal) and state.previews[reason.goal]:
        return _("Roll on for more in {box}", box=box_name(reason.goal))
    if not best.faces:
        return _("Roll all five for {box}", box=box_name(reason.goal))
    return _("Go for {box}", box=box_name(reason.goal))


def _doing(state: YachtState, move: YachtChoice) -> str:
    # Translators: these three fill {other} in the reasons, as the subject of a clause.
    if isinstance(move, Score):
        return _(
            "taking {box} for {points}", box=box_name(move.box), points=state.previews[move.box]
        )
    return _("holding {faces}", faces=faces(move.faces)) if move.faces else _("rolling all five")


def _because(state: YachtState, reason: Reason) -> str:
    other = _doing(state, reason.other)
    match reason.why:
        case Why.ONLY_MOVE:
            return _("it is the only move")
        case Why.AS_GOOD:
            return _("{other} is just about as good", other=other)
        case Why.NEEDED | Why.BEHIND | Why.AHEAD | Why.CHANCE:
            return _for_the_win(state, reason, other)
        case Why.BONUS | Why.ODDS:
            ours, theirs = (i18n.percent(share, 0) for share in (reason.ours, reason.theirs))
            if reason.why is Why.BONUS:
                return _(
                    "{other} lets the bonus slip from {ours} to {theirs}",
                    other=other,
                    ours=ours,
                    theirs=theirs,
                )
            return _(
                "{other} cuts the odds of it from {ours} to {theirs}",
                other=other,
                ours=ours,
                theirs=theirs,
            )
        case Why.SAVING:
            assert isinstance(reason.other, Score)
            return _(
                "{box} is worth saving, and spending it now ends {points} points lower, on average",
                box=box_name(reason.other.box),
                points=i18n.decimal(reason.ours - reason.theirs),
            )
        case Why.FREE_ROLL:
            assert isinstance(reason.other, Score)
            return _(
                "you keep {box} whatever falls, so the roll is free", box=box_name(reason.other.box)
            )
        case Why.THIS_TURN if isinstance(reason.best, Score) and isinstance(reason.other, Score):
            less = round(reason.ours - reason.theirs)
            return ngettext(
                "{other} pays {count} point less",
                "{other} pays {count} points less",
                less,
                other=other,
            )
        case Why.THIS_TURN:
            points = i18n.decimal(reason.ours - reason.theirs)
            return _(
                "{other} brings {points} points less this turn, on average",
                other=other,
                points=points,
            )
        case Why.POINTS:
            points = i18n.decimal(reason.ours - reason.theirs, 2)
            return _("{other} ends {points} points lower, on average", other=other, points=points)


def _for_the_win(state: YachtState, reason: Reason, other: str) -> str:
    if reason.why is Why.AHEAD:
        return _("you are ahead, and {other} ends with more points but fewer wins", other=other)
    if reason.why is Why.BEHIND and reason.ours < FAR_BEHIND and reason.goal in PATTERNS:
        return _(
            "you are far behind and need it; {other} ends with more points but fewer wins",
            other=other,
        )
    if reason.why is Why.BEHIND:
        return _("you are behind, and {other} ends with more points but fewer wins", other=other)
    ours, theirs = two_chances(reason.ours, reason.theirs, is_exact=reason.why is Why.NEEDED)
    if reason.why is Why.CHANCE:
        return _(
            "{other} would cut your chance from {ours} to {theirs}",
            other=other,
            ours=ours,
            theirs=theirs,
        )
    if isinstance(reason.best, Score) and reason.ours < 1:
        return _(
            "that is a sure draw, and {other} would cut your chance from {ours} to {theirs}",
            other=other,
            ours=ours,
            theirs=theirs,
        )
    return ngettext(
        "you need {count} point to win, and {other} would cut your chance from {ours} to {theirs}",
        "you need {count} points to win, and {other} would cut your chance from {ours} to {theirs}",
        max(state.scores[:-1]) + 1 - state.sheet.total,
        other=other,
        ours=ours,
        theirs=theirs,
    )
