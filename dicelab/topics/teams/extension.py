"""Reasoning about sets of places."""

from math import comb, factorial, perm
from random import Random

from dicelab.games.cross_country.teams import team_scores
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.teams.questions import ALIKE, ORDER, TEAMS, TWICE, added


@skill("Add the chances of several scores")
def this_score_or_better(random: Random) -> Question:
    scores, most = team_scores(), random.choice([7, 8, 9, 11, 12, 13])
    counts = [ways for total, ways in scores.ways.items() if total <= most]
    answer = f"{sum(counts)} in {scores.total}"
    return Question(
        f"{TEAMS} What is the chance that your team scores {most} or less?",
        answer,
        "chance",
        [
            f"Ways to score from {min(scores.ways)} to {most}: "
            f"{added(tuple(counts))} = {sum(counts)}",
            f"There are {scores.total} sets in all, so the chance is {answer}.",
        ],
        (
            "Count the sets for each score.",
            f"The lowest score is {min(scores.ways)}. Work up from there.",
        ),
        {ALIKE: f"{len(counts)} in {len(scores.ways)}"},
    )


@skill("Count the sets in another race")
def other_races(random: Random) -> Question:
    size, runners = random.choice([(2, 4), (2, 5), (2, 6), (2, 8), (3, 5), (3, 7), (3, 8)])
    picks, sets = " × ".join(str(runners - n) for n in range(size)), comb(runners, size)
    return Question(
        f"{runners} runners race, and {size} of them are your team. How many different sets of "
        "places could your team take?",
        sets,
        "sets",
        [
            f"Picking places one by one gives {picks} = {perm(runners, size)} lists.",
            f"Each set appears in {factorial(size)} orders: "
            f"{perm(runners, size)} ÷ {factorial(size)} = {sets}.",
        ],
        (
            "List the sets in order, lowest place first.",
            "Count those that start with 1, then with 2…",
        ),
        {ORDER: perm(runners, size), TWICE: comb(runners + size - 1, size)},
        sketch=["places", runners, []],
    )


LEVEL = Level([this_score_or_better, other_races])
