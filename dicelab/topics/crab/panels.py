"""The lesson's own panels."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import product

from markupsafe import Markup

from dicelab.chance.rolls import Roll, roll_dice
from dicelab.games.cross_country.rules import MUD
from dicelab.games.rowing.rules import MOST_SQUARES, STROKE
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.fields import Menu, Slider, Switch
from dicelab.panels.layout import big_dice, board, heading, keys, roll_buttons, row, split
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.pictures.tally import bar_chart
from dicelab.questions.counting import TWO
from dicelab.topics.crab.strokes import best_stroke, called, crab_totals
from dicelab.words.wording import counted, percent, ways_in

ORDER = sorted(TWO.ways, key=lambda total: (TWO.count(total), total))  # 2, 12, 3, 11, ...
LAPS = range(1, 7)


class FindWays(Panel):
    """Find the ways to make each total, until all 36 boxes are filled."""

    label = "Find the ways"
    filled: Kept[set[tuple[int, ...]]]

    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self.filled = set()

    def found(self, total: int) -> int:
        return sum(sum(roll) == total for roll in self.filled)

    @property
    def target(self) -> int | None:
        return next((total for total in ORDER if self.found(total) < TWO.count(total)), None)

    def fill(self, blue: int, white: int) -> Reply:
        total, target = blue + white, self.target
        if total != target or (blue, white) in self.filled:
            why = (
                "You have that one."
                if (blue, white) in self.filled
                else f"We are looking for {target}."
            )
            return Reply(f"Blue {blue} and white {white} make {total}. {why}", "again")
        self.filled.add((blue, white))
        if self.target != total:
            return Reply(
                f"That is every way to make {total}: {counted(self.found(total), 'way')}.", "right"
            )
        else:
            swap = " What if the dice swap numbers?" if (white, blue) not in self.filled else ""
            return Reply(f"Yes, {blue} + {white} = {total}. There is another way.{swap}", "right")

    def fill_rest(self) -> None:
        self.filled = set(product(range(1, 7), repeat=2))

    def cell(self, draw: Draw, blue: int, white: int) -> Markup:
        total = blue + white if (blue, white) in self.filled else ""
        label = f"Blue {blue}, white {white}: {total or 'empty'}"
        return draw.button(
            total, self.fill, blue, white, css="filled" if total else "", aria_label=label
        )

    def view(self, draw: Draw) -> object:
        task = (
            f"Tap every box that makes {self.target}."
            if self.target
            else "The grid is full. What patterns can you see?"
        )
        ways = (
            tag("div", tag("span", f"Total {total}"), tag("b", self.found(total) or "?"))
            for total in TWO.ways
        )
        controls = [
            heading(task),
            draw.reply(),
            row(
                draw.button("Fill the rest", self.fill_rest, off=not self.target, css="quiet"),
                draw.button("Start again", self.restart, css="quiet"),
            ),
            tag(
                "div", ways, css="stats small", role="group", aria_label="Ways found for each total"
            ),
        ]
        return split(roll_buttons(partial(self.cell, draw)), controls)


class RollTotals(Panel):
    """Roll two dice many times, and compare the totals with the grid."""

    label = "Roll and compare"
    counts: Kept[Counter[int]]
    last: Kept[Roll | None]

    def __init__(self, room: Room) -> None:
        self.random, self.rules = room.random, room.rules
        self.exact, self.real = Switch("Exact chances"), Switch("Real dice")
        self.restart()

    def restart(self) -> None:
        self.counts = Counter()
        self.last = None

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
            row(
                big_dice(self.last, key=rolls),
                draw.button("Start again", self.restart, css="quiet"),
            ),
            row(draw.switch(self.exact), draw.switch(self.real)),
            draw.reply(),
        ]
        return split(
            bar_chart(shares, "Total", "Share of the rolls", top=top, exact=exact, unit="%"),
            controls,
        )


def courses(squares: int) -> range:
    """Ten lengths of race in equal steps, of which this is one."""
    step = max(1, min(squares // 4, MOST_SQUARES // 10))
    return range(squares % step or step, MOST_SQUARES + 1, step)[:10]


class AtLeastOnce(Panel):
    """How a rare thing grows likely with more tries."""

    label = "At least once"
    after_reveal = True

    def __init__(self, room: Room) -> None:
        rules, lengths = room.rules, courses(room.rules.squares)
        self.crabs = {n: replace(rules, squares=n).crab_chance() for n in lengths}
        self.what = Menu("what", {"shoe": "A stuck shoe", "crab": "A crab"})
        self.laps = Slider("laps", LAPS, 2)
        self.squares = Slider("squares", lengths, rules.squares)

    def view(self, draw: Draw) -> object:
        if self.what.value == "shoe":
            at = self.laps.value
            chances = {laps: MUD.at_least_once(MUD.rows[0], laps) for laps in LAPS}
            slider = draw.slider(self.laps, counted(at, "lap"))
            rolls = MUD.all_ways**at
            answer, across = ways_in(int(chances[at] * rolls), rolls), "Laps"
        else:
            at, chances = self.squares.value, self.crabs
            slider = draw.slider(self.squares, f"A race of {counted(at, 'square')}")
            answer, across = percent(chances[at], 1), "Squares"
        heights = {str(n): float(100 * chances[n]) if n <= at else 0 for n in chances}
        controls = [
            draw.tabs(self.what),
            slider,
            board(answer),
            draw.reply("Does twice as far mean twice the chance?"),
        ]
        return split(
            bar_chart(heights, across, "Chance of at least one", top=100, unit="%"), controls
        )
