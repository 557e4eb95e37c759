"""The dice and the standings in words, for a screen reader."""

from collections.abc import Sequence

from dicegames import i18n
from dicegames.i18n import _, ngettext
from dicegames.rules.game import State
from dicegames.ui.render.speech import spoken
from dicegames.ui.table.advice import Chance
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words
from dicegames.ui.widgets.sailors import Sailor


def rolls_left_text(count: int) -> str:
    return ngettext("{count} roll left", "{count} rolls left", count)


def dice(state: State) -> str:
    """In the order of their keys."""
    if not state.dice:
        return _("The dice are in the cup.")
    faces = (
        _("{face} held", face=face) if place in state.held else i18n.number(face)
        for place, face in enumerate(state.dice)
    )
    return spoken(
        [words.labelled(_("Dice"), i18n.comma_list(faces)), rolls_left_text(state.rolls_left)]
    )


def standings[S: State](
    view: GameView[S], state: S, sailors: Sequence[Sailor], chances: Sequence[Chance] = ()
) -> str:
    lines = [view.progress(state)]
    for seat in sorted(range(len(state.scores)), key=lambda seat: -state.scores[seat]):
        chance = [_("{chance} to win", chance=chances[seat].text)] if chances else []
        figures = i18n.comma_list([view.score_text(state.scores[seat]), *chance])
        lines.append(words.labelled(sailors[seat].name, figures))
    return spoken(lines)


def read_out[S: State](
    topic: str,
    view: GameView[S],
    state: S,
    sailors: Sequence[Sailor],
    chances: Sequence[Chance] = (),
) -> str:
    """What a scene that shows a position answers to `Scene.read_out`."""
    if topic == "standings":
        return standings(view, state, sailors, chances)
    if topic == "sheet":
        return view.tutor().read_record(state, sailors)
    return dice(state) if topic == "dice" else ""
