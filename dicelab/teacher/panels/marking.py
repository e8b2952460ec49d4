"""Marking, with no terminal."""

from typing import Any

from dicelab.classroom.account import Account, Choice
from dicelab.panels.layout import heading, row, stats, table
from dicelab.panels.preview import Preview, chips
from dicelab.pictures.markup import tag
from dicelab.teacher.answer_table import roles, set_name
from dicelab.teacher.marked import Marked
from dicelab.teacher.marking import mark
from dicelab.teacher.panels.downloads import Downloads
from dicelab.teacher.record import Homework, from_json
from dicelab.words.slip import Slip
from dicelab.words.wording import counted


class Marking(Downloads):
    label = "Marking"
    bundle = "marking"

    def __init__(self) -> None:
        super().__init__()
        self.homework: Homework | None = None
        self.answers = Preview(self, self.read, {})
        self.report: dict[str, Any] = {}

    def read(self, source: bytes | str, choice: Choice) -> tuple[Marked, Account]:
        if self.homework is None:
            raise Slip("I have the answers. Now upload the set's homework.json.")
        return mark(self.homework, source, choice)

    def take_homework(self, _: str, data: bytes) -> None:
        homework = self.homework = from_json(data)
        self.output, self.report, self.prefix = None, {}, f"{set_name(homework)}-"
        self.answers.roles = roles(homework)
        self.answers.read_again(Choice())

    def take_answers(self, name: str, data: bytes) -> None:
        self.output, self.report = None, {}
        self.answers.take_file(name, data)

    def mark(self) -> None:
        from dicelab.teacher.marks import print_marks, summary

        marked = self.answers.settled()
        self.progress("Marking…")
        self.output, self.report = print_marks(marked), summary(marked)
        self.answers.forget()
        self.say(f"Marked: {marked.homework.title} (set {marked.homework.seed}).", "right")

    def next_step(self) -> str:
        if self.homework is None:
            return ""
        step = (
            "Check how the answers were read." if self.answers.source else "Now upload the answers."
        )
        return f"{self.homework.title} (set {self.homework.seed}). {step}"

    def preview(self) -> object:
        if (marked := self.answers.found) is None:
            return self.answers.view()
        problems = (tag("li", tag("b", f"{sort}: "), text) for sort, text in marked.problems)
        return self.answers.view(
            f"{counted(len(marked.scripts), 'pupil')} to mark",
            [
                chips(script.name for script in marked.scripts),
                marked.problems and tag("ul", problems, css="told"),
            ],
            self.button("Mark these", self.mark, css="main", data_once=""),
        )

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
            self.reply(self.next_step()),
            self.preview(),
            report and stats(*report["figures"]),
            again,
            self.downloads(),
        ]
