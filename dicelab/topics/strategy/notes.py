"""The teacher's notes."""

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.parts import Notes
from dicelab.topics.hill import Hill
from dicelab.topics.strategy.leads import crossover, gap, leads
from dicelab.topics.strategy.story import both_chances
from dicelab.words.wording import by_size, number


def notes(rules: CrossCountry) -> Notes:
    hill, (risky, safe, _), second = (
        Hill(rules),
        crossover(rules),
        crossover(rules, first=False).safe,
    )
    recall = by_size(
        hill.mean,
        hill.steady,
        "pushing has the better mean. So should you always push?",
        "the means are equal. So does the choice matter?",
        "steady has the better mean. So should you never push?",
    )
    close = (
        f"Why is {risky} s so hard to settle by trials?",
        f"The chances are close: {both_chances(rules, risky)}.",
    )
    return Notes(
        aim="Choose by the chance of winning, and see that this differs from the best mean.",
        common_core="HSS-MD.B.7",
        england="KS4 Probability",
        equipment="Two dice and a rules card for each pair.",
        knows="compare percentages, and multiply two fractions for the extension",
        builds_on=[
            ("crab", "finding a chance from the grid of rolls"),
            ("push", "what each plan costs on average"),
            ("risk", "a few trials can mislead"),
        ],
        words=["lead", "rival", "chance", "gamble", "simulate"],
        plan=[
            (4, "Question", f"Recall that {recall}"),
            (4, "Predict", "Everyone writes a lead. Count the hands for each."),
            (
                17,
                "Try it",
                "Give each pair a lead to play with real dice. Then run 1,000 finishes at each.",
            ),
            (10, "Reveal", "Find where the bars cross. Try going second."),
            (
                10,
                "Practise",
                "These questions end the race at the hill, so they can be done by hand.",
            ),
            (5, "Exit", "Pupils answer the exit question in a sentence."),
        ],
        questions=[
            ("What should you do when you are far behind?", "Push. Only a big swing can win."),
            *([close] if gap(rules, risky) < 0.03 else []),
            (
                "Does turn order matter if both always push?",
                "No. It matters only when a choice uses the score sheet.",
            ),
        ],
        support=(
            f"Compare just two leads, 0 s and {leads(rules)[-2]} s, and describe what could go "
            "wrong in each."
        ),
        extension=(
            f"Going second, after the rival's climb, steady is best from {number(second)} s. "
            f"Why is that {by_size(second, safe, 'less', 'the same', 'more')}?"
        ),
        no_devices=(
            "Pairs play hill, mud and sprint ten times from a set lead, half pushing and half "
            "steady. Pool the wins by lead on the board. Finish with the strategy worksheet."
        ),
    )
