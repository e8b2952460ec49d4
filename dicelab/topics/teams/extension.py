"""Reasoning about sets of places."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement, product, starmap
from math import comb, factorial, perm
from random import Random

from dicelab.games.cross_country.teams import Places, other_places, place_sets, team_scores
from dicelab.questions.forms import (
    ALWAYS,
    HOW_OFTEN,
    NEVER,
    SOMETIMES,
    box,
    fill_in,
    how_often,
    pick,
)
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.teams.questions import (
    ALIKE,
    ALL_PLACES,
    HIGHEST,
    ONE_SET,
    ORDER,
    TEAMS,
    TWICE,
    added,
    every_set,
)
from dicelab.words.wording import listed, ordinal

LINES = tuple("ABC")
RACES = [(2, runners) for runners in range(4, 10)] + [(3, 5), (3, 7), (3, 8), (3, 9)]


def verdict(cases: Iterable[bool]) -> str:
    found = set(cases)
    return SOMETIMES if len(found) > 1 else ALWAYS if True in found else NEVER


def judged(claim: str, cases: dict[str, bool], mistakes: dict[Misconception, str]) -> Question:
    """`cases` says whether the claim holds for each set that fits it."""
    answer = verdict(cases.values())
    working = [
        f"It is {word} for {'; '.join(some)}."
        for word, holds in (("true", True), ("false", False))
        if (some := [case for case in cases if cases[case] == holds])
    ]
    known = {ONE_SET: ALWAYS} if answer == SOMETIMES else mistakes
    return how_often(
        f"When two teams of three race, {claim}",
        answer,
        [*working, f"No other set fits, so it is {answer.lower()} true."],
        ("List every set of places that fits.", "Test each set. The lower total wins the race."),
        {why: wrong for why, wrong in known.items() if wrong != answer},
    )


def about_two_places(two: Places, result: str) -> Question:
    cases = {
        f"{added(each)} = {sum(each)}": (sum(each) < sum(other_places(each))) == (result == "wins")
        for each in place_sets()
        if set(two) < set(each)
    }
    claim = f"a team with runners in {listed(map(ordinal, two))} {result}."
    return judged(claim, cases, {HIGHEST: verdict(not holds for holds in cases.values())})


def about_a_score(total: int, place: int) -> Question:
    cases = {added(each): place in each for each in place_sets() if sum(each) == total}
    loose = combinations_with_replacement(range(1, 7), 3)
    claim = f"a team that scores {total} has a runner in {ordinal(place)}."
    return judged(
        claim, cases, {TWICE: verdict(place in each for each in loose if sum(each) == total)}
    )


@cache
def claims() -> list[list[Question]]:
    """By answer, so that each answer is as likely as the others."""
    every = [
        *starmap(about_two_places, product(combinations(range(1, 7), 2), ("wins", "loses"))),
        *starmap(about_a_score, product(range(8, 14), range(1, 7))),
    ]
    return [
        [each for each in every if each.answer == answer and each.mistakes] for answer in HOW_OFTEN
    ]


@skill("Test a claim on every set", "always, sometimes, never")
def try_every_set(random: Random) -> Question:
    return random.choice(random.choice(claims()))


def by_picking(runners: int, size: int) -> list[str]:
    """The working for a count of sets, with no list."""
    picks, lists = " × ".join(str(runners - n) for n in range(size)), perm(runners, size)
    return [
        f"Picking places one by one gives {picks} = {lists:,} lists.",
        f"Each set appears in {factorial(size)} orders: "
        f"{lists:,} ÷ {factorial(size)} = {comb(runners, size)}.",
    ]


def count_the_sets(runners: int, size: int) -> Question:
    return Question(
        f"{runners} runners race, and {size} of them are your team. How many different sets of "
        "places could your team take? Use a rule, so that you need not list them all.",
        comb(runners, size),
        "sets",
        by_picking(runners, size),
        (
            "How many places could your first runner take? How many are left for the next?",
            "Multiply those. Then think how many times each set has been counted.",
        ),
        {ORDER: perm(runners, size), TWICE: comb(runners + size - 1, size)},
        sketch=["places", runners, []],
    )


@skill("List every set, and check the count", "make a list", for_all=True)
def list_and_check(_: Random) -> Question:
    return every_set(
        "Your team takes three of the six places. Work out how many sets there must be. "
        "Then list them all, and check that the two agree.",
        check=by_picking(6, 3),
    )


@skill("Add the chances of several scores", tells=True)
def this_score_or_better(random: Random) -> Question:
    scores, side = team_scores(), random.choice(["less", "more"])
    edge = random.choice([7, 8, 9, 11, 12, 13])
    totals = [total for total in scores.ways if total <= edge]
    if side == "more":
        edge, totals = ALL_PLACES - edge, sorted(ALL_PLACES - total for total in totals)
    counts = tuple(map(scores.count, totals))
    answer = f"{sum(counts)} in {scores.total}"
    return Question(
        f"{TEAMS} What is the chance that your team scores {edge} or {side}?",
        answer,
        "chance",
        [
            f"Ways to score from {totals[0]} to {totals[-1]}: {added(counts)} = {sum(counts)}",
            f"There are {scores.total} sets in all, so the chance is {answer}.",
        ],
        (
            "Count the sets for each score.",
            f"Scores run from {min(scores.ways)} to {max(scores.ways)}. Which ones do you want?",
        ),
        {ALIKE: f"{len(counts)} in {len(scores.ways)}"},
    )


@skill("Count the sets in another race", "find the rule")
def other_races(random: Random) -> Question:
    size, runners = random.choice(RACES)
    return count_the_sets(runners, size)


@skill("Find the slip in a count of sets", "spot the mistake")
def spot_the_slip(random: Random) -> Question:
    runners, total, slip = random.choice([10, 12, 14]), random.randint(7, 11), random.choice(LINES)
    pairs = [(low, total - low) for low in range(1, (total + 1) // 2)]
    answer = f"{len(pairs)} in {comb(runners, 2)}"
    why, mend = {
        "A": (TWICE, "lets both runners take the same place"),
        "B": (ORDER, "counts each set twice"),
        "C": (ORDER, f"counts each set that scores {total} twice"),
    }[slip]
    # The lines after the slip follow from it.
    second = runners if slip == "A" else runners - 1
    lists = runners * second
    sets, ways = lists if slip == "B" else lists // 2, len(pairs) * (2 if slip == "C" else 1)
    return fill_in(
        f"{runners} runners race, and every set of places is equally likely. Wren finds the chance "
        f"that a team of two scores {total}. Which line is the first to go wrong?",
        [
            f"A: There are {runners} × {second} = {lists} lists of two places.",
            f"B: So there are {sets} different sets.",
            f"C: {ways} sets score {total}, so it is {ways} in {sets}.",
            f"Line {pick(slip, LINES)}. The real chance is {box(answer, 'chance')}.",
        ],
        [
            f"Line {slip} {mend}.",
            *by_picking(runners, 2),
            f"The sets that score {total} are {listed(map(added, pairs))}.",
            f"So the chance is {answer}.",
        ],
        (
            "Work out the chance yourself, then compare each line with yours.",
            "Can a place be used twice? Does another order make a new set?",
        ),
        {why: ["B" if slip == "C" else "C", ...]},
    )


def extension_example(random: Random) -> Question:
    runners = random.randint(10, 18)
    question = count_the_sets(runners, 3)
    choices = (
        f"One runner has {runners} places to take, the next {runners - 1}, the last {runners - 2}."
    )
    orders = "The same three places can be picked in 3 × 2 × 1 = 6 orders."
    lists, sets = question.working
    return replace(question, working=(choices, lists, orders, sets), sketch=())


def mirror_scores(random: Random) -> Question:
    size = random.choice([4, 5])
    lowest, both = sum(range(size + 1)), sum(range(2 * size + 1))
    ours = random.randint(lowest + 2, lowest + 7)
    return explain(
        f"Two teams of {size} race, and every runner scores their place. Without listing, explain "
        f"why there are just as many sets that score {ours} as sets that score {both - ours}.",
        f"The {2 * size} places add up to {both}. Whenever a set scores {ours}, the places left "
        f"over score {both} − {ours} = {both - ours}, and the other way round. So the sets pair "
        "up, one of each score.",
    )


LEVEL = Level(
    [try_every_set, list_and_check, this_score_or_better, other_races, spot_the_slip],
    example=extension_example,
    explain=mirror_scores,
)
