"""The teacher's notes."""

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.parts import Notes
from dicelab.topics.hill import Hill, change
from dicelab.topics.invent.questions import ALL
from dicelab.topics.invent.story import fair_push
from dicelab.words.slip import quote
from dicelab.words.wording import listed, number


def notes(rules: CrossCountry) -> Notes:
    hill = Hill(rules)
    changed = [row for row in fair_push(hill).rows if row not in hill.rows]
    is_simple = [row.low for row in changed] == [hill.worst.low]
    changes = listed(
        f"{hill.words(row.name.lower(), quote(row.name))} {change(row.effect, 'cost')}"
        for row in changed
    )
    return Notes(
        aim="Design a chart that covers every roll once, and tune it to a given mean.",
        common_core="7.SP.C.7, 7.SP.C.8",
        england="KS3 Probability",
        equipment="Two dice and squared paper for each pair.",
        knows="add and multiply with negative numbers",
        builds_on=[
            ("crab", "the number of ways to roll each total"),
            ("push", "finding a chart's mean from its typical rolls"),
        ],
        words=["fair", "mean", "outcome", "typical", "gamble"],
        plan=[
            (4, "Question", "Is a choice interesting if one option is always better?"),
            (3, "Predict", "Count the hands for each guess."),
            (22, "Try it", "Pairs design a fair hill on paper, test it on screen, then play it."),
            (8, "Reveal", "Share designs. Which has the biggest gamble?"),
            (8, "Practise", "Support checks charts; extension balances them."),
            (5, "Exit", "Pupils write their own checklist for a fair chart."),
        ],
        questions=[
            ("Which matters more, moving a 7 or moving a 2?", "A 7: it has 6 ways to 1."),
            (
                f"What is {'the simplest' if is_simple else 'one'} fair change?",
                f"Make {changes}.",
            ),
            (
                "Do equal means give equal chances of winning?",
                "Not always. Watch the head-to-head figure.",
            ),
        ],
        support=f"Keep the {hill.words('two rows', 'rows')}, and change only the "
        f"{'penalty' if is_simple else 'times'}.",
        extension="Balance a chart of three rows, or keep a mean stroke of 2 with more crabs.",
        no_devices=(
            "Pairs write seconds into a 6 by 6 grid until it totals "
            f"{number(ALL * hill.steady)}. Another pair checks the chart and plays it. "
            "Finish with the invent worksheet."
        ),
    )
