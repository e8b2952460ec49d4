"""Setting homework, with no terminal."""

from collections.abc import Iterator

from dicelab.chance.rolls import new_seed, parse_seed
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
from dicelab.sheets.assessments import ASSESSMENTS
from dicelab.sheets.scope import MIXED, MIXED_TITLE, USUAL_MIX, Scope, scope_of
from dicelab.sheets.setting import Draft, seats_for
from dicelab.teacher.panels.downloads import PAPER_NAMES
from dicelab.teacher.panels.giving_out import GivingOut
from dicelab.teacher.panels.seating import Seating
from dicelab.teacher.panels.sheet_preview import SheetPreview
from dicelab.topics import TOPICS
from dicelab.words.slip import Slip
from dicelab.words.wording import counted

VERSIONS = {1: "One for the class", 2: "A and B", 3: "A, B and C", 4: "A to D"}
TITLES = (
    {name: f"{place}. {topic.title}" for place, (name, topic) in enumerate(TOPICS.items(), 1)}
    | {MIXED: MIXED_TITLE}
    | {name: paper.for_teacher for name, paper in ASSESSMENTS.items()}
)


class SetHomework(Panel):
    """For any topic in the workbook, or else just for `own`."""

    label = "Worksheets"

    def __init__(self, own: Topic | None = None) -> None:
        self.own, self.topic = own, Menu("topic", TITLES)
        self.level = Menu("level", {level: level.title() for level in LEVELS}, "core")
        self.versions, self.paper = Menu("versions", VERSIONS), Menu("paper", PAPER_NAMES)
        self.seed, self.large_print = Box("seed"), Switch("Large print")
        self.names, self.class_list = Box("names"), Preview(read_class_list, ROLES)
        self.mix, self.seating, self.drawn_seed = set(USUAL_MIX), Seating(), 0
        self.sheet: SheetPreview | None = None
        self.giving: GivingOut | None = None
        self.asked: object = None
        self.shown = Menu("shown", [""])
        self.made_from, self.link, self.slip = object(), "", ""
        self.choose_topic()
        self.class_list.changed = self.reseat

    def choose_topic(self) -> None:
        topic = TOPICS.get(self.topic.value)
        self.variations = game_of(topic.rules).variations if topic else {"Standard race": None}
        self.rules = Menu("rules", list(self.variations))
        self.update()

    def scope(self) -> Scope:
        name = self.topic.value
        if self.own or name in TOPICS:
            return scope_of(self.own or TOPICS[name].under(self.variations[self.rules.value]))
        return scope_of(name, self.mix if name == MIXED else None)

    def reseat(self) -> None:
        self.seating.note_levels()
        pupils = self.class_list.found or []
        self.seating.seat(seats_for(pupils, 1 if pupils else self.versions.value, self.level.value))
        levels = [it for it in LEVELS if it in {seat.level for seat in self.seating.seats}]
        choices = {it: it.title() for it in levels}
        if choices != self.shown.labels:
            self.shown = Menu("shown", choices, self.level.value)
        self.show_level()

    def show_level(self) -> None:
        try:
            if self.sheet:
                self.sheet.show(self.shown.value)
        except Slip as slip:
            self.sheet, self.slip = None, str(slip)

    def update(self) -> None:
        """Changes to the questions stay while the topic and the seed do."""
        before, self.sheet, self.slip = self.sheet, None, ""
        try:
            seed, scope = parse_seed(self.seed.value), self.scope()
            asked = scope.name, scope.title, [topic.name for topic in scope.topics]
            if not before or asked != self.asked:
                before, self.asked, self.drawn_seed = None, asked, new_seed()
            draft = Draft(scope, self.drawn_seed if seed is None else seed, self.large_print.on)
            is_same = before and (before.draft.seed, before.draft.short) == (
                draft.seed,
                draft.short,
            )
            self.sheet = before if is_same else SheetPreview(draft, self.level.value)
        except Slip as slip:
            self.slip = str(slip)
        self.reseat()

    def deal_again(self) -> None:
        self.seed.value, self.drawn_seed = "", new_seed()
        self.update()

    def flip_topic(self, name: str) -> None:
        self.mix ^= {name}
        self.update()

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

    def _choices(self) -> object:
        draft = self.sheet and self.sheet.draft
        changes = draft and ({at: it.key for at, it in draft.swaps.items()}, +draft.redraws)
        return self.sheet, changes, self.seating.seats, self.paper.value

    def make(self) -> Iterator[Reply]:
        self.names_typed()
        if self.class_list.source:
            self.class_list.settled()
        self.update()
        if not self.sheet:
            raise Slip(self.slip)
        yield Reply("Choosing the questions…")
        yield from self.print(self.sheet.draft.homework(self.seating.seats, self.paper.value))

    def reprint(self, _: str, data: bytes) -> Iterator[Reply]:
        return self.print(record.from_json(data))

    def print(self, homework: record.Homework) -> Iterator[Reply]:
        sheets = counted(len(homework.sheets), "sheet")
        yield Reply(f"Laying out {sheets} and the key…")
        self.giving = GivingOut(homework, self.giving.typed if self.giving else "")
        self.made_from = self._choices()
        made = f"{homework.title} (set {homework.number}): {sheets}, ready below."
        yield Reply(f"{made} Print double-sided. Keep homework.json for marking.", "right")

    def found(self, draw: Draw, pupils: list[Pupil]) -> tuple[str, object, object]:
        return (
            f"{counted(len(pupils), 'name')}, as they will be printed",
            chips([name, level and tag("small", level)] for name, level in pupils),
            self.class_list.file_name and draw.button("Change the names", self.edit_names),
        )

    def _what(self, draw: Draw, has_levels: bool) -> object:
        mix = not self.own and self.topic.value == MIXED
        topics = (
            draw.button(it.title, self.flip_topic, name, on=name in self.mix, css="switch")
            for name, it in TOPICS.items()
        )
        return [
            not self.own
            and row(
                draw.menu(self.topic, "Topic", self.choose_topic),
                len(self.variations) > 1 and draw.menu(self.rules, "Rules played", self.update),
            ),
            mix and tag("div", topics, css="row", role="group", aria_label="Topics to mix"),
            row(
                has_levels and draw.menu(self.level, "Level", self.update),
                not self.class_list.found and draw.menu(self.versions, "Versions", self.update),
            ),
            row(
                draw.menu(self.paper, "Paper"),
                draw.box(self.seed, "Seed (optional)", live=self.update, css="answer"),
                draw.switch(self.large_print, self.update),
            ),
        ]

    def view(self, draw: Draw) -> object:
        has_levels = bool(self.own) or self.topic.value not in ASSESSMENTS
        how = "For named sheets, paste your class list (optional)"
        names = [
            not self.class_list.file_name
            and draw.box(self.names, how, rows=4, live=self.names_typed),
            row(draw.upload("Upload a class list", self.take_file)),
        ]
        tabs = has_levels and len(self.shown.labels) > 1 and draw.tabs(self.shown, self.show_level)
        go = row(
            draw.button("Make worksheets", self.make, main=True, once=True),
            draw.button("New numbers for all", self.deal_again),
            not self.own and draw.upload("Reprint from homework.json", self.reprint),
        )
        is_current = self.made_from == self._choices()  # Old files must not pass for new ones.
        return [
            split(self._what(draw, has_levels), names),
            self.class_list.view(draw, self.found),
            self.seating.view(draw, self.reseat, has_levels),
            self.sheet.view(draw, tabs, len(self.seating.menus) > 1)
            if self.sheet
            else tag("p", self.slip, css="reply again"),
            go,
            draw.reply(),
            self.giving and is_current and self.giving.view(draw),
        ]
