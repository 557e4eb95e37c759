"""Decide what a screen reader should say next: whatever is news, and that only once."""

from typing import NamedTuple

from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.speech import spoken


class Page(NamedTuple):
    """The top scene, as it has just been drawn."""

    scene: object
    title: str
    is_dialog: bool
    is_quiet: bool
    """What is going on is not worth a word yet."""
    canvas: Canvas
    focus: str | None

    @property
    def reading(self) -> str:
        """All the text that is not on a control."""
        loose, _on_controls = self.canvas.speech.sorted_out(self.canvas.controls)
        return spoken([caption.words for caption in loose])


class Announcer:
    def __init__(self) -> None:
        self.scene: object = None
        self.opening = self.announcement = ""
        """What is said as the scene opens, and the latest news."""
        self.repeats = 0
        """It goes up when the same words must be said again."""
        self.has_the_focus = False
        """The reader's focus is on the announcement, until the player moves their own."""
        self._heard: list[str] = []
        self._focus: str | None = None
        self._switches: dict[str, str] = {}

    def say(self, words: str) -> None:
        """At the player's request, and so even if it has just been said."""
        self.announcement, self.has_the_focus = words, True
        self.repeats += 1

    def listen(self, page: Page) -> None:
        """Whatever the scene has announced since its last drawing is news."""
        news = page.canvas.speech.news
        if page.scene is not self.scene:
            is_short = page.is_dialog and not news
            self.opening = page.reading if is_short else spoken([page.title, *news])
            self.scene, self._heard, self.announcement = page.scene, news, ""
            self.has_the_focus = False
        elif page.focus != self._focus and page.focus:
            self.has_the_focus = False
        self._focus = page.focus
        self._follow_the_switches(page)
        if not page.is_quiet:
            if fresh := [part for part in news if part not in self._heard]:
                self.repeats += spoken(fresh) == self.announcement
                self.announcement, self.has_the_focus = spoken(fresh), True
            self._heard = news

    def _follow_the_switches(self, page: Page) -> None:
        """Those in the top bar have keys, and so change without the focus."""
        switches = {each.id: each.value for each in page.canvas.controls if each.anytime}
        changed = [
            now
            for name, now in switches.items()
            if self._switches.get(name, now) != now and name != page.focus
        ]
        if changed:
            self.say(spoken(changed))
        self._switches = switches
