"""Kilometres, and reasoning about where the boats are."""

from fractions import Fraction
from random import Random

from dicelab.games import game_of
from dicelab.games.rowing.rules import SPRINT_ZONE, SQUARE_METRES, Rowing, metres, squares_moved
from dicelab.questions.distance import HUNDRED, SQUARES, in_metres
from dicelab.questions.forms import ALWAYS, NEVER, SOMETIMES, box, fill_in, how_often, pick
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.metres.questions import (
    ADDED,
    BEHIND,
    DICE_TOTAL,
    KILO,
    ONE_CASE,
    STILL_METRES,
    SWAPPED,
    facts,
    in_km,
    scaled,
    training_course,
)
from dicelab.words.wording import listed, number

CAST = ("Otter", "Heron", "Wren")
LINES = ("A", "B", "C")


@skill("Give a distance in kilometres")
def kilometres_to_go(random: Random, rules: Rowing) -> Question:
    squares = random.randrange(3, rules.squares - scaled(4, rules), 2)
    left = metres(rules.squares - squares)
    km = in_km(rules.squares - squares)
    return Question(
        f"{facts(rules)} A boat has gone {squares} squares. Exactly how many kilometres are to go?",
        km,
        "km",
        [in_metres(rules.squares - squares) + " to go", f"{left:,} ÷ 1,000 = {number(km)} km"],
        ("Find the metres to go first.", f"{left:,} m are left, and 1,000 m make 1 km."),
        {KILO: km * 10, SWAPPED: in_km(squares), STILL_METRES: str(left)},
        convert=True,
        exact=True,
    )


@skill("Turn rolls into metres", "read a chart")
def from_the_rolls(random: Random, rules: Rowing) -> Question:
    """With a final sprint, the crew starts just short of it, so that both charts may count."""
    sprints = len(game_of(rules).charts) > 1
    start = min(rules.squares, SPRINT_ZONE + 3) if sprints else rules.squares
    rolls, moves = [], list[int]()
    for total in random.sample(rules.stroke.totals, 4):
        if (to_go := start - sum(moves)) > 0:
            rolls.append(total)
            moves.append(rules.chart(to_go).row(total).effect)
    crew = f"With {start} squares to go, a crew" if sprints else "A crew"
    return Question(
        f"{crew} rolls {listed(rolls)}. Use the stroke chart{'s' * sprints}. "
        "How many metres does it row?",
        metres(sum(moves)),
        "m",
        [f"{' + '.join(map(str, moves))} = {squares_moved(sum(moves))}", in_metres(sum(moves))],
        (
            "Look up each roll on the chart.",
            f"A roll of {rolls[0]} moves {squares_moved(moves[0])}.",
        ),
        {DICE_TOTAL: metres(sum(rolls)), SQUARES: sum(moves), HUNDRED: 100 * sum(moves)},
    )


