"""The control that opens the review of a stored game."""

from functools import partial

from dicegames.ui.engine.context import Navigator
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area


def review_link(
    navigator: Navigator, control_id: str, name: str, area: Area, opens: tuple[str, int | None]
) -> Control:
    """It `opens` the game with this id, at this seat."""
    review = partial(navigator.stored_review, *opens)
    prepare = partial(navigator.prepare_review, opens[0])
    return Control(control_id, name, area, review, role=Role.LINK, prepare=prepare)
