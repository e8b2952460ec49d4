"""Questions for mini-whiteboards. Each wrong answer shows one misconception."""

from random import Random

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.counting import TWO
from dicelab.questions.kinds import Source, skill
from dicelab.questions.question import Misconception, Question
from dicelab.topics.crab.quiz import quiz_chance, totals_in_words
from dicelab.topics.invent.questions import ALL, ENDS, HALFWAY, PAIRS, SAVED_ADDED, TOTALS
from dicelab.topics.push.quiz import steady_cost

ONLY_THE_ENDS = Misconception(
    "a chart that runs from 2 to 12 must cover every total",
    "One total has no row. Check that each row starts just after the one before it.",
    ENDS.step,
)
UP_TO_ELEVEN = Misconception(
    "there are 11 totals, so a chart stops at 11",
    "The 11 totals run from 2 to 12. A double six needs a row too.",
    ENDS.step,
)
RARE_IS_CHEAP = Misconception(
    "a rarer total should score fewer points",
    "A rarer total scores less often, so it needs more points to keep up.",
    SAVED_ADDED.step,
)
POINT_A_WAY = Misconception(
    "each missing way is worth one more point",
    "Multiply each player's points by their ways. The two answers must match.",
    HALFWAY.step,
)
UNSHARED = Misconception(
    "the total is what each roll costs",
    "That is what the bad rolls must cost altogether. Now share it between them.",
    SAVED_ADDED.step,
)
BAD = 6  # rolls of the 36, which keeps the sharing easy


@skill("Check that a chart covers every roll once")
def rows_that_work(random: Random) -> Question:
    def rows(step: int = 1, last_step: int = 1, top: int = 12) -> str:
        """Each option has its own rows, so that the right one is not the one most like the rest."""
        first, second = random.randint(3, 5), random.randint(8, 9)
        return f"2–{first}, {first + step}–{second}, {second + last_step}–{top}"

    answer = rows()
    mistakes = {ENDS: rows(0, 0), ONLY_THE_ENDS: rows(step=2), UP_TO_ELEVEN: rows(top=11)}
    return Question(
        "A new chart for two dice has three rows. Which rows cover every total just once?",
        answer,
        working=[
            "Start at 2 and end at 12. Each row starts just after the one before.",
            f"Only these do: {answer}.",
        ],
        mistakes=mistakes,
        choices=sorted([answer, *mistakes.values()]),
    )


@skill("Find the chance of a row")
def weight_of_a_row(random: Random) -> Question:
    low = random.randint(3, 9)
    high = low + random.randint(1, 2)
    totals = totals_in_words(low, high)
    text = f"Your new chart for two dice has a row for totals of {totals}. What is its chance?"
    return quiz_chance(text, low, high, TOTALS, PAIRS)


@skill("Choose points that make a game fair")
def points_to_match(random: Random) -> Question:
    common, rare = random.choice([(7, 4), (7, 10), (7, 3), (7, 11), (5, 3), (9, 11), (5, 11)])
    many, few = TWO.count(common), TWO.count(rare)
    points = many // few * random.randint(1, 3)  # so that the wrong answers are whole too
    answer = points * many // few
    return Question(
        f"With two dice, Wren gets {points} points for a total of {common}. Otter scores only on "
        f"a total of {rare}. How many points for Otter make the game fair?",
        answer,
        "points",
        [
            f"In {ALL} typical rolls, Wren gets {many} × {points} = {many * points} points.",
            f"Otter scores on {few} rolls, so needs {many * points} ÷ {few} = {answer} points.",
        ],
        mistakes={
            TOTALS: points,
            RARE_IS_CHEAP: points * few // many,
            POINT_A_WAY: points + many - few,
        },
    )


@skill("Balance a push against steady")
def cost_to_balance(random: Random, rules: CrossCountry) -> Question:
    steady, gain, good = steady_cost(rules), random.randint(2, 5), ALL - BAD
    needed = ALL * steady + good * gain
    return Question(
        f"Steady costs {steady} s. On a new push chart, {good} of the {ALL} rolls save {gain} s "
        f"each. What must each of the other {BAD} cost, for the same mean as steady?",
        needed // BAD,
        "s",
        [
            f"{ALL} steady climbs cost {ALL} × {steady} = {ALL * steady} s.",
            f"The bad rolls must undo the savings too: {ALL * steady} + {good} × {gain} = "
            f"{needed} s.",
            f"{needed} ÷ {BAD} = {needed // BAD} s",
        ],
        mistakes={
            HALFWAY: 2 * steady + gain,
            SAVED_ADDED: (ALL * steady - good * gain) // BAD,
            UNSHARED: needed,
        },
    )


KINDS: list[Source] = [rows_that_work, weight_of_a_row, points_to_match, cost_to_balance]
