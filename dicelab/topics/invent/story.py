"""Invent a game."""

from dicelab.chance.chart import Chart
from dicelab.chance.distribution import ways_to_roll
from dicelab.games.charts import hill_grid
from dicelab.games.cross_country.balance import BAD, GAIN, GOOD, PENALTY, STEADY_COST, break_even
from dicelab.games.cross_country.rules import PUSH, STEADY
from dicelab.questions.question import ask
from dicelab.questions.topic import Blank, Notes, Prediction, Step, blank, by_size
from dicelab.topics.invent.questions import ALL, HALFWAY
from dicelab.topics.push.questions import mean_of_push
from dicelab.words.wording import about, number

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


def blanks() -> dict[str, Blank]:
    bad = ways_to_roll(2, 2, 4)
    penalty = (ALL * STEADY_COST + (ALL - bad) * GAIN) // bad
    return {
        "gentle_mean": blank(
            'Chart("Hill", 2, [(2, 5, "Puffed", 30), (6, 12, "Strong", '
            f"-{GAIN})]).effects().mean()",
            "Make a Chart as above, then end with .effects().mean()",
            mean_of_push(30, ""),
        ),
        "penalty": blank(
            f"({ALL} * {STEADY_COST} + {ALL - bad} * {GAIN}) / {bad}",
            f"{bad} rolls go wrong and {ALL - bad} go well. "
            f"Together they must cost {ALL * STEADY_COST} s.",
            ask("", penalty, "s", [], ("", ""), {HALFWAY: 2 * STEADY_COST + GAIN}),
        ),
    }


def notes() -> Notes:
    return Notes(
        aim="Design a chart that covers every roll once, and tune it to a given mean.",
        common_core="7.SP.C.7, 7.SP.C.8",
        england="KS3 Probability",
        equipment="Two dice and squared paper for each pair. Teach Push or steady? first.",
        plan=[
            (4, "Question", "Is a choice interesting if one option is always better?"),
            (3, "Predict", "Take a show of hands."),
            (22, "Try it", "Pairs design a fair hill on paper, test it on screen, then play it."),
            (8, "Reveal", "Share designs. Which has the biggest gamble?"),
            (8, "Practise", "Support checks charts; extension balances them."),
            (5, "Exit", "Pupils write their own checklist for a fair chart."),
        ],
        questions=[
            (
                "Which matters more, moving a 7 or moving a 2?",
                f"A 7: it has {ways_to_roll(2, 7, 7)} ways to {ways_to_roll(2, 2, 2)}.",
            ),
            (
                "What is the simplest fair change?",
                f"Make out of breath cost {number(break_even())} s.",
            ),
            (
                "Do equal means give equal chances of winning?",
                "Not always. Watch the head-to-head figure.",
            ),
        ],
        support="Keep the two rows, and change only the penalty.",
        extension="Balance a chart of three rows, or keep a mean stroke of 2 with more crabs.",
        no_devices=(
            "Pairs write seconds into a 6 by 6 grid until it totals "
            f"{ALL * STEADY_COST}. Another pair checks the chart and plays it. "
            "Finish with the invent worksheet."
        ),
    )
