"""The lesson's own panels."""

from fractions import Fraction
from functools import partial
from math import ceil, floor

from markupsafe import Markup

from dicelab.chance.rolls import Roll, roll_dice
from dicelab.games.cross_country.race_time import seconds_change
from dicelab.panels.asking import Walkthrough
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.fields import Slider
from dicelab.panels.layout import big_dice, board, heading, note, roll_buttons, row, split, stats
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.panels.words import glossed
from dicelab.pictures.markup import tag
from dicelab.pictures.tally import bar_chart, running_mean, tidy_top
from dicelab.topics.hill import Hill, change, total, written_sum
from dicelab.topics.push.questions import ALL
from dicelab.topics.push.story import build_the_sum, sum_so_far
from dicelab.words.slip import Slip
from dicelab.words.wording import about, by_size, decimal, number, signed

MOST = 10_000


class PushCount(Panel):
    """Count the grid of rolls, and build the mean of a push."""

    label = "Count the rolls"
    ticked: Kept[set[tuple[int, int]]]

    def __init__(self, room: Room) -> None:
        self.room, self.hill = room, Hill(room.rules)
        self.begin()

    def begin(self) -> None:
        self.ticked = set()
        questions, log = build_the_sum(self.hill), self.room.work.steps
        self.sum = Walkthrough(questions, "Build the sum, step by step", log, self.finish)

    def restart(self) -> None:
        self.sum.leave()
        self.begin()

    def tick(self, blue: int, white: int) -> Reply:
        self.ticked ^= {(blue, white)}
        rows = [self.hill.push.row(sum(roll)) for roll in self.ticked]
        ticks = ", ".join(f"{rows.count(each)} {each.name.lower()}" for each in self.hill.rows)
        return Reply(f"{blue} + {white} = {blue + white}. Ticked so far: {ticks}.")

    def finish(self) -> None:
        self.room.work.worked_out = True

    def cell(self, draw: Draw, blue: int, white: int) -> Markup:
        result = self.hill.push.row(blue + white)
        return draw.button(
            [blue + white, tag("small", signed(result.effect))],
            self.tick,
            blue,
            white,
            on=(blue, white) in self.ticked,
            css="bad" if result.effect > 0 else "good",
            aria_label=f"Blue {blue}, white {white}: {blue + white}, {result.name}",
        )

    def view(self, draw: Draw) -> object:
        if asking := self.sum.asking:
            step = f"Step {self.sum.done + 1} of {len(self.sum.steps)}."
            side = [note(f"{step} Tap boxes to help you count."), asking.view(draw)]
        else:
            again = row(draw.button("Start again", self.restart, css="quiet"))
            side = [heading("You built the whole sum!"), draw.reply(), again]
        grid = roll_buttons(partial(self.cell, draw))
        return [split(grid, side), board(sum_so_far(self.hill, self.sum.done))]


class PushRoll(Panel):
    """Push again and again, and watch the running mean settle."""

    label = "Roll many pushes"
    count: Kept[int]
    total: Kept[int]
    points: Kept[list[tuple[int, float]]]
    last: Kept[Roll | None]

    def __init__(self, room: Room) -> None:
        self.room, self.random, self.hill = room, room.random, Hill(room.rules)
        self.restart()

    def restart(self) -> None:
        self.count = self.total = 0
        self.points = []
        self.last = None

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
        if self.room.work.worked_out or self.room.revealed:
            levels[f"Exact mean: {number(hill.mean, 1)} s"] = float(hill.mean)
        now = [(self.count, self.total / self.count)] if self.count else []
        mean = f"{decimal(Fraction(self.total, self.count))} s" if self.count else "?"
        controls = [
            draw.trials("Push", self.push),
            row(
                big_dice(self.last, key=self.count),
                draw.button("Start again", self.restart, css="quiet"),
            ),
            draw.reply("Push once, then more and more."),
            note(
                glossed("The chart squeezes the later pushes together, "),
                "so you can still see the first few.",
            ),
        ]
        figures = stats(
            ("Pushes", f"{self.count:,}"), ("Total", f"{number(self.total)} s"), ("Mean", mean)
        )
        return split([running_mean(self.points + now, levels, MOST, low, top), figures], controls)


class Penalty(Panel):
    """Move the penalty to find where pushing stops paying."""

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
