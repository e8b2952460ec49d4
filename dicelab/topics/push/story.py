"""The prediction and the reveal."""

from dicelab.games.charts import hill_grid
from dicelab.games.cross_country.rules import PUSH, STEADY
from dicelab.pictures.palette import GREEN, ORANGE
from dicelab.pictures.tally import bar_chart
from dicelab.questions.counting import how_many_ways
from dicelab.questions.parts import Prediction, Step
from dicelab.questions.question import Question
from dicelab.topics.hill import (
    BAD,
    GAIN,
    GOOD,
    PENALTY,
    STEADY_COST,
    mean_push,
)
from dicelab.topics.push.questions import ALL, PAIRS, TOTALS, mean_of_push, total_of_pushes
from dicelab.words.wording import about, by_size, number, ways_in

CHARTS = (STEADY, PUSH)
TOTAL = BAD * PENALTY - GOOD * GAIN
MEAN = number(mean_push(), 1)


def prediction() -> Prediction:
    push, steady, same = options = ("Always push", "Always steady", "It makes no difference")
    return Prediction(
        "You will climb this hill 100 times. Which plan costs less time in the end?",
        options,
        by_size(mean_push(), STEADY_COST, push, same, steady),
    )


def build_the_sum() -> list[Question]:
    """The mean of a push, one answer at a time."""
    bad, good = PUSH.rows
    return [
        how_many_ways("How many rolls leave you out of breath?", *bad[:2], TOTALS, PAIRS),
        how_many_ways("How many rolls give a strong climb?", *good[:2], TOTALS, PAIRS),
        total_of_pushes(
            BAD, GOOD, f"Imagine {ALL} pushes, one for each box. What do they cost in all?"
        ),
        mean_of_push(PENALTY, f"Share that between the {ALL} pushes. What does each one cost?"),
    ]


def sum_so_far(done: int) -> str:
    """The sum, with a ? for each part that has not been found yet."""
    bad, good = (BAD if done > 0 else "?"), (GOOD if done > 1 else "?")
    line = f"({bad} × {PENALTY} − {good} × {GAIN}) ÷ {ALL}"
    return line + (f" = {TOTAL} ÷ {ALL}" if done > 2 else "") + (f" ≈ {MEAN} s" if done > 3 else "")


def steps() -> list[Step]:
    parts = {"Lost": BAD * PENALTY, "Saved": GOOD * GAIN, "Difference": TOTAL}
    plans = {"Push": TOTAL, "Steady": ALL * STEADY_COST}
    return [
        Step(
            "Count the ways",
            f"Two dice can land in {ALL} equally likely ways. Only {BAD} of them leave you out of "
            f"breath. The other {GOOD} are strong climbs.",
            f"Out of breath: {ways_in(BAD, ALL)}",
            hill_grid(PUSH),
        ),
        Step(
            f"Add up {ALL} typical pushes",
            f"Take one push for each box. You lose {PENALTY} s on {BAD} of them and save {GAIN} s "
            f"on {GOOD} of them.",
            f"{BAD} × {PENALTY} − {GOOD} × {GAIN} = {TOTAL} s",
            bar_chart(parts, f"{ALL} typical pushes", "Seconds", colour=ORANGE),
        ),
        Step(
            "Share it out",
            f"Share the {TOTAL} s equally between all {ALL} pushes. That is the mean of a push.",
            f"{TOTAL} ÷ {ALL} = {mean_push()}, {about(mean_push())} s",
        ),
        Step(
            "A mean need not happen",
            f"Nobody ever loses exactly {MEAN} s. Each push is +{PENALTY} s or −{GAIN} s. The mean "
            "tells you what a lot of pushes cost, for each push.",
            f"100 pushes cost about {number(100 * mean_push(), 0)} s",
        ),
        Step(
            "Compare with steady",
            f"A steady climb always costs {STEADY_COST} s. Pushing is a risk on one hill, but it "
            "costs less over many.",
            f"Pushing saves {about(STEADY_COST - mean_push())} s a hill",
            bar_chart(plans, f"{ALL} typical hills", "Seconds", colour=GREEN),
        ),
    ]
