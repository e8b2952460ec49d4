"""The lesson's own panels."""

from collections import Counter
from math import ceil, floor

from dicelab.chance.summary import mean
from dicelab.games import write_rules
from dicelab.games.rowing.rules import strokes_of
from dicelab.games.rowing.trials import row as row_crews
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.layout import board, note, row, split, stats
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.panels.words import glossed
from dicelab.pictures.tally import bar_chart, dot_plots, tidy_top, towers
from dicelab.topics.averages.questions import in_squares
from dicelab.topics.averages.rates import level_once, mean_of_rates, mean_stroke, pooled_rate, rate
from dicelab.words.wording import decimal, number

STROKES = 10
TRIES = 100  # Some charts have no strokes that are far apart.
TALLEST_TOWER = 4


class LevelOut(Panel):
    """Level out a crew's strokes to see their mean."""

    label = "Level out the strokes"
    strokes: Kept[list[int]]
    shared: Kept[bool]

    def __init__(self, room: Room) -> None:
        self.random, self.stroke = room.random, strokes_of(room.rules)
        self.row_again()

    def _after_recall(self) -> None:
        """A file that has been changed must not ask for towers with no end."""
        if len(self.strokes) != STROKES or max(self.strokes) > max(self.stroke.ways):
            self.row_again()

    def row_again(self) -> None:
        for _ in range(TRIES):
            self.strokes = self.stroke.sample(STROKES, self.random)
            if level_once(level_once(self.strokes)) != level_once(self.strokes):
                break  # Any that are level in one move are no fun.
        self.shared = False

    def level(self) -> Reply:
        levelled = level_once(self.strokes)
        self.shared = levelled == self.strokes or len(set(levelled)) == 1
        self.strokes = levelled
        done = f"Every stroke is now {in_squares(mean(levelled))}. That is the mean."
        return Reply(
            done if self.shared else "One square moved from the longest stroke to the shortest.",
            "right" if self.shared else "",
        )

    def view(self, draw: Draw) -> object:
        total, share = sum(self.strokes), mean(self.strokes)
        whole = level_once(self.strokes) != self.strokes
        controls = [
            row(
                draw.button(
                    "Move a square" if whole else "Share what is left",
                    self.level,
                    main=True,
                    off=self.shared,
                ),
                draw.button("New strokes", self.row_again, css="quiet"),
            ),
            board(f"{total} squares ÷ {STROKES} rolls = {number(share) if self.shared else '?'}"),
            draw.reply("Make all the strokes the same, without losing any squares."),
        ]
        heights = [float(share if self.shared else each) for each in self.strokes]
        if (longest := max(self.stroke.ways)) <= TALLEST_TOWER:
            return split(towers(heights), controls)
        bars = {str(place): height for place, height in enumerate(heights, 1)}
        return split(bar_chart(bars, "Stroke", "Squares", top=tidy_top(longest)), controls)


class Rates(Panel):
    """Each crew's squares a roll on a line, and the class pooled."""

    label = "Squares a roll"
    made_up: Kept[dict[str, Counter[int]]]  # by rules, which the class can change

    def __init__(self, room: Room) -> None:
        self.room = room
        self.made_up = {}

    @property
    def extra(self) -> Counter[int]:
        return self.made_up.get(write_rules(self.room.results.rules), Counter())

    def add(self, count: int) -> str:
        rules = self.room.results.rules
        rolled = Counter(boat.rolls for boat in row_crews(rules, count, self.room.random))
        self.made_up[write_rules(rules)] = self.extra + rolled
        return f"{self.extra.total():,} of these crews are made up by the computer."

    def forget(self) -> None:
        self.made_up.clear()

    def view(self, draw: Draw) -> object:
        rules = self.room.results.rules
        crews = Counter(result.value for result in self.room.results.results) + self.extra
        dots = {float(rate(rules, rolls)): count for rolls, count in crews.items()}
        stroke = mean_stroke(rules)
        span = [max(0, float(stroke) - 0.5), float(stroke) + 0.5, *dots]
        ticks = [n / 4 for n in range(floor(4 * min(span)), ceil(4 * max(span)) + 1)]
        plot = dot_plots(
            {"Crews": dots},
            ticks if len(ticks) < 10 else range(floor(ticks[0]), ceil(ticks[-1]) + 1),
            lambda value: f"{value:.3g}",
            f"{rules.squares} ÷ rolls",
            marks={"Crews": (float(stroke), f"{in_squares(stroke)} a roll")},
            height=340,
        )
        figures = stats(
            ("Crews", f"{crews.total():,}"),
            ("Mean of the dots", decimal(mean_of_rates(rules, crews), 3) if crews else "?"),
            ("All squares ÷ all rolls", decimal(pooled_rate(rules, crews), 3) if crews else "?"),
        )
        controls = [
            note(glossed("Each dot is one crew from your class results.")),
            draw.trials("Add made-up crews", self.add),
            row(draw.button("Just our class", self.forget, off=not self.extra, css="quiet")),
            draw.reply(f"{self.extra.total():,} crews are made up." if self.extra else ""),
        ]
        return split([plot, figures], controls)
