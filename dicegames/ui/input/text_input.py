"""Send typed text to the field that has the focus, and keep the input method off otherwise."""

import pygame

from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control, Editor, Role


class TextInput:
    def __init__(self) -> None:
        self.field: Editor | None = None
        # While text input is on, an input method swallows letter keys.
        pygame.key.stop_text_input()

    def follow(self, focused: Control | None, canvas: Canvas, density: float) -> None:
        field = focused.editor if focused and focused.role is Role.TEXT_FIELD else None
        if field is not self.field:
            if self.field:
                self.field.stop_typing()
                pygame.key.stop_text_input()
            if field:
                field.start_typing()
                pygame.key.start_text_input()
            self.field = field
        if field and field.caret:
            pygame.key.set_text_input_rect([side / density for side in canvas.rect(field.caret)])
