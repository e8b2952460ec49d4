"""The prediction and the reveal."""

from markupsafe import Markup

from dicelab.games.cross_country.race_time import MINUTE, clock, explain_jump
from dicelab.games.cross_country.rules import FLAT, MUD, PUSH
from dicelab.pictures.stopwatch import stopwatch, time_line
from dicelab.questions.parts import Prediction, Step
from dicelab.topics.hill import GAIN, PENALTY
from dicelab.topics.time.questions import START

CHARTS = (FLAT, PUSH, MUD)
FAST, STUCK = -FLAT.rows[-1].effect, MUD.rows[0].effect


def prediction() -> Prediction:
    right, hundred = clock(START - FAST), f"{START // MINUTE - 1}:{100 - FAST}"
    return Prediction(
        f"Your time is {clock(START)}. A fast stretch makes you {FAST} seconds faster. "
        "What is your time now?",
        (hundred, right, clock(START + FAST), clock(START - FAST * MINUTE)),
        right,
    )


def _line(*stops: int) -> Markup:
    return time_line(START - MINUTE, START + 2 * MINUTE, stops, height=170)


def steps() -> list[Step]:
    puffed, tenths = START + PENALTY, 4
    return [
        Step(
            "Sixty, not a hundred",
            f"A minute has 60 seconds. So {clock(START)} is the same as {START // MINUTE - 1} "
            f"minutes and 60 seconds. Take {FAST} away from those 60.",
            f"{clock(START)} − {FAST} s = {clock(START - FAST)}",
            _line(START, START - FAST),
        ),
        Step(
            "Stop at the whole minute",
            f"To add {STUCK} s to {clock(puffed)}, jump to the next whole minute first. Then add "
            "the seconds that are left.",
            ", then ".join(explain_jump(puffed, STUCK)),
            _line(puffed, START + MINUTE, puffed + STUCK),
        ),
        Step(
            "Faster means less",
            "The lowest time wins a race. Bad luck adds seconds, and good luck takes them away.",
            f"{clock(START)} + {PENALTY} s − {GAIN} s = {clock(puffed - GAIN)}",
            _line(START, puffed, puffed - GAIN),
        ),
        Step(
            "Decimals are not seconds",
            f"A calculator might show 30.{tenths} minutes. A tenth of a minute is 6 seconds, so "
            f"that is not 30:{tenths}0.",
            f"30.{tenths} minutes = {clock(START + 6 * tenths)}",
            stopwatch(START + 6 * tenths),
        ),
    ]
