"""How a rare thing grows likely with more tries."""

from dataclasses import replace

from dicelab.games.cross_country.rules import MUD
from dicelab.games.rowing.rules import MOST_SQUARES
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Menu, Slider
from dicelab.panels.layout import board, split
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room
from dicelab.pictures.tally import bar_chart
from dicelab.words.wording import counted, percent, ways_in

LAPS = range(1, 7)


def courses(squares: int) -> range:
    """Ten lengths of race in equal steps, of which this is one."""
    step = max(1, min(squares // 4, MOST_SQUARES // 10))
    return range(squares % step or step, MOST_SQUARES + 1, step)[:10]


class AtLeastOnce(Panel):
    label = "At least once"
    after_reveal = True

    def __init__(self, room: Room) -> None:
        rules, lengths = room.rules, courses(room.rules.squares)
        self.crabs = {n: replace(rules, squares=n).crab_chance() for n in lengths}
        self.what = Menu("what", {"shoe": "A stuck shoe", "crab": "A crab"})
        self.laps = Slider("laps", LAPS, 2)
        self.squares = Slider("squares", lengths, rules.squares)

    def view(self, draw: Draw) -> object:
        if self.what.value == "shoe":
            at = self.laps.value
            chances = {laps: MUD.at_least_once(MUD.rows[0], laps) for laps in LAPS}
            slider = draw.slider(self.laps, counted(at, "lap"))
            rolls = MUD.all_ways**at
            answer, across = ways_in(int(chances[at] * rolls), rolls), "Laps"
        else:
            at, chances = self.squares.value, self.crabs
            slider = draw.slider(self.squares, f"A race of {counted(at, 'square')}")
            answer, across = percent(chances[at], 1), "Squares"
        heights = {str(n): float(100 * chances[n]) if n <= at else 0 for n in chances}
        controls = [
            draw.tabs(self.what),
            slider,
            board(answer),
            draw.reply("Does twice as far mean twice the chance?"),
        ]
        return split(
            bar_chart(heights, across, "Chance of at least one", top=100, unit="%"), controls
        )
