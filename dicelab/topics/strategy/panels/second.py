"""Choosing after you have seen your rival's climb."""

from dicelab.panels.draw import Draw
from dicelab.panels.fields import Slider
from dicelab.panels.layout import split, stats, table
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room
from dicelab.topics.strategy.leads import after_seeing, best_choice, chances, leads
from dicelab.words.wording import percent


class GoingSecond(Panel):
    label = "Going second"
    after_reveal = True

    def __init__(self, room: Room) -> None:
        self.rules, tried = room.rules, leads(room.rules)
        self.lead = Slider("lead", tried, tried[3])

    def view(self, draw: Draw) -> object:
        lead = self.lead.value
        cases, second = after_seeing(self.rules, lead)
        unseen = chances(self.rules, lead)
        first = max(unseen.values())
        rows = [
            (
                name,
                *(percent(chance, 1) for chance in each.values()),
                best_choice(each),
            )
            for name, each in [("You go first", unseen), *cases]
        ]
        helps = "Seeing the climb changes your choice, so going second helps."
        same = "You would choose the same either way, so the order makes no difference."
        controls = [
            draw.slider(self.lead, f"You lead by {lead} s at the foot of the hill"),
            stats(
                ("Going first wins", percent(first, 1)), ("Going second wins", percent(second, 1))
            ),
            draw.reply(helps if second > first else same),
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
