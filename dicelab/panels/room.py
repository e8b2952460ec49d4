"""What the panels of one lesson share."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.topic import Topic
from dicelab.words.plain import plain

if TYPE_CHECKING:
    from dicelab.classroom.results import ClassResults


class Room:
    def __init__(self, topic: Topic, seed: int | None) -> None:
        self.topic, self.rules, self.random = topic, topic.rules, Random(plain(seed))
        self.guess: str | None = None
        self.revealed = False
        self.chart_built = (
            topic.name != "data"
        )  # there, pupils draw the chart before the computer does
        self.invented: CrossCountry | Rowing | None = None
        self._watchers: dict[str, list[Callable[[], Any]]] = {}

    @cached_property
    def results(self) -> "ClassResults":
        from dicelab.classroom.results import ClassResults

        return ClassResults(self.rules)

    def watch(self, what: str, then: Callable[[], Any]) -> None:
        self._watchers.setdefault(what, []).append(then)

    def changed(self, what: str) -> None:
        for then in self._watchers.get(what, []):
            then()
