"""How a rare thing grows likely with more tries."""

from fractions import Fraction
from functools import cache

from dicelab.games.cross_country.rules import MUD
from dicelab.games.rowing.rules import Rowing
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Menu, Slider
from dicelab.panels.layout import board, split
from dicelab.panels.panel import Panel
from dicelab.pictures.tally import bar_chart
from dicelab.words.wording import counted, percent, ways_in

LAPS = range(1, 7)
COURSES = range(10, 101, 10)


@cache
def crab_chance(squares: int) -> Fraction:
    return Rowing(squares).crab_chance()


class AtLeastOnce(Panel):
    label = "At least once"
    after_reveal = True

    def __init__(self) -> None:
        self.what = Menu("what", {"shoe": "A stuck shoe", "crab": "A crab"})
        self.laps = Slider("laps", LAPS, 2)
        self.squares = Slider("squares", COURSES, Rowing().squares)

    def view(self, draw: Draw) -> object:
        if self.what.value == "shoe":
            at = self.laps.value
            chances = {laps: MUD.at_least_once(MUD.rows[0], laps) for laps in LAPS}
            slider = draw.slider(self.laps, counted(at, "lap"))
            rolls = MUD.all_ways**at
            answer, across = ways_in(int(chances[at] * rolls), rolls), "Laps"
        else:
            at = self.squares.value
            chances = {squares: crab_chance(squares) for squares in COURSES if squares <= at}
            slider = draw.slider(self.squares, f"A race of {at} squares")
            answer, across = percent(chances[at], 1), "Squares"
        values = LAPS if self.what.value == "shoe" else COURSES
        heights = {str(n): float(100 * chances[n]) if n <= at else 0 for n in values}
        controls = [
            draw.tabs(self.what),
            slider,
            board(answer),
            draw.reply("Does twice as far mean twice the chance?"),
        ]
        return split(
            bar_chart(heights, across, "Chance of at least one", top=100, unit="%"), controls
        )
