"""The prediction and the reveal."""

from dataclasses import replace
from fractions import Fraction

from dicelab.chance.chart import Chart, Row
from dicelab.games.charts import hill_grid
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.counting import TWO
from dicelab.questions.parts import Prediction, Step
from dicelab.topics.hill import Hill, require_sure_steady, require_two_dice, total, written_sum
from dicelab.topics.invent.designs import LONGEST_NAME, SECONDS
from dicelab.topics.invent.questions import ALL
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import about, by_size, listed, number


def check_rules(rules: CrossCountry) -> None:
    require_sure_steady(rules)
    require_two_dice(rules)
    hill = Hill(rules)
    if hill.worst.effect == hill.best.effect:
        raise Slip("It needs a push to be a gamble. Give the push chart rows with different times.")
    if hill.mean == hill.steady:
        raise Slip("Pupils make the plans equal on average, and these already are. Change a time.")
    if any(len(row.name) > LONGEST_NAME for row in hill.rows):
        raise Slip(f"Its editor takes names of up to {LONGEST_NAME} letters. Use shorter ones.")
    fair_push(hill)


def one_move(push: Chart) -> tuple[int, Row, Chart]:
    """A total, the worse row next to it, and the chart once the total has joined that row."""
    moves = [
        (moved, row)
        for row in push.rows
        for moved in (row.high + 1, row.low - 1)
        if moved in push.totals and push.row(moved).effect < row.effect
    ]
    moved, worse = max(moves, key=lambda move: move[1].effect)
    totals: dict[Row, list[int]] = {}
    for each in push.totals:
        totals.setdefault(worse if each == moved else push.row(each), []).append(each)
    rows = [row._replace(low=min(each), high=max(each)) for row, each in totals.items()]
    return moved, worse, Chart(push.title, push.dice, rows)


def fair_push(hill: Hill) -> Chart:
    """A push with steady's mean, in whole seconds. If it can, it changes only the worst row."""
    penalty = hill.break_even(hill.steady)
    if penalty in SECONDS and penalty > hill.rows[1].effect:
        return hill.push.changed(lambda row: int(penalty) if row == hill.worst else row.effect)
    # Otherwise the worst row loses against steady just what all the others gain.
    loss, gain = Fraction(ALL - hill.bad, hill.bad).as_integer_ratio()
    for scale in range(max(1, (hill.penalty - hill.steady) // loss), 0, -1):
        worst, rest = hill.steady + scale * loss, hill.steady - scale * gain
        if worst in SECONDS and rest in SECONDS:
            break
    else:
        raise Slip("It needs room for a fair push on each side of steady. Bring steady nearer 0 s.")
    return hill.push.changed(lambda row: worst if row == hill.worst else rest)


def prediction(rules: CrossCountry) -> Prediction:
    hill, (moved, worse, wider) = Hill(rules), one_move(rules.push)
    options = (
        ("Push is still better", "They are equal", "Steady is better")
        if hill.mean < hill.steady
        else ("Push is better", "They are equal", "Steady is still better")
    )
    does = hill.words("leaves you out of breath", f"gives {quote(worse.name)}")
    return Prediction(
        f"Change one thing: a total of {moved} now {does} too. Which plan is better on average?",
        options,
        by_size(wider.effects().mean(), hill.steady, *options),
    )


def steps(rules: CrossCountry) -> list[Step]:
    hill, (moved, _, chart) = Hill(rules), one_move(rules.push)
    wider, fair = (Hill(replace(rules, push=push)) for push in (chart, fair_push(hill)))
    costs = by_size(
        wider.mean,
        hill.steady,
        "still costs less than",
        "now costs the same as",
        f"{'now' if hill.mean < hill.steady else 'still'} costs more than",
    )
    return [
        Step(
            "Every roll, once",
            "A chart must say what happens on every total from 2 to 12, and say it only once. If "
            f"{moved} joins one row, it must leave the other.",
            listed(row.rolls for row in chart.rows),
        ),
        Step(
            "Weigh each row",
            f"Moving one total moved {TWO.count(moved)} of the {ALL} rolls. A push {costs} "
            f"steady's {number(hill.steady)} s. Totals near 7 weigh the most.",
            f"({written_sum(wider.terms())}) ÷ {ALL} is {about(wider.mean)} s",
            hill_grid(wider.push),
        ),
        Step(
            "Make it balance",
            f"For a fair choice, {ALL} typical pushes must cost the same as {ALL} steady climbs: "
            f"{number(ALL * hill.steady)} s. Here is one way. There are many others.",
            f"{written_sum(fair.terms())} = {number(total(fair.terms()))}",
            hill_grid(fair.push),
        ),
    ]
