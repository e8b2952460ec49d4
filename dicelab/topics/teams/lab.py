"""The exercises of the code lab."""

from math import factorial

from dicelab.games.cross_country.teams import place_sets, team_scores
from dicelab.questions.parts import Blank
from dicelab.questions.question import Question
from dicelab.topics.teams.questions import ALIKE, ORDER


def blanks() -> dict[str, Blank]:
    low, fours = team_scores().chance(lambda score: score <= 8), len(place_sets(4))
    return {
        "low_score": Blank(
            "scores.chance(lambda score: score <= 8)",
            "Copy the scores.chance line and change the number.",
            Question("", low, "chance", mistakes={ALIKE: "3/10"}),
        ),
        "sets_of_four": Blank(
            "len(list(combinations(range(1, 9), 4)))",
            "Places 1 to 8 are range(1, 9). Count the combinations of 4 with len(list(...)).",
            Question("", fours, "sets", mistakes={ORDER: fours * factorial(4)}),
        ),
    }
