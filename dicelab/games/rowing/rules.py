"""The stroke chart and its variations."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from typing import Any, NamedTuple

from dicelab.chance.chart import Chart
from dicelab.chance.distribution import Distribution
from dicelab.games.rowing import odds
from dicelab.pictures.cards import titled
from dicelab.words.slip import Slip, quote, require_flag, require_whole
from dicelab.words.wording import counted

STROKE = Chart(
    "Stroke",
    2,
    [
        (2, 2, "Catch a crab", 0),
        (3, 4, "Weak", 1),
        (5, 9, "Good", 2),
        (10, 11, "Power", 3),
        (12, 12, "Sprint", 4),
    ],
    unit="squares",
)
WIND = Chart("Wind", 1, [(1, 1, "Headwind", 1), (2, 6, "Calm", 0)], unit="wind")

SQUARE_METRES = 50
SHORT_RACE = 20
SPRINT_ZONE = 10
WEAK, POWER = 1, 3  # variations know a stroke by its length, so they work on invented charts
MOST_SQUARES = 400
MOST_SQUARES_FOR_TWO = 100
MOST_ROLLS = 2000
LONGEST_STROKE = 10


def metres(squares: int) -> int:
    return squares * SQUARE_METRES


def squares_moved(squares: int) -> str:
    return counted(squares, "square")


class Crossing(NamedTuple):
    """How a crew's race ended: the rolls that it took, and the square that it stopped on."""

    rolls: int
    squares: int
    crab: bool = False  # whether it caught any


def leading_lanes(crews: Sequence[Crossing]) -> list[int]:
    """Those with the fewest rolls, and then the furthest on. Two or more are a photo finish."""
    standings = [(crew.rolls, -crew.squares) for crew in crews]
    best = min(standings)
    return [lane for lane, standing in enumerate(standings) if standing == best]


@dataclass(frozen=True)
class Rowing:
    """The rules of a race over some `squares`, on the `stroke` chart.

    With `final_sprint`, power strokes go further near the line. A `headwind` stops weak strokes.
    """

    squares: int = 40
    final_sprint: bool = False
    headwind: bool = False
    stroke: Chart = STROKE

    def __post_init__(self) -> None:
        keep = partial(object.__setattr__, self)
        length = "The length of the course in squares"
        keep("squares", require_whole(self.squares, length, 1, MOST_SQUARES))
        keep("final_sprint", require_flag(self.final_sprint, "final_sprint"))
        keep("headwind", require_flag(self.headwind, "headwind"))
        if not isinstance(self.stroke, Chart) or not self.stroke.dice:
            raise Slip("stroke is a chart for one or two dice. Make it with Chart(title, 2, rows).")
        keep("stroke", self.stroke.counting("squares"))
        for row in self.stroke.rows:
            require_whole(row.effect, f"The squares for {quote(row.name)}", 0, LONGEST_STROKE)
        if not any(row.effect for row in self.chart(self.squares).rows):
            raise Slip("No roll moves the boat, so the race would never end. Make a stroke longer.")

    @cached_property
    def _charts(self) -> tuple[Chart, Chart]:
        open_water = self.stroke.changed(
            lambda row: 0 if self.headwind and row.effect == WEAK else row.effect
        )
        bonus = int(self.final_sprint)
        return open_water, open_water.changed(
            lambda row: row.effect + bonus * (row.effect >= POWER)
        )

    @property
    def title(self) -> str:
        """These rules in a few words: "20 squares, headwind"."""
        changes = {
            ", final sprint": self.final_sprint,
            ", headwind": self.headwind,
            ", own strokes": self.stroke != STROKE,
        }
        return squares_moved(self.squares) + "".join(words for words, on in changes.items() if on)

    @property
    def charts(self) -> list[Chart]:
        """The stroke chart as it is in force, and any other for the end of the course."""
        title = self.stroke.title + ", in a headwind" * self.headwind
        early = replace(self.chart(self.squares), title=title)
        late = replace(self.chart(0), title=f"{title}, last {SPRINT_ZONE} squares")
        return [early] if early.rows == late.rows else [early, late]

    def chart(self, to_go: int) -> Chart:
        """The chart for a stroke begun with this many squares to go."""
        return self._charts[1 if to_go <= SPRINT_ZONE else 0]

    def has_crossed(self, gone: int) -> bool:
        """Whether a boat that has gone this many squares has finished."""
        return gone >= self.squares

    def in_wind(self, total: int) -> "Rowing":
        """The rules for a race that begins with this roll of the wind die."""
        return replace(self, headwind=True) if WIND.row(total).effect else self

    def is_crab(self, total: int) -> bool:
        """Whether this roll catches a crab. A weak stroke that the wind stops is no crab."""
        return self.stroke.row(total).effect == 0

    @property
    def course(self) -> odds.Course:
        """The ways to move from each square, from which the exact odds are worked out."""
        strokes = tuple(self.chart(to_go).effects().ways for to_go in range(self.squares + 1))
        return odds.Course(strokes, self.stroke.all_ways, self.stroke.effects().count(0))

    def finish_chances(self, rolls: int) -> list[Fraction]:
        """For 0, 1, ... `rolls`, the chance that one crew has finished within that many."""
        rolls = require_whole(rolls, "The number of rolls", 0, MOST_ROLLS)
        return odds.finish_chances(self.course, rolls)

    def finish_within(self, rolls: int) -> Fraction:
        """The chance that one crew finishes in this many rolls or fewer."""
        rolls = require_whole(rolls, "The number of rolls", 0, MOST_ROLLS)
        return odds.finish_within(self.course, rolls)

    def mean_rolls(self) -> Fraction:
        """The mean number of rolls that one crew takes."""
        return self._mean_rolls

    @cached_property
    def _mean_rolls(self) -> Fraction:
        return odds.mean_rolls(self.course)

    def crab_chance(self) -> Fraction:
        """The chance that one crew catches at least one crab."""
        return odds.crab_chance(self.course)

    def same_round_chance(self) -> Fraction:
        """The chance that two crews finish in the same round."""
        return odds.together_chance(self._short_course(), level=False)

    def photo_finish_chance(self) -> Fraction:
        """The chance that two crews finish in the same round, equally far past the line."""
        return odds.together_chance(self._short_course(), level=True)

    def _repr_html_(self) -> str:
        title = f"Rowing: {self.title} ({metres(self.squares):,} m)"
        return titled(title, [chart._repr_html_() for chart in self.charts])

    def _short_course(self) -> odds.Course:
        require_whole(self.squares, "For two-crew odds, the squares", 1, MOST_SQUARES_FOR_TWO)
        return self.course


def strokes_of(rules: Rowing) -> Distribution[int]:
    """The squares that the first stroke moves, in any headwind."""
    return rules.chart(rules.squares).effects()


def rules_data(rules: Rowing) -> list[Any]:
    """Plain data for rules_from_data()."""
    own = [] if rules.stroke == STROKE else [rules.stroke.to_data()]
    return [rules.squares, rules.final_sprint, rules.headwind, *own]


def rules_from_data(data: Sequence[Any]) -> Rowing:
    squares, final_sprint, headwind, *own = data
    return Rowing(squares, final_sprint, headwind, *(Chart(*chart) for chart in own))
