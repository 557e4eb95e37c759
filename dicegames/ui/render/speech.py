"""What a frame has to say to a player who cannot see it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area

type Words = str | Callable[[], str]
"""If they take any work, a function that is called only when a screen reader is listening."""


class Caption(NamedTuple):
    words: str
    area: Area


class Speech:
    def __init__(self) -> None:
        self.captions: dict[tuple[Words, Area], None] = {}
        """All the text that is drawn, in order, with the words for any pictures."""
        self._summed_up: list[Area] = []
        self._news: list[Words] = []
        self._silent: list[Area] = []

    def announce(self, *parts: Words) -> None:
        """Each part is spoken once, when it first appears."""
        self._news += parts

    def describe(self, area: Area, words: Words) -> None:
        """Words for a picture or a chart, in place of any text that is drawn on it."""
        self._summed_up.append(area)
        self.captions[words, area] = None

    def skip(self, area: Area) -> None:
        """The text there tells nothing that the controls do not."""
        self._silent.append(area)

    @property
    def news(self) -> list[str]:
        return list(dict.fromkeys(filter(None, map(_text, self._news))))

    def _placed(self, controls: Sequence[Control]) -> Iterator[tuple[Caption, Control | None]]:
        """Each caption that is worth saying, with the control that it is on."""
        for words, area in self.captions:
            if any(each.contains(area.centre) for each in self._silent) or not (
                text := _text(words)
            ):
                continue
            under = (c for c in controls if c.area.contains(area.centre) and c.area.h >= area.h - 1)
            control = next(under, None)
            if control or not self._is_summed_up(area):
                yield Caption(text, area), control

    def _is_summed_up(self, area: Area) -> bool:
        size = area.w * area.h if area in self._summed_up else 0
        return any(
            each.contains(area.centre) and each.w * each.h > size for each in self._summed_up
        )

    def sorted_out(self, controls: Sequence[Control]) -> tuple[list[Caption], dict[str, list[str]]]:
        """The text that stands by itself; and by their ids, the text on controls."""
        loose: list[Caption] = []
        on_controls: dict[str, list[str]] = {control.id: [] for control in controls}
        for caption, control in self._placed(controls):
            if control:
                on_controls[control.id].append(caption.words)
            else:
                loose.append(caption)
        return loose, on_controls

    def whole(self, controls: Sequence[Control]) -> list[str]:
        """In the order of drawing, the text and each control that tells something."""
        parts: dict[object, str] = {}
        for caption, control in self._placed(controls):
            if not control:
                parts[caption] = caption.words
            elif (control.value or control.checked) and not self._is_summed_up(control.area):
                parts[control.id] = control.spoken_name
        return list(parts.values())


def _text(words: Words) -> str:
    return words if isinstance(words, str) else words()


def spoken(parts: Sequence[str]) -> str:
    """Each part as a sentence, so that a voice pauses between them."""
    return " ".join(part if part[-1] in ".!?…。！？:" else f"{part}." for part in parts if part)
