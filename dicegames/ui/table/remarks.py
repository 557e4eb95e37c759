"""What the crew may say. Each remark is about what has happened, and so is never a hint."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto

from dicegames.i18n import Lazy, lazy
from dicegames.match import Level


class Event(Enum):
    """As a computer player sees it. "Their" is a person's."""

    FEAT = auto()
    """The best that a turn can bring."""
    THEIR_FEAT = auto()
    NEAR_MISS = auto()
    BLANK = auto()
    COMEBACK = auto()
    THEIR_COMEBACK = auto()
    WON = auto()
    LOST = auto()
    DREW = auto()


REMARKS: Mapping[Level, Mapping[Event, Sequence[Lazy]]] = {
    Level.CASUAL: {
        # Translators: from here, an eager young gull talks. Make each remark natural, not literal.
        Event.FEAT: (lazy("Did you see that? Did you?"), lazy("Chips for everyone!")),
        Event.THEIR_FEAT: (lazy("Wow! Do it again!"), lazy("I’m telling the whole harbour!")),
        Event.NEAR_MISS: (lazy("Missed by a feather!"), lazy("Ooh, so close!")),
        Event.BLANK: (lazy("Oh, barnacles."), lazy("That was just practice.")),
        Event.COMEBACK: (lazy("Wait, I’m winning?"),),
        Event.THEIR_COMEBACK: (lazy("Where did you come from?"),),
        Event.WON: (lazy("I won? I won!"), lazy("Best day ever!")),
        Event.LOST: (lazy("That was fun! Again?"), lazy("You’re so good at this!")),
        Event.DREW: (lazy("A tie! I love ties!"),),
    },
    Level.SKILLED: {
        # Translators: from here, a dry and slightly smug cat talks.
        Event.FEAT: (lazy("Naturally."), lazy("You may applaud.")),
        Event.THEIR_FEAT: (lazy("Well. That woke me up."), lazy("Almost feline.")),
        Event.NEAR_MISS: (lazy("By a whisker."), lazy("I never wanted it anyway.")),
        Event.BLANK: (lazy("I meant to do that."), lazy("Nobody saw that.")),
        Event.COMEBACK: (lazy("I always land on my feet."),),
        Event.THEIR_COMEBACK: (lazy("So you have nine lives too."),),
        Event.WON: (lazy("A good game. Now for a nap."), lazy("You made me work for it.")),
        Event.LOST: (lazy("Well played. I admit it."), lazy("You’ve earned the sunny spot.")),
        Event.DREW: (lazy("I suppose I can share."),),
    },
    Level.MASTER: {
        # Translators: from here, an old walrus talks. He is courteous, and says little.
        Event.FEAT: (lazy("Fair winds."), lazy("One for the log.")),
        Event.THEIR_FEAT: (lazy("Splendid."), lazy("I salute you.")),
        Event.NEAR_MISS: (lazy("Hm. Nearly."), lazy("The one that got away.")),
        Event.BLANK: (lazy("Becalmed."), lazy("Such is the sea.")),
        Event.COMEBACK: (lazy("The tide turns."),),
        Event.THEIR_COMEBACK: (lazy("Fine seamanship."),),
        Event.WON: (lazy("A worthy voyage."), lazy("An honour, as ever.")),
        Event.LOST: (lazy("Well sailed."), lazy("The better captain won.")),
        Event.DREW: (lazy("Honours even."),),
    },
}
