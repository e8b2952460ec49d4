"""Teacher's notes, with an index by route, age and curriculum."""

from dicelab.panels.draw import Draw, redraw
from dicelab.panels.fields import Box, Menu
from dicelab.panels.layout import note, row, table
from dicelab.panels.panel import Panel, Reply
from dicelab.pictures.markup import tag
from dicelab.questions.topic import Topic
from dicelab.teacher.curriculum import matches
from dicelab.teacher.overview import OVERVIEW_FILE, unit_overview
from dicelab.teacher.pack import lesson_plans, plan_title, sections
from dicelab.topics import TOPICS
from dicelab.topics.unit import NUMBERS, ROUTES

AGES = {0: "Any age"} | {age: f"Age {age}" for age in range(9, 15)}
BY_NAME = {route.name: route for route in ROUTES}
ROUTE_NAMES = {"": "Either route"} | {route.name: route.title for route in ROUTES}


class NotesIndex(Panel):
    label = "Teacher's notes"

    def __init__(self) -> None:
        self.age, self.wanted = Menu("age", AGES), Box("curriculum")
        self.route = Menu("route", ROUTE_NAMES)
        self.notes = {topic: notes for topic in TOPICS.values() if (notes := topic.notes)}
        self.shown = ""

    def open(self, name: str) -> Reply:
        before, self.shown = self.shown, name
        return Reply(focus=(self.open, before))

    def print_plan(self) -> Reply:
        return Reply(download=(f"{self.shown}-plan.pdf", lesson_plans([TOPICS[self.shown]])))

    def print_overview(self) -> Reply:
        return Reply(download=(OVERVIEW_FILE, unit_overview()))

    def opener(self, draw: Draw, topic: Topic) -> object:
        number = tag("span", NUMBERS[topic.name], style="min-width:1.3em")
        button = draw.button(topic.title, self.open, topic.name)
        return tag("div", number, button, style="display:flex;align-items:center;gap:.2em")

    def index(self, draw: Draw) -> object:
        label = "Title or curriculum, such as Year 5, KS3 or 7.SP"
        filters = row(
            draw.menu(self.route, "Route"),
            draw.menu(self.age, "Age"),
            draw.box(self.wanted, label, live=redraw),
        )
        age, route = self.age.value, BY_NAME.get(self.route.value)
        rows = [
            (self.opener(draw, t), t.age_range, notes.england, notes.common_core)
            for t, notes in self.notes.items()
            if not route or route.takes(t.name)
            if not age or t.ages[0] <= age <= t.ages[1]
            if matches(self.wanted.value, f"{t.title} {t.name}", notes)
        ]
        headings = ("Notes for", "Age", "England", "Common Core")
        nothing = tag(
            "p",
            "No lesson matches. Clear the box, or choose Either route and Any age.",
            role="status",
        )
        guide = note(
            "The curriculum mapping is our own, so take it as a guide. "
            "England's KS2 has no probability strand."
        )
        order = tag("p", "Play both games, then teach the lessons in this order.", css="grow")
        return [
            row(order, draw.button("Download the unit overview", self.print_overview, main=True)),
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
            for title, rows, _ in sections(topic)
        )
        buttons = row(
            draw.button("All notes", self.open, ""),
            draw.button("Download this plan", self.print_plan, main=True),
            tag("a", "Open the lesson", href=f"{topic.name}.ipynb", css="upload lesson-link"),
        )
        return [buttons, tag("h3", plan_title(topic)), parts]
