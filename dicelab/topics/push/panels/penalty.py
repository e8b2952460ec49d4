"""Move the penalty to find where pushing stops paying."""

from dicelab.games.cross_country.balance import BAD, GAIN, GOOD, PENALTY, STEADY_COST, mean_push
from dicelab.games.cross_country.rules import PUSH
from dicelab.panels.afterwards import Afterwards
from dicelab.panels.layout import board, row, split
from dicelab.pictures.tally import bar_chart
from dicelab.words.wording import about, by_size

PENALTIES = range(30, 91)


class Penalty(Afterwards):
    label = "Move the penalty"

    def nudge(self, by: int) -> None:
        self.fields["penalty"] = str(self.slid("penalty", PENALTIES, PENALTY) + by)

    def inside(self) -> object:
        penalty = self.slid("penalty", PENALTIES, PENALTY)
        mean = mean_push(penalty)
        verdicts = (
            "Pushing still pays.",
            "You found it! The plans are exactly equal.",
            "Now steady is better.",
        )
        self.say(
            by_size(mean, STEADY_COST, *verdicts),
            "right" if mean == STEADY_COST else "",
        )
        controls = [
            self.slider(f"Out of breath costs {penalty} s", "penalty", PENALTIES),
            row(
                self.button(label, self.nudge, by, off=penalty + by not in PENALTIES)
                for label, by in (("1 s less", -1), ("1 s more", 1))
            ),
            board(f"({BAD} × {penalty} − {GOOD} × {GAIN}) ÷ {PUSH.all_ways} is {about(mean)} s"),
            self.reply(),
        ]
        heights = {"Push": float(mean), "Steady": STEADY_COST}
        return split(bar_chart(heights, "Plan", "Mean seconds a hill", top=20), controls)
