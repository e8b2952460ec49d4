"""What the levels share: misconceptions, and the exit question."""

from dicelab.questions.counting import TWO, pairs_once, totals_alike
from dicelab.questions.question import Misconception, Question, explain

TOTALS, PAIRS = totals_alike("Weigh each row"), pairs_once("Weigh each row")
ONE = Misconception(
    "two dice can total 1",
    "Two dice cannot total 1, so it needs no row. Look between 2 and 12.",
    "Every roll, once",
)
ENDS = Misconception(
    "a row does not include its end numbers",
    "A row includes both of its end numbers. Write out every total in each row.",
    "Every roll, once",
)
NEIGHBOURS = Misconception(
    "rows overlap wherever they meet",
    "That total ends one row, but the next row starts after it. Look for a total in two rows.",
    "Every roll, once",
)
HALFWAY = Misconception(
    "each row of the chart is equally likely",
    "The rows are not equally likely. Weigh each one by its number of rolls.",
    "Weigh each row",
)
SAVED_ADDED = Misconception(
    "seconds saved are added too",
    "Saved seconds count against the lost ones. Check your plus and minus signs.",
    "Make it balance",
)
STEADY_ADDED = Misconception(
    "the savings must pay for the steady climbs too",
    "The savings need only bring the pushes down to what steady costs. Take steady's cost away.",
    "Make it balance",
)
COUNT_ONLY = Misconception(
    "only the number of rolls matters",
    "The number of rolls is only half of it. Multiply by what each roll is worth.",
    "Weigh each row",
)
ONE_ROW = Misconception(
    "the mean follows one row of the chart",
    "The mean comes from every roll. Add up what all the rolls give, and share it between them.",
    "Make it balance",
)
SAVING_KEPT = Misconception(
    "a roll that turns bad keeps its saving",
    "A roll that turns bad loses its saving, and costs time too. Count both.",
    "Weigh each row",
)

ALL = TWO.total
CAST = ("Otter", "Heron", "Wren")


def exit_question() -> Question:
    return explain(
        "You have invented a new push chart. Explain how to check that it works for every roll, "
        "and that it is fair against a steady climb.",
        "Check that each total from 2 to 12 is in exactly one row. Then multiply each row's "
        f"seconds by its ways, add up, and divide by {ALL}. "
        "It is fair if that equals steady's cost.",
    )
