"""Every page of the workbook."""

from typing import NamedTuple


class Entry(NamedTuple):
    title: str
    ages: tuple[int, int]

    @property
    def age_range(self) -> str:
        return f"{self.ages[0]}–{self.ages[1]}"


LESSONS = {
    "time": Entry("Beat the clock", (9, 10)),
    "metres": Entry("How far to go?", (9, 11)),
    "push": Entry("Push or steady?", (11, 14)),
    "teams": Entry("The team race", (10, 14)),
    "crab": Entry("Catching a crab", (10, 13)),
    "data": Entry("Our class regatta", (9, 12)),
    "averages": Entry("The average stroke", (10, 13)),
    "risk": Entry("Put it to the test", (11, 14)),
    "strategy": Entry("The last hill", (13, 14)),
    "invent": Entry("Invent a game", (11, 14)),
}
PAGES = ("start", *LESSONS, "cross-country", "rowing", "odds", "teacher")
