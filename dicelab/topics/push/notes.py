"""The teacher's notes."""

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.parts import Notes
from dicelab.topics.hill import Hill, plus, total
from dicelab.topics.push.questions import ALL
from dicelab.words.wording import about, by_size, number, ways_in


def notes(rules: CrossCountry) -> Notes:
    hill = Hill(rules)
    totals, rest = hill.worst.high - hill.worst.low + 1, total(hill.terms(0))
    until = by_size(hill.mean, hill.steady, "stops paying", "wins, then loses", "starts paying")
    return Notes(
        aim=f"Find an expected value as the mean of {ALL} typical pushes, and use it to choose.",
        common_core="HSS-MD.A.2–3, 7.NS.A.3",
        england="Year 6 Statistics, KS3–4 Probability",
        equipment="Two dice of different colours for each pair; squared paper.",
        knows="multiply by tens, and combine gains and losses",
        builds_on=[
            ("time", "a minus saves seconds, and the lowest time wins"),
            ("crab", "counting ways on the grid of rolls"),
            ("averages", "the mean as an equal share"),
        ],
        words=["push", "steady", "chance", "typical", "mean", "expect"],
        plan=[
            (4, "Question", "Read both hill charts. Ask who likes a gamble."),
            (4, "Predict", "Count the hands for each plan."),
            (
                17,
                "Try it",
                "Pairs push ten times with real dice. Count the grid, build the sum, "
                "then roll 1,000.",
            ),
            (10, "Reveal", f"Step through, then move the penalty until pushing {until}."),
            (10, "Practise", "Core first. Ask for the sum to be written out each time."),
            (5, "Exit", "Pupils answer the exit question in a sentence."),
        ],
        questions=[
            (
                hill.words(
                    "Four of the 11 totals are bad.",
                    f"{hill.mishap} has {totals} of the 11 totals.",
                )
                + f" Is the chance {totals} in 11?",
                f"No. Count rolls: {ways_in(hill.bad, ALL)}.",
            ),
            (
                "Why does the line jump about at first?",
                "One push changes a mean of a few far more than a mean of many.",
            ),
            (
                "At what penalty are the plans equal?",
                f"{about(hill.break_even(hill.steady), 2)} s.",
            ),
        ],
        support=(
            f"Put a counter on each of the {ALL} boxes, sort them into "
            f"{hill.words('two', str(len(hill.rows)))} piles, and total each pile."
        ),
        extension=(
            f"Solve ({hill.bad}p {plus(rest)}) ÷ {ALL} = {number(hill.steady)} for the penalty p."
        ),
        no_devices=(
            "Draw the grid and colour it together. Each pair pushes ten times; keep a running "
            "class total on the board and divide after every pair. Finish with the push worksheet."
        ),
    )
