"""The cross-country charts, and the exact odds that follow from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from math import gcd
from typing import NamedTuple

from dicelab.chance.chart import Chart
from dicelab.chance.compare import first_place_chances, lowest, outright_chances, total_of
from dicelab.chance.distribution import Distribution, dice
from dicelab.games.cross_country.race_time import RaceTime
from dicelab.words.plain import members
from dicelab.words.slip import Slip, quote, require_flag, require_list, require_whole
from dicelab.words.wording import counted

FLAT = Chart(
    "Flat",
    2,
    [(2, 4, "Heavy legs", 20), (5, 9, "Steady running", 0), (10, 12, "Fast stretch", -20)],
)
STEADY = Chart("Hill, steady", 0, [(0, 0, "Steady climb", 10)])
PUSH = Chart("Hill, push", 2, [(2, 5, "Out of breath", 40), (6, 12, "Strong climb", -10)])
MUD = Chart("Mud", 1, [(1, 1, "Shoe stuck", 30), (2, 3, "Slipping", 10), (4, 6, "Good footing", 0)])
WET_MUD = Chart(
    "Wet mud", 1, [(1, 2, "Shoe stuck", 30), (3, 3, "Slipping", 10), (4, 6, "Good footing", 0)]
)
SPRINT = Chart(
    "Sprint",
    2,
    [(2, 4, "Tired finish", 10), (5, 9, "Even finish", 0), (10, 12, "Fast finish", -10)],
)

LAP_SECONDS = 15 * 60
CHOICES = ("push", "steady")
MOST_LAPS = 20
MOST_RUNNERS = 10
# For win_chances: possible times × different plans × runners². The standard charts never reach it.
MOST_WORK = 300_000

Plan = str | tuple[str, ...]


class Section(NamedTuple):
    """One box of the score sheet. The hill has no chart until a runner chooses."""

    name: str
    lap: int
    chart: Chart | None

    @property
    def label(self) -> str:
        return self.name if self.name == "Sprint" else f"{self.name} {self.lap}"


@dataclass(frozen=True)
class CrossCountry:
    """The rules of a race. `push` and `steady` are the two hill charts."""

    laps: int = 2
    wet: bool = False
    push: Chart = PUSH
    steady: Chart = STEADY

    def __post_init__(self) -> None:
        keep = partial(object.__setattr__, self)
        keep("laps", require_whole(self.laps, "The number of laps", 1, MOST_LAPS))
        keep("wet", require_flag(self.wet, "wet"))
        if not (isinstance(self.push, Chart) and isinstance(self.steady, Chart)):
            raise Slip("push and steady are hill charts. Make each with Chart(title, dice, rows).")
        keep("push", self.push.counting("seconds"))
        keep("steady", self.steady.counting("seconds"))

    @property
    def start(self) -> RaceTime:
        return RaceTime(self.laps * LAP_SECONDS)

    @property
    def mud(self) -> Chart:
        return WET_MUD if self.wet else MUD

    @property
    def charts(self) -> list[Chart]:
        return [FLAT, self.steady, self.push, self.mud, SPRINT]

    @property
    def title(self) -> str:
        own = ", own hill" if (self.push, self.steady) != (PUSH, STEADY) else ""
        return counted(self.laps, "lap") + (", wet day" if self.wet else "") + own

    def sections(self) -> list[Section]:
        """The course, in running order."""
        lap = [("Flat", FLAT), ("Hill", None), ("Mud", self.mud)]
        laps = [Section(name, n, chart) for n in range(1, self.laps + 1) for name, chart in lap]
        return [*laps, Section("Sprint", self.laps, SPRINT)]

    def hill(self, choice: str) -> Chart:
        """The chart for "push" or "steady"."""
        if not isinstance(choice, str) or choice not in CHOICES:
            raise Slip(
                f'{quote(choice)} is not a plan. Use "push" or "steady", or one for each lap.'
            )
        return self.push if choice == "push" else self.steady

    def hills(self, plan: Plan) -> list[Chart]:
        """The chart that a plan uses on each lap's hill."""
        choices = members(plan)
        if choices is None:
            choices = [plan] * self.laps
        if len(choices) != self.laps:
            laps, given = counted(self.laps, "lap"), counted(len(choices), "choice")
            raise Slip(f"The race has {laps} but the plan has {given}. Give one for each lap.")
        return [self.hill(choice) for choice in choices]

    def seconds(self, plan: Plan) -> Distribution[int]:
        """The distribution of one runner's time, in seconds."""
        return self._before_sprint(plan) + SPRINT.effects()

    def times(self, plan: Plan) -> Distribution[RaceTime]:
        """The distribution of one runner's time."""
        return self.seconds(plan).map(RaceTime)

    def winning_times(self, plans: Sequence[Plan]) -> Distribution[RaceTime]:
        """The distribution of the fastest time, given each runner's plan."""
        return lowest(self._field(self._pushes(plans))).map(RaceTime)

    def shared_fastest_chance(self, plans: Sequence[Plan]) -> Fraction:
        """The chance that two or more runners share the fastest time."""
        return 1 - sum(outright_chances(self._field(self._pushes(plans))), Fraction())

    def win_chances(self, plans: Sequence[Plan]) -> list[Fraction]:
        """Each runner's chance of winning, with both tie-breaks applied."""
        pushes = self._pushes(plans)
        if len(set(pushes)) == 1:
            return [Fraction(1, len(pushes))] * len(pushes)
        times, most = self._possible_times(), MOST_WORK // (len(set(pushes)) * len(pushes) ** 2)
        if times > most:
            raise Slip(
                f"These charts give up to {times:,} different times, and the limit for this many "
                f"runners and plans is {most:,}. Use fewer laps, runners or different plans."
            )
        return first_place_chances(self._field(pushes, tie_break=True))

    def _before_sprint(self, plan: Plan) -> Distribution[int]:
        return _laps(self, self.hills(plan).count(self.push))

    def _possible_times(self) -> int:
        """How many times the charts could give, at most, from the fastest to the slowest."""
        hill = [*self.push.effects().ways, *self.steady.effects().ways]
        sections = [list(s.chart.effects().ways) if s.chart else hill for s in self.sections()]
        step = gcd(*(effect - each[0] for each in sections for effect in each))
        return 1 + sum(max(each) - min(each) for each in sections) // step

    def _pushes(self, plans: Sequence[Plan]) -> list[int]:
        """How many hills each runner pushes on."""
        mend = 'Give a list with a plan for each runner, like ["push", "steady"].'
        if isinstance(plans, set | frozenset):
            raise Slip(f"A set has no order, and drops repeats. {mend}")
        plans = require_list(plans, mend)
        require_whole(len(plans), "The number of runners", 1, MOST_RUNNERS)
        return [self.hills(plan).count(self.push) for plan in plans]

    def _field(self, pushes: list[int], tie_break: bool = False) -> list[Distribution]:
        finishes = {count: _finish(_laps(self, count), tie_break) for count in set(pushes)}
        return [finishes[count] for count in pushes]


@lru_cache(maxsize=32)
def _laps(rules: CrossCountry, pushes: int) -> Distribution[int]:
    """The time before the sprint. How many hills are pushed matters, but not which."""
    (fewer, rare_hill), (more, usual_hill) = sorted(
        [(pushes, rules.push), (rules.laps - pushes, rules.steady)], key=lambda each: each[0]
    )
    lap = FLAT.effects() + rules.mud.effects() + usual_hill.effects()
    time = total_of(lap, more, start=rules.laps * LAP_SECONDS)
    # Adding one chart at a time is quicker than adding two long totals together.
    for chart in [FLAT, rare_hill, rules.mud] * fewer:
        time += chart.effects()
    return time


def sprints() -> Distribution[tuple[int, int]]:
    """The seconds that a sprint adds, with the total that breaks ties."""
    return dice(SPRINT.dice).map(lambda total: (SPRINT.row(total).effect, total))


def _finish(before: Distribution[int], tie_break: bool) -> Distribution:
    if not tie_break:
        return before + SPRINT.effects()
    # In hundredths of a second, so that a higher sprint total is ahead only between equal times.
    return before.combine(sprints(), lambda time, sprint: 100 * (time + sprint[0]) - sprint[1])
