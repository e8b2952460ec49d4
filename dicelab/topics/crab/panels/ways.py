"""Find the ways to make each total, until all 36 boxes are filled."""

from functools import partial
from itertools import product

from markupsafe import Markup

from dicelab.panels.draw import Draw
from dicelab.panels.layout import heading, roll_buttons, row, split
from dicelab.panels.panel import Panel, Reply
from dicelab.pictures.markup import tag
from dicelab.questions.counting import TWO
from dicelab.words.wording import counted

ORDER = sorted(TWO.ways, key=lambda total: (TWO.count(total), total))  # 2, 12, 3, 11, ...


class FindWays(Panel):
    label = "Find the ways"

    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self.filled: set[tuple[int, ...]] = set()

    def found(self, total: int) -> int:
        return sum(sum(roll) == total for roll in self.filled)

    @property
    def target(self) -> int | None:
        return next((total for total in ORDER if self.found(total) < TWO.count(total)), None)

    def fill(self, blue: int, white: int) -> Reply:
        total, target = blue + white, self.target
        if total != target or (blue, white) in self.filled:
            why = (
                "You have that one."
                if (blue, white) in self.filled
                else f"We are looking for {target}."
            )
            return Reply(f"Blue {blue} and white {white} make {total}. {why}", "again")
        self.filled.add((blue, white))
        if self.target != total:
            return Reply(
                f"That is every way to make {total}: {counted(self.found(total), 'way')}.", "right"
            )
        else:
            swap = " What if the dice swap numbers?" if (white, blue) not in self.filled else ""
            return Reply(f"Yes, {blue} + {white} = {total}. There is another way.{swap}", "right")

    def fill_rest(self) -> None:
        self.filled = set(product(range(1, 7), repeat=2))

    def cell(self, draw: Draw, blue: int, white: int) -> Markup:
        total = blue + white if (blue, white) in self.filled else ""
        label = f"Blue {blue}, white {white}: {total or 'empty'}"
        return draw.button(
            total, self.fill, blue, white, css="filled" if total else "", aria_label=label
        )

    def view(self, draw: Draw) -> object:
        task = (
            f"Tap every box that makes {self.target}."
            if self.target
            else "The grid is full. What patterns can you see?"
        )
        ways = (
            tag("div", tag("span", f"Total {total}"), tag("b", self.found(total) or "?"))
            for total in TWO.ways
        )
        controls = [
            heading(task),
            draw.reply(),
            row(
                draw.button("Fill the rest", self.fill_rest, off=not self.target),
                draw.button("Start again", self.restart),
            ),
            tag(
                "div", ways, css="stats small", role="group", aria_label="Ways found for each total"
            ),
        ]
        return split(roll_buttons(partial(self.cell, draw)), controls)
