"""The exercises of the code lab."""

from dicelab.questions.parts import Blank
from dicelab.questions.question import Question
from dicelab.topics.risk.questions import FAIR_SHARE, RULES, START


def blanks() -> dict[str, Blank]:
    slow = RULES.seconds("push").chance(lambda time: time > START + 60)
    three = RULES.win_chances(["steady", "push", "push"])[0]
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
