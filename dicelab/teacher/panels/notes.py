"""Teacher's notes, with an index by age and curriculum."""

from dicelab.panels.draw import Draw, redraw
from dicelab.panels.fields import Box, Menu
from dicelab.panels.layout import note, row, table
from dicelab.panels.panel import Panel, Reply
from dicelab.pictures.markup import tag
from dicelab.teacher.curriculum import matches
from dicelab.teacher.pack import lesson_plans, sections
from dicelab.topics import TOPICS

AGES = {0: "Any age"} | {age: f"Age {age}" for age in range(9, 15)}


class NotesIndex(Panel):
    label = "Teacher's notes"

    def __init__(self) -> None:
        self.age, self.wanted = Menu("age", AGES), Box("curriculum")
        self.notes = {topic: notes for topic in TOPICS.values() if (notes := topic.notes)}
        self.shown = ""

    def open(self, name: str) -> Reply:
        before, self.shown = self.shown, name
        return Reply(focus=(self.open, before))

    def print_plan(self) -> Reply:
        return Reply(download=(f"{self.shown}-plan.pdf", lesson_plans([TOPICS[self.shown]])))

    def index(self, draw: Draw) -> object:
        label = "Title or curriculum, such as Year 5, KS3 or 7.SP"
        filters = row(draw.menu(self.age, "Age"), draw.box(self.wanted, label, live=redraw))
        age = self.age.value
        rows = [
            (draw.button(t.title, self.open, t.name), t.age_range, notes.england, notes.common_core)
            for t, notes in self.notes.items()
            if not age or t.ages[0] <= age <= t.ages[1]
            if matches(self.wanted.value, f"{t.title} {t.name}", notes)
        ]
        headings = ("Notes for", "Age", "England", "Common Core")
        nothing = tag("p", "No lesson matches. Clear the box, or choose Any age.", role="status")
        guide = note(
            "The curriculum mapping is our own, so take it as a guide. "
            "England's KS2 has no probability strand."
        )
        return [
            filters,
            table("Lessons", headings, rows, css="words index") if rows else nothing,
            guide,
        ]

    def view(self, draw: Draw) -> object:
        if not self.shown:
            return self.index(draw)
        topic = TOPICS[self.shown]
        parts = (
            [tag("h4", title), tag("dl", ([tag("dt", a), tag("dd", b)] for a, b in rows))]
            for title, rows in sections(topic)
        )
        buttons = row(
            draw.button("All notes", self.open, ""),
            draw.button("Download this plan", self.print_plan, main=True),
            tag("a", "Open the lesson", href=f"{topic.name}.ipynb", css="upload lesson-link"),
        )
        return [buttons, tag("h3", topic.title), parts]
