"""Pooling, and reasoning about the mean."""

from fractions import Fraction
from itertools import product
from random import Random

from dicelab.chance.summary import mean
from dicelab.games.rowing.rules import Rowing, metres, squares_moved
from dicelab.questions.forms import ALWAYS, NEVER, SOMETIMES, box, fill_in, pick
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.averages.questions import (
    EACH_IS_MEAN,
    MEAN_OF_RATES,
    SHARING,
    SQUARES,
    UNSHARED,
    UPSIDE_DOWN,
    in_squares,
)
from dicelab.topics.averages.rates import overshoots, pooled_rate, rolls_like, verdict
from dicelab.topics.data.questions import a_claim
from dicelab.words.wording import about, added, listed, number

HALFWAY = MEAN_OF_RATES._replace(
    reply="The two parts have different numbers of rolls, so they do not balance. Use totals."
)
HALVES = [Fraction(halves, 2) for halves in range(2, 7)]
# Rolls so far and their mean, then rolls to come and the mean to reach.
CHASES = [
    (done, before, more, wanted)
    for (done, more), before, wanted in product(
        ((6, 4), (8, 4), (6, 2), (4, 8), (4, 10), (10, 4)), HALVES, HALVES
    )
    if before < wanted and (done + more) * wanted - done * before < 4 * more
]
CLAIMS = {
    ALWAYS: {
        "If every stroke is 1 square longer, the mean is 1 square longer.": (
            "There is one extra square for each stroke, so each share goes up by 1."
        ),
        "Moving a square from one stroke to another leaves the mean the same.": (
            "The total has not changed, and nor has the number of strokes."
        ),
        "If two crews row the same distance, the one with fewer rolls has the higher mean.": (
            "The same squares are shared between fewer rolls, so each roll gets more."
        ),
        "If one stroke is longer than the mean, another is shorter than the mean.": (
            "To level out, its extra squares must go to a stroke that is below the mean."
        ),
    },
    SOMETIMES: {
        "The mean stroke is the same as one of the strokes.": (
            "Strokes of 1, 2 and 3 have a mean of 2. So do strokes of 1, 1 and 4."
        ),
        "The mean is halfway between the shortest stroke and the longest.": (
            "It is for strokes of 1, 2 and 3. It is not for 1, 1 and 4."
        ),
        "One more stroke makes the mean go up.": (
            "With a mean of 2, a stroke of 3 lifts it, but a stroke of 1 lowers it."
        ),
        "Exactly half of the strokes are longer than the mean.": (
            "They are for strokes of 1, 1, 3 and 3. They are not for 1, 1, 2 and 4."
        ),
    },
    NEVER: {
        "The mean is more than the longest stroke.": (
            "Levelling out cannot lift every stroke above the longest."
        ),
        "Every stroke is longer than the mean.": (
            "Then the strokes would add up to more than their own total."
        ),
        "Once a boat has moved, a stroke of 0 squares leaves its mean the same.": (
            "The same squares are shared between more rolls, so the mean goes down."
        ),
        "One more stroke that equals the mean makes the mean go up.": (
            "That stroke is level with the others already, so it has nothing to share."
        ),
    },
}


@skill("Pool two crews' rates")
def pool_two_crews(random: Random, rules: Rowing) -> Question:
    course = rules.squares
    fast, slow = (rolls_like(random.randint(*span), rules) for span in ((14, 17), (24, 28)))
    pooled = Fraction(2 * course, fast + slow)
    return Question(
        f"Two crews each row {course} squares. "
        f"One takes {fast} rolls and the other {slow}. What is "
        "the mean of all their rolls together, in squares a roll? Give two decimal places.",
        pooled,
        "squares",
        [
            f"{2 * course} squares took {fast + slow} rolls.",
            f"{2 * course} ÷ {fast + slow} is {about(pooled, 2)}.",
        ],
        ("Treat it as one long race.", "Divide all the squares by all the rolls."),
        {
            MEAN_OF_RATES: mean([Fraction(course, fast), Fraction(course, slow)]),
            UPSIDE_DOWN: 1 / pooled,
        },
        places=2,
    )


@skill("Count the squares past the line")
def past_the_line(random: Random, rules: Rowing) -> Question:
    course, rolls = rules.squares, rolls_like(random.randint(18, 23), rules)
    past = random.choice([squares for squares in overshoots(rules)[rolls] if squares][-2:])
    overshoot = Misconception(
        "the boat stops on the line",
        "The boat went past the line. Those extra squares were rowed too.",
        f"Why {verdict(rules)}",
    )
    true = Fraction(course + past, rolls)
    return Question(
        f"After {rolls} rolls a boat is {squares_moved(past)} past the end of the "
        f"{course}-square course. What was its true mean stroke? Give two decimal places.",
        true,
        "squares",
        [
            f"It rowed {course} + {past} = {course + past} squares.",
            f"{course + past} ÷ {rolls} is {about(true, 2)}.",
        ],
        (
            "How many squares did it really row?",
            f"Share {course + past} squares between the rolls.",
        ),
        {overshoot: Fraction(course, rolls), UPSIDE_DOWN: 1 / true},
        places=2,
    )


