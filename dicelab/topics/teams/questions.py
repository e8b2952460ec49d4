"""Sets of places and team scores."""

from dicelab.games.cross_country.teams import place_sets
from dicelab.questions.question import Misconception, Question, explain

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
