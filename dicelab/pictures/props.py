"""Things that stand about in scenes: dice, signs, flags and speech."""

from markupsafe import Markup

from dicelab.pictures.dice import PIPS
from dicelab.pictures.markup import join, rect, text
from dicelab.pictures.palette import BLUE, GOLD, INK, MUD, ORANGE, PAPER
from dicelab.pictures.shapes import Point, blob, dots, moving, placed, soft, stroke, through


def big_die(
    x: float, y: float, face: int, turn: float, blue: bool = False, size: float = 1
) -> Markup:
    """About 64 across, with the same pips and colours as the dice that pupils roll."""
    cells = (divmod(int(cell), 3) for cell in PIPS[face])
    pips = [(16 * column - 16, 16 * row - 16) for row, column in cells]
    side, front = ("#0b4a70", BLUE) if blue else ("#b9c2d2", PAPER)
    body = soft("M-18-18H18l5 6V24H-13l-5-6Z", side, 28), soft("M-18-18H18V18H-18Z", front, 24)
    return moving(
        "tumble", placed(x, y, body, dots(pips, PAPER if blue else INK, 11), size=size, turn=turn)
    )


def two_dice(x: float, y: float, blue: int, white: int, size: float = 1) -> Markup:
    return join(
        big_die(x - 42 * size, y, blue, -14, True, size),
        big_die(x + 42 * size, y + 6 * size, white, 12, False, size),
    )


def words(x: float, y: float, said: str, size: int, fill: str = INK) -> Markup:
    """Bold, and centred on the point."""
    return text(round(x), round(y + 0.35 * size), said, size, fill, bold=True)


def post(x: float, top: float, foot: float, width: float = 10) -> Markup:
    return stroke(through((x, top), (x, foot)), MUD, width)


def board(
    x: float, y: float, width: int, height: int, fill: str = PAPER, edge: str = MUD
) -> Markup:
    """Centred on the point."""
    corner = round(x - width / 2), round(y - height / 2)
    return rect(*corner, width, height, fill, rx=10, stroke=edge, stroke_width=6)


def pointer(x: float, y: float, said: str, colour: str, turn: float = 0) -> Markup:
    """One arm of a signpost, which points to the right."""
    arm = soft("M-58-19H52L72 0L52 19H-58Z", colour, 8)
    return placed(x, y, arm, words(2, 0, said, 30, PAPER), turn=turn)


def chequers(x: float, y: float, columns: int, rows: int, side: int) -> Markup:
    """From its top left corner. A dashed line makes each row of dark squares."""
    lines = "".join(
        f"{through((x + side * (row % 2), y + side * (row + 0.5)))}H{x + side * columns:.0f}"
        for row in range(rows)
    )
    dark = stroke(lines, INK, side, stroke_dasharray=side, stroke_linecap="butt")
    return join(rect(x, y, side * columns, side * rows, PAPER), dark)


def finish_flag(x: float, y: float, size: float = 1) -> Markup:
    return placed(x, y, chequers(0, -96, 5, 3, 12), stroke("M0 0V-98", INK, 5), size=size)


def bunting(start: Point, end: Point, flags: int, sag: float = 30) -> Markup:
    def at(share: float) -> Point:
        x, y = (a + share * (b - a) for a, b in zip(start, end, strict=True))
        return x, y + 4 * sag * share * (1 - share)

    def flag(n: int) -> str:
        (x, y), left, right = (at((n + part) / flags) for part in (0.5, 0.12, 0.88))
        return through(left, right, (x, y + 26)) + "Z"

    colours = ORANGE, GOLD, BLUE
    return join(
        [blob("".join(map(flag, range(n, flags, 3))), colour) for n, colour in enumerate(colours)],
        stroke(through(*(at(n / flags) for n in range(flags + 1))), INK, 2),
    )


def speech(x: float, y: float, width: int, said: str, towards: Point) -> Markup:
    tail = soft(through((x - width / 3, y - 10), towards, (x - width / 4, y + 30)) + "Z", PAPER)
    return join(tail, rect(x - width // 2, y - 34, width, 68, PAPER, rx=30), words(x, y, said, 38))


def thought(x: float, y: float, said: str, thinker: Point) -> Markup:
    puffs = [(x - 26, y + 4), (x - 6, y - 14), (x + 24, y - 6), (x + 12, y + 14), (x - 10, y + 14)]
    trail = [(x + share * (thinker[0] - x), y + share * (thinker[1] - y)) for share in (0.72, 1)]
    return join(
        dots(puffs, PAPER, 56),
        dots(trail[:1], PAPER, 18),
        dots(trail[1:], PAPER, 11),
        words(x, y, said, 56),
    )
