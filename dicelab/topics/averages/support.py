"""Levelling out and sharing, a step at a time."""

from fractions import Fraction
from random import Random

from dicelab.chance.compare import total_of
from dicelab.chance.summary import mean
from dicelab.games.rowing.rules import Rowing, metres, squares_moved, strokes_of
from dicelab.questions.forms import box, fill_in
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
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
from dicelab.topics.averages.rates import mean_stroke, nearest
from dicelab.words.wording import added, listed, number

CREWS = ("Otter", "Heron", "Wren")
TALLEST_BAR = 8  # that a sketch has room for
# A mean, and how far below it the two short bars are.
LEVELLINGS = ((3, 1, 2), (3, 2, 2), (4, 1, 2), (4, 2, 2), (4, 1, 3), (5, 1, 2))


@skill("Level out bars to find a mean", "finish a chart")
def level_the_bars(random: Random) -> Question:
    level, given, asked = random.choice(LEVELLINGS)
    ahead, first, second = random.sample(CREWS, 3)
    gone = {ahead: level + given + asked, first: level - given, second: level - asked}
    return fill_in(
        "The chart shows how far three crews have rowed. Move squares to make the bars level.",
        [
            f"{ahead} gives {first} {squares_moved(given)}.",
            f"{ahead} gives {second} {box(asked, 'squares')} squares.",
            f"Now every bar is {box(level, 'squares')} squares high.",
            f"So the mean is {box(level, 'squares')} squares.",
        ],
        [
            f"{first} goes up to {added([gone[first], given])}.",
            f"{second} needs {squares_moved(asked)} to match: {added([gone[second], asked])}.",
            f"{ahead} is left with {gone[ahead]} − {given} − {asked} = {level}, which is the mean.",
        ],
        (
            f"Cross out squares on {ahead}'s bar, and draw them on the others.",
            f"After the first move, {first}'s bar is just the right height.",
        ),
        {UNSHARED: [..., ..., sum(gone.values())]},
        ["bars", "Crew", "Squares", {crew: gone[crew] for crew in CREWS}],
    )


@skill("Find the mean of five strokes", "small steps")
def level_out(random: Random, rules: Rowing) -> Question:
    strokes = some_strokes(random, rules, 5)
    total, bars = sum(strokes), {str(n): size for n, size in enumerate(strokes, 1)}
    zero = {skipping(rules): [total, 4, Fraction(total, 4)]} if 0 in strokes else {}
    return fill_in(
        f"Five strokes move {listed(strokes)} squares. What is the mean stroke?",
        [
            f"The total is {box(total, 'squares')} squares.",
            f"Share it equally between {box(5, 'rolls')} strokes.",
            f"The mean is {box(mean(strokes), 'squares')} squares.",
        ],
        [f"The total is {total} squares.", f"{total} ÷ 5 = {in_squares(mean(strokes))}"],
        ("Add up all the squares.", "Divide by the number of strokes. A mean can be a decimal."),
        {UNSHARED: [..., ..., total], **zero, UPSIDE_DOWN: [..., ..., Fraction(5, total)]},
        ["bars", "Stroke", "Squares", bars] if max(strokes) <= TALLEST_BAR else (),
    )


@skill("Find a simple rate", "small steps")
def friendly_rate(random: Random, rules: Rowing) -> Question:
    """Part of a race, with a mean in halves if the strokes can make one."""
    halves = round(2 * mean_stroke(rules))
    fitting = [rolls for rolls in range(4, 13, 2) if rolls * (halves + 1) <= 2 * rules.squares]
    rolls = random.choice(fitting or [2])
    wanted = rolls * random.choice([halves - 1, halves, halves + 1]) // 2
    squares = nearest(wanted, [n for n in total_of(strokes_of(rules), rolls).ways if n > 1])
    whole, answer = rate(squares, rolls), Fraction(squares, rolls)
    return fill_in(
        whole.text,
        [f"{box(squares)} ÷ {box(rolls)} = {box(answer, 'squares')} squares a roll"],
        whole.working,
        ("Share the squares equally between the rolls.", "The number to be shared goes first."),
        {UPSIDE_DOWN: [rolls, squares, 1 / answer]},
        ["bar-model", squares_moved(squares), [[1, "?"]] * rolls],
    )


