"""Marking, with no terminal."""

from typing import Any

from dicelab.homework.marking import mark
from dicelab.homework.record import Homework, from_json
from dicelab.widgets.layout import heading, row, stats, table
from dicelab.widgets.teacher.downloads import Downloads


class Marking(Downloads):
    label = "Marking"
    bundle = "marking"

    def __init__(self) -> None:
        super().__init__()
        self.homework: Homework | None = None
        self.answers: bytes | None = None
        self.report: dict[str, Any] = {}

    def take_homework(self, _: str, data: bytes) -> None:
        self.homework = from_json(data)
        if self.output:
            self.answers = None  # They belonged to the last set.
        self.mark(f"{self.homework.title}, set {self.homework.seed}. Now upload the answers.")

    def take_answers(self, _: str, data: bytes) -> None:
        self.answers = data
        self.mark("I have the answers. Now upload the set's homework.json.")

    def mark(self, waiting: str) -> None:
        from dicelab.printing.marks import print_marks, summary

        self.output, self.report = None, {}
        if self.homework is None or self.answers is None:
            self.say(waiting)
            return
        self.progress("Marking…")
        marked = mark(self.homework, self.answers)
        self.output, self.report = print_marks(marked), summary(marked)
        self.say(f"Marked: {self.homework.title}, set {self.homework.seed}.", "right")

    def view(self) -> object:
        uploads = row(
            self.upload("1. Upload homework.json", self.take_homework),
            self.upload("2. Upload the answers", self.take_answers),
        )
        report = self.report
        again = report.get("misconceptions") and [
            heading("What to teach again"),
            table(
                "What to teach again",
                ("How many", "They probably thought", "Go back to"),
                report["misconceptions"],
                css="words",
            ),
        ]
        return [
            uploads,
            self.reply(),
            report and stats(*report["figures"]),
            again,
            self.downloads(),
        ]
