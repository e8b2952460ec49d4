"""Marking, with no terminal. The set and its marks are kept, as a pupil's work is."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from copy import deepcopy

from dicelab.classroom.account import Account, TableChoice
from dicelab.classroom.class_list import ROLES, Pupil, read_class_list
from dicelab.classroom.lines import LARGEST_FILE
from dicelab.panels.desk import Desk
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.fields import BoundBox
from dicelab.panels.layout import bullets, chips, heading, note, row, stats, table
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.preview import Preview
from dicelab.pictures.markup import tag
from dicelab.printing.output import Output
from dicelab.questions.topic import Topic
from dicelab.sheets.on_screen import work_title
from dicelab.sheets.record import MOST_SHEETS, Homework, from_json, to_json
from dicelab.teacher.answer_table import roles, set_label, set_name
from dicelab.teacher.collecting.pile import LARGEST_ZIP, Pile
from dicelab.teacher.marking.follow_up import follow_up
from dicelab.teacher.marking.hand_ins import FOR_THE_FOLDER, mark_hand_ins
from dicelab.teacher.marking.markbook import Markbook
from dicelab.teacher.marking.report import print_marks, summary
from dicelab.teacher.marking.scripts import SCREEN, SPREADSHEET, Marked
from dicelab.teacher.marking.spreadsheet import mark
from dicelab.teacher.panels.downloads import Downloads
from dicelab.teacher.panels.giving_out import GivingOut
from dicelab.teacher.panels.tick_grid import TickGrid
from dicelab.words.reading import parse_whole
from dicelab.words.slip import Slip
from dicelab.words.wording import counted, listed
from dicelab.work.drop import drop_folder
from dicelab.work.record import Work

MARKING = Topic("Marking")


class Marking(Panel):
    """`packed` is the set's homework.json, and `set_label` tells it from another."""

    label = "Marking"
    packed: Kept[str]
    set_label: Kept[str]
    book: Kept[Markbook]

    def __init__(self, desk: Desk) -> None:
        self.desk, self.packed, self.set_label, self.book = desk, "", "", Markbook()
        self.homework: Homework | None = None
        self.grid: TickGrid | None = None
        self.answers, self.class_list = Preview(self.read, {}), Preview(read_class_list, ROLES)
        self.typed_names, self.is_naming = "", False
        self.names = BoundBox("names", self, "typed_names")
        self.pile, self.report = Pile(), dict[str, list[tuple[str, ...]]]()
        self.reported: Markbook | None = None  # the marks as they were for the report
        self.made: Downloads | None = None
        self.following: GivingOut | None = None

    def _after_recall(self) -> None:
        stored = zlib.decompressobj().decompress(b64decode(self.packed), LARGEST_FILE)
        self._lay_out(from_json(stored))

    def _lay_out(self, homework: Homework) -> None:
        self.homework, self.grid = homework, TickGrid(homework, self.book)
        self.answers.roles = roles(homework)

    def read(self, source: bytes | str, choice: TableChoice) -> tuple[Marked, Account]:
        if self.homework is None:
            raise Slip("I have the answers. Now upload the set's homework.json.")
        return mark(self.homework, source, choice)

    def take_homework(self, _: str, data: bytes) -> None:
        """Another set's marking is put aside, and this one's is carried on if it was begun."""
        homework, desk = from_json(data), self.desk
        label = set_label(homework)
        if label == self.set_label:
            return
        if self.homework or desk.drawer.aside:
            desk.carry_on(desk.new_work(), lambda it: _label_in(it) == label)
        panel = self._on_the_desk()
        if not panel.homework:
            panel.begin(homework)
        if self.answers.source and not self.homework or panel is self:
            panel.answers.take_from(self.answers)

    def begin(self, homework: Homework) -> None:
        self.packed = b64encode(zlib.compress(to_json(homework))).decode()
        self._lay_out(homework)
        self.desk.work.name, self.set_label = self.title, set_label(homework)

    @property
    def title(self) -> str:
        return work_title(self.homework.title, self.homework.number) if self.homework else ""

    def _on_the_desk(self) -> "Marking":
        """Other work on the desk has its own panel."""
        panel = self.desk.screens[MARKING.name].panel
        assert isinstance(panel, Marking)
        return panel

    def another_class(self) -> Reply:
        assert self.homework
        self.desk.swap_for(self.desk.new_work())
        self._on_the_desk().begin(self.homework)
        return Reply("The last class's marks are under Work put aside, above.")

    def tick_paper(self) -> Reply:
        assert self.homework
        self.is_naming, self.typed_names = not self.homework.named, "\n".join(self.book.names)
        self.book.on_paper = self.homework.named or self.book.on_paper
        return Reply(focus=self.names) if self.is_naming else self._to_the_grid()

    def _to_the_grid(self) -> Reply:
        assert self.homework and self.grid
        return Reply(focus=(self.grid.tap, next(iter(self.book.register(self.homework))), 0))

    def stop_naming(self) -> None:
        self.is_naming = False

    def names_typed(self) -> None:
        self.class_list.take_text("" if self.typed_names.strip().isdecimal() else self.typed_names)

    def use_names(self) -> Reply:
        assert self.homework
        if self.typed_names.strip().isdecimal() and not self.class_list.file_name:
            count = parse_whole(self.typed_names.strip(), "The number of pupils", 1, MOST_SHEETS)
            names = [f"Pupil {number}" for number in range(1, count + 1)]
        else:
            self.names_typed()
            names = [pupil.name for pupil in self.class_list.settled()]
        self.book.name_pupils(self.homework, names)
        self.book.on_paper, self.is_naming = True, False
        self.desk.work.name = f"{self.title}: {names[0]} and the rest"  # for when it is put aside
        return self._to_the_grid()

    def leave_paper(self) -> Reply:
        book = self.book
        book.pupils = {
            key: it
            for key, it in book.pupils.items()
            if it.is_absent or not it.is_untouched or book.spare.get(key)
        }
        book.on_paper = self.is_naming = False
        return Reply("Pupils with no ticks now count as missing. Tick paper brings them back.")

    def _add_hand_ins(self) -> Reply:
        assert self.homework
        found = mark_hand_ins(self.homework, self.pile, self.book.names)
        self.book.add(found, SCREEN)
        words = f"Marked {counted(len(found.scripts), 'hand-in')} for this set."
        return Reply(words, "right" if found.scripts else "again")

    def take_hand_ins(self, files: list[tuple[str, bytes]]) -> Iterator[Reply]:
        yield Reply(f"Reading {counted(len(files), 'file')}…")
        for name, data in files:
            self.pile.add_bytes(name, data)
        yield self._add_hand_ins()

    def take_drop_folder(self) -> Reply:
        self.pile.add_path(drop_folder())
        return self._add_hand_ins()

    def mark(self) -> Iterator[Reply]:
        self.book.add(self.answers.settled(), SPREADSHEET)
        self.answers.forget()
        return self.make_report()

    def _marked(self) -> Marked:
        assert self.homework
        marked = self.book.marked(self.homework)
        if not marked.scripts:
            raise Slip("Nobody has any marks yet. Tick their paper, or add their answers.")
        return marked

    def make_report(self) -> Iterator[Reply]:
        marked = self._marked()
        yield Reply("Marking…")
        self.report, self.reported, self.following = summary(marked), deepcopy(self.book), None
        files, notices = print_marks(marked)
        shown = [f"{sort}: {words}" for sort, words in self.book.queries()]
        output = Output(files, [each for each in notices if each not in shown])
        self.made = Downloads(output, "marking", f"{set_name(marked.homework)}-")
        keep = f"Put {FOR_THE_FOLDER} in the class's folder, and Collect work will count it."
        yield Reply(f"Marked: {self.title}. {keep}", "right")

    def make_follow_up(self) -> Iterator[Reply]:
        marked = self._marked()
        yield Reply("Making a sheet for each pupil…")
        self.following = GivingOut(follow_up(marked))
        yield Reply("The follow-up sheets are ready below. They are a set of their own.", "right")

    def found(self, draw: Draw, marked: Marked) -> tuple[str, object, object]:
        return (
            f"{counted(len(marked.scripts), 'pupil')} to mark",
            [chips(script.name for script in marked.scripts), _problems(marked.problems)],
            draw.button("Mark these", self.mark, main=True, once=True),
        )

    def _listed(self, draw: Draw, pupils: list[Pupil]) -> tuple[str, object, object]:
        return counted(len(pupils), "name"), chips(pupil.name for pupil in pupils), None

    def _naming(self, draw: Draw) -> object:
        how = "This set has no names. Paste your class list, or type how many pupils you have"
        return [
            draw.box(self.names, how, rows=3, live=self.names_typed),
            self.class_list.view(draw, self._listed),
            row(
                draw.button("Show the grid", self.use_names, main=True),
                draw.upload("Upload a class list", self.class_list.take_file),
                draw.button("Cancel", self.stop_naming),
            ),
        ]

    def _sources(self, draw: Draw) -> object:
        book, has_paper = self.book, self.homework and not self.is_naming
        return row(
            has_paper
            and not book.on_paper
            and draw.button("Tick paper", self.tick_paper, main=True),
            self.homework
            and [
                draw.upload_many("Add hand-ins", self.take_hand_ins, LARGEST_ZIP, main=False),
                drop_folder() and draw.button("Read the hand-in folder", self.take_drop_folder),
            ],
            draw.upload("Add a spreadsheet of answers", self.answers.take_file),
            self.homework
            and book.on_paper
            and not (self.homework.named or self.is_naming)
            and draw.button("Change the names", self.tick_paper),
            book.on_paper and draw.button("Remove rows with no ticks", self.leave_paper),
        )

    def _outcome(self, draw: Draw, made: Downloads) -> object:
        def listing(title: str, headings: tuple[str, ...], part: str) -> object:
            rows = self.report[part]
            return rows and [heading(title), table(title, headings, rows, css="words needs")]

        return [
            stats(*((label, value) for label, value in self.report["figures"])),
            listing("What to teach again", ("They probably thought", "Go back to", "Who"), "held"),
            listing("Who needs what", ("Skill", "Right", "Who needs it"), "needs"),
            self.report["ready"]
            and tag("p", tag("b", "All right: "), listed(self.report["ready"])),
            made.view(draw),
            row(draw.button("Make follow-up sheets", self.make_follow_up, main=True, once=True)),
            self.following and [heading("Follow-up sheets"), self.following.view(draw)],
        ]

    def view(self, draw: Draw) -> object:
        homework, book = self.homework, self.book
        has_marks = bool(everyone := book.register(homework) if homework else {})
        choose = "Mark another set" if homework else "Upload homework.json"
        top = row(
            homework and tag("h3", self.title, css="titled grow"),
            homework
            and not homework.named
            and has_marks
            and draw.button("Another class", self.another_class),
            draw.upload(choose, self.take_homework, main=not homework),
        )
        unchanged = sum(it.is_untouched and not it.is_absent for it in everyone.values())
        words = f"With no ticks, so counted as all right: {counted(unchanged, 'pupil')}."
        made = self.reported == book and self.made  # A changed mark outdates the report.
        return [
            top,
            self._sources(draw),
            self.is_naming and not self.answers.source and self._naming(draw),
            self.answers.view(draw, self.found),
            _problems(book.queries()),
            self.grid and self.grid.view(draw, everyone),
            has_marks
            and row(
                draw.button("Make the report", self.make_report, main=True, once=True),
                unchanged > 0 and note(words),
            ),
            draw.reply(),
            made and self._outcome(draw, made),
            homework and not has_marks and note("Use any of the three, or all of them."),
        ]


def _label_in(work: Work) -> object:
    facts = work.panels.get(MARKING.name)
    return isinstance(facts, dict) and facts.get("set_label")


def _problems(problems: list[tuple[str, str]]) -> object:
    return problems and bullets(([tag("b", f"{sort}: "), text] for sort, text in problems), "told")
