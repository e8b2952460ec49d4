"""Pooling, and reasoning about the mean."""

from fractions import Fraction
from random import Random

from dicelab.chance.summary import mean
from dicelab.games.rowing.rules import Rowing, squares_moved
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question
from dicelab.topics.averages.questions import MEAN_OF_RATES, UPSIDE_DOWN
from dicelab.topics.averages.rates import (
    overshoots,
    rolls_like,
    verdict,
)
from dicelab.words.wording import about


@skill("Pool two crews' rates")
def pool_two_crews(random: Random, rules: Rowing) -> Question:
    course = rules.squares
    fast, slow = (rolls_like(random.randint(*span), rules) for span in ((14, 17), (24, 28)))
    pooled = Fraction(2 * course, fast + slow)
    return Question(
        f"Two crews each row {course} squares. "
        f"One takes {fast} rolls and the other {slow}. What is "
        "the mean of all their rolls together, in squares a roll? Give two decimal places.",
        pooled,
        "squares",
        [
            f"{2 * course} squares took {fast + slow} rolls.",
            f"{2 * course} ÷ {fast + slow} is {about(pooled, 2)}.",
        ],
        ("Treat it as one long race.", "Divide all the squares by all the rolls."),
        {
            MEAN_OF_RATES: mean([Fraction(course, fast), Fraction(course, slow)]),
            UPSIDE_DOWN: 1 / pooled,
        },
        places=2,
    )


@skill("Count the squares past the line")
def past_the_line(random: Random, rules: Rowing) -> Question:
    course, rolls = rules.squares, rolls_like(random.randint(18, 23), rules)
    past = random.choice([squares for squares in overshoots(rules)[rolls] if squares][-2:])
    overshoot = Misconception(
        "the boat stops on the line",
        "The boat went past the line. Those extra squares were rowed too.",
        f"Why {verdict(rules)}",
    )
    true = Fraction(course + past, rolls)
    return Question(
        f"After {rolls} rolls a boat is {squares_moved(past)} past the end of the "
        f"{course}-square course. What was its true mean stroke? Give two decimal places.",
        true,
        "squares",
        [
            f"It rowed {course} + {past} = {course + past} squares.",
            f"{course + past} ÷ {rolls} is {about(true, 2)}.",
        ],
        (
            "How many squares did it really row?",
            f"Share {course + past} squares between the rolls.",
        ),
        {overshoot: Fraction(course, rolls), UPSIDE_DOWN: 1 / true},
        places=2,
    )


LEVEL = Level([pool_two_crews, past_the_line])
