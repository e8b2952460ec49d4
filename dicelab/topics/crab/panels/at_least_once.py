"""How a rare thing grows likely with more tries."""

from fractions import Fraction
from functools import cache

from dicelab.games.cross_country.rules import MUD
from dicelab.games.rowing.rules import Rowing
from dicelab.panels.afterwards import Afterwards
from dicelab.panels.layout import board, split
from dicelab.pictures.tally import bar_chart
from dicelab.words.wording import counted, percent, ways_in

LAPS = range(1, 7)
COURSES = range(10, 101, 10)


@cache
def crab_chance(squares: int) -> Fraction:
    return Rowing(squares).crab_chance()


class AtLeastOnce(Afterwards):
    label = "At least once"
    what = "shoe"

    def inside(self) -> object:
        if self.what == "shoe":
            at = self.slid("laps", LAPS, 2)
            chances = {laps: MUD.at_least_once(MUD.rows[0], laps) for laps in LAPS}
            slider = self.slider(counted(at, "lap"), "laps", LAPS)
            rolls = MUD.all_ways**at
            answer, across = ways_in(int(chances[at] * rolls), rolls), "Laps"
        else:
            at = self.slid("squares", COURSES, Rowing().squares)
            chances = {squares: crab_chance(squares) for squares in COURSES if squares <= at}
            slider = self.slider(f"A race of {at} squares", "squares", COURSES)
            answer, across = percent(chances[at], 1), "Squares"
        values = LAPS if self.what == "shoe" else COURSES
        heights = {str(n): float(100 * chances[n]) if n <= at else 0 for n in values}
        controls = [
            self.tabs("what", {"shoe": "A stuck shoe", "crab": "A crab"}),
            slider,
            board(answer),
            self.reply("Does twice as far mean twice the chance?"),
        ]
        return split(
            bar_chart(heights, across, "Chance of at least one", top=100, unit="%"), controls
        )
