"""Worksheets and keys, with no terminal."""

from dicelab.chance.reading import parse_whole
from dicelab.chance.rolls import LARGEST_SEED
from dicelab.chance.wording import counted
from dicelab.classroom.names import read_class_list
from dicelab.classroom.saving import csv_text
from dicelab.course.catalogue import LESSONS
from dicelab.exercises.bank import LEVELS
from dicelab.homework import record
from dicelab.homework.setting import set_homework
from dicelab.widgets.layout import row, split
from dicelab.widgets.teacher.downloads import PAPER_NAMES, Downloads

TOPICS = {topic: f"{entry.title} ({topic})" for topic, entry in LESSONS.items()} | {
    "mixed": "Mixed practice"
}
VERSIONS = {"1": "One for the class", "2": "A and B", "3": "A, B and C", "4": "A to D"}


class Homework(Downloads):
    label = "Worksheets"

    def __init__(self) -> None:
        super().__init__()
        self.large_print = False
        self.fields["level"] = "core"

    def class_list(self, _: str, data: bytes) -> None:
        pupils = read_class_list(data)
        self.fields["names"] = csv_text(
            [name, level] if level else [name] for name, level in pupils
        )
        self.say(
            f"Read {counted(len(pupils), 'name')}. Check them in the box, then make the worksheets."
        )

    def make(self) -> None:
        fields = self.fields
        homework = set_homework(
            fields["topic"],
            fields["level"],
            read_class_list(fields["names"]) if fields["names"].strip() else [],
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
        from dicelab.printing.worksheets import print_homework

        self.output, self.bundle = (
            print_homework(homework, self.progress),
            f"{homework.topic}-{homework.seed}",
        )
        made = (
            f"{homework.title}, set {homework.seed}: {counted(len(homework.sheets), 'sheet')}, "
            "ready below."
        )
        self.say(f"{made} Print double-sided. Keep homework.json for marking.", "right")

    def view(self) -> object:
        choices = [
            self.menu("Topic", "topic", TOPICS),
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
            self.box("For named sheets, paste your class list (optional)", "names", rows=4),
            row(self.upload("Upload a class list", self.class_list)),
        ]
        go = row(
            self.button("Make worksheets", self.make, css="main", data_once=""),
            self.upload("Reprint from homework.json", self.reprint),
        )
        return [split(choices, names), go, self.reply(), self.downloads()]
