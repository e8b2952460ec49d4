"""Sets of places, in small steps."""

from itertools import combinations_with_replacement
from math import factorial
from random import Random

from dicelab.games.cross_country.teams import place_sets, team_scores
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.teams.questions import (
    ALL_PLACES,
    ORDER,
    OTHER_TEAM,
    TWICE,
    added,
    sets_scoring,
)
from dicelab.words.wording import listed, ordinal


@skill("Find a team's score")
def score(random: Random) -> Question:
    places = random.choice(place_sets())
    return Question(
        f"Each runner scores their place. Your team comes {listed(map(ordinal, places))}. "
        "What is its score?",
        sum(places),
        "points",
        [f"{added(places)} = {sum(places)}"],
        ("1st scores 1, 2nd scores 2, and so on.", f"Start with {added(places[:2])}."),
        {OTHER_TEAM: ALL_PLACES - sum(places)},
        sketch=["places", 6, list(places)],
    )


@skill("List the sets that make a score")
def ways_to_score(random: Random) -> Question:
    total = random.randint(8, 13)
    ways = team_scores().count(total)
    repeats = sum(sum(each) == total for each in combinations_with_replacement(range(1, 7), 3))
    return Question(
        f"Six runners race. How many different sets of three places add up to {total}?",
        ways,
        "sets",
        [sets_scoring(total), f"That is {ways} sets."],
        (
            "Write each set with its lowest place first.",
            "Try sets that start with 1, then 2, then 3.",
        ),
        {ORDER: ways * factorial(3), TWICE: repeats},
        sketch=["places", 6, []],
    )


LEVEL = Level([score, ways_to_score])
