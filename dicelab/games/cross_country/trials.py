"""Many races at once, rolled from the charts, for simulations that need no score sheet."""

from collections.abc import Sequence
from random import Random

from dicelab.chance.chart import Chart
from dicelab.chance.rolls import many_totals
from dicelab.games.cross_country.duel import best_choice, hill_chances
from dicelab.games.cross_country.rules import CHOICES, SPRINT, CrossCountry, Finish, Plan, finish


def _after(chart: Chart, times: list[int], random: Random) -> list[int]:
    """Each of these times, after its own roll on the chart."""
    effect, totals = chart.effect_by_total(), many_totals(random, chart.dice, len(times))
    return [time + effect[total] for time, total in zip(times, totals, strict=True)]


def _run_in(route: Sequence[Chart], times: list[int], random: Random) -> list[Finish]:
    """From each of these times, over what is left of the route and then the sprint."""
    for chart in route:
        times = _after(chart, times, random)
    effect, totals = SPRINT.effect_by_total(), many_totals(random, SPRINT.dice, len(times))
    # random() is a tie die with so many faces that it never has to be rolled again.
    return [
        finish(time + effect[total], total, random.random())
        for time, total in zip(times, totals, strict=True)
    ]


def run(rules: CrossCountry, plan: Plan, count: int, random: Random) -> list[Finish]:
    """One runner's finishes in this many races."""
    return _run_in(rules.route(plan), [int(rules.start.seconds)] * count, random)


def run_last_hill(rules: CrossCountry, choice: str, lead: int, count: int, random: Random) -> int:
    """Wins in this many finishes against a pusher, from a lead before the last hill."""
    hill = max(n for n, section in enumerate(rules.sections()) if section.chart is None)
    ours = _run_in(rules.route(choice)[hill:], [0] * count, random)
    theirs = _run_in(rules.route("push")[hill:], [lead] * count, random)
    return sum(we < they for we, they in zip(ours, theirs, strict=True))


def run_duels(rules: CrossCountry, rival: str, count: int, random: Random) -> list[bool]:
    """Whether the first in turn, playing best, won each of this many races."""

    def climb_best(lap: int, own: list[int], other: list[int], first: bool) -> list[int]:
        leads = [behind - time for time, behind in zip(own, other, strict=True)]
        best = {
            lead: best_choice(hill_chances(rules, lap, lead, first=first, rival=rival))
            for lead in set(leads)
        }
        after = {choice: _after(rules.hill(choice), own, random) for choice in CHOICES}
        return [after[best[lead]][race] for race, lead in enumerate(leads)]

    ours = theirs = [0] * count
    for _, lap, chart in rules.sections()[:-1]:
        ours = _after(chart, ours, random) if chart else climb_best(lap, ours, theirs, first=True)
        if chart or rival != "best":
            theirs = _after(chart or rules.hill(rival), theirs, random)
        else:
            theirs = climb_best(lap, theirs, ours, first=False)
    races = zip(_run_in([], ours, random), _run_in([], theirs, random), strict=True)
    return [we < they for we, they in races]
