"""Moving between squares and metres, and between gone and to go."""

from fractions import Fraction
from random import Random

from dicelab.games.rowing.rules import SQUARE_METRES, Rowing, metres
from dicelab.questions.distance import HUNDRED, SQUARES, in_metres
from dicelab.questions.forms import box, by_letter, fill_in, put_in_order, shuffled
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.topics.metres.questions import (
    ADDED,
    SWAPPED,
    facts,
    scaled,
    some_squares,
    training_course,
)


@skill("Find the metres to go")
def metres_to_go(random: Random, rules: Rowing) -> Question:
    squares = some_squares(random, rules, scaled(6, rules), rules.squares - scaled(6, rules))
    left = rules.squares - squares
    return Question(
        f"{facts(rules)} A boat has gone {squares} squares. How many metres are still to go?",
        metres(left),
        "m",
        [f"{rules.squares} − {squares} = {left} squares to go", in_metres(left)],
        ("First find the squares still to go.", f"{left} squares are left. Change them to metres."),
        {SWAPPED: metres(squares), HUNDRED: 100 * left, SQUARES: left},
        sketch=["lanes", rules.squares, SQUARE_METRES],
    )


@skill("Find a gap in metres")
def gap(random: Random, rules: Rowing) -> Question:
    behind = random.randint(scaled(8, rules), scaled(28, rules))
    lead = random.randint(3, min(9, rules.squares - behind))
    return Question(
        f"Otter has gone {behind + lead} squares and Heron {behind}. What is the gap in metres?",
        metres(lead),
        "m",
        [f"{behind + lead} − {behind} = {lead} squares", in_metres(lead)],
        ("Find the gap in squares first.", f"The gap is {lead} squares of {SQUARE_METRES} m."),
        {SQUARES: lead, HUNDRED: 100 * lead, ADDED: metres(2 * behind + lead)},
        sketch=["lanes", rules.squares, SQUARE_METRES],
    )


@skill("Change metres into squares")
def back_to_squares(random: Random, rules: Rowing) -> Question:
    squares = some_squares(random, rules, scaled(7, rules), rules.squares - 3)
    return Question(
        f"The commentator says a boat has gone {metres(squares):,} m. How many squares is that?",
        squares,
        "squares",
        [f"{metres(squares):,} ÷ {SQUARE_METRES} = {squares} squares"],
        (f"Each square is {SQUARE_METRES} m.", f"Every {metres(2)} m is two squares."),
        {HUNDRED: Fraction(metres(squares), 100), SWAPPED: rules.squares - squares},
        convert=True,
    )


@skill("Compare distances gone and to go", "put in order")
def race_order(random: Random, rules: Rowing) -> Question:
    """Four boats close together, each described in its own way."""
    course, places = rules.squares, list[int]()
    low = random.randint(2, max(2, course - 12))
    while len(places) < 4:
        if (place := some_squares(random, rules, low, min(low + 9, course - 2))) not in places:
            places.append(place)
    a, b, c, d = places
    # Each card's squares gone, and the squares that its number stands for.
    cards = {
        f"{a} squares gone": (a, a),
        f"{metres(b):,} m gone": (b, b),
        f"{course - c} squares to go": (c, course - c),
        f"{metres(course - d):,} m to go": (d, course - d),
    }
    right = sorted(cards, key=lambda card: -cards[card][0])
    shown = shuffled(random, right)
    return put_in_order(
        f"{facts(rules)} Put these four boats in order, with the leader first.",
        shown,
        right,
        [
            f"{metres(b):,} ÷ {SQUARE_METRES} = {b} squares gone",
            f"{course} − {course - c} = {c} squares gone",
            f"{metres(course - d):,} ÷ {SQUARE_METRES} = {course - d} squares to go, "
            f"and {course} − {course - d} = {d} squares gone",
            f"Most squares gone first: {by_letter(shown, right)}.",
        ],
        ("Change every card into squares gone.", "The leader has gone the most squares."),
        {SWAPPED: sorted(cards, key=lambda card: -cards[card][1])},
    )


@skill("Link squares, metres gone and to go", "fill in a table")
def race_report(random: Random, rules: Rowing) -> Question:
    """Otter's column is worked downwards, and Heron's upwards. Both are on odd squares."""
    course = rules.squares
    otter = some_squares(random, rules, 5, course - 3, step=2)
    heron = otter
    while heron in (otter, course - otter):
        heron = some_squares(random, rules, (course // 2 + 1) | 1, course - 1, step=2)
    done, left = metres(heron), metres(course - heron)
    return fill_in(
        f"{facts(rules)} Fill in the table.",
        [
            ["Boat", "Otter", "Heron"],
            ["Squares gone", otter, box(heron, "squares")],
            ["Metres gone", box(metres(otter), "m"), box(done, "m")],
            ["Metres to go", box(metres(course - otter), "m"), f"{left:,}"],
        ],
        [
            f"The whole course is {in_metres(course)}.",
            f"Otter: {in_metres(otter)} gone, and {metres(course):,} − {metres(otter):,} = "
            f"{metres(course - otter):,} m to go.",
            f"Heron: {metres(course):,} − {left:,} = {done:,} m gone, and "
            f"{done:,} ÷ {SQUARE_METRES} = {heron} squares.",
        ],
        (
            "How long is the whole course in metres? Gone and to go add up to that.",
            "Work down Otter's column, but work up Heron's.",
        ),
        {
            SWAPPED: [course - heron, ..., left, metres(otter)],
            HUNDRED: [Fraction(heron, 2), 100 * otter, ..., 100 * (course - otter)],
            SQUARES: [done, otter, ..., course - otter],
        },
    )


def core_example(random: Random) -> Question:
    course, squares = training_course(random)
    left = course - squares
    return Question(
        f"A training course is {course} squares of {SQUARE_METRES} m. "
        f"A boat has gone {squares} squares. How many metres are to go?",
        metres(left),
        "m",
        [
            f"Find the squares to go: {course} − {squares} = {left} squares.",
            f"Change them into metres: {in_metres(left)}.",
        ],
        sketch=[
            "bar-model",
            f"{course} squares",
            [[squares, f"{squares} gone"], [left, f"{left} to go"]],
        ],
    )


def halve_it(random: Random) -> Question:
    squares = random.randrange(42, 70, 2)  # longer than the usual course, so no answer is shown
    return explain(
        f"To change {squares} squares into metres, Wren halves {squares} and then multiplies by "
        "100. Explain why that works.",
        f"Each square is {SQUARE_METRES} m, so a pair of squares makes 100 m. Halving counts the "
        f"pairs: there are {squares // 2}, and {squares // 2} × 100 = {metres(squares):,} m.",
        ["Two squares make …"],
    )


LEVEL = Level(
    [metres_to_go, gap, back_to_squares, race_order, race_report],
    example=core_example,
    explain=halve_it,
)
