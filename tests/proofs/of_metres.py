import re
from itertools import accumulate, combinations

from paper_games import SQUARE

from proofs.reading import between, how_often, numbers, only, proves, ranking, read
from proofs.rowing import move


def course_in(text, rules):
    """The course in metres, which the text must give as the rules do."""
    length = re.search(r"course is ([\d,]+) (squares|m)(?: of (\d+) m)?", text)
    metres = numbers(length[1])[0] * (SQUARE if length[2] == "squares" else 1)
    assert metres == rules.squares * SQUARE and length[3] in (None, str(SQUARE))
    return metres


def afloat(squares, rules):
    """The metres gone by a boat that must be on a square of the course."""
    assert squares in range(1, rules.squares + 1)
    return squares * SQUARE


@proves("metres")
def count_in_fifties(text, _, rules):
    *squares, one, two, far = read(text, "Squares: #; #; #; #; □. Metres: #; #; □; □; #.")
    metres = [afloat(each, rules) for each in squares]
    assert metres[:2] == [one, two] and afloat(far / SQUARE, rules)
    return [far / SQUARE, *metres[2:]]


@proves("metres")
def gone(text, _, rules):
    squares = read(text, "Each square is 50 m. A boat has gone # squares. How many metres is that?")
    part, rest, whole = read(text, "# squares make □ m. # squares make □ m. So # squares make □ m")
    assert part + rest == whole == squares
    return [afloat(each, rules) for each in (part, rest, whole)]


@proves("metres")
def squares_to_go(text, sketch, rules):
    squares = read(text, "A boat has gone #. How many squares are to go?")
    left = (course_in(text, rules) - afloat(squares, rules)) / SQUARE
    assert sketch[1:] == [f"{rules.squares} squares", [[squares, f"{squares} gone"], [left, ""]]]
    return left


@proves("metres")
def gone_and_to_go(text, sketch, rules):
    squares = read(text, "gone # squares of 50 m… It has gone □ m, so it has □ m to go")
    whole, done = course_in(text, rules), afloat(squares, rules)
    assert whole == only(numbers(sketch[1]))
    assert sketch[2] == [[done, "gone"], [whole - done, "to go"]]
    return [done, whole - done]


@proves("metres")
def read_the_course(text, sketch, rules):
    read(text, "Otter has gone □ squares, and Heron □. The gap is □ squares, or □ m")
    assert sketch[:3] == ["boats", rules.squares, SQUARE]
    otter, heron = (dict(sketch[3])[name] for name in ("Otter", "Heron"))
    return [otter, heron, otter - heron, afloat(otter, rules) - afloat(heron, rules)]


@proves("metres")
def metres_to_go(text, _, rules):
    squares = read(text, "has gone # squares. How many metres are still to go?")
    return course_in(text, rules) - afloat(squares, rules)


@proves("metres", "gap")
def gap_in_metres(text, _, rules):
    otter, heron = read(text, "gone # squares and Heron #. What is the gap in metres?")
    return abs(afloat(otter, rules) - afloat(heron, rules))


@proves("metres")
def back_to_squares(text, _, rules):
    metres = read(text, "has gone # m. How many squares is that?")
    return only(n for n in range(1, rules.squares + 1) if n * SQUARE == metres)


@proves("metres")
def race_order(text, _, rules):
    def to_go(card):
        metres = only(numbers(card)) * (SQUARE if "squares" in card else 1)
        assert afloat(metres / SQUARE, rules)
        return metres if card.endswith("to go") else course_in(text, rules) - metres

    read(text, "with the leader first")
    return ranking(text, to_go)


@proves("metres")
def race_report(text, _, rules):
    otter, left = read(text, "Squares gone: #; □. Metres gone: □; □. Metres to go: □; #.")
    whole = course_in(text, rules)
    heron = only(n for n in range(rules.squares) if n * SQUARE + left == whole)
    return [heron, afloat(otter, rules), afloat(heron, rules), whole - afloat(otter, rules)]


@proves("metres")
def kilometres_to_go(text, _, rules):
    squares = read(text, "gone # squares. Exactly how many kilometres are to go?")
    return (course_in(text, rules) - afloat(squares, rules)) / 1000


