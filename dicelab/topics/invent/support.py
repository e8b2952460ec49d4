"""Checking a chart in small steps."""

from random import Random

from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.invent.questions import ENDS, NEIGHBOURS, ONE


@skill("Spot a total that is left out")
def left_out(random: Random) -> Question:
    gap = random.randint(4, 10)
    return Question(
        f"A chart for two dice has the rows 2 to {gap - 1} and {gap + 1} to 12. "
        "Which total is left out?",
        gap,
        "",
        [f"One row stops at {gap - 1} and the next starts at {gap + 1}, so {gap} has no row."],
        ("Write out the totals from 2 to 12.", "Tick each total that has a row."),
        {ONE: 1, ENDS: gap - 1},
    )


@skill("Spot a total that is covered twice")
def covered_twice(random: Random) -> Question:
    first, second = random.randint(3, 6), random.randint(8, 10)
    late = random.random() < 0.5
    twice, fine = (second, first) if late else (first, second)
    return Question(
        f"A chart has the rows 2 to {first}, "
        f"{first + late} to {second} and {second + (not late)} to 12. "
        "Which total is covered twice?",
        twice,
        "",
        [f"{twice} ends one row and also starts the next."],
        ("Write out the totals in each row.", "Look where one row ends and the next begins."),
        {NEIGHBOURS: fine},
    )


LEVEL = Level([left_out, covered_twice])
