"""Finding, comparing and undoing a mean."""

from collections import Counter
from fractions import Fraction
from random import Random

from dicelab.chance.summary import mean
from dicelab.games.rowing.rules import Rowing, metres
from dicelab.questions.forms import by_letter, put_in_order, shuffled, to_places
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.averages.questions import (
    ALL_FIVE,
    EACH_IS_MEAN,
    SQUARES,
    UNSHARED,
    UPSIDE_DOWN,
    in_squares,
    one_lost,
    rate,
    skipping,
    some_strokes,
)
from dicelab.topics.averages.rates import rolls_like
from dicelab.topics.data.questions import multiplied
from dicelab.words.wording import about, number

EACH_ONCE = Misconception(
    "each length of stroke counts once",
    "Every dot is a stroke. A tall pile counts for more than a short one.",
    "A typical stroke",
)
FURTHEST = UNSHARED._replace(
    reply="That compares the totals. Share each crew's squares between its rolls first."
)


@skill("Find the squares a roll")
def whole_race(random: Random, rules: Rowing) -> Question:
    rolls = random.choice([16, 17, 18, 19, 21, 22, 23, 24, 25])
    question = rate(rules.squares, rolls_like(rolls, rules))
    return to_places(question, 2)


@skill("Find the metres a roll")
def metres_a_roll(random: Random, rules: Rowing) -> Question:
    course, rolls = rules.squares, rolls_like(random.randint(17, 25), rules)
    answer = Fraction(metres(course), rolls)
    question = Question(
        f"A crew rows {course} squares of {metres(1)} m in {rolls} rolls. What is its mean, in "
        "metres a roll?",
        answer,
        "m",
        [
            f"The course is {metres(course):,} m.",
            f"{metres(course):,} ÷ {rolls} is {about(answer)} m.",
        ],
        ("How long is the course in metres?", f"Share {metres(course):,} m between {rolls} rolls."),
        {SQUARES: Fraction(course, rolls), UPSIDE_DOWN: 1 / answer},
    )
    return to_places(question, 1)


@skill("Order crews by their mean stroke", "put in order")
def order_the_crews(random: Random) -> Question:
    """Each number of rolls divides to give a short decimal."""
    means = dict[tuple[int, int], Fraction]()
    while len(set(means.values())) < 4 or len({squares for squares, _ in means}) < 4:
        crews = [(random.randint(n + 2, 3 * n - 2), n) for n in (4, 5, 10, random.choice([4, 5]))]
        means = {crew: Fraction(*crew) for crew in crews}
    cards = {
        crew: "{} squares in {} rolls".format(*crew)
        for crew in sorted(means, key=means.__getitem__)
    }
    right = list(cards.values())
    shown = shuffled(random, right)
    return put_in_order(
        "Four crews are training. Put them in order of mean stroke, shortest first.",
        shown,
        right,
        [
            *("{} ÷ {} = {}".format(*crew, number(means[crew])) for crew in cards),
            f"The order is {by_letter(shown, right)}.",
        ],
        (
            "The crew that went furthest may just have rolled more.",
            "Find each crew's squares a roll.",
        ),
        {FURTHEST: [cards[crew] for crew in sorted(cards)], UPSIDE_DOWN: right[::-1]},
    )


@skill("Find the mean from a dot plot", "read a chart")
def mean_from_dots(random: Random, rules: Rowing) -> Question:
    tries = (sorted(some_strokes(random, rules, 10)) for _ in range(4))
    strokes = min(tries, key=lambda each: max(Counter(each).values()))  # Tall piles take room.
    total, counts = sum(strokes), Counter(strokes)
    zero = {skipping(rules): Fraction(total, 10 - counts[0])} if counts[0] else {}
    axis = range(strokes[0], strokes[-1] + 1)
    return Question(
        "Each dot is one of Wren's strokes. What is the mean stroke?",
        mean(strokes),
        "squares",
        [
            f"All the squares: {multiplied(strokes)}",
            f"There are 10 dots, and {total} ÷ 10 = {in_squares(mean(strokes))}.",
        ],
        (
            "The number under a dot says how far that stroke went.",
            "Add up the squares for every dot. Then divide by the number of dots.",
        ),
        {EACH_ONCE: mean(list(counts)), UNSHARED: total, **zero},
        sketch=["dots", "Squares moved", {str(size): counts[size] for size in axis}],
    )


@skill("Work back from a mean", "work backwards")
def missing_stroke(random: Random, rules: Rowing) -> Question:
    known, missing, text = one_lost(random, rules)
    total, each = sum(known) + missing, mean([*known, missing])
    return Question(
        text,
        missing,
        "squares",
        [
            f"All five total 5 × {number(each)} = {total}.",
            f"{total} − {sum(known)} = {missing}",
        ],
        ("What must the five strokes add up to?", f"The four you know add up to {sum(known)}."),
        {EACH_IS_MEAN: each, ALL_FIVE: total},
    )


def core_example(random: Random) -> Question:
    rolls = random.choice([5, 10])
    squares = random.choice([n for n in range(rolls + 2, 3 * rolls - 1) if n % rolls])
    each = Fraction(squares, rolls)
    return Question(
        f"In training, a crew rows {squares} squares in {rolls} rolls. A square is {metres(1)} m. "
        "What is its mean, in metres a roll?",
        each * metres(1),
        "m",
        [
            f"Share the squares between the rolls: {squares} ÷ {rolls} = {number(each)}",
            f"Change squares to metres: {number(each)} × {metres(1)} = {each * metres(1)} m",
        ],
    )


def no_such_stroke(random: Random) -> Question:
    each = Fraction(random.choice([n for n in range(14, 27) if n != 20]), 10)
    return explain(
        f"Otter's mean stroke is {in_squares(each)}. Heron says, “That must be wrong. A boat "
        "only moves whole squares.” Is Heron right? Explain.",
        "No. The mean is what each stroke would be if the squares were shared equally, so it "
        f"need not be a real stroke. For example, {10 * each} squares in 10 rolls gives "
        f"{10 * each} ÷ 10 = {number(each)}.",
        ["The mean tells us…"],
    )


LEVEL = Level(
    [whole_race, metres_a_roll, order_the_crews, mean_from_dots, missing_stroke],
    example=core_example,
    explain=no_such_stroke,
)
