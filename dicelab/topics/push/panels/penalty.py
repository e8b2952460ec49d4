"""Move the penalty to find where pushing stops paying."""

from fractions import Fraction
from math import ceil, floor

from dicelab.panels.draw import Draw
from dicelab.panels.fields import Slider
from dicelab.panels.layout import board, row, split
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room
from dicelab.pictures.tally import bar_chart, tidy_top
from dicelab.topics.hill import Hill, change, total, written_sum
from dicelab.topics.push.questions import ALL
from dicelab.words.wording import about, by_size


class Penalty(Panel):
    label = "Move the penalty"
    after_reveal = True

    def __init__(self, room: Room) -> None:
        self.hill = hill = Hill(room.rules)
        self.even = hill.break_even(hill.steady)
        low, high = sorted((Fraction(hill.penalty), self.even))
        penalties = range(10 * floor(low / 10) - 10, 10 * ceil(high / 10) + 21)
        self.penalty = Slider("penalty", penalties, hill.penalty)

    def nudge(self, by: int) -> None:
        self.penalty.value += by

    def mean(self, penalty: int) -> Fraction:
        return Fraction(total(self.hill.terms(penalty)), ALL)

    def verdict(self, penalty: int) -> tuple[str, bool]:
        """What to say, and whether the search is over."""
        given, even = self.hill.penalty, self.even
        if 0 < abs(penalty - even) < 1:
            return f"Very close! The plans are equal at {about(even, 2)} s.", True
        push = "Pushing still pays." if given < even else "Now pushing pays."
        steady = "Steady is still better." if given > even else "Now steady is better."
        equal = "You found it! " * (given != even) + "The plans are exactly equal."
        return by_size(penalty, even, push, equal, steady), penalty == even

    def view(self, draw: Draw) -> object:
        hill, penalty, penalties = self.hill, self.penalty.value, self.penalty.values
        mean, (verdict, is_found) = self.mean(penalty), self.verdict(penalty)
        controls = [
            draw.slider(self.penalty, f"{hill.worst.name} {change(penalty, 'costs', 'saves')}"),
            row(
                draw.button(label, self.nudge, by, off=penalty + by not in penalties)
                for label, by in (("1 s less", -1), ("1 s more", 1))
            ),
            board(f"({written_sum(hill.terms(penalty))}) ÷ {ALL} is {about(mean)} s"),
            draw.reply(verdict, "right" if is_found else ""),
        ]
        heights = {"Push": float(mean), "Steady": hill.steady}
        top = tidy_top(float(max(-self.mean(penalties[0]), self.mean(penalties[-1]))))
        return split(bar_chart(heights, "Plan", "Mean seconds a hill", top=top), controls)
