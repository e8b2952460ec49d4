"""The exercises of the code lab."""

from dicelab.exercises.functions import Function
from dicelab.exercises.simulations import Simulation
from dicelab.exercises.values import UNCHANGED, Blank
from dicelab.games.cross_country.race_time import MINUTE, RaceTime, clock
from dicelab.games.cross_country.rules import MUD, CrossCountry
from dicelab.questions.parts import Exercise
from dicelab.questions.question import Question
from dicelab.questions.stopwatch import HUNDRED, gap_in_hundreds, new_time

STOPWATCHES = [(30, 0, 40), (30, 40, 40), (30, 0, -10), (30, 55, 10), (29, 20, -20), (45, 5, 130)]


def exercises() -> dict[str, Exercise]:
    start, long_start = (int(CrossCountry(laps).start.seconds) for laps in (2, 3))
    early, late = start - 20, start + 70
    mud = MUD.effects()
    return {
        "long_start": Blank(
            "long_start = 45 * 60",
            ("Which of the two numbers is the minutes?", "Keep the 60, and change the 30."),
            Question(
                "",
                long_start,
                "s",
                mistakes={UNCHANGED: start, HUNDRED: long_start // MINUTE * 100},
            ),
        ),
        "finish": Blank(
            "finish = start + 30 + 40 - 20",
            (
                "Time that is lost is added on, and time that is saved is taken away.",
                "Begin `start + 30`, and carry on with `+` and `-`.",
            ),
            new_time(start, 30 + 40 - 20, ""),
        ),
        "gap": Blank(
            'gap = RaceTime("31:10") - RaceTime("29:40")',
            (
                "One time minus another gives the seconds between them.",
                'The slower time is `RaceTime("31:10")`. Take the faster one away from it.',
            ),
            Question("", late - early, "s", mistakes={HUNDRED: gap_in_hundreds(early, late)}),
        ),
        "to_seconds": Function(
            """
            def to_seconds(minutes, seconds):
                return minutes * 60 + seconds
            """,
            ("How many seconds are in one minute?", "One number on the `return` line is wrong."),
            lambda minutes, seconds: RaceTime(f"{minutes}:{seconds:02}").seconds,
            [(1, 20), (30, 0), (0, 45), (29, 50), (31, 5)],
            {
                HUNDRED.reply: lambda minutes, seconds: 100 * minutes + seconds,
                "Add on the seconds too.": lambda minutes, _: MINUTE * minutes,
                "Only the minutes are multiplied by 60.": lambda m, s: MINUTE * (m + s),
            },
        ),
        "new_time": Function(
            """
            def new_time(minutes, seconds, change):
                return clock(minutes * 60 + seconds + change)
            """,
            (
                "Change the time into seconds, add the change, and turn it back into a time.",
                "The new time in seconds is `minutes * 60 + seconds + change`. Give it to `clock`.",
            ),
            lambda m, s, change: clock(MINUTE * m + s + change),
            STOPWATCHES,
            {
                "Those are the right seconds. Now put them inside `clock( )`.": (
                    lambda m, s, change: MINUTE * m + s + change
                ),
                "The seconds must stay from 0 to 59. Work in seconds, and let `clock` swap them.": (
                    lambda m, s, change: f"{m}:{s + change}"
                ),
                "Add the change. One that saves time is below 0 already.": (
                    lambda m, s, change: clock(MINUTE * m + s - change)
                ),
                "The minutes need changing into seconds: multiply them by 60.": (
                    lambda m, s, change: clock(m + s + change)
                ),
            },
        ),
        "two_muds": Simulation(
            """
            def two_muds():
                return choice(mud) + choice(mud)
            """,
            ("`choice(mud)` is one trip through the mud.", "Use it twice, and add the two."),
            mud + mud,
            {
                "That is one trip. The runner goes through the mud twice.": mud,
                "That counts one roll twice. Each trip needs its own `choice(mud)`.": mud * 2,
            },
        ),
    }
