"""The prediction and the reveal."""

from dicelab.chance.chart import Chart
from dicelab.games.charts import hill_grid
from dicelab.games.cross_country.rules import PUSH, STEADY
from dicelab.questions.parts import Prediction, Step
from dicelab.topics.hill import BAD, GAIN, GOOD, PENALTY, STEADY_COST, break_even
from dicelab.topics.invent.questions import ALL
from dicelab.words.wording import about, by_size, number

CHARTS = (STEADY, PUSH)
BAD_ROW, GOOD_ROW = PUSH.rows
WIDER = Chart(
    PUSH.title,
    2,
    [BAD_ROW._replace(high=BAD_ROW.high + 1), GOOD_ROW._replace(low=GOOD_ROW.low + 1)],
)
FAIR = PUSH.changed(lambda row: int(break_even()) if row == BAD_ROW else row.effect)


def prediction() -> Prediction:
    options = ("Push is still better", "They are equal", "Steady is better")
    mean = WIDER.effects().mean()
    return Prediction(
        f"Change one thing: a total of {GOOD_ROW.low} now leaves you out of breath too. "
        "Which plan is better on average?",
        options,
        by_size(mean, STEADY_COST, *options),
    )


def steps() -> list[Step]:
    bad, good = map(WIDER.ways, WIDER.rows)
    return [
        Step(
            "Every roll, once",
            f"A chart must say what happens on every total from 2 to 12, and say it only once. If "
            f"{GOOD_ROW.low} joins one row, it must leave the other.",
            f"{WIDER.rows[0].rolls} and {WIDER.rows[1].rolls}",
        ),
        Step(
            "Weigh each row",
            f"Moving one total moved {bad - BAD} of the {ALL} rolls. A push now costs more than "
            f"steady's {STEADY_COST} s. Totals near 7 weigh the most.",
            f"({bad} × {PENALTY} − {good} × {GAIN}) ÷ {ALL} is {about(WIDER.effects().mean())} s",
            hill_grid(WIDER),
        ),
        Step(
            "Make it balance",
            f"For a fair choice, {ALL} typical pushes must cost the same as {ALL} steady climbs: "
            f"{ALL * STEADY_COST} s. Here is one way. There are many others.",
            f"{BAD} × {number(break_even())} − {GOOD} × {GAIN} = {ALL * STEADY_COST}",
            hill_grid(FAIR),
        ),
    ]
