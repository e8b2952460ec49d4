"""Worksheets and keys, with no terminal."""

from collections.abc import Iterator

from dicelab.chance.rolls import parse_seed
from dicelab.classroom.class_list import ROLES, Pupil, read_class_list
from dicelab.classroom.saving import csv_text
from dicelab.games import game_of
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Box, Menu, Switch
from dicelab.panels.layout import chips, row, split
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.preview import Preview
from dicelab.pictures.markup import tag
from dicelab.questions.kinds import LEVELS
from dicelab.questions.topic import Topic
from dicelab.sheets import record
from dicelab.sheets.scope import MIXED, MIXED_TITLE
from dicelab.sheets.setting import set_homework
from dicelab.teacher.answer_table import set_name
from dicelab.teacher.panels.downloads import PAPER_NAMES, Downloads
from dicelab.teacher.worksheets import print_homework
from dicelab.topics import TOPICS
from dicelab.words.wording import counted

VERSIONS = {1: "One for the class", 2: "A and B", 3: "A, B and C", 4: "A to D"}


class SetHomework(Panel):
    """For any topic in the workbook, or else just for `own`."""

    label = "Worksheets"

    def __init__(self, own: Topic | None = None) -> None:
        titles = {name: f"{topic.title} ({name})" for name, topic in TOPICS.items()}
        self.own, self.topic = own, Menu("topic", titles | {MIXED: MIXED_TITLE})
        self.level = Menu("level", {level: level.title() for level in LEVELS}, "core")
        self.versions, self.paper = Menu("versions", VERSIONS), Menu("paper", PAPER_NAMES)
        self.seed, self.large_print = Box("seed"), Switch("Large print")
        self.names, self.class_list = Box("names"), Preview(read_class_list, ROLES)
        self.made: Downloads | None = None
        self.choose_topic()

    def choose_topic(self) -> None:
        topic = TOPICS.get(self.topic.value)
        self.variations = game_of(topic.rules).variations if topic else {"Standard race": None}
        self.rules = Menu("rules", list(self.variations))

    def chosen(self) -> Topic | str:
        topic = TOPICS.get(self.topic.value)
        return self.own or (topic.under(self.variations[self.rules.value]) if topic else MIXED)

    def names_typed(self) -> None:
        self.class_list.take_text(self.names.value)

    def edit_names(self) -> Reply:
        rows = ([pupil.name, pupil.level or ""] for pupil in self.class_list.settled())
        self.names.value = csv_text([["Name", "Level"], *rows])
        self.class_list.forget()
        self.names_typed()
        return Reply(focus=self.names)

    def take_file(self, name: str, data: bytes) -> None:
        self.names.value = ""
        self.class_list.take_file(name, data)

    def make(self) -> Iterator[Reply]:
        self.names_typed()
        pupils = self.class_list.settled() if self.class_list.source else []
        seed = parse_seed(self.seed.value)
        yield Reply("Choosing the questions…")
        level, versions, paper = self.level.value, self.versions.value, self.paper.value
        large = self.large_print.on
        yield from self.print(
            set_homework(self.chosen(), level, pupils, versions, seed, paper, large)
        )

    def reprint(self, _: str, data: bytes) -> Iterator[Reply]:
        return self.print(record.from_json(data))

    def print(self, homework: record.Homework) -> Iterator[Reply]:
        sheets = counted(len(homework.sheets), "sheet")
        yield Reply(f"Laying out {sheets} and the key…")
        self.made = Downloads(print_homework(homework), "homework", f"{set_name(homework)}-")
        made = f"{homework.title} (set {homework.seed}): {sheets}, ready below."
        yield Reply(f"{made} Print double-sided. Keep homework.json for marking.", "right")

    def found(self, draw: Draw, pupils: list[Pupil]) -> tuple[str, object, object]:
        return (
            f"{counted(len(pupils), 'name')}, as they will be printed",
            chips([name, level and tag("small", level)] for name, level in pupils),
            self.class_list.file_name and draw.button("Change the names", self.edit_names),
        )

    def view(self, draw: Draw) -> object:
        what = not self.own and row(
            draw.menu(self.topic, "Topic", self.choose_topic), draw.menu(self.rules, "Rules played")
        )
        choices = [
            what,
            row(draw.menu(self.level, "Level"), draw.menu(self.versions, "Versions")),
            row(
                draw.menu(self.paper, "Paper"),
                draw.box(self.seed, "Seed (optional)", css="answer"),
                draw.switch(self.large_print),
            ),
        ]
        how = "For named sheets, paste your class list (optional)"
        names = [
            not self.class_list.file_name
            and draw.box(self.names, how, rows=4, live=self.names_typed),
            row(draw.upload("Upload a class list", self.take_file)),
        ]
        go = row(
            draw.button("Make worksheets", self.make, main=True, once=True),
            not self.own and draw.upload("Reprint from homework.json", self.reprint),
        )
        preview = self.class_list.view(draw, self.found)
        return [
            split(choices, names),
            preview,
            go,
            draw.reply(),
            self.made and self.made.view(draw),
        ]
