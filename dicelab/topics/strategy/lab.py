"""The exercises of the code lab."""

from dicelab.games.cross_country.duel import duel
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.parts import Blank
from dicelab.questions.question import Question
from dicelab.topics.strategy.leads import chances
from dicelab.topics.strategy.questions import OPPOSITE


def blanks() -> dict[str, Blank]:
    race = CrossCountry()
    behind, best = chances(race, -20)["push"], duel(race, "best", "steady")
    return {
        "comeback": Blank(
            'hill_chances(race, lap=2, lead=-20, rival="push")["push"]',
            'Being behind is a negative lead. Pick out one chance with ["push"].',
            Question("", behind, "chance", mistakes={OPPOSITE: 1 - behind}),
        ),
        "against_steady": Blank(
            'duel(race, "best", "steady")',
            "duel takes the race, then how the first and second runners play.",
            Question("", best, "chance", mistakes={OPPOSITE: 1 - best}),
        ),
    }
