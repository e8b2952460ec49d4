"""What lies ahead of one boat: the roll on which it will cross the line, and how far past it.

Both are packed into one rank, lowest first, as leading_lanes() would order them.
"""

from functools import lru_cache
from math import inf

from dicelab.chance.prospects import Prospect
from dicelab.games.rowing.odds import Course
from dicelab.games.rowing.rules import LONGEST_STROKE, Rowing, strokes_of
from dicelab.words.slip import Slip

RANKS_A_ROLL = LONGEST_STROKE + 1  # A final sprint can add a square.
# Boats are followed until they are afloat with this chance. A race is open only while two are, so
# what is left is 1e-16. It is never shared out: it stays as the chance of finishing later.
AFLOAT = 1e-8
MOST_WORK = 6_000_000  # about a second

Moves = list[list[tuple[int, float]]]  # from each number of squares to go: where to, how likely


def rank(rolls: int, past: int) -> int:
    return rolls * RANKS_A_ROLL - past


def rolls_to_follow(rules: Rowing) -> int:
    """Roughly how many rolls it takes for even an unlucky boat to finish."""
    return round((rules.squares + 20) / strokes_of(rules).mean())


def longest_stroke(rules: Rowing) -> int:
    return max(rules.chart(0).effects().ways)


@lru_cache(maxsize=256)
def prospect(rules: Rowing, to_go: int, has_rowed: bool) -> Prospect:
    """Rolls are counted from the start of this round, in which the boat perhaps `has_rowed`."""
    if to_go <= 0:
        crossed = rank(has_rowed, -to_go)
        return Prospect({crossed: 1.0}, crossed, crossed)
    fresh, later = _prospects(rules)[to_go], rank(has_rowed, 0)
    chances = {each + later: chance for each, chance in fresh.chances.items()}
    return Prospect(chances, fresh.best + later, fresh.worst + later, fresh.beyond)


@lru_cache(maxsize=4)
def _prospects(rules: Rowing) -> dict[int, Prospect]:
    """The prospect from every square, worked back from the line one roll at a time."""
    _require_small(rules)
    moves, longest = _moves(rules.course), longest_stroke(rules)
    squares = range(1, rules.squares + 1)
    # Each list is read by squares to go. Its far end, from -1 back, is the water past the line.
    places = [0, *squares, *range(1 - longest, 0)]
    afloat = [float(to_go > 0) for to_go in places]
    landing = [[float(to_go == -past) for to_go in places] for past in range(longest)]
    chances: dict[int, dict[int, float]] = {to_go: {} for to_go in squares}
    rolls = 0
    while max(afloat) > AFLOAT:
        rolls += 1
        afloat, *landing = (_a_roll_before(each, moves) for each in (afloat, *landing))
        for past, column in enumerate(landing):
            here = rank(rolls, past)
            for to_go in (to_go for to_go in squares if column[to_go]):
                chances[to_go][here] = column[to_go]
    best, worst = _ends(moves)
    return {n: Prospect(chances[n], best[n], worst[n], afloat[n]) for n in squares}


def _require_small(rules: Rowing) -> None:
    each_square = (longest_stroke(rules) + 1) * (len(strokes_of(rules).ways) + 2)
    if rules.squares * rolls_to_follow(rules) * each_square > MOST_WORK:
        raise Slip(
            "That race takes too many rolls to work out the chances. "
            "Use a shorter course or longer strokes."
        )


def _moves(course: Course) -> Moves:
    return [
        [(to_go - moved, ways / course.all_ways) for moved, ways in strokes.items() if to_go]
        for to_go, strokes in enumerate(course.strokes)
    ]


def _a_roll_before(chances: list[float], moves: Moves) -> list[float]:
    before = [sum([chance * chances[to] for to, chance in each], 0.0) for each in moves]
    return before + [0.0] * (len(chances) - len(before))


def _ends(moves: Moves) -> tuple[dict[int, float], dict[int, float]]:
    """The best and worst rank from each square. A boat that can stand still has no worst."""
    best: dict[int, float] = {-past: rank(0, past) for past in range(RANKS_A_ROLL)}
    worst = dict(best)
    for to_go, each in enumerate(moves[1:], 1):
        best[to_go] = RANKS_A_ROLL + min(best.get(to, inf) for to, _ in each)
        worst[to_go] = RANKS_A_ROLL + max(worst.get(to, inf) for to, _ in each)
    return best, worst
