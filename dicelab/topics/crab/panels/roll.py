"""Roll two dice many times, and compare the totals with the grid."""

from collections import Counter

from dicelab.chance.rolls import Roll, roll_dice
from dicelab.games.rowing.rules import STROKE
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Switch
from dicelab.panels.layout import big_dice, keys, row, split
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.tally import bar_chart
from dicelab.questions.counting import TWO
from dicelab.topics.crab.strokes import best_stroke, called, crab_totals
from dicelab.words.wording import counted


class RollTotals(Panel):
    label = "Roll and compare"

    def __init__(self, room: Room) -> None:
        self.random, self.rules = room.random, room.rules
        self.exact, self.real = Switch("Exact chances"), Switch("Real dice")
        self.restart()

    def restart(self) -> None:
        self.counts: Counter[int] = Counter()
        self.last: Roll | None = None

    def roll(self, times: int) -> Reply:
        self.counts.update(TWO.sample(times - 1, self.random))
        return self.record(roll_dice(self.random, 2))

    def tap(self, total: int) -> Reply:
        return self.record(Roll(total))

    def record(self, roll: Roll) -> Reply:
        self.last = roll
        self.counts[roll.total] += 1
        best = best_stroke(self.rules)
        crabs = sum(self.counts[total] for total in crab_totals(self.rules))
        times = sum(self.counts[total] for total in range(best.low, best.high + 1))
        is_sprint = best == STROKE.rows[-1]
        sprints = (
            counted(times, "sprint") if is_sprint else f"{called(best)} {counted(times, 'time')}"
        )
        return Reply(
            f"{counted(self.counts.total(), 'roll')}: {counted(crabs, 'crab')} and {sprints}."
        )

    def view(self, draw: Draw) -> object:
        rolls = self.counts.total()
        shares = {str(total): 100 * self.counts[total] / (rolls or 1) for total in TWO.ways}
        exact = (
            {str(total): float(100 * chance) for total, chance in TWO.items()}
            if self.exact.on
            else None
        )
        top = 100 if max(shares.values()) > 40 else 40
        totals = keys(draw.button(total, self.tap, total) for total in TWO.ways)
        controls = [
            totals if self.real.on else draw.trials("Roll", self.roll),
            row(big_dice(self.last, key=rolls), draw.button("Start again", self.restart)),
            row(draw.switch(self.exact), draw.switch(self.real)),
            draw.reply(),
        ]
        return split(
            bar_chart(shares, "Total", "Share of the rolls", top=top, exact=exact, unit="%"),
            controls,
        )
