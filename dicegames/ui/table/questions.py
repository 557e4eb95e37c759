"""What a table asks before something that counts as a hint, and what the coach says."""

from dicegames import i18n
from dicegames.i18n import Lazy, _, lazy
from dicegames.rules.game import State
from dicegames.strategy.review import Decision
from dicegames.ui.render import theme
from dicegames.ui.render.control import Action
from dicegames.ui.table.tutor import Tutor
from dicegames.ui.widgets.dialog import Answer, Question


def hint_question(show: Action, *, is_ranked: bool) -> Question:
    message = lazy("Your result will say that you took a hint.")
    if is_ranked:
        message = lazy(
            "A game in which you take a hint is not ranked on the leaderboards. "
            "It still counts in your statistics."
        )
    medals = lazy("No medal for skill can then be earned in this game.")
    both = Lazy("{}\n{}".format, message, medals)
    return Question(lazy("Take a hint?"), both, yes=Answer(lazy("Show the hint"), show))


def undo_question(undo: Action) -> Question:
    return Question(
        lazy("Undo this turn again?"),
        lazy(
            "The chances show what each try is worth, so a second Undo of one turn counts as a "
            "hint. The game will not be ranked."
        ),
        yes=Answer(lazy("Undo"), undo),
    )


def coach_speaks[S: State](tutor: Tutor[S], decision: Decision[S], play_on: Action) -> Question:
    """The move waits for the answer, so that no die has been rolled since."""

    def message() -> str:
        move = tutor.choice_name(decision.state, decision.chosen)
        if decision.chance_lost is None:
            costs = _(
                "“{move}” costs {points} points.", move=move, points=i18n.decimal(decision.cost)
            )
        else:
            chance = i18n.exact_percent(decision.chance_lost)
            costs = _("“{move}” takes {chance} off your chance to win.", move=move, chance=chance)
        return "\n".join([costs, tutor.why(decision.state, decision.chosen)])

    question = Question(
        lazy("A word from the coach"),
        Lazy(message),
        yes=Answer(lazy("Play on"), play_on, theme.PLAIN),
        no=Answer(lazy("Take it back"), lambda: None, theme.CONFIRM),
    )
    question.came_unasked = True
    return question