@skill("Fill in a table of means", "fill in a table")
def table_of_means(random: Random) -> Question:
    rolls = random.sample([4, 6, 8, 10], 3)
    means = [Fraction(halves, 2) for halves in random.sample([3, 4, 5, 6], 3)]
    squares = [each * count for each, count in zip(means, rolls, strict=True)]
    far = [each * metres(1) for each in means]
    upside_down = [1 / each for each in means[1:]]
    return fill_in(
        f"Three crews are training. A square is {metres(1)} m. Finish the table of their means.",
        [
            ["Squares", *squares],
            ["Rolls", *rolls],
            ["Squares a roll", number(means[0]), *(box(each, "squares") for each in means[1:])],
            ["Metres a roll", far[0], *(box(each, "m") for each in far[1:])],
        ],
        [
            f"{squares[n]} ÷ {rolls[n]} = {in_squares(means[n])}, "
            f"and {number(means[n])} × {metres(1)} = {far[n]} m."
            for n in (1, 2)
        ],
        (
            "Work down each column. The first one shows you how.",
            "Divide the squares by the rolls. Then change your answer to metres.",
        ),
        {
            UPSIDE_DOWN: [*upside_down, *(each * metres(1) for each in upside_down)],
            SQUARES: [..., ..., *means[1:]],
        },
    )


@skill("Use a mean to find a total", "work backwards")
def back_in_steps(random: Random, rules: Rowing) -> Question:
    known, missing, text = one_lost(random, rules)
    total, each = sum(known) + missing, mean([*known, missing])
    return fill_in(
        text,
        [
            f"All five make 5 × {number(each)} = {box(total, 'squares')} squares.",
            f"The four that we know make {box(sum(known), 'squares')} squares.",
            f"So the fifth must be {box(missing, 'squares')}.",
        ],
        [
            f"All five: 5 × {number(each)} = {total}",
            f"The four: {added(known)}",
            f"The fifth: {total} − {sum(known)} = {missing}",
        ],
        (
            "Imagine that all five strokes were the same as the mean.",
            "How many more squares do the four need, to reach the total of all five?",
        ),
        {EACH_IS_MEAN: [..., ..., each], ALL_FIVE: [..., ..., total]},
    )


def support_example(random: Random, rules: Rowing) -> Question:
    tries = (some_strokes(random, rules, 4) for _ in range(8))
    strokes = min(tries, key=lambda each: sum(each) % 2)  # Halves are kinder than quarters.
    total, each = sum(strokes), mean(strokes)
    return Question(
        f"Four strokes move {listed(strokes)} squares. What is the mean stroke?",
        each,
        "squares",
        [
            f"Put all the squares together: {added(strokes)}",
            f"Share them equally: {total} ÷ 4 = {number(each)}",
            f"The mean stroke is {in_squares(each)}.",
        ],
        sketch=["bar-model", squares_moved(total), [[1, number(each)]] * 4],
    )


def too_big(random: Random, rules: Rowing) -> Question:
    strokes = some_strokes(random, rules, 6)
    return explain(
        f"Six strokes move {listed(strokes)} squares. Wren says that the mean is "
        f"{max(strokes) + random.randint(1, 2)} squares. Without working it out, explain how "
        "you know that Wren is wrong.",
        f"The longest stroke is only {squares_moved(max(strokes))}. Levelling out takes squares "
        "from the long strokes, so the mean cannot be more than the longest.",
        ["The longest stroke is…", "When we level out the strokes…", "So the mean cannot be…"],
    )


LEVEL = Level(
    [level_the_bars, level_out, friendly_rate, table_of_means, back_in_steps],
    example=support_example,
    explain=too_big,
)
