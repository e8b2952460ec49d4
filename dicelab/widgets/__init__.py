"""The panels that the notebooks show. They show and forward, and hold no rules."""

from dicelab.widgets.lesson import Lesson, page

__all__ = ["Lesson", "page"]
