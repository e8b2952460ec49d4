"""The prediction and the reveal."""

from markupsafe import Markup

from dicelab.games.cross_country.race_time import MINUTE, clock, explain_jump
from dicelab.games.cross_country.rules import FLAT, CrossCountry
from dicelab.pictures.stopwatch import stopwatch, time_line
from dicelab.questions.parts import Prediction, Step

FAST = -FLAT.rows[-1].effect
NEARLY, HOLD_UP = 40, 30  # seconds past a minute, and enough more to pass the next one


def prediction(rules: CrossCountry) -> Prediction:
    start = int(rules.start.seconds)
    right, hundred = clock(start - FAST), f"{start // MINUTE - 1}:{100 - FAST}"
    # Seconds mistaken for minutes. One lap is too short to take them from.
    minutes = start - FAST * MINUTE if start > FAST * MINUTE else start + FAST * MINUTE
    return Prediction(
        f"Your time is {clock(start)}. A fast stretch makes you {FAST} seconds faster. "
        "What is your time now?",
        (hundred, right, clock(start + FAST), clock(minutes)),
        right,
    )


def line_of(stops: list[int], start: int, height: int = 170) -> Markup:
    """A number line round the start, which stretches to hold every stop."""
    low = min(start - MINUTE, min(stops) // MINUTE * MINUTE)
    high = max(start + 2 * MINUTE, (max(stops) + MINUTE - 1) // MINUTE * MINUTE)
    return time_line(low, high, stops, height)


def steps(rules: CrossCountry) -> list[Step]:
    start, hill = int(rules.start.seconds), rules.push.effects().ways
    nearly, minutes, tenths = start + NEARLY, start // MINUTE, 4
    lost = max(hill) if max(hill) > 0 else HOLD_UP
    saved = -min(hill) if min(hill) < 0 else FAST
    return [
        Step(
            "Sixty, not a hundred",
            f"A minute has 60 seconds. So {clock(start)} is the same as {minutes - 1} "
            f"minutes and 60 seconds. Take {FAST} away from those 60.",
            f"{clock(start)} − {FAST} s = {clock(start - FAST)}",
            line_of([start, start - FAST], start),
        ),
        Step(
            "Stop at the whole minute",
            f"To add {HOLD_UP} s to {clock(nearly)}, jump to the next whole minute first. Then add "
            "the seconds that are left.",
            ", then ".join(explain_jump(nearly, HOLD_UP)),
            line_of([nearly, start + MINUTE, nearly + HOLD_UP], start),
        ),
        Step(
            "Faster means less",
            "The lowest time wins a race. Bad luck adds seconds, and good luck takes them away.",
            f"{clock(start)} + {lost} s − {saved} s = {clock(start + lost - saved)}",
            line_of([start, start + lost, start + lost - saved], start),
        ),
        Step(
            "Decimals are not seconds",
            f"A calculator might show {minutes}.{tenths} minutes. A tenth of a minute is 6 "
            f"seconds, so that is not {minutes}:{tenths}0.",
            f"{minutes}.{tenths} minutes = {clock(start + 6 * tenths)}",
            stopwatch(start + 6 * tenths),
        ),
    ]
