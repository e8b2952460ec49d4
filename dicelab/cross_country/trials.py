"""Many races at once, rolled from the charts, for simulations that need no score sheet."""

from random import Random

from dicelab.chance.distribution import dice
from dicelab.cross_country.duel import hill_chances
from dicelab.cross_country.rules import CHOICES, SPRINT, CrossCountry, Plan

# Sorts in finishing order: seconds, minus the sprint total, then a stand-in for the tie dice.
Finish = tuple[int, int, float]


def _sprint(times: list[int], random: Random) -> list[Finish]:
    effects = {total: SPRINT.row(total).effect for total in SPRINT.totals}
    totals = dice(SPRINT.dice).sample(len(times), random)
    return [
        (time + effects[total], -total, random.random())
        for time, total in zip(times, totals, strict=True)
    ]


def run(rules: CrossCountry, plan: Plan, count: int, random: Random) -> list[Finish]:
    """One runner's finishes in this many races."""
    hills = rules.hills(plan)
    charts = [section.chart or hills[section.lap - 1] for section in rules.sections()[:-1]]
    columns = [chart.effects().sample(count, random) for chart in charts]
    start = int(rules.start.seconds)
    return _sprint([sum(boxes, start) for boxes in zip(*columns, strict=True)], random)


def run_last_hill(rules: CrossCountry, choice: str, lead: int, count: int, random: Random) -> int:
    """Wins in this many finishes against a pusher, from a lead before the last hill."""

    def finishes(hill: str, start: int) -> list[Finish]:
        climb = rules.hill(hill).effects() + rules.mud.effects()
        return _sprint([start + seconds for seconds in climb.sample(count, random)], random)

    return sum(a < b for a, b in zip(finishes(choice, 0), finishes("push", lead), strict=True))


def run_duels(rules: CrossCountry, rival: str, count: int, random: Random) -> list[bool]:
    """Whether the first in turn, playing best, won each of this many races."""
    times = [[0] * count, [0] * count]
    for section in rules.sections()[:-1]:
        for seat, style in enumerate(("best", rival)):
            leads = [b - a for a, b in zip(times[seat], times[1 - seat], strict=True)]
            choices = dict.fromkeys(leads, "push" if section.chart else style)
            for lead in [lead for lead, choice in choices.items() if choice == "best"]:
                chances = hill_chances(rules, section.lap, lead, first=not seat, rival=rival)
                choices[lead] = max(CHOICES, key=chances.__getitem__)
            rolled = {
                choice: (section.chart or rules.hill(choice)).effects().sample(count, random)
                for choice in sorted(set(choices.values()))
            }
            for race, lead in enumerate(leads):
                times[seat][race] += rolled[choices[lead]][race]
    return [a < b for a, b in zip(*(_sprint(each, random) for each in times), strict=True)]
