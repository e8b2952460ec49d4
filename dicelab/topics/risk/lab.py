"""The exercises of the code lab."""

from dicelab.chance.compare import total_of
from dicelab.chance.distribution import Distribution
from dicelab.chance.summary import mean, spread
from dicelab.exercises.functions import Function
from dicelab.exercises.simulations import LONG_TRIALS, Simulation
from dicelab.exercises.values import UNCHANGED, Blank, slip
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.parts import Exercise
from dicelab.questions.question import Question
from dicelab.topics.risk.questions import FAIR_SHARE
from dicelab.words.wording import Number, by_size

GROUPS = [
    ([1780, 1820], [1810, 1830]),
    ([1760, 1900, 1890], [1830, 1820, 1840]),
    ([1800, 1790, 1810], [1830]),
    ([1850], [1820, 1840]),
    ([1780, 1860], [1820, 1810, 1830]),
]


def _lower(push: Number, steady: Number) -> str:
    return by_size(push, steady, "push", "level", "steady")


def _gaps(races: int) -> Distribution[int]:
    push, steady = (total_of(CrossCountry().seconds(plan), races) for plan in ("push", "steady"))
    return steady - push


def exercises() -> dict[str, Exercise]:
    race = CrossCountry()
    push, steady = race.times("push"), race.times("steady")
    slow = push.chance(lambda time: time > "31:00")
    lone, pusher, _ = race.win_chances(["steady", "push", "push"])
    return {
        "steady_quick": Blank(
            'steady_quick = race.times("steady").chance(lambda time: time <= RaceTime("30:20"))',
            ("The test compares each time with a limit.", "Change the time in quote marks."),
            Question(
                "",
                steady.chance(lambda time: time <= "30:20"),
                "chance",
                mistakes={UNCHANGED: steady.chance(lambda time: time <= "30:00")},
            ),
        ),
        "slow": Blank(
            'slow = race.times("push").chance(lambda time: time > RaceTime("31:00"))',
            (
                "Copy the line from the exercise above. A slower time is a bigger one.",
                'Change the plan, and test `time > RaceTime("31:00")`.',
            ),
            Question(
                "",
                slow,
                "chance",
                mistakes={
                    slip("That is the chance of 31:00 or faster. Slower means `>`."): 1 - slow,
                    slip("That counts 31:00 itself, which is not slower. Use `>`, not `>=`."): slow
                    + push.chance("31:00"),
                    slip(
                        "That is the chance of being faster. A slower time is bigger, so use `>`."
                    ): 1 - slow - push.chance("31:00"),
                },
            ),
        ),
        "lone": Blank(
            'lone = race.win_chances(["steady", "push", "push"])[0]',
            (
                "Give `race.win_chances` a list of three plans.",
                'If `"steady"` is first in your list, its chance is first too. Pick it with `[0]`.',
            ),
            Question(
                "",
                lone,
                "chance",
                mistakes={
                    FAIR_SHARE: "1/3",
                    slip("That is a pusher's chance. Places in a list are counted from 0."): pusher,
                },
            ),
        ),
        "time_range": Function(
            """
            def time_range(times):
                return max(times) - min(times)
            """,
            ("Is the last time in a list always the slowest?", "Use `max` and `min`."),
            spread,
            [([1780, 1800, 1850],), ([1830, 1760, 1900, 1810],), ([1850, 1790],), ([1800],)],
            {
                "That uses the first and last times. The list may not be in order.": (
                    lambda times: times[-1] - times[0]
                ),
                "Take the smallest from the largest.": lambda times: -spread(times),
            },
        ),
        "better_plan": Function(
            """
            def better_plan(push_times, steady_times):
                push_mean = sum(push_times) / len(push_times)
                steady_mean = sum(steady_times) / len(steady_times)
                if push_mean < steady_mean:
                    return "push"
                elif steady_mean < push_mean:
                    return "steady"
                else:
                    return "level"
            """,
            (
                "Find the mean of each list. In a race, the lower one is better.",
                "One mean is `sum(push_times) / len(push_times)`. Then use `if` and `elif`.",
            ),
            lambda push, steady: _lower(mean(push), mean(steady)),
            GROUPS,
            {
                "In a race, the lower time is the better one.": lambda push, steady: _lower(
                    mean(steady), mean(push)
                ),
                "One list is longer, so compare means, not totals.": lambda push, steady: _lower(
                    sum(push), sum(steady)
                ),
                "One fast time is mostly luck. Compare the means.": lambda push, steady: _lower(
                    min(push), min(steady)
                ),
            },
        ),
        "five_race_gap": Simulation(
            """
            def five_race_gap():
                push_total = sum([run_race("push") for _ in range(5)])
                steady_total = sum([run_race("steady") for _ in range(5)])
                return steady_total - push_total
            """,
            (
                "Find each runner's total, and then take one from the other.",
                'One total is `sum([run_race("push") for _ in range(5)])`.',
            ),
            _gaps(5),
            {
                "Take the pusher's total from the steady runner's.": -_gaps(5),
                "That is one race each. Run five for each plan.": _gaps(1),
                "That is four races each. `range(5)` counts five, from 0 to 4.": _gaps(4),
                "That counts one race five times. Run five new ones.": _gaps(1) * 5,
                "That compares the means. Use the totals.": _gaps(5) / 5,
            },
            LONG_TRIALS,
        ),
    }
