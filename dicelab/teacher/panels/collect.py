"""Collecting a class's work, with no terminal."""

from collections import Counter
from collections.abc import Container, Iterator

from dicelab.classroom.class_list import ROLES, Pupil, read_class_list
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Box, Menu, Switch
from dicelab.panels.layout import bullets, chips, heading, note, row, table
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.preview import Preview
from dicelab.pictures.markup import tag
from dicelab.teacher.collecting.collection import SORTS, sort_out
from dicelab.teacher.collecting.growth import HEADINGS, growth
from dicelab.teacher.collecting.papers import print_collection
from dicelab.teacher.collecting.picture import grouped_remarks, labels, lesson_picture, progress
from dicelab.teacher.collecting.pile import LARGEST_ZIP, Pile
from dicelab.teacher.collecting.pooling import pool
from dicelab.teacher.collecting.register import Register
from dicelab.teacher.panels.class_picture import lesson_view, progress_view
from dicelab.teacher.panels.downloads import PAPER_NAMES, Downloads
from dicelab.words.slip import Slip
from dicelab.words.wording import counted
from dicelab.work.drop import drop_folder

UNIT = -1
PRESSING = SORTS.index("No name")  # Remarks before this sort may change whose marks count.


class Collect(Panel):
    label = "Collect work"

    def __init__(self) -> None:
        self.names, self.class_list = Box("names"), Preview(read_class_list, ROLES)
        self.pasted, self.hide = Box("pasted"), Switch("Hide names")
        self.paper = Menu("paper", PAPER_NAMES)
        self.clear()
        self.class_list.changed = self.sort

    def clear(self) -> None:
        self.pile, self.lesson = Pile(), Menu("lesson", {UNIT: ""})
        self.sort()

    def sort(self) -> None:
        pupils = [pupil.name for pupil in self.class_list.found or []]
        self.collection = sort_out(self.pile, Register(pupils, self.class_list.account))
        titles = dict(enumerate(lesson.title for lesson in self.collection.lessons))
        unit = {UNIT: "Progress across the unit"} if self.collection.unit or not titles else {}
        choices = unit | titles
        self.lesson = Menu(
            "lesson", choices, self.lesson.value if len(self.lesson.labels) > 1 else None
        )
        self.relabel()

    def relabel(self) -> None:
        self.called = labels(self.collection, self.hide.on)
        self.pooled = pool(self.collection, self.called)
        self.made: Downloads | None = None

    def summary(self) -> Reply:
        if not (self.pile.arrivals or self.pile.remarks):
            return Reply("Choose hand-in files, notebooks, a zip or a form's export, all at once.")
        count = sum(len(lesson.by_pupil) for lesson in self.collection.lessons)
        sorts = Counter(each.sort for each in self.collection.remarks)
        also = [f"{sort}: {sorts[sort]:,}." for sort in SORTS[:-2] if sorts[sort]]
        words = [
            f"You have {counted(count, 'hand-in')}.",
            *also,
            "See the foot of this box." * bool(also),
        ]
        return Reply(" ".join(words).strip(), "again" if also else "right")

    def taken(self) -> Reply:
        self.sort()
        return self.summary()

    def take_files(self, files: list[tuple[str, bytes]]) -> Iterator[Reply]:
        yield Reply(f"Reading {counted(len(files), 'file')}…")
        for name, data in files:
            self.pile.add_bytes(name, data)
        yield self.taken()

    def take_text(self) -> Reply:
        if not self.pasted.value.strip():
            raise Slip("Paste the text first. It starts “dicelabwork”.")
        self.pile.add_bytes(f"Pasted text {self.pile.files + 1}", self.pasted.value.encode())
        self.pasted.value = ""
        return self.taken()

    def take_drop_folder(self) -> Reply:
        self.pile.add_path(drop_folder())
        return self.taken()

    def names_typed(self) -> None:
        self.class_list.take_text(self.names.value)

    def make(self) -> Iterator[Reply]:
        yield Reply("Laying out the marks, the report and the slips…")
        output = print_collection(self.collection, self.paper.value, self.hide.on)
        notices = [each for each in output.notices if each not in self.pooled.notes]
        if self.hide.on and any(name in each for name in self.called for each in notices):
            notices = ["There is a note about a name. Show the names, and make the files again."]
        self.made = Downloads(output._replace(notices=notices), "collected")
        yield Reply("Your files are ready, just below.", "right")

    def found(self, draw: Draw, pupils: list[Pupil]) -> tuple[str, object, object]:
        return f"{counted(len(pupils), 'name')} on the list", chips(it.name for it in pupils), None

    def more_ways(self, draw: Draw) -> object:
        listing = [
            not self.class_list.file_name
            and draw.box(self.names, "Paste your class list", rows=3, live=self.names_typed),
            row(draw.upload("Upload a class list", self.class_list.take_file)),
            self.class_list.view(draw, self.found),
        ]
        pasting = [
            draw.box(self.pasted, "Hand-in text, from one pupil or several", rows=2),
            row(draw.button("Add this text", self.take_text)),
        ]
        parts = {"Class list, to show who is missing": listing, "Paste hand-in text": pasting}
        return [
            tag("details", tag("summary", title), tag("div", inside, css="stack"))
            for title, inside in parts.items()
        ]

    def picture(self) -> object:
        collection = self.collection
        if self.lesson.value == UNIT:
            titles = [lesson.title for lesson in collection.unit]
            grown = ([tag("h4", n), table(n, HEADINGS, rows)] for n, rows in growth(collection))
            return [progress_view(titles, progress(collection, self.called)), grown]
        lesson = collection.lessons[self.lesson.value]
        return lesson_view(lesson_picture(collection, lesson, self.called))

    def files(self) -> object:
        remarks = self.collection.remarks
        if remarks and self.hide.on:
            return note(f"Hidden with the names: {counted(len(remarks), 'note')} about files.")

        def listing(title: str, sorts: Container[str]) -> object:
            rows = [each for each in grouped_remarks(self.collection) if each[0] in sorts]
            return rows and table(title, ("What", "File", "Why"), rows, css="words files")

        title, more = "Files to look at", "How names were found, and other notes"
        pressing, others = listing(title, SORTS[:PRESSING]), listing(more, SORTS[PRESSING:])
        return [
            pressing and [heading(title), pressing],
            others and tag("details", tag("summary", more), others),
        ]

    def view(self, draw: Draw) -> object:
        has_work = bool(self.collection.lessons)
        uploads = row(
            draw.upload_many("Choose files", self.take_files, LARGEST_ZIP),
            draw.upload_many("Choose a folder", self.take_files, LARGEST_ZIP, folder=True),
            drop_folder() and draw.button("Read the hand-in folder", self.take_drop_folder),
            has_work and draw.switch(self.hide, self.relabel),
            bool(has_work or self.pile.remarks) and draw.button("Clear", self.clear),
        )
        making = row(
            draw.button("Make marks, report and slips", self.make, main=True, once=True),
            draw.menu(self.paper, "Paper", self.relabel, css="bare"),
        )
        several = len(self.lesson.labels) > 1 and row(draw.menu(self.lesson, "Show"))
        pooled = self.pooled.notes and [heading("Race results"), bullets(self.pooled.notes, "told")]
        return [
            uploads,
            tag("div", not self.hide.on and self.more_ways(draw), css="stack"),
            has_work and making,
            draw.reply(*self.summary()[:2]),
            self.made and self.made.view(draw),
            has_work and [several, self.picture(), pooled],
            self.files(),
        ]
