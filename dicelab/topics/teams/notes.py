"""The teacher's notes."""

from dicelab.games.cross_country.teams import place_sets
from dicelab.questions.parts import Notes
from dicelab.topics.teams.questions import ALL_PLACES
from dicelab.words.wording import listed


def notes() -> Notes:
    sets = place_sets()
    return Notes(
        aim="List outcomes systematically, and see that equally likely sets give unequal scores.",
        common_core="7.SP.C.8a–b, HSS-CP.B.9",
        england="KS3 Probability, KS4 Number",
        equipment="Six cards numbered 1 to 6 for each pair; sticky notes.",
        knows="add three small numbers, and tell odd from even",
        builds_on=[("crab", "listing equally likely outcomes, and counting them to find a chance")],
        words=["set", "outcome", "equally likely", "total", "tie"],
        plan=[
            (5, "Question", "Line up six pupils as two teams, and score the race together."),
            (3, "Predict", "Everyone writes a guess. Count the hands for each."),
            (
                17,
                "Try it",
                "Pairs hunt for sets. Collect them on screen; use hints when repeats begin.",
            ),
            (10, "Reveal", "Ask how they know that none is missing before you show the list."),
            (10, "Practise", "Ask for a written list with each answer."),
            (5, "Exit", "Pupils explain why there is never a tie."),
        ],
        questions=[
            (
                "How do you know that you have them all?",
                f"An ordered list reaches {listed(sets[-1])} after {len(sets)} sets.",
            ),
            (
                "Why is the score table symmetrical?",
                f"If we score s, the other team scores {ALL_PLACES} − s.",
            ),
            ("Can a team win the race and lose the match?", f"Yes: 1, 5 and 6 score {1 + 5 + 6}."),
        ],
        support=f"Begin with two teams of two, which have {len(place_sets(2))} sets.",
        extension="Can teams of two or four tie? Explore teams of five on the odds page.",
        no_devices=(
            "Pairs write each set on a sticky note and post it above its score on the board. "
            "The class challenges repeats. Finish with the teams worksheet."
        ),
    )
