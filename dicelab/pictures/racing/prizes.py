"""What can be won or tossed."""

from markupsafe import Markup

from dicelab.pictures.markup import join
from dicelab.pictures.palette import BLUE, GOLD, PALE_GOLD, PAPER
from dicelab.pictures.shapes import Point, dots, placed, reach, soft, stroke, through

OLD_GOLD = "#b97f0c"


def stars(colour: str, *points: Point, size: float = 10) -> Markup:
    def star(at: Point) -> str:
        return through(*(reach(at, 36 * n, size if n % 2 else size / 2) for n in range(10))) + "Z"

    return soft("".join(map(star, points)), colour, 2)


# About its foot.
CUP = join(
    stroke("M-18-56C-40-60-34-32-14-32M18-56C40-60 34-32 14-32", OLD_GOLD, 5),
    stroke(
        "M-21-64H21Q22-28 4-22V-9l10 3V0H-14V-6l10-3V-22Q-22-28-21-64", OLD_GOLD, 2.5, fill=GOLD
    ),
    stroke("M-12-56q0 14 5 21", PALE_GOLD, 4),
)
# These two fill a square of side 100 about the origin.
COIN = join(
    dots([(0, 0)], OLD_GOLD, 98),
    dots([(0, 0)], GOLD, 89),
    stroke("M-35 0a35 35 0 1 1 0 .1", OLD_GOLD, 3, stroke_dasharray="0 7.85"),
    stars(OLD_GOLD, (1, 3), size=25),
    stars(PALE_GOLD, (0, 1), size=24),
)
ROSETTE = join(
    soft("M-18 4L-31 42l14-4 9 10L0 16L8 48l9-10 14 4L18 4Z", "#0b4a70", 3),
    placed(
        0,
        -13,
        dots([reach((0, 0), 30 * n, 27) for n in range(12)], BLUE, 18),
        dots([(0, 0)], PAPER, 50),
        dots([(0, 0)], GOLD, 43),
        stars(PAPER, (0, 1), size=14),
    ),
)
