"""Two boats over a double number line."""

from fractions import Fraction

from dicelab.chance.rolls import Roll, roll_dice
from dicelab.games.rowing.rules import SPRINT_ZONE, SQUARE_METRES, metres, squares_moved
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.fields import Slider, Switch
from dicelab.panels.layout import big_dice, row, split, table
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.lanes import lanes
from dicelab.words.wording import number

BOATS = ("Otter", "Heron")


class TwoBoats(Panel):
    label = "The rowing course"
    rolled: Kept[Roll | None]

    def __init__(self, room: Room) -> None:
        self.random, self.rules = room.random, room.rules
        self.km, self.hidden = Switch("Kilometres"), Switch("Hide answers")
        self.boats = [Slider(name, range(self.rules.squares + 1)) for name in BOATS]
        self.rolled = None

    def roll(self, boat: Slider) -> Reply:
        chart = self.rules.chart(self.rules.squares - boat.value)
        self.rolled = roll_dice(self.random, chart.dice)
        stroke = chart.row(self.rolled.total)
        boat.value = min(boat.value + stroke.effect, self.rules.squares)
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
        course, zone = self.rules.squares, SPRINT_ZONE * self.rules.final_sprint
        otter, heron = gone.values()
        lines = [
            self.line("Otter has gone", otter),
            self.line("Otter has to go", course - otter),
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
        picture = lanes(list(gone.items()), course, SQUARE_METRES, km=self.km.on, sprint_zone=zone)
        return split(
            [picture, table("Distances", ("What", "Squares", "Distance"), lines, css="large")],
            controls,
        )
