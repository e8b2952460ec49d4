"""Tally the class's results and build the bar chart, before the computer does."""

from collections import Counter

from dicelab.panels.asking import Walkthrough
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.layout import heading, keys, note, row, split, table
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.panels.words import glossed
from dicelab.pictures.markup import tag
from dicelab.pictures.tally import bar_chart, tally_marks, tidy_top
from dicelab.topics.data.questions import ACROSS, UP
from dicelab.topics.data.story import read_your_chart

LONGEST_TABLE = 8  # rows that fit under the chart on a stage


class BuildChart(Panel):
    label = "Build the bar chart"
    tallied: Kept[list[int]]
    is_built: Kept[bool]

    def __init__(self, room: Room) -> None:
        self.room, self.tallied, self.is_built = room, [], False
        self.reading: Walkthrough | None = None

    def _before_keeping(self) -> None:
        self.is_built = bool(self.reading)

    def _after_recall(self) -> None:
        if self.is_built:
            self.read_it()

    def read_it(self) -> None:
        questions, log = read_your_chart(self.tallied), self.room.work.steps
        self.reading = Walkthrough(questions, "Describe your own chart", log)

    def restart(self) -> None:
        if self.reading:
            self.reading.leave()
        self.tallied, self.reading = [], None

    @property
    def values(self) -> list[int]:
        return [result.value for result in self.room.results.results]

    @property
    def done(self) -> int:
        """A late result joins the queue. Any other change starts the chart again."""
        values, count = self.values, len(self.tallied)
        if not values or values[:count] != self.tallied:
            return 0
        return count if self.reading else min(count, len(values) - 1)

    def tally(self, value: int) -> Reply:
        values, done = self.values, self.done
        if value != values[done]:
            return Reply(f"The next crew took {values[done]} rolls. Add one to that bar.", "again")
        if done + 1 == len(values):
            return self.finish()
        self.tallied, self.reading = values[: done + 1], None
        return Reply(f"The frequency of {value} is now {self.tallied.count(value)}.")

    def finish(self) -> Reply:
        self.tallied, self.room.work.worked_out = self.values, True
        self.read_it()
        return Reply(
            "Your chart is finished. It is now with your results too, under “Try it”.",
            "right",
        )

    def view(self, draw: Draw) -> object:
        values, done = self.values, self.done
        if not values:
            return note("Go back and enter your class results first, or simulate a class there.")
        axis, counts = range(min(values), max(values) + 1), Counter(values[:done])
        top = tidy_top(max(Counter(values).values()))
        chart = bar_chart(
            {str(value): counts[value] for value in axis}, ACROSS, UP, top=top, height=230
        )
        rows = [(v, tally_marks(counts[v]) if counts[v] <= 25 else "", counts[v]) for v in axis]
        half = (len(rows) + 1) // 2
        frequencies = [
            table(
                f"Frequency table{part}", ("Rolls", "Tally", "Frequency"), some, css="tight tallies"
            )
            for part, some in (
                [("", rows)]
                if len(rows) <= LONGEST_TABLE
                else [("", rows[:half]), (", continued", rows[half:])]
            )
        ]
        side: object
        if done < len(values) or not self.reading:
            start = max(0, done - 4)
            queue = (
                tag("s" if n < done else "span", value, css="new" if n == done else None)
                for n, value in enumerate(values[start : start + 14], start)
            )
            side = [
                heading(
                    glossed(f"Crew {done + 1} of {len(values):,} took {values[done]} rolls. "),
                    "Which bar grows?",
                ),
                tag("div", queue, css="chips"),
                keys(draw.button(value, self.tally, value) for value in axis),
                draw.reply(),
                row(draw.button("Finish it for me", self.finish, css="quiet", data_clicker=1)),
            ]
        elif asking := self.reading.asking:
            side = asking.view(draw)
        else:
            side = [
                heading("You have described your class's results."),
                draw.reply(),
                row(draw.button("Build it again", self.restart, css="quiet")),
            ]
        return split(chart, side, tag("div", frequencies, css="tally-tables"))
