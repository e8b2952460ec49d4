import re
from fractions import Fraction
from itertools import combinations_with_replacement, product

from paper_games import SQUARE, mean
from sums import check_sums

from proofs.of_data import tried
from proofs.reading import between, numbers, only, proves, ranking, read
from proofs.rowing import could_take, finishes, first_strokes

LENGTHS = range(5)
STROKES = [each for size in range(2, 6) for each in combinations_with_replacement(LENGTHS, size)]


def strokes_in(text, count, rules):
    strokes = between(text, "strokes move", "squares. What is the mean stroke")
    assert len(strokes) == count and set(strokes) <= set(first_strokes(rules))
    return strokes


def whole_course(squares, crews, rules):
    """The mean of every roll of some crews that each rowed the course."""
    assert squares == rules.squares
    could_take(rules, crews)
    return squares / mean(crews)


@proves("averages")
def level_the_bars(text, sketch):
    gone = dict(sketch[3])
    level = mean(gone.values())
    (giver, first, given), (again, second, _) = re.findall(r"(\w+) gives (\w+) (\d|□)", text)
    assert giver == again and gone[first] + int(given) == level and max(gone.values()) <= 8
    asked = only(n for n in range(1, 9) if gone[giver] - int(given) - n == gone[second] + n)
    return [asked, gone[second] + asked, level]


@proves("averages")
def level_out(text, sketch, rules):
    strokes = strokes_in(text, 5, rules)
    read(text, "total is □ squares… between □ strokes. The mean is □")
    assert not sketch or strokes == list(sketch[3].values())
    return [sum(strokes), len(strokes), mean(strokes)]


@proves("averages")
def friendly_rate(text, sketch, rules):
    squares, rolls = read(text, "rows # squares in # rolls… mean, in squares a roll? □ ÷ □ = □")
    assert squares <= rules.squares and [*numbers(sketch[1]), len(sketch[2])] == [squares, rolls]
    return [squares, rolls, squares / rolls]


@proves("averages")
def table_of_means(text, _):
    rows = read(text, "Squares: #; #; #"), read(text, "Rolls: #; #; #")
    first, *means = (squares / rolls for squares, rolls in zip(*rows, strict=True))
    given = read(text, "A square is # m… Squares a roll: #; □; □. Metres a roll: #; □; □")
    assert given == [SQUARE, first, first * SQUARE]
    return [*means, *(each * SQUARE for each in means)]


@proves("averages")
def missing_stroke(text, _, rules):
    wanted, known = read(text, "a mean of # square"), between(text, "Four of them are", "fifth")
    lengths = set(first_strokes(rules))
    assert set(known) <= lengths
    return only(last for last in lengths if mean([*known, last]) == wanted)


@proves("averages")
def back_in_steps(text, sketch, rules):
    known, last = between(text, "Four of them are", "fifth"), missing_stroke(text, sketch, rules)
    assert read(text, "five make 5 × # = □… we know make □… must be □") == mean([*known, last])
    return [sum([*known, last]), sum(known), last]


@proves("averages")
def support_example(text, sketch, rules):
    strokes = strokes_in(text, 4, rules)
    assert numbers(sketch[1]) == [sum(strokes)]
    assert [numbers(label) for _, label in sketch[2]] == [[mean(strokes)]] * 4
    return mean(strokes)


@proves("averages")
def whole_race(text, _, rules):
    squares, rolls = read(text, "rows # squares in # rolls. What is its mean, in squares a roll?")
    return whole_course(squares, [rolls], rules)


@proves("averages")
def metres_a_roll(text, _, rules):
    squares, rolls = read(text, "# squares of 50 m in # rolls. What is its mean, in metres a roll?")
    return SQUARE * whole_course(squares, [rolls], rules)


@proves("averages")
def order_the_crews(text, _):
    read(text, "mean stroke, shortest first")
    return ranking(text, lambda card: Fraction(*read(card, "# squares in # rolls")))


@proves("averages")
def mean_from_dots(text, sketch, rules):
    read(text, "What is the mean stroke?")
    strokes = [int(size) for size, count in sketch[2].items() for _ in range(count)]
    assert set(strokes) <= set(first_strokes(rules))
    return mean(strokes)


@proves("averages")
def core_example(text, _):
    squares, rolls = read(text, "rows # squares in # rolls. A square is 50 m… in metres a roll?")
    return squares * SQUARE / rolls


@proves("averages")
def pool_two_crews(text, _, rules):
    squares, *crews = read(text, "each row # squares. One takes # rolls and the other #… together")
    return whole_course(squares, crews, rules)


