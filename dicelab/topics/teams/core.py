"""Sets of places, and the chance of a score."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations, permutations
from random import Random

from dicelab.games.cross_country.teams import other_places, place_sets, team_scores
from dicelab.questions.forms import by_letter, put_in_order
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.topics.teams.questions import (
    ALL_PLACES,
    BIGGER,
    HIGHEST,
    ORDER,
    SAME_SCORE,
    SCORING,
    TEAMS,
    added,
    chance_of_scoring,
    commas,
    every_set,
    sets_scoring,
)
from dicelab.words.wording import listed, ordinal


@skill("Say which team wins")
def who_wins(random: Random) -> Question:
    oak = random.choice(place_sets())
    ash = other_places(oak)
    winner, loser = ("Oak", "Ash") if sum(oak) < sum(ash) else ("Ash", "Oak")
    return Question(
        f"Team Oak comes {listed(map(ordinal, oak))}. Team Ash takes the other three places. "
        "Which team wins?",
        winner,
        "choice",
        [
            f"Oak: {added(oak)} = {sum(oak)}. Ash: {added(ash)} = {sum(ash)}.",
            f"The lower total wins, so {winner} wins.",
        ],
        (
            "Add up each team's places.",
            "Is it better to come 1st or 6th? So which total is better?",
        ),
        {HIGHEST: loser},
        choices=("Oak", "Ash"),
        sketch=["places", 6, list(oak)],
    )


@skill("Find the other team's score", "work backwards")
def other_score(random: Random) -> Question:
    ours = random.choice(team_scores().outcomes())
    return Question(
        f"{SCORING} Your team scores {ours}. What does the other team score?",
        ALL_PLACES - ours,
        "points",
        [f"All six places add up to {ALL_PLACES}.", f"{ALL_PLACES} − {ours} = {ALL_PLACES - ours}"],
        ("Between them, the teams take every place.", "Add up 1 to 6, then take off your score."),
        {SAME_SCORE: ours},
        sketch=["places", 6, []],
    )


@skill("List every set of three places", "make a list", for_all=True)
def list_every_set(_: Random) -> Question:
    return every_set(
        "Your team takes three of the six places. List every set of places that it could take."
    )


@skill("Find the chance of a score", tells=True)
def chance_of_score(random: Random) -> Question:
    return chance_of_scoring(random.choice(team_scores().outcomes()))


@skill("Order scores by how likely they are", "put in order")
def order_the_scores(random: Random) -> Question:
    by_ways = defaultdict(list)
    for total in range(4, 18):  # with scores that cannot happen at each end
        by_ways[team_scores().count(total)].append(total)
    right = [random.choice(by_ways[ways]) for ways in sorted(by_ways)]
    shown = random.choice(list(permutations(right))[1:])

    def cards(totals: Iterable[int]) -> list[str]:
        return [f"Scoring {total}" for total in totals]

    return put_in_order(
        f"{TEAMS} Put these in order of chance, least likely first.",
        cards(shown),
        cards(right),
        [
            f"No set scores {right[0]}.",
            *map(sets_scoring, right[1:]),
            f"Fewest sets first: {by_letter(shown, right)}.",
        ],
        (
            "List the sets of three different places that make each score.",
            "The more sets a score has, the more likely it is. Can every score be made?",
        ),
        {BIGGER: cards(sorted(right))},
    )


def core_example(random: Random) -> Question:
    runners = random.randint(7, 16)
    best = runners - 4
    sets = [(best, *rest) for rest in combinations(range(best + 1, runners + 1), 2)]
    return Question(
        f"{runners} runners race. The best runner in your team of three comes {ordinal(best)}. "
        "How many different sets of places could your team have?",
        len(sets),
        "sets",
        [
            *(
                f"With {ordinal(middle)} in the middle: "
                + " ".join(f"({commas(each)})" for each in sets if each[1] == middle)
                for middle in range(best + 1, runners)
            ),
            f"Working in order misses none: 3 + 2 + 1 = {len(sets)} sets.",
        ],
        ("Write the lowest place first.", "Keep the middle place, and move the last one up."),
        {ORDER: 2 * len(sets)},
    )


def find_the_gap(random: Random) -> Question:
    sets = place_sets()
    at = random.randrange(1, len(sets) - 1)
    before, missed, after = (f"({commas(each)})" for each in sets[at - 1 : at + 2])
    return explain(
        f"Heron writes {before} and then {after}, while listing every set of three places from "
        "six in order. Which set is missing? Explain how working in order shows that.",
        f"{missed} is missing. The last place moves up one at a time. Only when it can go no "
        "further does the middle place move up, and then the first. The places after the one "
        f"that moved start as low as they can. So {missed} comes straight after {before}.",
    )


LEVEL = Level(
    [who_wins, other_score, list_every_set, chance_of_score, order_the_scores],
    example=core_example,
    explain=find_the_gap,
)
