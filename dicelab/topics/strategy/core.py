"""Finding and comparing chances of winning."""

from fractions import Fraction
from random import Random

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.strategy.leads import chances, clear_leads
from dicelab.topics.strategy.questions import (
    ALL,
    EVEN,
    GAP_IN_PERCENT,
    NEW_GAIN,
    NEW_STEADY,
    OPPOSITE,
    both_push,
    last_section,
    quoted_chances,
)
from dicelab.words.wording import percent, rounded


@skill("Find your chance when a rival pushes")
def rival_pushes(random: Random) -> Question:
    hill, sketch, bad, good = last_section(random)
    lead = random.randint(2, NEW_STEADY + NEW_GAIN - 2)
    return Question(
        f"{hill} You lead by {lead} s. You climb steadily and your rival pushes. "
        "What is your chance of winning?",
        f"{bad} in {ALL}",
        "chance",
        [
            f"A strong climb gains {NEW_STEADY + NEW_GAIN} s on you and wins.",
            f"You need them out of breath: {bad} in {ALL}.",
        ],
        (
            "Try each result of their push. Who is ahead?",
            "Count the rolls that leave them out of breath.",
        ),
        {EVEN: Fraction(1, 2), OPPOSITE: f"{good} in {ALL}"},
        sketch=sketch,
    )


@skill("Find the chance of catching up")
def come_from_behind(random: Random) -> Question:
    return both_push(random, leading=False)


@skill("Turn chances into extra wins")
def extra_wins(random: Random, rules: CrossCountry) -> Question:
    lead, races = random.choice(clear_leads(rules)), random.choice([200, 300, 500, 1000])
    low, high = sorted(rounded(chance, 2) for chance in chances(rules, lead).values())
    return Question(
        f"{quoted_chances(rules, lead)} In {races:,} races, "
        "how many more wins should the better choice bring?",
        races * (high - low),
        "wins",
        [
            f"{percent(high)} − {percent(low)} = {percent(high - low)}",
            f"{percent(high - low)} of {races:,} is {races * (high - low)}.",
        ],
        ("Find the gap between the percentages.", f"Work out {percent(high - low)} of {races:,}."),
        {GAP_IN_PERCENT: 100 * (high - low)},
    )


LEVEL = Level([rival_pushes, come_from_behind, extra_wins])