@proves("averages")
def past_the_line(text, _, rules):
    rolls, past, course = read(text, "After # rolls a boat is # square… past… the #-square course")
    assert course == rules.squares and (rolls, past) in finishes(rules)
    return (course + past) / rolls


@proves("averages")
def check_the_pooling(text, _):
    few, fast, many, slow = read(text, "# rolls have a mean of # … # rolls have a mean of #.")
    assert read(text, "A square is # m") == SQUARE
    strokes = [fast] * int(few) + [slow] * int(many)
    said = read(
        text, "A: Squares in all: … = #. B: Squares a roll: … = #. C: Metres a roll: … = #."
    )
    assert check_sums(text) == 3
    true = [sum(strokes), mean(strokes), mean(strokes) * SQUARE]
    redone = [sum(strokes), said[0] / len(strokes), said[1] * SQUARE]
    line = only(n for n in range(3) if said[n] != redone[n])
    return ["ABC"[line], true[line]]


@proves("averages")
def lift_the_mean(text, _):
    done, before, more, wanted = read(
        text, "first # rolls have a mean of # square… After # more, the mean of all the rolls is #"
    )
    assert read(text, "What was the mean of the last # rolls?") == more
    lasts = combinations_with_replacement(LENGTHS, int(more))
    return only({mean(last) for last in lasts if mean([before] * int(done) + [*last]) == wanted})


# Each gives its claim's truth for some strokes and one more, or None if it does not apply.
CLAIMS = {
    "If every stroke is 1 square longer, the mean is 1 square longer.": (
        lambda strokes, _: mean(each + 1 for each in strokes) == mean(strokes) + 1
    ),
    "Moving a square from one stroke to another leaves the mean the same.": (
        lambda strokes, new: (
            mean([*strokes[:-1], strokes[-1] + 1, new - 1]) == mean([*strokes, new])
        )
    ),
    "If two crews row the same distance, the one with fewer rolls has the higher mean.": (
        lambda strokes, _: all(
            mean(strokes) > mean(other)
            for other in STROKES
            if 0 < sum(strokes) == sum(other) and len(strokes) < len(other)
        )
    ),
    "If one stroke is longer than the mean, another is shorter than the mean.": (
        lambda strokes, _: min(strokes) < mean(strokes) if max(strokes) > mean(strokes) else None
    ),
    "The mean stroke is the same as one of the strokes.": lambda strokes, _: (
        mean(strokes) in strokes
    ),
    "The mean is halfway between the shortest stroke and the longest.": (
        lambda strokes, _: mean(strokes) == mean([min(strokes), max(strokes)])
    ),
    "One more stroke makes the mean go up.": (
        lambda strokes, new: mean([*strokes, new]) > mean(strokes)
    ),
    "Exactly half of the strokes are longer than the mean.": (
        lambda strokes, _: 2 * sum(each > mean(strokes) for each in strokes) == len(strokes)
    ),
    "The mean is more than the longest stroke.": lambda strokes, _: mean(strokes) > max(strokes),
    "Every stroke is longer than the mean.": lambda strokes, _: min(strokes) > mean(strokes),
    "Once a boat has moved, a stroke of 0 squares leaves its mean the same.": (
        lambda strokes, _: mean([*strokes, 0]) == mean(strokes) if any(strokes) else None
    ),
    "One more stroke that equals the mean makes the mean go up.": (
        lambda strokes, new: mean([*strokes, new]) > new if new == mean(strokes) else None
    ),
}


@proves("averages")
def claim_about_means(text, _):
    return tried(text, CLAIMS, product(STROKES, LENGTHS))


@proves("averages")
def extension_example(text, _, rules):
    squares, *crews = read(text, "each row # squares. They take #, # and # rolls… together")
    return whole_course(squares, crews, rules)


@proves("averages")
def mean_of_five(text, _, rules):
    return mean(strokes_in(text, 5, rules))


@proves("averages")
def squares_a_roll(text, _):
    squares, rolls = read(text, "rows # squares in # rolls. What is its mean stroke?")
    return squares / rolls


@proves("averages")
def true_mean(text, _):
    course, rolls, past = read(text, "is # squares. After # rolls… # square… past the line… mean")
    return (course + past) / rolls


@proves("averages")
def two_crews_together(text, _):
    squares, *crews = read(text, "each row # squares. One takes # rolls… takes #… overall rate")
    return squares / mean(crews)
