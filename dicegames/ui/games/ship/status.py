"""What the table says of a match: what just happened, and what to do next."""

from collections.abc import Sequence

from dicegames import i18n
from dicegames.i18n import _
from dicegames.rules.game import leaders
from dicegames.rules.ship import BEST_CARGO, Round, ShipState
from dicegames.ui.widgets.sailors import Sailor


def round_call(played: Round, sailors: Sequence[Sailor]) -> str:
    if not played.holders:
        return _("Nobody wins the round")
    winner, *others = played.holders
    if others:
        return _("The round is shared")
    if sailors[winner].is_you:
        return _("You win the round")
    return _("{name} wins the round", name=sailors[winner].short_name)


def round_report(played: Round, sailors: Sequence[Sailor]) -> str:
    if not played.holders:
        return _("Nobody had a cargo, so nobody won the round.")
    winners = i18n.and_list(sailors[seat].short_name for seat in played.holders)
    if len(played.holders) > 1:
        # Translators: one of the names may be "You", so use no verb that agrees with them.
        return _("{names} each won the round with {cargo}.", names=winners, cargo=played.best)
    if sailors[played.holders[0]].is_you:
        return _("You won the round with {cargo}.", cargo=played.best)
    return _("{name} won the round with {cargo}.", name=winners, cargo=played.best)


def turn_report(sailor: Sailor, cargo: int) -> str:
    if sailor.is_you:
        return (
            _("You sailed with a cargo of {cargo}.", cargo=cargo)
            if cargo
            else _("You sailed empty.")
        )
    name = sailor.short_name
    if cargo:
        return _("{name} sailed with a cargo of {cargo}.", name=name, cargo=cargo)
    return _("{name} sailed empty.", name=name)


def why_decided(state: ShipState, sailors: Sequence[Sailor]) -> str:
    leader = sailors[leaders(state)[0]]
    if leader.is_you:
        return _("Nobody can catch you now.")
    return _("Nobody can catch {name} now.", name=leader.short_name)


def what_happened(state: ShipState, sailors: Sequence[Sailor]) -> str:
    if state.turn.crewed:
        return _("The cargo is {cargo}.", cargo=state.turn.cargo)
    if state.dice:
        return (
            _("No ship yet: that needs a 6."),
            _("Ship found. Now a 5 for the captain."),
            _("Ship and captain found. Now a 4 for the crew."),
        )[len(state.turn.set_aside)]
    if state.current.cargoes:
        *_earlier, (seat, cargo) = state.current.by_seat.items()
        return turn_report(sailors[seat], cargo)
    if state.round >= state.length:
        return _("The lead is shared, so the leaders play off.")
    return round_report(state.rounds[-2], sailors) if state.round else ""


def what_next(state: ShipState) -> str:
    if not state.can_keep:
        return _("Roll again.") if state.dice else _("Roll the dice.")
    if state.turn.cargo == BEST_CARGO:
        return _("No cargo is larger. Keep it?")
    if state.cargo_is_unbeatable:
        return _("That wins the round. Keep it?")
    if best := state.current.best:
        return _("The cargo to beat is {best}. Keep yours, or risk both dice?", best=best)
    return _("Keep it, or risk both dice?")
