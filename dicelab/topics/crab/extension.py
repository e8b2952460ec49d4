"""Reasoning about chances, over one roll and several."""

from fractions import Fraction
from random import Random

from dicelab.questions.counting import TWO, counting
from dicelab.questions.forms import ALWAYS, NEVER, SOMETIMES, box, fill_in, how_often, pick
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.crab.questions import (
    ALL,
    ANY_TOTALS,
    BIGGER,
    BOTH_ADDED,
    CAST,
    COLD,
    DUE,
    ONE_TRY,
    OVERLAP,
    PAIRS,
    TOTALS,
    one_way_round,
    spelt_out,
    ways_to_make,
)
from dicelab.words.wording import percent

# Each claim, with its answer, why, and where misconceptions lead.
CLAIMS: dict[str, tuple[str, str, dict[Misconception, str]]] = {
    "two totals that add up to 14 are equally likely": (
        ALWAYS,
        "Turn both dice over, and every roll for one total becomes a roll for the other.",
        {BIGGER: NEVER},
    ),
    "an odd total can be rolled in an even number of ways": (
        ALWAYS,
        "No double makes an odd total, so each of its rolls has a partner the other way round.",
        {PAIRS: SOMETIMES, TOTALS: NEVER},
    ),
    "a total that is nearer to 7 than another is more likely": (
        ALWAYS,
        "Each step away from 7, up or down, loses one way.",
        {BIGGER: SOMETIMES, TOTALS: NEVER},
    ),
    "the bigger of two totals is the more likely": (
        SOMETIMES,
        "A total of 7 has more ways than 6, but 8 has fewer ways than 7.",
        {BIGGER: ALWAYS, TOTALS: NEVER},
    ),
    "two different totals are equally likely": (
        SOMETIMES,
        "Totals of 6 and 8 have the same number of ways, but 6 and 7 do not.",
        {TOTALS: ALWAYS, BIGGER: NEVER},
    ),
    "picking three totals gives a better chance than picking two": (
        SOMETIMES,
        "Picking 6, 7 and 8 beats picking 2 and 3. But picking 2, 3 and 4 loses to 7 and 8.",
        {TOTALS: ALWAYS},
    ),
    "a total is less likely than twice that total": (
        SOMETIMES,
        "A total of 6 has more ways than 3, but 10 has fewer ways than 5.",
        {BIGGER: ALWAYS, TOTALS: NEVER},
    ),
    "two totals that are 1 apart are equally likely": (
        NEVER,
        "From one total to the next, the ways go up by one or down by one.",
        {TOTALS: ALWAYS, PAIRS: SOMETIMES},
    ),
    "an even total can be rolled in an even number of ways": (
        NEVER,
        "Its rolls pair up, each with the other way round, and one double is left over.",
        {PAIRS: SOMETIMES},
    ),
    "missing a total changes its chance on the next roll": (
        NEVER,
        "Every roll has the same grid of 36, whatever came before.",
        {DUE: ALWAYS, COLD: SOMETIMES},
    ),
}


def extension_example(random: Random) -> Question:
    parts, gold = random.choice([5, 7, 8, 9, 10]), random.choice([2, 3])
    every, neither = parts**2, (parts - gold) ** 2
    answer = f"{every - neither} in {every}"
    return Question(
        f"A spinner has {parts} equal parts, and {gold} are gold. "
        "What is the chance of gold at least once in two spins?",
        answer,
        "chance",
        [
            f"Two spins make {parts} × {parts} = {every} equally likely pairs.",
            f"Both spins miss in {parts - gold} × {parts - gold} = {neither} of them.",
            f"All the others have some gold, so the chance is {answer}.",
        ],
        ("Draw a grid of all the pairs.", "It is quicker to count the pairs with no gold."),
        {OVERLAP: f"{2 * gold} in {parts}", ONE_TRY: f"{gold} in {parts}"},
    )


@skill("Work back to the number of rolls", "work backwards")
def rolls_needed(random: Random) -> Question:
    total, lots = random.randint(4, 10), random.choice([4, 6, 7, 8, 9])
    ways = TWO.count(total)
    expected = lots * ways
    return Question(
        f"{random.choice(CAST)} plans to roll two dice many times, and expects a total of {total} "
        f"to come up {expected} times. How many rolls are planned?",
        lots * ALL,
        "rolls",
        [
            counting(total, total),
            f"{expected} ÷ {ways} = {lots}, so there are {lots} lots of {ALL} rolls.",
            f"{lots} × {ALL} = {lots * ALL}",
        ],
        (
            f"How many would you expect in {ALL} rolls?",
            f"How many lots of {ALL} rolls would give {expected}?",
        ),
        {
            TOTALS: expected * len(TWO.ways),
            PAIRS: round(Fraction(expected * ALL, one_way_round(ways))),
        },
    )


