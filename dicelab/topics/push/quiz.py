"""Questions for mini-whiteboards. Each wrong answer shows one misconception."""

from dataclasses import replace
from itertools import permutations
from random import Random

from dicelab.games.cross_country.race_time import seconds_change
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.counting import grid_with
from dicelab.questions.kinds import Source, skill
from dicelab.questions.question import Misconception, Question
from dicelab.topics.crab.quiz import quiz_chance, totals_in_words
from dicelab.topics.hill import Hill, total, written_sum
from dicelab.topics.push.questions import (
    ALL,
    DOUBLES,
    HALFWAY,
    ONE_PLAN,
    PAIRS,
    SAVED_ADDED,
    TOTALS,
    UNSHARED,
    all_added,
    gamble,
    mean_of_push,
    tidy_gambles,
    total_of_pushes,
)

EACH_ONCE = Misconception(
    "each result counts once, however often it happens",
    "Multiply each result by the number of pushes that gave it. Then take away.",
    HALFWAY.step,
)
ONLY_LOSSES = Misconception(
    "only the bad pushes count",
    "That is the time lost on the bad pushes. Now take away the time that the others save.",
    HALFWAY.step,
)
ONE_HILL = Misconception(
    "the saving on one hill is the whole saving",
    "That is the mean saving on one hill. Multiply it by the number of hills.",
    ONE_PLAN.step,
)
PUSH_IS_FREE = Misconception(
    "pushing saves all that steady costs",
    "That is what steady climbing costs. Pushing costs time too, so find the difference.",
    ONE_PLAN.step,
)
USUAL = Hill(CrossCountry())


def lost_and_saved(rules: CrossCountry) -> tuple[int, int]:
    """The hill's worst and best push, or the usual hill's if those would make an awkward sum."""
    hill = Hill(rules)
    hill = hill if 0 < -hill.best.effect <= hill.penalty else USUAL
    return hill.penalty, -hill.best.effect


def steady_cost(rules: CrossCountry) -> int:
    """The hill's steady climb, or the usual hill's if that would make an awkward sum."""
    return steady if 5 <= (steady := Hill(rules).steady) <= 15 else USUAL.steady


@skill("Find the chance of a row of the chart")
def chance_on_a_new_hill(random: Random) -> Question:
    reach = random.randint(1, 4)
    low, high, result = random.choice(
        [(2, 2 + reach, "leaves you out of breath"), (12 - reach, 12, "gives a strong climb")]
    )
    text = (
        f"On a new hill, a total of {totals_in_words(low, high)} on two dice {result}. "
        "What is the chance of that?"
    )
    return replace(quiz_chance(text, low, high, TOTALS, PAIRS), sketch=grid_with())


@skill("Add up some pushes")
def cost_of_a_few_pushes(random: Random, rules: CrossCountry) -> Question:
    lost, saved = lost_and_saved(rules)
    counts = [(bad, good) for bad, good in permutations(range(2, 8), 2) if bad <= 4]
    bad, good = random.choice([(bad, good) for bad, good in counts if bad * lost > good * saved])
    terms = [(bad, lost), (good, -saved)]
    text = (
        f"Of Otter's {bad + good} pushes, {bad} cost {lost} s each and {good} save "
        f"{saved} s each. How many seconds does Otter lose overall?"
    )
    return Question(
        text,
        total(terms),
        "s",
        total_of_pushes(terms, text).working,
        mistakes={SAVED_ADDED: all_added(terms), EACH_ONCE: lost - saved, ONLY_LOSSES: bad * lost},
        sketch=["dots", "Otter's pushes", {seconds_change(s): n for n, s in reversed(terms)}],
    )


@skill("Compare pushing with steady over many hills")
def saving_over_many_hills(random: Random, rules: CrossCountry) -> Question:
    steady, hills = steady_cost(rules), random.choice([10, 20, 50, 100])
    mean = random.randint(2, steady - 2)
    gap = steady - mean
    return Question(
        f"On a new hill, a push has a mean cost of {mean} s. Steady costs {steady} s. "
        f"About how much time does pushing save over {hills} climbs?",
        hills * gap,
        "s",
        [f"{steady} − {mean} = {gap} s a climb", f"{hills} × {gap} = {hills * gap:,} s"],
        mistakes={ONE_PLAN: hills * mean, ONE_HILL: gap, PUSH_IS_FREE: hills * steady},
        sketch=grid_with(),
    )


@skill("Find the mean of 36 typical pushes")
def mean_of_typical_pushes(random: Random) -> Question:
    # With these gains, the wrong answers are whole numbers too.
    penalty, gain = random.choice([each for each in tidy_gambles(DOUBLES) if each[1] % 3 == 0])
    terms, good = gamble(DOUBLES, penalty, gain), ALL - DOUBLES
    question = mean_of_push(
        terms,
        f"In {ALL} typical pushes on a new hill, {DOUBLES} cost {penalty} s each and {good} save "
        f"{gain} s each. What is the mean cost of a push?",
    )
    parts = [[DOUBLES, f"{DOUBLES} bad"], [good, f"{good} good"]]
    return replace(
        question,
        working=(
            f"{written_sum(terms)} = {total(terms)} s",
            f"{total(terms)} ÷ {ALL} = {question.answer} s",
        ),
        mistakes=tuple(each for each in question.mistakes if each.misconception != UNSHARED),
        sketch=["bar-model", f"{ALL} pushes", parts],
    )


KINDS: list[Source] = [
    chance_on_a_new_hill,
    cost_of_a_few_pushes,
    saving_over_many_hills,
    mean_of_typical_pushes,
]