@skill("Check the working for a pooled mean", "spot the mistake")
def check_the_pooling(random: Random) -> Question:
    """Each line follows from the one above, so only one of them has a slip in it."""
    few, many = random.choice([(4, 6), (2, 8), (8, 12), (6, 14)])
    slow, fast = sorted(random.sample(HALVES, 2))
    rolls, squares, wrong = few + many, few * fast + many * slow, random.choice("ABC")
    each, products = squares / rolls, f"{few} × {number(fast)} + {many} × {number(slow)}"
    start, total = (
        (f"{number(fast)} + {number(slow)}", fast + slow) if wrong == "A" else (products, squares)
    )
    shares, scale = 2 if wrong == "B" else rolls, metres(2 if wrong == "C" else 1)
    shared = total / shares
    mend, why, method = {
        "A": (squares, "counts only one roll for each crew", products),
        "B": (each, "divides by the crews, not the rolls", f"{squares} ÷ {rolls}"),
        "C": (each * metres(1), f"makes a square {scale} m long", f"{number(each)} × {metres(1)}"),
    }[wrong]
    unit = "m" if wrong == "C" else "squares"
    mistakes: dict[str, dict[Misconception, list[object]]] = {
        "A": {MEAN_OF_RATES: ["B", total / 2]},
        "B": {UPSIDE_DOWN: [..., 1 / each]},
        "C": {MEAN_OF_RATES: ["B", squares / 2], SQUARES: [..., each]},
    }
    return fill_in(
        f"Otter's {few} rolls have a mean of {in_squares(fast)}. Heron's {many} rolls have a mean "
        f"of {number(slow)}. A square is {metres(1)} m. Wren finds the mean of all their rolls. "
        "Which line goes wrong first?",
        [
            f"A: Squares in all: {start} = {number(total)}",
            f"B: Squares a roll: {number(total)} ÷ {shares} = {number(shared, 3)}",
            f"C: Metres a roll: {number(shared, 3)} × {scale} = {number(shared * scale)}",
            f"Line {pick(wrong, 'ABC')} should come to {box(mend, unit)}.",
        ],
        [f"Line {wrong} {why}.", f"It should be {method} = {number(mend)}."],
        (
            "Wren's arithmetic is right. Is each line the right sum to do?",
            "Work it out yourself, and compare a line at a time.",
        ),
        mistakes[wrong],
    )


@skill("Find what is needed to lift a mean", "work backwards")
def lift_the_mean(random: Random) -> Question:
    done, before, more, wanted = random.choice(CHASES)
    gone, total = done * before, (done + more) * wanted
    needed = (total - gone) / more
    return Question(
        f"In training, Heron's first {done} rolls have a mean of {in_squares(before)}. After "
        f"{more} more, the mean of all the rolls is {number(wanted)}. What was the mean of the "
        f"last {more} rolls?",
        needed,
        "squares",
        [
            f"At first: {done} × {number(before)} = {gone} squares.",
            f"In the end: {done + more} × {number(wanted)} = {total} squares.",
            f"({total} − {gone}) ÷ {more} = {in_squares(needed)}",
        ],
        ("Turn each mean into a total.", f"How many squares did the last {more} rolls add?"),
        {HALFWAY: 2 * wanted - before, EACH_IS_MEAN: wanted, UNSHARED: total - gone},
    )


@skill("Test a claim about the mean", "always, sometimes, never")
def claim_about_means(random: Random) -> Question:
    return a_claim(random, CLAIMS, "Make up three or four strokes, and test it.", SHARING)


def extension_example(random: Random, rules: Rowing) -> Question:
    crews = [rolls_like(random.randint(low, low + 2), rules) for low in (16, 20, 24)]
    squares, pooled = 3 * rules.squares, pooled_rate(rules, crews)
    return Question(
        f"Three crews each row {rules.squares} squares. They take {listed(crews)} rolls. What is "
        "the mean of all their rolls together, in squares a roll?",
        pooled,
        "squares",
        [
            f"All the squares: 3 × {rules.squares} = {squares}",
            f"All the rolls: {added(crews)}",
            f"Every roll gets an equal share: {squares} ÷ {sum(crews)} is {in_squares(pooled)}.",
        ],
        places=2,
    )


def early_or_late(random: Random) -> Question:
    rolls = [random.randint(2, 4), random.randint(12, 16)]
    (early, late), (otter, heron) = rolls, random.sample(rolls, 2)
    return explain(
        f"Otter has had {otter} rolls and Heron has had {heron}. Each has a mean of 2 squares. "
        "Then each moves 3 squares. Whose mean changes more? Explain why, without working out "
        "the new means.",
        f"{'Otter' if otter == early else 'Heron'}'s. The new stroke is 1 square more than the "
        f"mean. Shared between {early + 1} rolls, that square adds more to each than it does when "
        f"shared between {late + 1}.",
    )


LEVEL = Level(
    [pool_two_crews, past_the_line, check_the_pooling, lift_the_mean, claim_about_means],
    example=extension_example,
    explain=early_or_late,
)
