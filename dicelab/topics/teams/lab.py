"""The exercises of the code lab."""

from itertools import combinations
from math import comb, factorial

from dicelab.chance.distribution import Distribution, dice
from dicelab.exercises.functions import Function
from dicelab.exercises.simulations import Simulation
from dicelab.exercises.values import UNCHANGED, Blank, Items, slip
from dicelab.games.cross_country.teams import place_sets, team_margin, team_score, team_scores
from dicelab.questions.parts import Exercise
from dicelab.questions.question import Question
from dicelab.topics.teams.questions import ALIKE, HIGHEST, ORDER, TWICE
from dicelab.words.wording import by_size

STOPS_SHORT = slip("One place is missing. A `range` stops just before its second number.")


def _result(margin: int) -> str:
    return by_size(margin, 0, "win", "tie", "lose")


def _by_margin(margin: int) -> list[tuple[int, ...]]:
    return [places for places in place_sets() if team_margin(places, 3) == margin]


def exercises() -> dict[str, Exercise]:
    scores, twos, fours = team_scores(), len(place_sets(2)), len(place_sets(4))
    return {
        "sets_of_two": Blank(
            "sets_of_two = len(list(combinations(range(1, 5), 2)))",
            (
                "One number says where the places stop, and one is the size of a team.",
                "Places 1 to 4 are `range(1, 5)`.",
            ),
            Question("", twos, "sets", mistakes={UNCHANGED: scores.total, STOPS_SHORT: comb(3, 2)}),
        ),
        "sets_of_four": Blank(
            "sets_of_four = len(list(combinations(range(1, 9), 4)))",
            (
                "Copy the line from the exercise above. How many runners are there now?",
                "Places 1 to 8 are `range(1, 9)`, and a team takes 4 of them.",
            ),
            Question(
                "", fours, "sets", mistakes={ORDER: fours * factorial(4), STOPS_SHORT: comb(7, 4)}
            ),
        ),
        "low_score": Blank(
            "low_score = scores.chance(lambda score: score <= 8)",
            (
                "How many of the 20 sets score 6, 7 or 8?",
                "Copy the `scores.chance` line from above, and change the number.",
            ),
            Question(
                "",
                scores.chance(lambda score: score <= 8),
                "chance",
                mistakes={
                    ALIKE: "3/10",
                    slip("Count the scores of 8, and the lower ones too. Use `<=`."): scores.chance(
                        8
                    ),
                },
            ),
        ),
        "wins_by_three": Items(
            "wins_by_three = [places for places in sets if sum(places) == 9]",
            (
                "The two scores add up to 21, and ours is 3 less than theirs. What is ours?",
                "Begin `[places for places in sets if`, and test `sum(places)`.",
            ),
            _by_margin(-3),
            {f"Those sets lose by 3. {HIGHEST.reply}": _by_margin(3)},
        ),
        "best_score": Function(
            """
            def best_score(places, counting):
                return sum(sorted(places)[:counting])
            """,
            ("Are the first places in the list always the best?", "Use `sorted` before the slice."),
            team_score,
            [([1, 2, 6], 3), ([9, 1, 4, 2, 7], 4), ([6, 3, 1], 2), ([5, 2], 1)],
            {
                "That takes the places as they are written. Put them in order first.": (
                    lambda places, counting: sum(places[:counting])
                ),
                "Only the best few places count.": lambda places, _: sum(places),
            },
        ),
        "result": Function(
            """
            def result(places):
                ours = sum(places)
                theirs = sum(other_places(places))
                if ours < theirs:
                    return "win"
                elif ours > theirs:
                    return "lose"
                else:
                    return "tie"
            """,
            (
                "Find both scores, and compare them. The teams can be any size.",
                "Their score is `sum(other_places(places))`. Then use `if`, `elif` and `else`.",
            ),
            lambda places: _result(team_margin(places, len(places))),
            [((1, 3, 6),), ((2, 4, 5),), ((1, 4),), ((2, 4),), ((1, 3, 5, 8),), ((2, 3, 6, 7),)],
            {
                HIGHEST.reply: lambda places: _result(-team_margin(places, len(places))),
                "10 or less wins only for teams of three. Compare with the other team's score.": (
                    lambda places: "win" if sum(places) <= 10 else "lose"
                ),
            },
        ),
        "random_score": Simulation(
            """
            def random_score():
                return sum(sample([1, 2, 3, 4, 5, 6], 3))
            """,
            (
                "Draw three different places, and add them up.",
                "Put a `sample` of 3 inside `sum( )`.",
            ),
            scores,
            {
                f"{TWICE.reply} Use `sample`.": dice(3),
                "The ten scores are not equally likely. Draw the places, and add them up.": (
                    Distribution(scores.outcomes())
                ),
                "That team has two runners. Draw 3 places.": Distribution(
                    map(sum, combinations(range(1, 7), 2))
                ),
            },
        ),
    }
