"""Count the grid of rolls, and build the mean of a push."""

from functools import partial

from markupsafe import Markup

from dicelab.panels.asking import Walkthrough
from dicelab.panels.draw import Draw
from dicelab.panels.layout import board, heading, note, roll_buttons, row, split
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.topics.hill import Hill
from dicelab.topics.push.story import build_the_sum, sum_so_far
from dicelab.words.wording import signed


class PushCount(Panel):
    label = "Count the rolls"

    def __init__(self, room: Room) -> None:
        self.room, self.hill = room, Hill(room.rules)
        self.restart()

    def restart(self) -> None:
        self.ticked: set[tuple[int, int]] = set()
        self.sum = Walkthrough(build_the_sum(self.hill), self.finish)

    def tick(self, blue: int, white: int) -> Reply:
        self.ticked ^= {(blue, white)}
        rows = [self.hill.push.row(sum(roll)) for roll in self.ticked]
        ticks = ", ".join(f"{rows.count(each)} {each.name.lower()}" for each in self.hill.rows)
        return Reply(f"{blue} + {white} = {blue + white}. Ticked so far: {ticks}.")

    def finish(self) -> None:
        self.room.worked_out = True

    def cell(self, draw: Draw, blue: int, white: int) -> Markup:
        result = self.hill.push.row(blue + white)
        return draw.button(
            [blue + white, tag("small", signed(result.effect))],
            self.tick,
            blue,
            white,
            on=(blue, white) in self.ticked,
            css="bad" if result.effect > 0 else "good",
            aria_label=f"Blue {blue}, white {white}: {blue + white}, {result.name}",
        )

    def view(self, draw: Draw) -> object:
        if asking := self.sum.asking:
            step = f"Step {self.sum.done + 1} of {len(self.sum.steps)}."
            side = [note(f"{step} Tap boxes to help you count."), asking.view(draw)]
        else:
            again = row(draw.button("Start again", self.restart))
            side = [heading("You built the whole sum!"), draw.reply(), again]
        grid = roll_buttons(partial(self.cell, draw))
        return [split(grid, side), board(sum_so_far(self.hill, self.sum.done))]
