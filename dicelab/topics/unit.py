"""The two routes through the lessons. Each keeps the unit's one order, and leaves some out."""

from typing import NamedTuple

from dicelab.questions.topic import Topic
from dicelab.topics import TOPICS

NUMBERS = {name: number for number, name in enumerate(TOPICS, 1)}  # the same on either route
MAIN_IDEAS = ("time", "metres", "push", "teams")
TEACHERS_PAGE = "teacher"  # It has answers, so no pupil's page links to it.


class Route(NamedTuple):
    name: str
    title: str
    leaves_out: tuple[str, ...]
    ages: tuple[int, int]

    @property
    def lessons(self) -> list[Topic]:
        return [topic for name, topic in TOPICS.items() if name not in self.leaves_out]

    @property
    def age_range(self) -> str:
        return f"{self.ages[0]}–{self.ages[1]}"

    def takes(self, name: str) -> bool:
        return name in TOPICS and name not in self.leaves_out


ROUTES = (
    Route("primary", "Primary", ("risk", "strategy", "invent"), (9, 11)),
    Route("secondary", "Lower secondary", ("time", "metres"), (11, 14)),
)


def routes_through(name: str) -> list[Route]:
    return [route for route in ROUTES if route.takes(name)]
