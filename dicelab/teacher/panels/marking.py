"""Marking, with no terminal."""

from collections.abc import Iterator
from typing import Any

from dicelab.classroom.account import Account, TableChoice
from dicelab.panels.draw import Draw
from dicelab.panels.layout import bullets, chips, heading, row, stats, table
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.preview import Preview
from dicelab.pictures.markup import tag
from dicelab.sheets.record import Homework, from_json
from dicelab.teacher.answer_table import roles, set_name
from dicelab.teacher.marking.report import print_marks, summary
from dicelab.teacher.marking.spreadsheet import Marked, mark
from dicelab.teacher.panels.downloads import Downloads
from dicelab.words.slip import Slip
from dicelab.words.wording import counted


class Marking(Panel):
    label = "Marking"

    def __init__(self) -> None:
        self.homework: Homework | None = None
        self.answers = Preview(self.read, {})
        self.made: Downloads | None = None
        self.report: dict[str, Any] = {}

    def read(self, source: bytes | str, choice: TableChoice) -> tuple[Marked, Account]:
        if self.homework is None:
            raise Slip("I have the answers. Now upload the set's homework.json.")
        return mark(self.homework, source, choice)

    def take_homework(self, _: str, data: bytes) -> None:
        self.homework, self.made = from_json(data), None
        self.answers.roles = roles(self.homework)
        self.answers.read_again(TableChoice())

    def take_answers(self, name: str, data: bytes) -> None:
        self.made = None
        self.answers.take_file(name, data)

    def mark(self) -> Iterator[Reply]:
        marked = self.answers.settled()
        yield Reply("Marking…")
        self.report = summary(marked)
        self.made = Downloads(print_marks(marked), "marking", f"{set_name(marked.homework)}-")
        self.answers.forget()
        yield Reply(f"Marked: {marked.homework.title} (set {marked.homework.seed}).", "right")

    def next_step(self) -> str:
        if self.homework is None:
            return ""
        step = (
            "Check how the answers were read." if self.answers.source else "Now upload the answers."
        )
        return f"{self.homework.title} (set {self.homework.seed}). {step}"

    def found(self, draw: Draw, marked: Marked) -> tuple[str, object, object]:
        problems = [[tag("b", f"{sort}: "), text] for sort, text in marked.problems]
        return (
            f"{counted(len(marked.scripts), 'pupil')} to mark",
            [
                chips(script.name for script in marked.scripts),
                problems and bullets(problems, "told"),
            ],
            draw.button("Mark these", self.mark, main=True, once=True),
        )

    def outcome(self) -> object:
        title, rows = "What to teach again", self.report["misconceptions"]
        headings = ("How many", "They probably thought", "Go back to")
        again = rows and [heading(title), table(title, headings, rows, css="words")]
        return [stats(*self.report["figures"]), again]

    def view(self, draw: Draw) -> object:
        uploads = row(
            draw.upload("1. Upload homework.json", self.take_homework),
            draw.upload("2. Upload the answers", self.take_answers),
        )
        return [
            uploads,
            draw.reply(self.next_step()),
            self.answers.view(draw, self.found),
            self.made and [self.outcome(), self.made.view(draw)],
        ]
