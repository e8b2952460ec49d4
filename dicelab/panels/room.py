"""What the panels of one lesson share."""

from functools import cached_property
from random import Random
from typing import Any

from dicelab.classroom.results import ClassResults
from dicelab.games import read_rules, write_rules
from dicelab.panels.panel import Panel
from dicelab.panels.surroundings import Surroundings
from dicelab.questions.topic import Topic
from dicelab.work.link import Wanted
from dicelab.work.record import Entered, Work, now


class Room:
    """A panel's __init__ is given this, if it takes an argument."""

    def __init__(
        self, topic: Topic, random: Random, work: Work, wanted: Wanted, surroundings: Surroundings
    ) -> None:
        self.topic, self.random, self.work, self.wanted = topic, random, work, wanted
        self.surroundings = surroundings
        self.race: Panel | None = None  # One panel sets it up, and another shows it.

    @property
    def rules(self) -> Any:
        return self.topic.rules

    @cached_property
    def scene(self) -> object:
        """Three panels show it, and each is redrawn at every press."""
        return self.topic.scene

    @property
    def guess(self) -> str | None:
        """A guess at another question, from before the lesson was changed, does not count."""
        guess, prediction = self.work.guess, self.topic.prediction
        return guess.chosen if guess and prediction and guess.chosen in prediction.options else None

    @property
    def revealed(self) -> bool:
        return self.work.revealed

    @property
    def results(self) -> ClassResults:
        if not (entered := self.work.results):
            return ClassResults(self.rules)
        return ClassResults(read_rules(entered.rules), entered.results, entered.queries)

    @results.setter
    def results(self, data: ClassResults) -> None:
        self.work.results = Entered(write_rules(data.rules), data.results, data.queries)
        self.work.results_at = now()
