"""A long list, a page at a time."""

from collections.abc import Sequence
from typing import TypeVar

from dicelab.panels.draw import Draw

Thing = TypeVar("Thing")


class Pager:
    def __init__(self, size: int, back: str, on: str) -> None:
        self.size, self.labels, self.page = size, (back, on), 0

    def go(self, page: int) -> None:
        self.page = page

    def view(self, draw: Draw, things: Sequence[Thing]) -> tuple[Sequence[Thing], object]:
        """The things on this page, and the buttons that turn it."""
        last = max(len(things) - 1, 0) // self.size
        page, (back, on) = min(self.page, last), self.labels
        buttons = [
            draw.button(back, self.go, page - 1, off=page == 0, key=back),
            draw.button(on, self.go, page + 1, off=page == last, key=on),
        ]
        return things[page * self.size :][: self.size], last > 0 and buttons
