"""Playing without a mouse."""

import pytest

MOST_TABS = 80
_OUTLINE_IF_FOCUSED = "(control) => control === document.activeElement && getComputedStyle(control).outlineStyle"


class Keyboard:
    """Stands in for a visitor's mouse: reaches each control with Tab, and presses Enter."""

    def __init__(self, visitor):
        self.visitor, self.keys = visitor, visitor.page.keyboard

    def press(self, control):
        control = self.visitor.button(control) if isinstance(control, str) else control
        element = control.element_handle()
        for _ in range(MOST_TABS):
            if outline := element.evaluate(_OUTLINE_IF_FOCUSED):
                assert outline != "none"
                return self.keys.press("Enter")
            self.keys.press("Tab")
        pytest.fail(f"Tab never reaches {control}")
