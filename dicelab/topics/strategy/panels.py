"""The lesson's own panels."""

from collections import Counter
from fractions import Fraction

from dicelab.games.cross_country.rules import CHOICES
from dicelab.games.cross_country.trials import run_last_hill
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.fields import Slider
from dicelab.panels.layout import row, split, stats, table
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.tally import paired_bars
from dicelab.topics.strategy.leads import after_seeing, chances, leads, verdict
from dicelab.words.wording import percent


class LastHill(Panel):
    """Try both choices from each lead."""

    label = "Try a lead"
    tried: Kept[Counter[int]]
    wins: Kept[Counter[tuple[int, str]]]

    def __init__(self, room: Room) -> None:
        self.rules, self.random = room.rules, room.random
        self.lead = Slider("lead", leads(room.rules))
        self.restart()

    def restart(self) -> None:
        self.tried = Counter()
        self.wins = Counter()

    def run(self, finishes: int) -> Reply:
        lead = self.lead.value
        self.tried[lead] += finishes
        for choice in CHOICES:
            self.wins[lead, choice] += run_last_hill(
                self.rules, choice, lead, finishes, self.random
            )
        push, steady = (self.wins[lead, choice] for choice in CHOICES)
        return Reply(
            f"From {lead} s ahead, in {self.tried[lead]:,} of each: push won {push:,}, "
            f"steady won {steady:,}."
        )

    def share(self, lead: int, choice: str) -> Fraction:
        return Fraction(self.wins[lead, choice], self.tried[lead])

    def view(self, draw: Draw) -> object:
        lead = self.lead.value
        bars = {
            str(n): [float(100 * self.share(n, c)) if self.tried[n] else None for c in CHOICES]
            for n in self.lead.values
        }
        figures = [
            (f"{c.title()} won", percent(self.share(lead, c)) if self.tried[lead] else "?")
            for c in CHOICES
        ]
        controls = [
            draw.slider(self.lead, f"You lead by {lead} s"),
            draw.trials("Finish the race", self.run),
            draw.reply("Each try plays the finish twice: once pushing, once steady."),
            row(draw.button("Start again", self.restart, css="quiet")),
        ]
        return split(
            [
                paired_bars(bars, ("Push", "Steady"), "Your lead, in seconds", "Races won"),
                stats(*figures),
            ],
            controls,
        )


class GoingSecond(Panel):
    """Choosing after you have seen your rival's climb."""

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
                verdict(each),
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
