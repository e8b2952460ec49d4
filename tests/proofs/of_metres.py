from paper_games import COURSE, SQUARE, stroke

from proofs.reading import between, proves, read


@proves("metres")
def gone(text, _):
    return SQUARE * read(text, "has gone # squares. How many metres is that?")


@proves("metres")
def squares_to_go(text, _):
    return COURSE - read(text, "is 40 squares. A boat has gone #. How many squares are to go?")


@proves("metres")
def metres_to_go(text, _):
    return 2000 - SQUARE * read(text, "40 squares of 50 m… # squares. How many metres are still")


@proves("metres", "gap")
def gap_in_metres(text, _):
    otter, heron = read(text, "gone # squares and Heron #. What is the gap in metres?")
    return abs(otter * SQUARE - heron * SQUARE)


@proves("metres")
def back_to_squares(text, _):
    return read(text, "has gone # m. How many squares is that?") / SQUARE


@proves("metres")
def kilometres_to_go(text, _):
    return 2 - read(text, "gone # squares. Exactly how many kilometres are to go?") * SQUARE / 1000


@proves("metres")
def from_the_rolls(text, _):
    return sum(SQUARE * stroke(total) for total in between(text, "rolls", "Use .* many metres"))
