"""The exercises of the code lab."""

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.parts import Blank
from dicelab.questions.question import Question
from dicelab.topics.risk.questions import FAIR_SHARE


def blanks() -> dict[str, Blank]:
    race = CrossCountry()
    slow = race.times("push").chance(lambda time: time > "31:00")
    three = race.win_chances(["steady", "push", "push"])[0]
    return {
        "slow": Blank(
            'race.times("push").chance(lambda time: time > RaceTime.parse("31:00"))',
            'Use .chance on the pusher\'s times, and compare each with RaceTime.parse("31:00").',
            Question("", slow, "chance"),
        ),
        "lone": Blank(
            'race.win_chances(["steady", "push", "push"])[0]',
            "Give win_chances three plans, and take the steady runner's chance with [0].",
            Question("", three, "chance", mistakes={FAIR_SHARE: "1/3"}),
        ),
    }
