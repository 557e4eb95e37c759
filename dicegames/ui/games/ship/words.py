"""What rounds and cargoes are called."""

from dicegames.i18n import _
from dicegames.rules.ship import ShipState


def round_name(state: ShipState, index: int) -> str:
    if index >= state.length:
        return _("Play-off {number}", number=index - state.length + 1)
    return _("Round {round} of {rounds}", round=index + 1, rounds=state.length)


def cargo_text(cargo: int) -> str:
    return _("Cargo {cargo}", cargo=cargo) if cargo else _("No cargo")
