"""Beat the clock."""

from markupsafe import Markup

from dicelab.games.cross_country.balance import GAIN, PENALTY
from dicelab.games.cross_country.race_time import MINUTE, clock, explain_jump
from dicelab.games.cross_country.rules import FLAT, MUD, PUSH
from dicelab.pictures.stopwatch import stopwatch, time_line
from dicelab.questions.question import ask
from dicelab.questions.topic import Blank, Notes, Prediction, Step, blank
from dicelab.topics.time.questions import HUNDRED, START, gap_in_hundreds, new_time
from dicelab.words.wording import listed, number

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


def blanks() -> dict[str, Blank]:
    change = STUCK + PENALTY - FAST
    early, late = START - FAST, START + STUCK + PENALTY
    return {
        "finish": blank(
            f"start + {STUCK} + {PENALTY} - {FAST}",
            "Begin with start, then use + and - with numbers of seconds.",
            new_time(START, change, ""),
        ),
        "gap": blank(
            f'RaceTime.parse("{clock(late)}") - RaceTime.parse("{clock(early)}")',
            "Make both times with RaceTime.parse, and take one from the other.",
            ask("", late - early, "s", [], ("", ""), {HUNDRED: gap_in_hundreds(early, late)}),
        ),
    }


def notes() -> Notes:
    return Notes(
        aim="Add and subtract seconds across a whole minute, using a number line.",
        common_core="4.MD.A.1–2, 5.MD.A.1",
        england="Years 4–5 Measurement",
        equipment="Two dice and a solo score sheet for each pair; the cross-country rules card.",
        plan=[
            (5, "Question", "Show the charts. Agree that the lowest time wins, so minus is good."),
            (5, "Predict", "Everyone writes a guess. Tap the most popular one."),
            (15, "Try it", "Pairs run one lap with real dice, then build their chains on screen."),
            (8, "Reveal", "Step through. Pupils say each jump aloud before you show it."),
            (12, "Practise", "Start on support or core. Keep a number line beside each sum."),
            (5, "Exit", "Pupils answer the exit question in a sentence."),
        ],
        questions=[
            (f"What comes one second before {clock(START)}?", f"{clock(START - 1)}."),
            (
                f"How would you add {STUCK} s to {clock(START + PENALTY)}?",
                listed(explain_jump(START + PENALTY, STUCK), "then") + ".",
            ),
            ("Does the order of the events change the final time?", "No. The same jumps add up."),
        ],
        support="Count in tens round a clock face, with one event at a time.",
        extension=(
            f"Write times wholly in seconds ({clock(START)} is {number(START)} s), "
            "and convert decimal minutes."
        ),
        no_devices=(
            "Draw a line from 29:00 to 32:00 on the board, marked in tens. A pupil stands "
            "at the time and steps along it as the class rolls. Finish with the time worksheet."
        ),
    )
