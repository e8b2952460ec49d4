"""The prediction and the reveal."""

from fractions import Fraction

from dicelab.chance.distribution import dice
from dicelab.games.rowing.rules import SQUARE_METRES, Rowing, strokes_of
from dicelab.pictures.lanes import lanes
from dicelab.pictures.models import bar_model
from dicelab.pictures.tally import bar_chart
from dicelab.questions.parts import Prediction, Step
from dicelab.topics.averages import rates
from dicelab.topics.averages.questions import exactly
from dicelab.topics.data.crews import TOO_ALIKE, check_length
from dicelab.words.slip import Slip
from dicelab.words.wording import about, decimal, number, percent, rounded

A_LITTLE = Fraction(1, 8)  # of the mean stroke
MOST_PLACES = 6


def check_rules(rules: Rowing) -> None:
    if len(strokes_of(rules).ways) < 2:
        raise Slip("It levels out long strokes and short ones. Give the chart some of each.")
    check_length(rules)
    if not rates.overshoots(rules):
        raise Slip(
            "It needs boats that can finish past the line, and these all stop on it. "
            "Make the longest stroke one square longer."
        )
    if rates.rolls_like(17, rules) == rates.rolls_like(24, rules):
        raise Slip(TOO_ALIKE)
    stroke, (low, high) = rates.mean_stroke(rules), rates.expected_rate(rules)
    if not 100 * (high - low) < abs(low - stroke) <= A_LITTLE * stroke:
        raise Slip(
            f"It needs {rules.squares} ÷ rolls to come out a little under or over the mean stroke, "
            "and here it does not. Use a longer course."
        )


def prediction(rules: Rowing) -> Prediction:
    stroke, mark = rates.mean_stroke(rules), rates.benchmark(rules)
    options = [f"A little under {mark}", f"Exactly {mark}", f"A little over {mark}"]
    total = dice(rules.stroke.dice).mean()  # as if the boat moved what the dice show
    if abs(total - stroke) > 2 * A_LITTLE * stroke:
        options.append(f"About {number(total)}")
    told = "" if rates.is_tidy(stroke) else f"{_mean_stroke(rules)} is {exactly(stroke)}. "
    return Prediction(
        f"{told}Thousands of crews each work out {rules.squares} ÷ their number of rolls. "
        "What will the mean of their answers be?",
        options,
        rates.verdict(rules).capitalize(),
    )


def _mean_stroke(rules: Rowing) -> str:
    return (
        "Before the final sprint, the mean stroke" if rates.has_sprint(rules) else "The mean stroke"
    )


def _places(one: Fraction, other: Fraction, fewest: int) -> int:
    """Enough decimal places to tell two figures apart."""
    enough = (n for n in range(fewest, MOST_PLACES) if rounded(one, n) != rounded(other, n))
    return next(enough, MOST_PLACES)


def _typical_stroke(rules: Rowing) -> Step:
    strokes, stroke = strokes_of(rules), rates.mean_stroke(rules)
    ways, rolls = strokes.ways, strokes.total
    products = " + ".join(f"{count}×{squares}" for squares, count in ways.items())
    balance = (
        "Each long stroke has a short one to balance it."
        if strokes == 2 * stroke - strokes
        else "The long strokes make up for the short ones."
    )
    bars = {str(squares): ways.get(squares, 0) for squares in range(min(ways), max(ways) + 1)}
    return Step(
        "A typical stroke",
        f"Take {rolls} typical rolls{' before the final sprint' * rates.has_sprint(rules)}: "
        f"{products} = {stroke * rolls} squares. {balance}",
        f"{stroke * rolls} ÷ {rolls} {'=' if rates.is_tidy(stroke) else 'is'} {exactly(stroke)}",
        bar_chart(bars, "Squares moved", f"Ways in {rolls}"),
    )


def _pooling(rules: Rowing) -> Step:
    fast, slow = crews = rates.rolls_like(16, rules), rates.rolls_like(25, rules)
    of_rates, pooled = rates.mean_of_rates(rules, crews), rates.pooled_rate(rules, crews)
    places = _places(of_rates, pooled, 2)
    return Step(
        "Pool the class",
        f"Two crews take {fast} and {slow} rolls. The mean of their two rates is "
        f"{about(of_rates, places)}. But the slow crew rolled more often. For the overall rate, "
        "divide all the squares by all the rolls.",
        f"{2 * rules.squares} ÷ {fast + slow} is {about(pooled, places)}",
        bar_model(f"{2 * rules.squares} squares", [(each, f"{each} rolls") for each in crews]),
    )


def _spot_on(rules: Rowing) -> str:
    """How many crews' rates equal the mean stroke."""
    rolls, over = divmod(rules.squares, rates.mean_stroke(rules))
    share = 0 if over else rules.finish_within(rolls) - rules.finish_within(rolls - 1)
    who = f"{'only ' * (1 <= 100 * share < 50)}{percent(share)} of crews" if share else "no crews"
    return f"{who.capitalize()} get exactly {rates.benchmark(rules)}."


def _why(rules: Rowing) -> Step:
    course, stroke, rate = rules.squares, rates.mean_stroke(rules), rates.expected_rate(rules)[0]
    past, sprint = rates.mean_overshoot(rules), rates.has_sprint(rules)
    by = f"{about(past, _places(past, Fraction(), 1))} {'squares' if past > 1 else 'of a square'}"
    if rate > stroke:
        lift = "But " + "the final sprint makes some strokes longer, and " * sprint
        lift += "quick crews lift the mean more than slow crews lower it. That counts for more. "
    else:
        lift = "The final sprint makes up for only some of it. " * sprint
    places = _places(rate, stroke, 3)
    against = f"{_mean_stroke(rules)} is about {decimal(stroke, places)}. "
    stops = rates.overshoots(rules)[rates.rolls_like(20, rules)]
    otter = rates.nearest(2, filter(None, stops))
    return Step(
        f"Why {rates.verdict(rules)}",
        f"Boats {rates.how_often_past(rules)} finish past the line, by {by} on average. "
        f"Using {course} leaves that part out. "
        f"{lift}{'' if rates.is_tidy(stroke) else against}{_spot_on(rules)}",
        f"The mean of {course} ÷ rolls is about {decimal(rate, places)}",
        lanes([("Otter", course + otter), ("Heron", course + stops[0])], course, SQUARE_METRES),
    )


def steps(rules: Rowing) -> list[Step]:
    rolls = rates.rolls_like(21, rules)
    sharing = Step(
        "Share the squares out",
        "A mean levels things out. Move squares from long strokes to short ones until all are "
        "equal. Dividing does the same job in one go.",
        f"{rules.squares} squares ÷ {rolls} rolls is {about(rates.rate(rules, rolls), 2)}",
        bar_model(f"{rules.squares} squares, in {rolls} equal shares", [(1, " ")] * rolls),
    )
    return [sharing, _typical_stroke(rules), _pooling(rules), _why(rules)]
