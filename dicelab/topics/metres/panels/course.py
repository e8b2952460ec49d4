"""Two boats over a double number line."""

from fractions import Fraction

from dicelab.chance.rolls import Roll, roll_dice
from dicelab.games.rowing.rules import SQUARE_METRES, STROKE, Rowing, metres, squares_moved
from dicelab.panels.layout import big_dice, row, split, table
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room
from dicelab.pictures.lanes import lanes
from dicelab.words.wording import number

BOATS = ("Otter", "Heron")
SQUARES = range(Rowing().squares + 1)


class Course(Panel):
    label = "The rowing course"

    def __init__(self, room: Room) -> None:
        super().__init__(room.random)
        self.km, self.hidden = False, False
        self.rolled: Roll | None = None

    def roll(self, boat: str) -> None:
        self.rolled = roll_dice(self.random, STROKE.dice)
        stroke = STROKE.row(self.rolled.total)
        self.fields[boat] = str(min(self.slid(boat, SQUARES, 0) + stroke.effect, SQUARES[-1]))
        self.say(
            f"{boat} rolls {self.rolled.total}. {stroke.name}: {squares_moved(stroke.effect)}."
        )

    def line(self, what: str, squares: int) -> tuple[str, str, str]:
        distance = (
            f"{number(Fraction(metres(squares), 1000))} km" if self.km else f"{metres(squares):,} m"
        )
        return what, str(squares), "?" if self.hidden else distance

    def view(self) -> object:
        gone = {boat: self.slid(boat, SQUARES, 0) for boat in BOATS}
        otter, heron = gone.values()
        lines = [
            self.line("Otter has gone", otter),
            self.line("Otter has to go", SQUARES[-1] - otter),
            self.line("Gap to Heron", abs(otter - heron)),
        ]
        controls = [
            [self.slider(f"{boat}: {squares_moved(gone[boat])}", boat, SQUARES) for boat in BOATS],
            row(self.button(f"Roll for {boat}", self.roll, boat, css="main") for boat in BOATS),
            row(self.switch("Kilometres", "km"), self.switch("Hide answers", "hidden")),
            row(
                big_dice(self.rolled, key=self.message), self.reply("Slide a boat, or roll for it.")
            ),
        ]
        picture = lanes(list(gone.items()), SQUARES[-1], SQUARE_METRES, km=self.km)
        return split(
            [picture, table("Distances", ("What", "Squares", "Distance"), lines, css="large")],
            controls,
        )
