"""Count the grid of rolls, and build the mean of a push."""

from markupsafe import Markup

from dicelab.games.cross_country.rules import PUSH
from dicelab.panels.asking import Walkthrough
from dicelab.panels.layout import board, heading, note, roll_buttons, row, split
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.topics.push.story import build_the_sum, sum_so_far
from dicelab.words.wording import signed


class PushCount(Walkthrough):
    label = "Count the rolls"

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room = room
        self.restart()

    def restart(self) -> None:
        self.ticked: set[tuple[int, int]] = set()
        self.begin(build_the_sum())

    def tick(self, blue: int, white: int) -> None:
        self.ticked ^= {(blue, white)}
        counts = (sum(PUSH.row(sum(roll)) == each for roll in self.ticked) for each in PUSH.rows)
        ticks = ", ".join(
            f"{count} {each.name.lower()}" for each, count in zip(PUSH.rows, counts, strict=True)
        )
        self.say(f"{blue} + {white} = {blue + white}. Ticked so far: {ticks}.")

    def answered(self, unaided: bool) -> None:
        super().answered(unaided)
        if not self.question:
            self.room.changed("sum built")

    def cell(self, blue: int, white: int) -> Markup:
        result = PUSH.row(blue + white)
        return self.button(
            [blue + white, tag("small", signed(result.effect))],
            self.tick,
            blue,
            white,
            on=(blue, white) in self.ticked,
            css="bad" if result.effect > 0 else "good",
            aria_label=f"Blue {blue}, white {white}: {blue + white}, {result.name}",
        )

    def view(self) -> object:
        done = [
            heading("You built the whole sum!"),
            self.reply(),
            row(self.button("Start again", self.restart)),
        ]
        steps = note(f"Step {self.done + 1} of {len(self.questions)}. Tap boxes to help you count.")
        side = [steps, self.asking()] if self.question else done
        return [split(roll_buttons(self.cell), side), board(sum_so_far(self.done))]
