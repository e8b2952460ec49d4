"""Invented games: from typed rows to rules, odds and the design challenge."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from dicelab.chance.chart import Chart, parse_rolls
from dicelab.games.cross_country.rules import CHOICES, CrossCountry
from dicelab.games.rowing.rules import LONGEST_STROKE, STROKE, Rowing
from dicelab.words.reading import parse_whole
from dicelab.words.slip import Slip
from dicelab.words.wording import about, number, percent

LONGEST_NAME = 24
SECONDS = range(-120, 121)


class Report(NamedTuple):
    figures: list[tuple[str, str]]
    challenge: str
    met: bool


def _chart(like: Chart, rows: Sequence[Sequence[str]], what: str, sizes: range) -> Chart:
    read = []
    for place, (rolls, name, effect) in enumerate(rows, 1):
        if not rolls.strip():
            raise Slip(f"Row {place} has no rolls yet. Type some, like 7-8, or remove the row.")
        if len(name) > LONGEST_NAME:
            raise Slip(f"Row {place} has a long name. Keep it to {LONGEST_NAME} letters.")
        size = parse_whole(effect, f"In row {place}, the {what}", sizes[0], sizes[-1])
        read.append((*parse_rolls(rolls), " ".join(name.split()) or f"Row {place}", size))
    return Chart(like.title, like.dice, read)


def hill_design(given: CrossCountry, rows: Sequence[Sequence[str]], steady: str) -> CrossCountry:
    """The given race, on a hill with rows of (rolls, name, seconds) and this steady climb."""
    cost = parse_whole(steady, "The steady climb", SECONDS[0], SECONDS[-1])
    push = _chart(given.push, rows, "seconds", SECONDS)
    return replace(given, push=push, steady=given.steady.changed(lambda _: cost))


def stroke_design(rows: Sequence[Sequence[str]]) -> Rowing:
    """Rules from rows of (rolls, name, squares)."""
    return Rowing(stroke=_chart(STROKE, rows, "squares", range(LONGEST_STROKE + 1)))


@lru_cache(maxsize=8)
def hill_report(rules: CrossCountry) -> Report:
    push, steady = (rules.hill(choice).effects().mean() for choice in CHOICES)
    figures = [
        ("Mean push", f"{number(push)} s"),
        ("Steady", f"{number(steady)} s"),
        ("Pusher wins", percent(rules.win_chances(CHOICES)[0], 1)),
    ]
    if push != steady:
        better = "Push" if push < steady else "Steady"
        gap = f"{better} is better by {about(abs(push - steady), 2)} s."
        return Report(figures, f"Challenge: make the two plans equal on average. {gap}", False)
    if len(rules.push.effects().ways) == 1:
        return Report(
            figures, "Equal, but a push is no gamble now. Give the rows different times.", False
        )
    return Report(figures, "Challenge met! Push and steady are exactly equal on average.", True)


@lru_cache(maxsize=8)
def stroke_report(rules: Rowing) -> Report:
    strokes, usual = rules.stroke.effects(), STROKE.effects()
    figures = [
        ("Mean stroke", number(strokes.mean())),
        ("Mean rolls", number(rules.mean_rolls(), 1)),
        ("Any crab", percent(rules.crab_chance())),
    ]
    met = strokes.mean() == usual.mean() and strokes.chance(0) > usual.chance(0)
    aim = f"crabs more likely, with a mean stroke of exactly {usual.mean()}"
    return Report(
        figures, f"Challenge met! You made {aim}." if met else f"Challenge: make {aim}.", met
    )