@proves("metres")
def from_the_rolls(text, _, rules):
    start = to_go = read(text, "With # squares to go") if "With" in text else rules.squares
    for total in between(text, "rolls", "Use .* many metres"):
        assert 0 < to_go <= rules.squares
        to_go -= move(rules, total, to_go)
    return SQUARE * (start - to_go)


@proves("metres")
def check_the_distance(text, _, rules):
    squares, course = (
        read(text, "has gone # squares of 50 m, … kilometres to go"),
        course_in(text, rules),
    )
    counted, done = read(text, "A: # squares make # m gone")
    whole, taken, left = read(text, "B: # − # = # m to go")
    metres, km = read(text, "C: # m = # km to go")
    assert (counted, whole, metres) == (squares, course, left) and left > 0
    sound = {
        "A": done == afloat(squares, rules),
        "B": taken == done and whole - taken == left,
        "C": km * 1000 == metres,
    }
    return [only(line for line in sound if not sound[line]), (course - squares * SQUARE) / 1000]


@proves("metres")
def find_the_boat(text, _, rules):
    km, gap = read(text, "Otter has # km to go. Heron is # m behind… squares has Heron gone?")
    otter = course_in(text, rules) - 1000 * km
    return only(n for n in range(1, rules.squares) if n * SQUARE + gap == otter)


@proves("metres")
def judge_a_claim(text, _, rules):
    """A boat is the metres that it has gone, anywhere short of the finish."""
    end, claim = rules.squares * SQUARE, re.search("“(.*)”", text)[1]
    boats = range(0, end, SQUARE)
    pairs = list(combinations(boats, 2))
    tries = {
        "A boat that is # squares ahead has # m less to go.": lambda lead, less: (
            end - b == end - a - less for a, b in pairs if b - a == lead * SQUARE
        ),
        "A boat that is # squares ahead has # m more to go.": lambda lead, more: (
            end - b == end - a + more for a, b in pairs if b - a == lead * SQUARE
        ),
        "A boat that is # m ahead has more than # m to go.": lambda lead, least: (
            end - b > least for a, b in pairs if b - a == lead
        ),
        "If two boats both move # squares, the gap between them stays the same.": lambda n: (
            (b + n * SQUARE) - (a + n * SQUARE) == b - a for a, b in pairs
        ),
        "After an even number of squares, the metres gone are a multiple of #.": lambda n: (
            boat % n == 0 for boat in boats[::2]
        ),
        "After an odd number of squares, the metres gone are a multiple of #.": lambda n: (
            boat % n == 0 for boat in boats[1::2]
        ),
        "The metres that a boat has to go are a multiple of #.": lambda n: (
            (end - boat) % n == 0 for boat in boats
        ),
        "A boat has more metres to go than it has gone.": lambda: (end - a > a for a in boats),
        "The gap between two boats is more than the leader has gone.": lambda: (
            b - a > b for a, b in pairs
        ),
    }
    return how_often(tries[re.sub(r"\d+", "#", claim)](*map(int, numbers(claim))))


@proves("metres", "support_example", "core_example", "extension_example")
def example(text, sketch):
    scales = {"squares": SQUARE, "m": 1, "km": 1000, "metres": 1, "kilometres": 1000}
    given, asked = re.search(r"course is [\d,.]+ (\w+).*How many (\w+) are to go", text).groups()
    length, squares = read(text, "A training course is # …has gone # squares")
    if sketch:
        sizes = [size for size, _ in sketch[2]]
        assert sizes == [only(numbers(label)) for _, label in sketch[2]]
        ends = [end * scales[given] for end in accumulate(sizes)]
        assert ends == [squares * SQUARE, only(numbers(sketch[1])) * scales[given]]
    return (length * scales[given] - squares * SQUARE) / scales[asked]


def otter_gone(text, sketch, rules):
    squares = read(text, "Otter has gone # squares.")
    assert sketch == ["boats", rules.squares, SQUARE, [["Otter", squares]]]
    return afloat(squares, rules)


@proves("metres")
def metres_gone(text, sketch, rules):
    read(text, "Each square is 50 m… How many metres is that?")
    return otter_gone(text, sketch, rules)


@proves("metres")
def kilometres_left(text, sketch, rules):
    read(text, "How many kilometres are still to go?")
    return (course_in(text, rules) - otter_gone(text, sketch, rules)) / 1000
