"""Worksheets and keys, with no terminal."""

from dicelab.chance.rolls import LARGEST_SEED
from dicelab.classroom.class_list import ROLES, read_class_list
from dicelab.classroom.saving import csv_text
from dicelab.panels.layout import row, split
from dicelab.panels.preview import Preview, chips
from dicelab.pictures.markup import tag
from dicelab.questions.kinds import LEVELS
from dicelab.teacher import record
from dicelab.teacher.answer_table import set_name
from dicelab.teacher.panels.downloads import PAPER_NAMES, Downloads
from dicelab.teacher.setting import set_homework
from dicelab.topics import TOPICS
from dicelab.words.reading import parse_whole
from dicelab.words.wording import counted

MENU = {topic: f"{entry.title} ({topic})" for topic, entry in TOPICS.items()} | {
    "mixed": "Mixed practice"
}
VERSIONS = {"1": "One for the class", "2": "A and B", "3": "A, B and C", "4": "A to D"}


class Homework(Downloads):
    label = "Worksheets"
    bundle = "homework"

    def __init__(self) -> None:
        super().__init__()
        self.large_print = False
        self.fields["level"] = "core"
        self.class_list = Preview(self, read_class_list, ROLES)

    def names_typed(self) -> None:
        self.class_list.take_text(self.fields["names"])

    def edit_names(self) -> None:
        pupils = self.class_list.settled()
        rows = ([pupil.name, pupil.level or ""] for pupil in pupils)
        self.fields["names"], self.focus = csv_text([["Name", "Level"], *rows]), "names"
        self.class_list.forget()
        self.names_typed()

    def take_file(self, name: str, data: bytes) -> None:
        self.fields["names"] = ""
        self.class_list.take_file(name, data)

    def make(self) -> None:
        fields = self.fields
        self.names_typed()
        homework = set_homework(
            fields["topic"],
            fields["level"],
            self.class_list.settled() if self.class_list.source else [],
            parse_whole(fields["versions"], "Versions", 1, len(VERSIONS)),
            parse_whole(fields["seed"], "The seed", 0, LARGEST_SEED)
            if fields["seed"].strip()
            else None,
            fields["paper"],
            self.large_print,
            self.progress,
        )
        self.print(homework)

    def reprint(self, _: str, data: bytes) -> None:
        self.print(record.from_json(data))

    def print(self, homework: record.Homework) -> None:
        from dicelab.teacher.worksheets import print_homework

        self.output = print_homework(homework, self.progress)
        self.prefix = f"{set_name(homework)}-"
        made = (
            f"{homework.title} (set {homework.seed}): {counted(len(homework.sheets), 'sheet')}, "
            "ready below."
        )
        self.say(f"{made} Print double-sided. Keep homework.json for marking.", "right")

    def preview(self) -> object:
        pupils = self.class_list.found or []
        return self.class_list.view(
            f"{counted(len(pupils), 'name')}, as they will be printed",
            chips([name, level and tag("small", level)] for name, level in pupils),
            self.class_list.file_name and self.button("Change the names", self.edit_names),
        )

    def view(self) -> object:
        choices = [
            self.menu("Topic", "topic", MENU),
            row(
                self.menu("Level", "level", {level: level.title() for level in LEVELS}),
                self.menu("Versions", "versions", VERSIONS),
            ),
            row(
                self.menu("Paper", "paper", PAPER_NAMES),
                self.box("Seed (optional)", "seed", css="answer"),
                self.switch("Large print", "large_print"),
            ),
        ]
        names = [
            not self.class_list.file_name
            and self.box(
                "For named sheets, paste your class list (optional)",
                "names",
                rows=4,
                live=self.names_typed,
            ),
            row(self.upload("Upload a class list", self.take_file)),
        ]
        go = row(
            self.button("Make worksheets", self.make, css="main", data_once=""),
            self.upload("Reprint from homework.json", self.reprint),
        )
        return [split(choices, names), self.preview(), go, self.reply(), self.downloads()]
