"""The cross-country charts, and the exact odds that follow from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from math import gcd
from operator import neg
from typing import Any, NamedTuple

from dicelab.chance.chart import Chart
from dicelab.chance.compare import add_up, first_place_chances, lowest, outright_chances
from dicelab.chance.distribution import Distribution, dice
from dicelab.games.cross_country.race_time import RaceTime
from dicelab.pictures.cards import titled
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
    """A part of the course: its `name` and `lap`. A hill has no `chart` until a runner chooses."""

    name: str
    lap: int
    chart: Chart | None

    @property
    def label(self) -> str:
        """The heading of its column: "Hill 2"."""
        return self.name if self.name == "Sprint" else f"{self.name} {self.lap}"


class Finish(NamedTuple):
    """How a runner's race ended. Finishes sort in finishing order."""

    seconds: int
    tie_breaks: tuple[float, ...]


def finish(seconds: int, *rolls: float) -> Finish:
    """The lower time is ahead, and then the higher roll: the sprint first, then each tie die."""
    return Finish(seconds, tuple(map(neg, rolls)))


def finishes(before_sprint: Distribution[int]) -> Distribution[Finish]:
    """How the race ends from these times, short of any tie dice."""
    effect, sprints = SPRINT.effect_by_total(), dice(SPRINT.dice).ways.items()
    return Distribution(
        {
            finish(seconds + effect[total], total): ways * more
            for seconds, ways in before_sprint.ways.items()
            for total, more in sprints
        }
    )


@dataclass(frozen=True)
class CrossCountry:
    """The rules of a race of some `laps`, perhaps `wet`. `push` and `steady` are hill charts."""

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
        """The time that every runner begins with, before any roll changes it."""
        return RaceTime(self.laps * LAP_SECONDS)

    @property
    def mud(self) -> Chart:
        """The mud chart for this weather."""
        return WET_MUD if self.wet else MUD

    @property
    def charts(self) -> list[Chart]:
        """Every chart that the race uses, in the order that they are printed."""
        return [FLAT, self.steady, self.push, self.mud, SPRINT]

    @property
    def title(self) -> str:
        """These rules in a few words: "3 laps, wet day"."""
        own = ", own hill" if has_own_hill(self) else ""
        return counted(self.laps, "lap") + (", wet day" if self.wet else "") + own

    def sections(self) -> list[Section]:
        """The course, in running order."""
        lap = [("Flat", FLAT), ("Hill", None), ("Mud", self.mud)]
        laps = [Section(name, n, chart) for n in range(1, self.laps + 1) for name, chart in lap]
        return [*laps, Section("Sprint", self.laps, SPRINT)]

    def hill(self, choice: str) -> Chart:
        """The chart for "push" or "steady"."""
        return self.push if _checked(choice) == "push" else self.steady

    def route(self, plan: Plan) -> list[Chart]:
        """The chart that a plan rolls on in each section before the sprint."""
        choices, laps = self._choices(plan), self.sections()[:-1]
        return [section.chart or self.hill(choices[section.lap - 1]) for section in laps]

    def seconds(self, plan: Plan) -> Distribution[int]:
        """The distribution of one runner's time, in seconds."""
        return self._time_over([*self.route(plan), SPRINT])

    def times(self, plan: Plan) -> Distribution[RaceTime]:
        """The distribution of one runner's time."""
        return _as_times(self.seconds(plan))

    def winning_times(self, plans: Sequence[Plan]) -> Distribution[RaceTime]:
        """The distribution of the fastest time, given each runner's plan."""
        return _as_times(lowest(self._field(plans)))

    def shared_fastest_chance(self, plans: Sequence[Plan]) -> Fraction:
        """The chance that two or more runners share the fastest time."""
        return 1 - sum(outright_chances(self._field(plans)), Fraction())

    def win_chances(self, plans: Sequence[Plan]) -> list[Fraction]:
        """Each runner's chance of winning, with both tie-breaks applied."""
        plans = self._plans(plans)
        different = len(set(plans))
        if different == 1:
            return [Fraction(1, len(plans))] * len(plans)
        times, most = count_times(self), MOST_WORK // (different * len(plans) ** 2)
        if times > most:
            raise Slip(
                f"These charts give up to {times:,} different times, and the limit for this many "
                f"runners and plans is {most:,}. Use fewer laps, runners or different plans."
            )
        ends = {plan: finishes(self._time_over(self.route(plan))) for plan in set(plans)}
        return first_place_chances([ends[plan] for plan in plans])

    def _repr_html_(self) -> str:
        title = f"Cross-country: {self.title}, starting on {self.start}"
        return titled(title, [chart._repr_html_() for chart in self.charts])

    def _time_over(self, charts: list[Chart]) -> Distribution[int]:
        return add_up([chart.effects() for chart in charts], start=self.laps * LAP_SECONDS)

    def _field(self, plans: Sequence[Plan]) -> list[Distribution[int]]:
        plans = self._plans(plans)
        times = {plan: self.seconds(plan) for plan in set(plans)}
        return [times[plan] for plan in plans]

    def _plans(self, plans: Sequence[Plan]) -> list[tuple[str, ...]]:
        """Each runner's choices, sorted: how many hills are pushed matters, but not which."""
        mend = 'Give a list with a plan for each runner, like ["push", "steady"].'
        if isinstance(plans, set | frozenset):
            raise Slip(f"A set has no order, and drops repeats. {mend}")
        plans = require_list(plans, mend)
        require_whole(len(plans), "The number of runners", 1, MOST_RUNNERS)
        return [tuple(sorted(self._choices(plan))) for plan in plans]

    def _choices(self, plan: Plan) -> list[str]:
        choices = members(plan)
        if choices is None:
            choices = [plan] * self.laps
        if len(choices) != self.laps:
            laps, given = counted(self.laps, "lap"), counted(len(choices), "choice")
            raise Slip(f"The race has {laps} but the plan has {given}. Give one for each lap.")
        return [_checked(choice) for choice in choices]


@lru_cache(maxsize=32)
def count_times(rules: CrossCountry) -> int:
    """How many times the charts could give, at most, from the fastest to the slowest."""
    hill = [*rules.push.effects().ways, *rules.steady.effects().ways]
    sections = [list(s.chart.effects().ways) if s.chart else hill for s in rules.sections()]
    step = gcd(*(effect - each[0] for each in sections for effect in each))
    return 1 + sum(max(each) - min(each) for each in sections) // step


def has_own_hill(rules: CrossCountry) -> bool:
    return (rules.push, rules.steady) != (PUSH, STEADY)


def rules_data(rules: CrossCountry) -> list[Any]:
    """Plain data for rules_from_data()."""
    hills = [rules.push.to_data(), rules.steady.to_data()]
    return [rules.laps, rules.wet, *(hills if has_own_hill(rules) else [])]


def rules_from_data(data: Sequence[Any]) -> CrossCountry:
    laps, wet, *hills = data
    return CrossCountry(laps, wet, *(Chart(*hill) for hill in hills))


def _as_times(seconds: Distribution[int]) -> Distribution[RaceTime]:
    # No two become one, so this spares the merging that .map() does. The benchmark feels it.
    return Distribution({RaceTime(time): ways for time, ways in seconds.ways.items()})


def _checked(choice: object) -> str:
    if not isinstance(choice, str) or choice not in CHOICES:
        raise Slip(f'{quote(choice)} is not a plan. Use "push" or "steady", or one for each lap.')
    return str(choice)
