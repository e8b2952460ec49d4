"""Move the penalty to find where pushing stops paying."""

from dicelab.games.cross_country.rules import PUSH
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Slider
from dicelab.panels.layout import board, row, split
from dicelab.panels.panel import Panel
from dicelab.pictures.tally import bar_chart
from dicelab.topics.hill import BAD, GAIN, GOOD, PENALTY, STEADY_COST, mean_push
from dicelab.words.wording import about, by_size

PENALTIES = range(30, 91)


class Penalty(Panel):
    label = "Move the penalty"
    after_reveal = True

    def __init__(self) -> None:
        self.penalty = Slider("penalty", PENALTIES, PENALTY)

    def nudge(self, by: int) -> None:
        self.penalty.value += by

    def view(self, draw: Draw) -> object:
        penalty = self.penalty.value
        mean = mean_push(penalty)
        verdicts = (
            "Pushing still pays.",
            "You found it! The plans are exactly equal.",
            "Now steady is better.",
        )
        controls = [
            draw.slider(self.penalty, f"Out of breath costs {penalty} s"),
            row(
                draw.button(label, self.nudge, by, off=penalty + by not in PENALTIES)
                for label, by in (("1 s less", -1), ("1 s more", 1))
            ),
            board(f"({BAD} × {penalty} − {GOOD} × {GAIN}) ÷ {PUSH.all_ways} is {about(mean)} s"),
            draw.reply(
                by_size(mean, STEADY_COST, *verdicts), "right" if mean == STEADY_COST else ""
            ),
        ]
        heights = {"Push": float(mean), "Steady": STEADY_COST}
        return split(bar_chart(heights, "Plan", "Mean seconds a hill", top=20), controls)
