"""Tally the class's results and build the bar chart, before the computer does."""

from collections import Counter

from dicelab.panels.asking import Walkthrough
from dicelab.panels.layout import heading, note, row, split, table
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.pictures.tally import bar_chart, tally_marks, tidy_top
from dicelab.topics.data.questions import ACROSS, UP
from dicelab.topics.data.story import read_your_chart


class BuildChart(Walkthrough):
    label = "Build the bar chart"

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room = room
        self.restart()
        room.watch("results", self.follow)

    def restart(self) -> None:
        self.values = [result.value for result in self.room.results.results]
        self.counts: Counter[int] = Counter()
        self.pose(None)

    def follow(self) -> None:
        """A late result joins the queue. Any other change starts the chart again."""
        tallied, counts = self.values[: self.counts.total()], self.counts
        self.restart()
        self.say("")
        if self.values[: len(tallied)] == tallied and len(self.values) > len(tallied):
            self.counts = counts
        self.redraw()

    def tally(self, value: int) -> None:
        done = self.counts.total()
        if value != self.values[done]:
            self.say(f"The next crew took {self.values[done]} rolls. Add one to that bar.", "again")
            return
        self.counts[value] += 1
        self.say(f"The frequency of {value} is now {self.counts[value]}.")
        if done + 1 == len(self.values):
            self.finish()

    def finish(self) -> None:
        self.counts = Counter(self.values)
        self.begin(read_your_chart(self.values))
        self.say("Your chart is finished. The computer has now drawn its own, above.", "right")
        self.room.chart_built = True
        self.room.changed("chart")

    def view(self) -> object:
        if not self.values:
            return note("Enter your class results above first, or press Simulate a class.")
        axis, done = range(min(self.values), max(self.values) + 1), self.counts.total()
        top = tidy_top(max(Counter(self.values).values()))
        chart = bar_chart(
            {str(value): self.counts[value] for value in axis}, ACROSS, UP, top=top, height=230
        )
        rows = [
            (v, tally_marks(self.counts[v]) if self.counts[v] <= 25 else "", self.counts[v])
            for v in axis
        ]
        frequencies = table(
            "Frequency table", ("Rolls", "Tally", "Frequency"), rows, css="tight tallies"
        )
        side: object
        if done < len(self.values):
            start = max(0, done - 4)
            chips = (
                tag("s" if n < done else "span", value, css="new" if n == done else None)
                for n, value in enumerate(self.values[start : start + 14], start)
            )
            side = [
                heading(
                    f"Crew {done + 1} of {len(self.values):,} took {self.values[done]} rolls. "
                    "Which bar grows?"
                ),
                tag("div", chips, css="chips"),
                tag("div", (self.button(value, self.tally, value) for value in axis), css="keys"),
                self.reply(),
                row(self.button("Finish it for me", self.finish)),
            ]
        elif self.question:
            side = self.asking()
        else:
            side = [
                heading("You have described your class's results."),
                self.reply(),
                row(self.button("Build it again", self.restart)),
            ]
        return split(chart, side, frequencies)
