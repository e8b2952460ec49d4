"""The exercises that find the figures which printed copies of the rules round twice."""

from fractions import Fraction
from math import floor

from dicelab.exercises.functions import Function
from dicelab.exercises.values import Blank, Items, slip
from dicelab.games.cross_country.rules import CHOICES, CrossCountry
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.parts import Exercise
from dicelab.questions.question import Question
from dicelab.words.wording import rounded

LIMITS = range(1760, 1900, 20)  # 29:20 to 31:20
HALF_TO_EVEN = "`round` sends an exact half to the even number. Use `floor`, after adding a half."


def _by(rules: CrossCountry, plan: str, limit: int) -> Fraction:
    return rules.seconds(plan).chance(lambda seconds: seconds <= limit)


def _once(chance: float | Fraction) -> int:
    return int(rounded(100 * Fraction(chance)))


def _twice(chance: float | Fraction) -> int:
    return int(rounded(rounded(100 * Fraction(chance), 1)))


def exercises() -> dict[str, Exercise]:
    race, boat = CrossCountry(), Rowing()
    table = [_by(race, plan, limit) for plan in CHOICES for limit in LIMITS]
    misprinted = [chance for chance in table if _once(chance) != _twice(chance)]
    cases = [(chance,) for chance in (*misprinted, *table[2:5], table[0])]
    return {
        "slow_crews": Blank(
            "slow_crews = 1 - finished_within(22)",
            (
                "All the chances add up to 1. Which crews do not need 23 or more?",
                "Take `finished_within(22)` away from 1.",
            ),
            Question(
                "",
                1 - boat.finish_within(22),
                "chance",
                mistakes={
                    slip("That leaves out the crews that take exactly 23."): 1
                    - boat.finish_within(23),
                    slip("That is the chance of 22 or fewer. Take it from 1."): boat.finish_within(
                        22
                    ),
                },
            ),
        ),
        "wet_chance": Blank(
            """
            wet_mud = {30: 2, 10: 1, 0: 3}
            wet_chance = at_most(race_ways(push, wet_mud), 1800)
            """,
            (
                "Make a dictionary like `mud`, with the ways for a wet day.",
                "Give it to `race_ways` in place of `mud`, and then use `at_most`.",
            ),
            Question(
                "",
                _by(CrossCountry(wet=True), "push", 1800),
                "chance",
                mistakes={slip("That is for a dry day. Change the mud."): _by(race, "push", 1800)},
            ),
        ),
        "whole_percent": Function(
            """
            def whole_percent(chance):
                return floor(100 * chance + 0.5)
            """,
            ("`floor` turns 34.9 into 34.", "Add a half before you use `floor`."),
            _once,
            [*cases[3:], *cases[:3], (0.125,)],
            {
                "That always rounds down.": lambda chance: floor(100 * chance),
                HALF_TO_EVEN: (lambda chance: round(100 * chance)),
            },
        ),
        "misprints": Items(
            f"misprints = {list(map(_twice, misprinted))}",
            (
                "Round each exact figure in our table to a whole number, and look beside it.",
                "Look hard at the exact figures that are just under a half, like 0.47.",
            ),
            list(map(_twice, misprinted)),
            {
                "Well found! But those are the true figures. Give them as printed.": list(
                    map(_once, misprinted)
                )
            },
        ),
        "rounded_twice": Function(
            """
            def rounded_twice(chance):
                one_place = floor(1000 * chance + 0.5) / 10
                return floor(one_place + 0.5)
            """,
            (
                "Do it in two steps, and make a half go up in both.",
                "The first step is `floor(1000 * chance + 0.5) / 10`. Then round that.",
            ),
            _twice,
            cases,
            {
                "That rounds only once, which is the right way. Now copy the slip.": _once,
                HALF_TO_EVEN: (lambda chance: round(round(100 * chance, 1))),
            },
        ),
    }
