"""The team race."""

from collections import Counter
from collections.abc import Collection
from math import factorial

from dicelab.games.cross_country.teams import Places, place_sets
from dicelab.pictures.sets import set_list
from dicelab.pictures.sketches import places
from dicelab.pictures.tally import bar_chart
from dicelab.questions.question import ask
from dicelab.questions.topic import Blank, Notes, Prediction, Step, blank
from dicelab.topics.teams.questions import ALIKE, ALL_PLACES, ORDER, SCORES, SETS
from dicelab.words.wording import counted, listed, ways_in

CHARTS = ()
ORDERS = factorial(3)
WINNING = ALL_PLACES // 2


def prediction() -> Prediction:
    return Prediction(
        "Your team takes three of the six places. How many different sets of places could it take?",
        [str(count) for count in (6, len(SCORES.ways), len(SETS), len(SETS) * ORDERS)],
        str(len(SETS)),
    )


def next_hint(found: Collection[Places], stage: int) -> str:
    """A nudge towards a systematic list. Each stage says more about the first missing set."""
    first, second, third = next(each for each in SETS if each not in found)
    missing = sum(each[:2] == (first, second) and each not in found for each in SETS)
    return [
        f"Work in order, lowest place first. Have you found every set that starts with {first}?",
        f"Keep {first} and {second}, and change only the last place. "
        f"{counted(missing, 'set')} to find.",
        f"Try {first}, {second} and {third}. Then make the last place one bigger, if you can.",
    ][min(stage, 2)]


def steps() -> list[Step]:
    starts = Counter(each[0] for each in SETS)
    ways = {str(score): count for score, count in SCORES.ways.items()}
    wins = SCORES.count(lambda score: score <= WINNING)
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
            f"{' + '.join(map(str, starts.values()))} = {len(SETS)} sets",
            set_list(SETS),
        ),
        Step(
            "Some scores have more ways",
            "When the runners are alike, every set is equally likely. "
            "The scores are not. Only one "
            f"set scores {min(SCORES.ways)}, but {SCORES.count(WINNING)} sets score {WINNING}.",
            ", ".join(map(str, ways.values())),
            bar_chart(ways, "Team score", "Sets"),
        ),
        Step(
            "Why there is no tie",
            f"The two teams share all six places, which add up to {ALL_PLACES}. "
            "An odd number cannot "
            "be split into equal whole numbers. The lower total wins, "
            f"so you need {WINNING} or less.",
            f"Your chance of winning: {ways_in(wins, SCORES.total)}",
        ),
    ]


def blanks() -> dict[str, Blank]:
    fours = len(place_sets(4))
    return {
        "low_score": blank(
            "scores.chance(lambda score: score <= 8)",
            "Copy the scores.chance line and change the number.",
            ask(
                "", SCORES.chance(lambda score: score <= 8), "chance", [], ("", ""), {ALIKE: "3/10"}
            ),
        ),
        "sets_of_four": blank(
            "len(list(combinations(range(1, 9), 4)))",
            "Places 1 to 8 are range(1, 9). Count the combinations of 4 with len(list(...)).",
            ask("", fours, "sets", [], ("", ""), {ORDER: fours * factorial(4)}),
        ),
    }


def notes() -> Notes:
    return Notes(
        aim="List outcomes systematically, and see that equally likely sets give unequal scores.",
        common_core="7.SP.C.8a–b, HSS-CP.B.9",
        england="KS3 Probability, KS4 Number",
        equipment="Six cards numbered 1 to 6 for each pair; sticky notes.",
        plan=[
            (5, "Question", "Line up six pupils as two teams, and score the race together."),
            (3, "Predict", "Everyone writes a guess. Tap the most popular one."),
            (
                17,
                "Try it",
                "Pairs hunt for sets. Collect them on screen; use hints when repeats begin.",
            ),
            (10, "Reveal", "Ask how they know that none is missing before you show the list."),
            (10, "Practise", "Ask for a written list with each answer."),
            (5, "Exit", "Pupils explain why there is never a tie."),
        ],
        questions=[
            (
                "How do you know that you have them all?",
                f"An ordered list reaches {listed(SETS[-1])} after {len(SETS)} sets.",
            ),
            (
                "Why is the score table symmetrical?",
                f"If we score s, the other team scores {ALL_PLACES} − s.",
            ),
            ("Can a team win the race and lose the match?", f"Yes: 1, 5 and 6 score {1 + 5 + 6}."),
        ],
        support=f"Begin with two teams of two, which have {len(place_sets(2))} sets.",
        extension="Can teams of two or four tie? Explore teams of five on the odds page.",
        no_devices=(
            "Pairs write each set on a sticky note and post it above its score on the board. "
            "The class challenges repeats. Finish with the teams worksheet."
        ),
    )
