"""Teacher's notes, with an index by age and curriculum."""

from dicelab.panels.layout import note, row, table
from dicelab.panels.panel import Panel
from dicelab.pictures.markup import tag
from dicelab.teacher.curriculum import matches
from dicelab.teacher.plans import sections
from dicelab.topics import TOPICS

AGES = {"": "Any age"} | {str(age): f"Age {age}" for age in range(9, 15)}


class Notes(Panel):
    label = "Teacher's notes"

    def __init__(self) -> None:
        super().__init__()
        self.topic: str | None = None
        self.notes = {topic: entry.notes for topic, entry in TOPICS.items()}

    def open(self, topic: str | None) -> None:
        self.focus = "open None" if topic else f"open {self.topic}"
        self.topic = topic

    def print_plan(self) -> None:
        from dicelab.teacher.pack import lesson_plans

        assert self.topic
        self.download(f"{self.topic}-plan.pdf", lesson_plans([TOPICS[self.topic]]))

    def index(self) -> object:
        filters = row(
            self.menu("Age", "age", AGES),
            self.box(
                "Title or curriculum, such as Year 5, KS3 or 7.SP", "curriculum", live=self.nothing
            ),
        )
        age, wanted = self.fields["age"], self.fields["curriculum"]
        rows = [
            (
                self.button(entry.title, self.open, topic),
                entry.age_range,
                notes.england,
                notes.common_core,
            )
            for (topic, entry), notes in zip(TOPICS.items(), self.notes.values(), strict=True)
            if not age or entry.ages[0] <= int(age) <= entry.ages[1]
            if matches(wanted, f"{entry.title} {topic}", notes)
        ]
        found = table(
            "Lessons", ("Notes for", "Age", "England", "Common Core"), rows, css="words index"
        )
        guide = note(
            "The curriculum mapping is our own, so take it as a guide. "
            "England's KS2 has no probability strand."
        )
        return [
            filters,
            found
            if rows
            else tag("p", "No lesson matches. Clear the box, or choose Any age.", role="status"),
            guide,
        ]

    def view(self) -> object:
        if not self.topic:
            return self.index()
        link = tag("a", "Open the lesson", href=f"{self.topic}.ipynb", css="upload lesson-link")
        parts = (
            [
                tag("h4", title),
                tag("dl", ([tag("dt", left), tag("dd", right)] for left, right in rows)),
            ]
            for title, rows in sections(TOPICS[self.topic])
        )
        buttons = row(
            self.button("All notes", self.open, None),
            self.button("Download this plan", self.print_plan, css="main"),
            link,
        )
        return [buttons, tag("h3", TOPICS[self.topic].title), parts]
