"""Choosing after you have seen your rival's climb."""

from dicelab.panels.afterwards import Afterwards
from dicelab.panels.layout import split, stats, table
from dicelab.topics.strategy.story import LEADS, after_seeing, best_choice, chances
from dicelab.words.wording import percent


class GoingSecond(Afterwards):
    label = "Going second"

    def inside(self) -> object:
        lead = self.slid("lead", LEADS, 30)
        cases, second = after_seeing(lead)
        first = max(chances(lead).values())
        rows = [
            (
                name,
                *(percent(chance, 1) for chance in each.values()),
                best_choice(each),
            )
            for name, each in {"You go first": chances(lead), **cases}.items()
        ]
        helps = "Seeing the climb changes your choice, so going second helps."
        self.say(
            helps
            if second > first
            else "You would choose the same either way, so the order makes no difference."
        )
        controls = [
            self.slider(f"You lead by {lead} s at the foot of the hill", "lead", LEADS),
            stats(
                ("Going first wins", percent(first, 1)), ("Going second wins", percent(second, 1))
            ),
            self.reply(),
        ]
        return split(
            table(
                "Your chance of winning",
                ("What you know", "Push", "Steady", "Best"),
                rows,
                css="large",
            ),
            controls,
        )
