"""Try both choices from each lead."""

from collections import Counter
from fractions import Fraction

from dicelab.games.cross_country.rules import CHOICES
from dicelab.games.cross_country.trials import run_last_hill
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Slider
from dicelab.panels.layout import row, split, stats
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.tally import paired_bars
from dicelab.topics.strategy.leads import leads
from dicelab.words.wording import percent


class LastHill(Panel):
    label = "Try a lead"

    def __init__(self, room: Room) -> None:
        self.rules, self.random = room.rules, room.random
        self.lead = Slider("lead", leads(room.rules))
        self.restart()

    def restart(self) -> None:
        self.tried: Counter[int] = Counter()
        self.wins: Counter[tuple[int, str]] = Counter()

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
            row(draw.button("Start again", self.restart)),
        ]
        return split(
            [
                paired_bars(bars, ("Push", "Steady"), "Your lead, in seconds", "Races won"),
                stats(*figures),
            ],
            controls,
        )
