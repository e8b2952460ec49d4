"""What the panels of one lesson share."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from dicelab.classroom.results import ClassResults
from dicelab.panels.panel import Panel
from dicelab.questions.topic import Topic


@dataclass
class Room:
    """A panel's __init__ is given this, if it takes an argument."""

    topic: Topic
    random: Random
    guess: str | None = None
    revealed: bool = False
    worked_out: bool = False  # Pupils have got there by hand, so the computer may show its own.
    race: Panel | None = None  # One panel sets it up, and another shows it.
    results: ClassResults = field(init=False)

    def __post_init__(self) -> None:
        self.results = ClassResults(self.rules)

    @property
    def rules(self) -> Any:
        return self.topic.rules