@skill("Find the mistake in a distance", "spot the mistake")
def check_the_distance(random: Random, rules: Rowing) -> Question:
    """Its lines are about even squares, so that they answer nothing else on the sheet."""
    squares, whole = random.randrange(4, max(5, rules.squares // 2), 2), metres(rules.squares)
    line, name = random.choice(LINES), random.choice(CAST)
    done = 100 * squares if line == "A" else metres(squares)
    taken = squares if line == "B" else done
    their_km = Fraction(whole - taken, 100 if line == "C" else 1000)
    left, km = whole - metres(squares), in_km(rules.squares - squares)
    why, slip = {
        "A": (HUNDRED, "counts 100 m for each square"),
        "B": (SQUARES, "takes squares away from metres"),
        "C": (KILO, "divides by 100, not 1,000"),
    }[line]
    return fill_in(
        f"The course is {whole:,} m. {name} has gone {squares} squares of {SQUARE_METRES} m, "
        "and works out the kilometres to go. Find the mistake, and put it right.",
        [
            f"A: {squares} squares make {done:,} m gone",
            f"B: {whole:,} − {taken:,} = {whole - taken:,} m to go",
            f"C: {whole - taken:,} m = {number(their_km, 3)} km to go",
            f"Line {pick(line, LINES)} is wrong. There are {box(km, 'km')} km to go.",
        ],
        [
            f"Line {line} {slip}.",
            f"{in_metres(squares)} gone, and {whole:,} − {metres(squares):,} = {left:,} m to go",
            f"{left:,} ÷ 1,000 = {number(km)} km",
        ],
        (
            "Work it out yourself, and compare each line with yours.",
            "Ask what each number counts: squares, metres or kilometres?",
        ),
        {why: [LINES[LINES.index(line) - 1], their_km]},
    )


@skill("Work back to a boat's square", "work backwards")
def find_the_boat(random: Random, rules: Rowing) -> Question:
    course = rules.squares
    left = random.randint(3, max(4, course // 4 + 1))
    behind = random.randint(2, max(3, course // 4 - 2))
    further = left + behind
    return Question(
        f"{facts(rules)} Otter has {number(in_km(left))} km to go. "
        f"Heron is {metres(behind):,} m behind Otter. How many squares has Heron gone?",
        course - further,
        "squares",
        [
            f"Otter has {number(in_km(left))} km = {metres(left):,} m to go.",
            f"Heron has {metres(left):,} + {metres(behind):,} = {metres(further):,} m to go.",
            f"{metres(further):,} ÷ {SQUARE_METRES} = {further} squares to go",
            f"{course} − {further} = {course - further} squares",
        ],
        (
            "Sketch the course, and mark both boats on it.",
            "Find how many metres Heron has to go. Then change them into squares.",
        ),
        {
            SWAPPED: further,
            BEHIND: course - left + behind,
            HUNDRED: course - Fraction(further, 2),
        },
    )


def claims(few: int) -> list[tuple[str, str, str, dict[Misconception, str]]]:
    """Each has its answer, the reason and the likely mistakes. They hold on any course."""
    gap = metres(few)
    return [
        (
            f"A boat that is {few} squares ahead has {gap} m less to go.",
            ALWAYS,
            f"The boats share a finish line, and {in_metres(few)}.",
            {HUNDRED: NEVER},
        ),
        (
            f"If two boats both move {few} squares, the gap between them stays the same.",
            ALWAYS,
            f"Both distances grow by {gap} m, so their difference does not change.",
            {ADDED: NEVER},
        ),
        (
            "After an even number of squares, the metres gone are a multiple of 100.",
            ALWAYS,
            "An even number of squares splits into pairs, and each pair makes 100 m.",
            {SQUARES: NEVER},
        ),
        (
            "A boat has more metres to go than it has gone.",
            SOMETIMES,
            "That is true before halfway, but not after it.",
            {ONE_CASE: ALWAYS},
        ),
        (
            "The metres that a boat has to go are a multiple of 100.",
            SOMETIMES,
            f"With 2 squares left it has {metres(2)} m to go, but with 3 it has {metres(3)} m.",
            {HUNDRED: ALWAYS},
        ),
        (
            f"A boat that is {gap} m ahead has more than {gap} m to go.",
            SOMETIMES,
            "That is true early in the race. But the leader could be one square from the finish.",
            {ONE_CASE: ALWAYS},
        ),
        (
            "After an odd number of squares, the metres gone are a multiple of 100.",
            NEVER,
            f"Each pair of squares makes 100 m, and the odd one leaves {SQUARE_METRES} m over.",
            {HUNDRED: ALWAYS},
        ),
        (
            "The gap between two boats is more than the leader has gone.",
            NEVER,
            "The gap is biggest when one boat is still on the start. Even then, the two are equal.",
            {ADDED: ALWAYS},
        ),
        (
            f"A boat that is {few} squares ahead has {gap} m more to go.",
            NEVER,
            f"The boat ahead is nearer the finish, so it has {gap} m less to go.",
            {BEHIND: ALWAYS},
        ),
    ]


@skill("Test a claim about distances", "always, sometimes, never")
def judge_a_claim(random: Random) -> Question:
    words, answer, reason, mistakes = random.choice(claims(random.randint(2, 4)))
    return how_often(
        words,
        answer,
        [reason, f"So it is {answer.lower()} true."],
        (
            "Choose some squares, and try it. Then try a very different part of the course.",
            "Can you make it true? Can you make it false?",
        ),
        mistakes,
    )


def extension_example(random: Random) -> Question:
    course, squares = training_course(random)
    whole, done, km = metres(course), metres(squares), in_km(course - squares)
    return Question(
        f"A training course is {number(in_km(course))} km. A boat has gone {squares} squares of "
        f"{SQUARE_METRES} m. How many kilometres are to go?",
        km,
        "km",
        [
            f"Put everything in one unit: {number(in_km(course))} km = {whole:,} m.",
            f"Gone: {in_metres(squares)}. To go: {whole:,} − {done:,} = {whole - done:,} m.",
            f"Change back: {whole - done:,} ÷ 1,000 = {number(km)} km.",
        ],
    )


def cannot_be(random: Random, rules: Rowing) -> Question:
    """Gone and to go can only differ by an even number of squares if the course is even."""
    whole = metres(rules.squares)
    more = metres(random.randrange(1 + rules.squares % 2, rules.squares - 2, 2))
    left = (whole - more) // 2
    return explain(
        f"{facts(rules)} After a turn, the commentator says, “Otter has gone exactly {more:,} m "
        "more than it has to go.” Explain why that cannot be right.",
        f"Gone and to go make {whole:,} m, so Otter would have ({whole:,} − {more:,}) ÷ 2 = "
        f"{left:,} m to go. That is not a multiple of {SQUARE_METRES}, "
        "and a boat only moves whole squares.",
    )


LEVEL = Level(
    [kilometres_to_go, from_the_rolls, check_the_distance, find_the_boat, judge_a_claim],
    example=extension_example,
    explain=cannot_be,
)
