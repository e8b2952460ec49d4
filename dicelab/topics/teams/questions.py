"""Sets of places and team scores."""

from itertools import combinations_with_replacement
from math import comb, factorial, perm
from random import Random

from dicelab.games.cross_country.teams import other_places, place_sets, team_scores
from dicelab.questions.kinds import skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.words.wording import listed, ordinal

ORDER = Misconception(
    "the same places in another order are a new set",
    "The same places in another order are still the same set. Count each set once.",
    "Order does not matter",
)
TWICE = Misconception(
    "a place can be used twice",
    "Two runners cannot both come 2nd. The places in a set must all be different.",
    "List them in order",
)
ALIKE = Misconception(
    "the ten scores are equally likely",
    "The ten scores are not equally likely. Count the sets of places that give each score.",
    "Some scores have more ways",
)
HIGHEST = Misconception(
    "the highest total wins",
    "1st place scores 1, so good runners score little. The lower total wins.",
    "Why there is no tie",
)
OTHER_TEAM = Misconception(
    "the question was about the other team",
    "That is the other team's score. Check whose places you added.",
    "Why there is no tie",
)
SAME_SCORE = Misconception(
    "both teams get the same score",
    "That is your own team's score. The other team takes the three places that are left.",
    "Why there is no tie",
)

ALL_PLACES = 1 + 2 + 3 + 4 + 5 + 6
TEAMS = "Two teams of three race, and every set of places is equally likely."


def exit_question() -> Question:
    return explain(
        "Two teams of three race. Explain why their scores can never be equal.",
        f"The six places add up to {ALL_PLACES}. That is odd, so it cannot be split into two "
        "equal whole numbers.",
    )


def added(places: tuple[int, ...]) -> str:
    return " + ".join(map(str, places))


def sets_scoring(score: int) -> str:
    return "; ".join(f"{added(each)} = {score}" for each in place_sets() if sum(each) == score)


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


@skill("Find the other team's score")
def other_score(random: Random) -> Question:
    ours = random.choice(team_scores().outcomes())
    return Question(
        f"Two teams of three race. Your team scores {ours}. What does the other team score?",
        ALL_PLACES - ours,
        "points",
        [f"All six places add up to {ALL_PLACES}.", f"{ALL_PLACES} − {ours} = {ALL_PLACES - ours}"],
        ("Between them, the teams take every place.", "Add up 1 to 6, then take off your score."),
        {SAME_SCORE: ours},
        sketch=["places", 6, []],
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


@skill("Find the chance of a score")
def chance_of_score(random: Random) -> Question:
    scores = team_scores()
    total = random.choice(scores.outcomes())
    answer = f"{scores.count(total)} in {scores.total}"
    return Question(
        f"{TEAMS} What is the chance that your team scores {total}?",
        answer,
        "chance",
        [sets_scoring(total), f"There are {scores.total} sets in all, so the chance is {answer}."],
        (
            f"There are {scores.total} sets of places in all.",
            f"List the sets that add up to {total}.",
        ),
        {ALIKE: f"1 in {len(scores.ways)}"},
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


KINDS = {
    "support": [score, who_wins],
    "core": [other_score, ways_to_score, chance_of_score],
    "extension": [other_races, this_score_or_better],
}