@skill("Find the chance of at least one")
def at_least_once(random: Random) -> Question:
    faces = sorted(random.sample(range(1, 7), random.choice([1, 2])))
    ways, miss = len(faces), 6 - len(faces)
    return Question(
        f"In the mud you roll one die, and today a {' or '.join(map(str, faces))} "
        "sticks your shoe. "
        "What is the chance of a stuck shoe at least once in two laps?",
        f"{36 - miss**2} in 36",
        "chance",
        [
            f"Never stuck: {miss} × {miss} = {miss**2} ways.",
            f"36 − {miss**2} = {36 - miss**2} ways, so the chance is {36 - miss**2} in 36.",
        ],
        (
            "Let one die be lap 1 and the other lap 2.",
            "Shade each box with a stuck shoe. Count once.",
        ),
        {OVERLAP: f"{12 * ways} in 36", ONE_TRY: f"{ways} in 6"},
        sketch=["grid"],
    )


@skill("Find the chance of two in a row")
def twice_running(random: Random) -> Question:
    total = random.choice(TWO.outcomes())
    once = TWO.chance(total)
    return Question(
        f"What is the chance of rolling a total of {total} twice in a row? Give an exact fraction.",
        once**2,
        "chance",
        [f"One roll: {TWO.count(total)} in {TWO.total} = {once}", f"{once} × {once} = {once**2}"],
        ("Find the chance for one roll first.", f"You need {once} of {once}."),
        {ONE_TRY: once, BOTH_ADDED: 2 * once},
        exact=True,
    )


@skill("Check a chance for other dice", "spot the mistake")
def check_other_dice(random: Random) -> Question:
    sides, total, wrong = random.choice([8, 10, 12]), random.randint(5, 9), random.choice("ABC")
    every, ways, totals = sides**2, len(ways_to_make(total, sides)), 2 * sides - 1
    said_every = totals if wrong == "A" else every
    said_ways = one_way_round(ways) if wrong == "B" else ways
    out_of = said_every - said_ways * (wrong == "C")
    why = {
        "A": "It counts the totals, not the rolls.",
        "B": "It counts each pair of numbers only one way round.",
        "C": "It compares the ways with the other rolls, not with all the rolls.",
    }
    return fill_in(
        f"Two dice each have {sides} sides, numbered 1 to {sides}. {random.choice(CAST)} works out "
        f"the chance of a total of {total}. Which line is the first to go wrong?",
        [
            f"A: There are {said_every} equally likely rolls.",
            f"B: {said_ways} of them total {total}.",
            f"C: So the chance is {said_ways} in {out_of}.",
            f"Line {pick(wrong, 'ABC')}. The chance is {box(f'{ways} in {every}', 'chance')}.",
        ],
        [
            f"There are {sides} × {sides} = {every} rolls.",
            f"A total of {total} comes from {spelt_out(total, sides)}.",
            f"Line {wrong} is wrong. {why[wrong]} The chance is {ways} in {every}.",
        ],
        ("Picture the grid for these dice. How big is it?", "List the ways in order."),
        {
            ANY_TOTALS: ["B" if wrong == "A" else "A", f"1 in {totals}"],
            PAIRS: [{"B": "C", "C": "B"}.get(wrong, ...), f"{one_way_round(ways)} in {every}"],
        },
    )


@skill("Test a claim about two dice", "always, sometimes, never")
def dice_claims(random: Random) -> Question:
    claim, (answer, why, mistakes) = random.choice(list(CLAIMS.items()))
    return how_often(
        f"With two dice, {claim}.",
        answer,
        [why, f"So it is {answer.lower()} true."],
        ("Think about the grid of 36 rolls.", "Look for a case that fits, and one that does not."),
        mistakes,
    )


def extension_explain(random: Random) -> Question:
    face = random.randint(1, 6)
    return explain(
        f"{random.choice(CAST)} says: “In six rolls of one die, I expect one {face}. So I am "
        f"certain to get a {face}.” Which part is right? Explain why the other is not.",
        f"The first part is right: on average, six rolls give one {face}. But dice have no "
        "memory, so every roll can miss. Some sets of six rolls get more than one, and "
        f"about {percent(Fraction(5, 6) ** 6)} get none at all.",
    )


LEVEL = Level(
    [rolls_needed, at_least_once, twice_running, check_other_dice, dice_claims],
    example=extension_example,
    explain=extension_explain,
)
