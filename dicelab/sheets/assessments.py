"""A short check before each route, and a test after it that asks the check's skills again."""

from typing import NamedTuple

from dicelab.sheets.record import Homework
from dicelab.topics.unit import ROUTES

# For each lesson: the kinds in the check, and those that the test adds.
ASKED = {
    "time": (["back_past_a_minute", "gap"], ["chain"]),
    "metres": (["metres_to_go"], ["kilometres_to_go"]),
    "crab": (["chance_of_a_total"], ["is_it_due"]),
    "data": (["middle"], ["missing_bar"]),
    "averages": (["mean_from_dots"], ["missing_stroke"]),
    "push": (["mean_of_mud"], ["new_penalty"]),
    "risk": (["median_time"], ["trials_to_trust"]),
    "teams": (["ways_to_score"], ["list_every_set"]),
    "strategy": (["beat_the_clock"], ["rival_pushes"]),
    "invent": (["is_it_even"], ["fair_steady"]),
}


class Assessment(NamedTuple):
    """Pupils see its `title`, which names no route. `kinds` are a lesson's name and a kind's."""

    title: str
    for_teacher: str
    kinds: list[tuple[str, str]]
    is_test: bool


ASSESSMENTS = {
    f"{route.name}-{name}": Assessment(
        title,
        f"{route.title}: {when}",
        [
            (topic.name, kind)
            for topic in route.lessons
            for kinds in ASKED[topic.name][: 1 + is_test]
            for kind in kinds
        ],
        is_test,
    )
    for route in ROUTES
    for name, title, when, is_test in (
        ("check", "Before we start", "check before the unit", False),
        ("test", "Show what you know", "test after the unit", True),
    )
}


def title_for_teacher(homework: Homework) -> str:
    paper = ASSESSMENTS.get(homework.topic)
    return paper.for_teacher if paper else homework.title
