"""The prediction and the reveal."""

from dicelab.games.charts import hill_grid
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.pictures.dice import roll_grid
from dicelab.pictures.palette import BLUE, GREEN, ORANGE, PALE_BLUE
from dicelab.pictures.tally import bar_chart, dot_plots
from dicelab.questions.counting import how_many_ways
from dicelab.questions.parts import Prediction, Step
from dicelab.questions.question import Question
from dicelab.topics.hill import (
    Hill,
    change,
    require_gamble,
    require_sure_steady,
    require_two_dice,
    total,
    written_sum,
)
from dicelab.topics.push.questions import (
    ALL,
    PAIRS,
    TOTALS,
    mean_can_happen,
    mean_of_push,
    results,
    total_of_pushes,
)
from dicelab.words.slip import quote
from dicelab.words.wording import MINUS, about, by_size, listed, number, rounded, signed, ways_in


def check_rules(rules: CrossCountry) -> None:
    require_sure_steady(rules)
    require_two_dice(rules)
    require_gamble(rules)


def prediction(rules: CrossCountry) -> Prediction:
    hill = Hill(rules)
    push, steady, same = options = ("Always push", "Always steady", "It makes no difference")
    return Prediction(
        "You will climb this hill 100 times. Which plan costs less time in the end?",
        options,
        by_size(hill.mean, hill.steady, push, same, steady),
    )


def build_the_sum(hill: Hill) -> list[Question]:
    """The mean of a push, one answer at a time."""
    counts = []
    for row in hill.rows:
        usual = "leave you out of breath" if row == hill.worst else "give a strong climb"
        what = hill.words(usual, f"give the row {row.rolls}, {quote(row.name)}")
        counts.append(how_many_ways(f"How many rolls {what}?", row.low, row.high, TOTALS, PAIRS))
    terms = hill.terms()
    return [
        *counts,
        total_of_pushes(
            terms, f"Imagine {ALL} pushes, one for each box. What do they cost in all?"
        ),
        mean_of_push(terms, f"Share that between the {ALL} pushes. What does each one cost?"),
    ]


def sum_so_far(hill: Hill, done: int) -> str:
    """The sum, with a ? for each part that has not been found yet."""
    terms = hill.terms()
    found = [(ways if n < done else "?", seconds) for n, (ways, seconds) in enumerate(terms)]
    parts = [
        f"({written_sum(found)}) ÷ {ALL}",
        f" = {number(total(terms))} ÷ {ALL}",
        f" {'=' if rounded(hill.mean, 1) == hill.mean else '≈'} {number(hill.mean, 1)} s",
    ]
    return "".join(parts[: 1 + max(0, done - len(terms))])


def steps(rules: CrossCountry) -> list[Step]:
    hill = Hill(rules)
    terms, mean = hill.terms(), hill.mean
    cost = total(terms)
    lost = total(term for term in terms if term[1] > 0)
    parts = {"Lost": lost, "Saved": lost - cost, "Difference": cost}
    colours = dict(zip(parts, (ORANGE, GREEN, BLUE), strict=True))
    share = number(mean, 1)
    costs = {float(seconds): count for seconds, count in hill.push.effects().ways.items()}
    plans = {"Push": cost, "Steady": ALL * hill.steady}
    ways = listed(f"{hill.push.ways(row)} for {quote(row.name)}" for row in hill.rows)
    fraction = "" if rounded(mean, 1) == mean else f"{mean}, ".replace("-", MINUS)
    one_push = (
        f"Here a push can {change(round(mean))}, but on many hills none matches the mean."
        if mean_can_happen(hill)
        else f"Nobody ever {'saves' if mean < 0 else 'loses'} exactly {number(abs(mean), 1)} s."
    )
    gap = abs(hill.steady - mean)
    saving = f"saves {about(gap, 1 if rounded(gap, 1) else 2)} s a hill"
    return [
        Step(
            "Count the ways",
            f"Two dice can land in {ALL} equally likely ways"
            + hill.words(
                f". Only {hill.bad} of them leave you out of breath. "
                f"The other {ALL - hill.bad} are strong climbs.",
                f": {ways}.",
            ),
            f"{hill.worst.name}: {ways_in(hill.bad, ALL)}",
            hill_grid(hill.push),
        ),
        Step(
            f"Add up {ALL} typical pushes",
            "Take one push for each box. "
            f"You {listed(f'{change(seconds)} on {count} of them' for count, seconds in terms)}.",
            f"{written_sum(terms)} = {number(cost)} s",
            bar_chart(parts, f"{ALL} typical pushes", "Seconds", colour=colours, labelled=True),
        ),
        Step(
            "Share it out",
            f"Share the {number(cost)} s equally between all {ALL} pushes. "
            "That is the mean of a push.",
            f"{number(cost)} ÷ {ALL} = {fraction}{about(mean)} s",
            roll_grid(
                lambda *_: (share, PALE_BLUE),
                f"The {ALL} rolls, each with a share of {about(mean)} s",
            ),
        ),
        Step(
            "A mean need not happen",
            f"{one_push} Each push is {results(hill)}. The mean "
            "tells you what a lot of pushes cost, for each push.",
            f"100 pushes {'save' if mean < 0 else 'cost'} about {number(100 * abs(mean), 0)} s",
            dot_plots(
                {"": costs},
                sorted(costs),
                lambda cost: signed(int(cost)),
                f"Seconds, for {ALL} typical pushes",
                marks={"": (float(mean), f"mean {share} s")},
            ),
        ),
        Step(
            "Compare with steady",
            f"A steady climb always {change(hill.steady, 'costs', 'saves')}. Pushing is a risk on "
            f"one hill, {by_size(mean, hill.steady, 'but', 'but', 'and')} it costs "
            f"{by_size(mean, hill.steady, 'less', 'the same', 'more')} over many.",
            by_size(
                mean, hill.steady, f"Pushing {saving}", "The means are equal", f"Steady {saving}"
            ),
            bar_chart(plans, f"{ALL} typical hills", "Seconds", labelled=True),
        ),
    ]
