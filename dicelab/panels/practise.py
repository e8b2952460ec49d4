"""Questions at three levels, for as long as anyone likes."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.panels.asking import Asking
from dicelab.panels.layout import chart_card, note, roll_buttons, row, split
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.pictures.sketches import sketch
from dicelab.questions.kinds import LEVELS
from dicelab.words.wording import counted


class Practise(Asking):
    label = "Practise"

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.topic, self.seed = room.topic, room.random.randrange(10**9)
        self.asked = dict.fromkeys(LEVELS, 0)
        self.seen: set[str] = set()
        self.stars = 0
        self.start("core")

    def start(self, level: str) -> None:
        if len(self.seen) > 100:
            self.seen.clear()
        self.level = level
        self.marked: set[tuple[int, int]] = set()
        kinds, count = self.topic.extras + self.topic.kinds(level), self.asked[level]
        self.pose(kinds[count % len(kinds)].fresh(f"{self.seed} {count}", self.seen))
        self.asked[level] += 1

    def next(self) -> None:
        self.start(self.level)
        self.focus = "answer"

    def answered(self, unaided: bool) -> None:
        self.stars += unaided

    def mark(self, blue: int, white: int) -> None:
        self.marked ^= {(blue, white)}

    def cell(self, *roll: int) -> Markup:
        label = f"Blue {roll[0]}, white {roll[1]}"
        return self.button("", self.mark, *roll, on=roll in self.marked, aria_label=label)

    def grid(self) -> object:
        marked = note(f"Tap boxes to mark them. Marked: {len(self.marked)}.")
        return [roll_buttons(self.cell), marked]

    def aids(self, drawn: Sequence[Any]) -> tuple[object, object]:
        """What goes beside a question, and under it. A sketch replaces the topic's charts."""
        match drawn:
            case []:
                return list(map(chart_card, self.topic.question_charts)), None
            case ["grid"]:
                return self.grid(), None
            case ["grid", dice, charts]:
                cards = [chart_card(Chart(*data, unit=unit)) for *data, unit in charts]
                return self.grid() if dice == 2 else sketch(drawn), cards
        return sketch(drawn), None

    def view(self) -> object:
        assert self.question
        levels = self.tabs("level", {level: level.title() for level in LEVELS}, self.start)
        score = note(
            tag("span", "★" * min(self.stars, 10), css="stars", aria_hidden="true"),
            f" {counted(self.stars, 'question')} right first time",
        )
        asking = self.asking(
            self.button("Next question", self.next, css="main" if self.settled else "")
        )
        return [row(levels, score), split(asking, *self.aids(self.question.sketch))]
