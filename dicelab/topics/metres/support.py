"""Gone, to go and the gap, with the steps laid out."""

from collections.abc import Sequence
from random import Random

from dicelab.games.rowing.rules import SQUARE_METRES, Rowing, metres
from dicelab.questions.distance import HUNDRED, SQUARES, in_metres
from dicelab.questions.forms import (
    box,
    fill_in,
)
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.metres.questions import (
    ADDED,
    GONE,
    SWAPPED,
    scaled,
    some_squares,
    training_course,
)


@skill("Count squares in fifties", "fill in a table")
def count_in_fifties(random: Random, rules: Rowing) -> Question:
    even = random.choice((4, 6, 8))
    far = random.randrange(even + 2, min(rules.squares, even + 8) + 1, 2)
    return fill_in(
        f"Each square is {SQUARE_METRES} m, so two squares make {metres(2)} m. Fill in the table.",
        [
            ["Squares", 1, 2, even, even + 1, box(far, "squares")],
            [
                "Metres",
                metres(1),
                metres(2),
                box(metres(even), "m"),
                box(metres(even + 1), "m"),
                metres(far),
            ],
        ],
        [in_metres(even), in_metres(even + 1), f"{metres(far)} ÷ {SQUARE_METRES} = {far} squares"],
        (
            f"Count the squares in twos, and the metres in {metres(2)}s.",
            f"One more square is {SQUARE_METRES} m more.",
        ),
        {
            HUNDRED: [far // 2, 100 * even, 100 * (even + 1)],
            SQUARES: [metres(far), even, even + 1],
        },
    )


@skill("Change squares into metres", "small steps")
def gone(random: Random, rules: Rowing) -> Question:
    """The squares are split into a round number and the rest."""
    part = random.choice([n for n in (10, 20) if n + 5 < rules.squares] or [5])
    squares = part + random.randint(2, min(9, rules.squares - part - 1))
    if squares == rules.squares - scaled(GONE, rules):  # Its metres answer the prediction.
        return gone(random, rules)
    rest = squares - part
    counts = part, rest, squares
    return fill_in(
        f"Each square is {SQUARE_METRES} m. A boat has gone {squares} squares. "
        "How many metres is that?",
        [
            f"{part} squares make {box(metres(part), 'm')} m.",
            f"{rest} squares make {box(metres(rest), 'm')} m.",
            f"So {squares} squares make {box(metres(squares), 'm')} m.",
        ],
        [
            in_metres(part),
            in_metres(rest),
            f"{metres(part):,} + {metres(rest)} = {metres(squares):,} m",
        ],
        (f"Count in {SQUARE_METRES}s, once for each square.", "Add your first two answers."),
        {HUNDRED: [100 * count for count in counts], SQUARES: counts},
    )


@skill("Find the squares to go")
def squares_to_go(random: Random, rules: Rowing) -> Question:
    course = rules.squares
    squares = some_squares(random, rules, scaled(5, rules), course - 3)
    return Question(
        f"The course is {course} squares. A boat has gone {squares}. How many squares are to go?",
        course - squares,
        "squares",
        [f"{course} − {squares} = {course - squares} squares"],
        ("Gone and to go make the whole course.", f"Count on from {squares} up to {course}."),
        {SWAPPED: squares},
        sketch=[
            "bar-model",
            f"{course} squares",
            [[squares, f"{squares} gone"], [course - squares, ""]],
        ],
    )


@skill("Find the metres gone and to go", "small steps")
def gone_and_to_go(random: Random, rules: Rowing) -> Question:
    squares = some_squares(random, rules, 4, rules.squares - 2, step=2)
    whole, done = metres(rules.squares), metres(squares)
    left = whole - done
    mistakes: dict[Misconception, Sequence[object]] = {
        SWAPPED: [..., done],
        SQUARES: [squares, whole - squares],
    }
    if 100 * squares < whole:
        mistakes[HUNDRED] = [100 * squares, whole - 100 * squares]
    return fill_in(
        f"The course is {whole:,} m. A boat has gone {squares} squares of {SQUARE_METRES} m. "
        "How far has it still to go?",
        [f"It has gone {box(done, 'm')} m, so it has {box(left, 'm')} m to go."],
        [f"{in_metres(squares)} gone", f"{whole:,} − {done:,} = {left:,} m to go"],
        ("Change the squares into metres first.", f"Count on from the metres gone to {whole:,} m."),
        mistakes,
        ["bar-model", f"{whole:,} m", [[done, "gone"], [left, "to go"]]],
    )


@skill("Read a gap from the course", "read a chart")
def read_the_course(random: Random, rules: Rowing) -> Question:
    """The boats stop on the picture's longer marks, which a photocopy keeps."""
    course = rules.squares
    mark = 10 if course > 60 else 5 if course >= 20 else 2
    heron, otter = sorted(random.sample(range(mark, course, mark), 2))
    lead = otter - heron
    return fill_in(
        "How far is Otter ahead of Heron? Read from each boat's right-hand tip. "
        f"A square is {SQUARE_METRES} m.",
        [
            f"Otter has gone {box(otter, 'squares')} squares, and Heron {box(heron, 'squares')}.",
            f"The gap is {box(lead, 'squares')} squares, or {box(metres(lead), 'm')} m.",
        ],
        [f"{otter} − {heron} = {lead} squares", in_metres(lead)],
        (
            "Follow each boat's tip down to the line of squares.",
            "Count on from Heron to Otter. Then change those squares into metres.",
        ),
        {
            ADDED: [..., ..., otter + heron, metres(otter + heron)],
            HUNDRED: [..., ..., ..., 100 * lead],
            SQUARES: [..., ..., ..., lead],
            SWAPPED: [course - otter, course - heron, ..., ...],
        },
        ["boats", course, SQUARE_METRES, [["Otter", otter], ["Heron", heron]]],
    )


def support_example(random: Random) -> Question:
    course, squares = training_course(random)
    whole, done = metres(course), metres(squares)
    left = whole - done
    return Question(
        f"A training course is {whole:,} m. A boat has gone {squares} squares of "
        f"{SQUARE_METRES} m. How many metres are to go?",
        left,
        "m",
        [
            f"Squares to metres: {in_metres(squares)}.",
            "Gone and to go make the whole course.",
            f"So take away: {whole:,} − {done:,} = {left:,} m to go.",
        ],
        sketch=[
            "bar-model",
            f"{whole:,} m",
            [[done, f"{done:,} m gone"], [left, f"{left:,} m to go"]],
        ],
    )


def who_is_ahead(random: Random) -> Question:
    otter, lead = random.randint(2, 5), random.randint(2, 4)
    heron = otter + lead
    return explain(
        f"Otter has {otter} squares to go and Heron has {heron}. "
        "Wren says Heron is ahead. Why is Wren wrong?",
        "The numbers tell us how far is left, not how far each boat has gone. The boat in front "
        f"has less to go. So Otter is ahead by {lead} squares, or {metres(lead)} m.",
        ["The boat in front has …", "So Otter is ahead by …"],
    )


LEVEL = Level(
    [count_in_fifties, gone, squares_to_go, gone_and_to_go, read_the_course],
    example=support_example,
    explain=who_is_ahead,
)
