"""Push again and again, and watch the running mean settle."""

from fractions import Fraction
from math import ceil

from dicelab.chance.rolls import Roll, roll_dice
from dicelab.games.cross_country.race_time import seconds_change
from dicelab.panels.draw import Draw
from dicelab.panels.layout import big_dice, note, row, split, stats
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.tally import running_mean
from dicelab.topics.hill import Hill
from dicelab.words.slip import Slip
from dicelab.words.wording import decimal, number

MOST = 10_000


class PushRoll(Panel):
    label = "Roll many pushes"

    def __init__(self, room: Room) -> None:
        self.room, self.random, self.hill = room, room.random, Hill(room.rules)
        self.restart()

    def restart(self) -> None:
        self.count = self.total = 0
        self.points: list[tuple[int, float]] = []
        self.last: Roll | None = None

    def push(self, times: int) -> Reply:
        if self.count == MOST:
            raise Slip(f"That is {MOST:,} pushes. Start again to see another run.")
        chart = self.hill.push
        self.last = roll_dice(self.random, chart.dice)
        result = chart.row(self.last.total)
        others = chart.effects().sample(min(times, MOST - self.count) - 1, self.random)
        for seconds in [*others, result.effect]:
            self.count, self.total = self.count + 1, self.total + seconds
            if not self.points or self.count > 1.02 * self.points[-1][0]:
                self.points.append((self.count, self.total / self.count))
        mean = decimal(Fraction(self.total, self.count))
        return Reply(
            f"Last push: {result.name.lower()}, {seconds_change(result.effect)}. "
            f"The mean is now {mean} s."
        )

    def view(self, draw: Draw) -> object:
        hill = self.hill
        low = hill.best.effect // 10 * 10
        top = low + 50 * ceil((hill.penalty - low) / 50)  # five steps, each in tens
        levels = {f"Steady: {number(hill.steady)} s": float(hill.steady)}
        if self.room.worked_out or self.room.revealed:
            levels[f"Exact mean: {number(hill.mean, 1)} s"] = float(hill.mean)
        now = [(self.count, self.total / self.count)] if self.count else []
        mean = f"{decimal(Fraction(self.total, self.count))} s" if self.count else "?"
        controls = [
            draw.trials("Push", self.push),
            row(big_dice(self.last, key=self.count), draw.button("Start again", self.restart)),
            draw.reply("Push once, then more and more."),
            note(
                "The chart squeezes the later pushes together, so you can still see the first few."
            ),
        ]
        figures = stats(
            ("Pushes", f"{self.count:,}"), ("Total", f"{number(self.total)} s"), ("Mean", mean)
        )
        return split([running_mean(self.points + now, levels, MOST, low, top), figures], controls)
