"""Sets of places and team scores."""

from collections import Counter
from collections.abc import Iterable, Sequence

from dicelab.games.cross_country.teams import Places, place_sets, team_scores
from dicelab.questions.forms import list_sets
from dicelab.questions.question import Misconception, Question, explain

ORDER = Misconception(
    "the same places in another order are a new set",
    "The same places in another order are still the same set. Count each set once.",
    "Order does not matter",
)
TWICE = Misconception(
    "a place can be used twice",
    "Two runners cannot both have one place. The places in a set must all be different.",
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
MISSED = Misconception(
    "a list is finished when no more sets come to mind",
    "Some sets are missing. Work in order, lowest place first, and change one place at a time.",
    "List them in order",
)
BIGGER = Misconception(
    "a bigger score can be made in more ways",
    "A bigger score need not have more sets. List the sets for each score, and count them.",
    "Some scores have more ways",
)
ONE_SET = Misconception(
    "one set of places is enough to test a claim",
    "One set cannot settle it. List every set that fits, and test each one.",
    "List them in order",
)

ALL_PLACES = 1 + 2 + 3 + 4 + 5 + 6
SCORING = "Two teams of three race, and each runner scores their place."
TEAMS = f"{SCORING} Every set of places is equally likely."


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


def chance_of_scoring(total: int) -> Question:
    scores = team_scores()
    answer = f"{scores.count(total)} in {scores.total}"
    return Question(
        f"{TEAMS} What is the chance that your team scores {total}?",
        answer,
        "chance",
        [sets_scoring(total), f"There are {scores.total} sets in all, so the chance is {answer}."],
        (
            "How many sets of three places are there in all?",
            f"List the sets that add up to {total}.",
        ),
        {ALIKE: f"1 in {len(scores.ways)}"},
    )


def commas(places: Iterable[int]) -> str:
    return ", ".join(map(str, places))


def in_a_row(sets: Iterable[Places]) -> str:
    return "; ".join(map(commas, sets))


def ask_for_sets(
    text: str, sets: Sequence[Places], working: Iterable[str], hints: Iterable[str], given: int = 0
) -> Question:
    return list_sets(
        text, sets, 6, working, hints, repeated=ORDER, twice=TWICE, missed=MISSED, given=given
    )


def every_set(text: str, given: int = 0, check: Sequence[str] = ()) -> Question:
    """The lesson's own list. Its words never say how long it is."""
    sets = place_sets()
    starts = Counter(each[0] for each in sets)
    working = [
        *(f"Starting with {n}: {in_a_row(each for each in sets if each[0] == n)}" for n in starts),
        f"{added(tuple(starts.values()))} = {len(sets)} sets",
        *check,
    ]
    hints = (
        "Write the lowest place first. Find every set that starts with 1 before you move on.",
        "Add 1 to the last place. When it reaches 6, add 1 to the middle place and start again.",
    )
    return ask_for_sets(text, sets, working, hints, given)
