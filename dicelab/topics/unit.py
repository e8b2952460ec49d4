"""The two routes through the lessons. Each keeps the unit's one order, and leaves some out."""

from typing import NamedTuple

from dicelab.questions.topic import Topic
from dicelab.topics import TOPICS


class Route(NamedTuple):
    name: str
    title: str
    leaves_out: tuple[str, ...]

    @property
    def lessons(self) -> list[Topic]:
        return [topic for name, topic in TOPICS.items() if name not in self.leaves_out]


ROUTES = (
    Route("primary", "Primary", ("risk", "strategy", "invent")),
    Route("secondary", "Lower secondary", ("time", "metres")),
)
