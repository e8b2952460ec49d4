"""The prediction and the reveal."""

from collections import Counter
from collections.abc import Collection
from math import factorial

from dicelab.games.cross_country.teams import Places, place_sets, team_scores
from dicelab.pictures.sets import set_list
from dicelab.pictures.sketches import places
from dicelab.pictures.tally import bar_chart
from dicelab.questions.parts import Prediction, Step
from dicelab.topics.teams.questions import ALL_PLACES
from dicelab.words.wording import counted, ways_in

ORDERS = factorial(3)
WINNING = ALL_PLACES // 2


def prediction() -> Prediction:
    sets, scores = len(place_sets()), len(team_scores().ways)
    return Prediction(
        "Your team takes three of the six places. How many different sets of places could it take?",
        [str(count) for count in (6, scores, sets, sets * ORDERS)],
        str(sets),
    )


def next_hint(found: Collection[Places], stage: int) -> str:
    """A nudge towards a systematic list. Each stage says more about the first missing set."""
    left = [each for each in place_sets() if each not in found]
    first, second, third = left[0]
    missing = sum(each[:2] == (first, second) for each in left)
    return [
        f"Work in order, lowest place first. Have you found every set that starts with {first}?",
        f"Keep {first} and {second}, and change only the last place. "
        f"{counted(missing, 'set')} to find.",
        f"Try {first}, {second} and {third}. Then make the last place one bigger, if you can.",
    ][min(stage, 2)]


def steps() -> list[Step]:
    sets, scores = place_sets(), team_scores()
    starts = Counter(each[0] for each in sets)
    ways = {str(score): count for score, count in scores.ways.items()}
    wins = scores.count(lambda score: score <= WINNING)
    return [
        Step(
            "Order does not matter",
            f"1, 2, 4 and 4, 2, 1 give the team the same places. There are {ORDERS} ways to write "
            "that set, but it counts once. Always write the lowest place first.",
            "1, 2, 4 is one set",
            places(6, (1, 2, 4)),
        ),
        Step(
            "List them in order",
            "Start with 1, 2, 3 and move the last place up. When it can go no further, move the "
            "middle place up. When neither can, move the first place up. Each time, the places "
            "after it start again as low as they can. No place is used twice, and no set is "
            "missed.",
            f"{' + '.join(map(str, starts.values()))} = {len(sets)} sets",
            set_list(sets),
        ),
        Step(
            "Some scores have more ways",
            "When the runners are alike, every set is equally likely. "
            "The scores are not. Only one "
            f"set scores {min(scores.ways)}, but {scores.count(WINNING)} sets score {WINNING}.",
            ", ".join(map(str, ways.values())),
            bar_chart(ways, "Team score", "Sets"),
        ),
        Step(
            "Why there is no tie",
            f"The two teams share all six places, which add up to {ALL_PLACES}. "
            "An odd number cannot "
            "be split into equal whole numbers. The lower total wins, "
            f"so you need {WINNING} or less.",
            f"Your chance of winning: {ways_in(wins, scores.total)}",
        ),
    ]
