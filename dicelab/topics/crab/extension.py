"""Reasoning about chances, over one roll and several."""

from random import Random

from dicelab.questions.counting import (
    TWO,
)
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.crab.questions import BOTH_ADDED, ONE_TRY, OVERLAP


@skill("Find the chance of at least one")
def at_least_once(random: Random) -> Question:
    faces = sorted(random.sample(range(1, 7), random.choice([1, 2])))
    ways, miss = len(faces), 6 - len(faces)
    return Question(
        f"In the mud you roll one die, and today a {' or '.join(map(str, faces))} "
        "sticks your shoe. "
        "What is the chance of a stuck shoe at least once in two laps?",
        f"{36 - miss**2} in 36",
        "chance",
        [
            f"Never stuck: {miss} × {miss} = {miss**2} ways.",
            f"36 − {miss**2} = {36 - miss**2} ways, so the chance is {36 - miss**2} in 36.",
        ],
        (
            "Let one die be lap 1 and the other lap 2.",
            "Shade each box with a stuck shoe. Count once.",
        ),
        {OVERLAP: f"{12 * ways} in 36", ONE_TRY: f"{ways} in 6"},
        sketch=["grid"],
    )


@skill("Find the chance of two in a row")
def twice_running(random: Random) -> Question:
    total = random.choice(TWO.outcomes())
    once = TWO.chance(total)
    return Question(
        f"What is the chance of rolling a total of {total} twice in a row? Give an exact fraction.",
        once**2,
        "chance",
        [f"One roll: {TWO.count(total)} in {TWO.total} = {once}", f"{once} × {once} = {once**2}"],
        ("Find the chance for one roll first.", f"You need {once} of {once}."),
        {ONE_TRY: once, BOTH_ADDED: 2 * once},
        exact=True,
    )


LEVEL = Level([at_least_once, twice_running])
