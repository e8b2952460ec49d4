"""Two boats over a double number line."""

from fractions import Fraction

from dicelab.chance.rolls import Roll, roll_dice
from dicelab.games.rowing.rules import SQUARE_METRES, STROKE, Rowing, metres, squares_moved
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Slider, Switch
from dicelab.panels.layout import big_dice, row, split, table
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.lanes import lanes
from dicelab.words.wording import number

BOATS = ("Otter", "Heron")
SQUARES = range(Rowing().squares + 1)


class Course(Panel):
    label = "The rowing course"

    def __init__(self, room: Room) -> None:
        self.random = room.random
        self.km, self.hidden = Switch("Kilometres"), Switch("Hide answers")
        self.boats = [Slider(name, SQUARES) for name in BOATS]
        self.rolled: Roll | None = None

    def roll(self, boat: Slider) -> Reply:
        self.rolled = roll_dice(self.random, STROKE.dice)
        stroke = STROKE.row(self.rolled.total)
        boat.value = min(boat.value + stroke.effect, SQUARES[-1])
        return Reply(
            f"{boat} rolls {self.rolled.total}. {stroke.name}: {squares_moved(stroke.effect)}."
        )

    def line(self, what: str, squares: int) -> tuple[str, str, str]:
        distance = (
            f"{number(Fraction(metres(squares), 1000))} km"
            if self.km.on
            else f"{metres(squares):,} m"
        )
        return what, str(squares), "?" if self.hidden.on else distance

    def view(self, draw: Draw) -> object:
        gone = {boat.name: boat.value for boat in self.boats}
        otter, heron = gone.values()
        lines = [
            self.line("Otter has gone", otter),
            self.line("Otter has to go", SQUARES[-1] - otter),
            self.line("Gap to Heron", abs(otter - heron)),
        ]
        controls = [
            [draw.slider(boat, f"{boat}: {squares_moved(boat.value)}") for boat in self.boats],
            row(draw.button(f"Roll for {boat}", self.roll, boat, main=True) for boat in self.boats),
            row(draw.switch(self.km), draw.switch(self.hidden)),
            row(
                big_dice(self.rolled, key=draw.last.text),
                draw.reply("Slide a boat, or roll for it."),
            ),
        ]
        picture = lanes(list(gone.items()), SQUARES[-1], SQUARE_METRES, km=self.km.on)
        return split(
            [picture, table("Distances", ("What", "Squares", "Distance"), lines, css="large")],
            controls,
        )
