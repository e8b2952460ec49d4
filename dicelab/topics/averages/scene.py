"""The picture that the lesson opens on: a boat leaves a trail of long and short strokes."""

from markupsafe import Markup

from dicelab.games.rowing.rules import Rowing, strokes_of
from dicelab.pictures.children import KITS, PONYTAIL
from dicelab.pictures.markup import Scale, join
from dicelab.pictures.palette import BLUE, GOLD, ORANGE, PALE_GOLD, PAPER
from dicelab.pictures.props import two_dice, words
from dicelab.pictures.rowers import FINISH, scull
from dicelab.pictures.scenery import DUSK, EVENING, FAR, duck, hills, pines, reeds, sky, water
from dicelab.pictures.shapes import moving, placed, soft, stage, stroke

START, STERN, WATERLINE = 16, 312, 372


def _trail(strokes: list[int]) -> Markup:
    """A hop for each stroke, over the squares that it moved."""
    x, gone, shapes = Scale(0, sum(strokes), START, STERN), 0, []
    for n, squares in enumerate(strokes):
        left, across, colour = x(gone), x(squares) - START, (ORANGE, BLUE)[n % 2]
        rise = 22 + across / 1.8
        hop = f"M{left:.0f} {WATERLINE - 18}q{across / 2:.0f} {-2 * rise:.0f} {across:.0f} 0"
        side = across / squares - 5
        tiles = (
            f"M{x(gone + s) + 2.5:.0f} {WATERLINE - 8}h{side:.0f}v24h-{side:.0f}Z"
            for s in range(squares)
        )
        label = words(left + across / 2, WATERLINE - 42 - rise, str(squares), 38)
        shapes += [stroke(hop, PAPER, 6), soft("".join(tiles), colour, 2), label]
        gone += squares
    return join(shapes)


def scene(rules: Rowing) -> Markup:
    lengths = sorted(squares for squares in strokes_of(rules).ways if squares)
    # Only the ends of the chart: a typical stroke would hint at the mean.
    strokes = [lengths[-1], lengths[0], lengths[-2:][0], lengths[0]]
    return stage(
        "A boat at sunset leaves a trail of long and short strokes. "
        f"In squares, they are {', '.join(map(str, strokes))}.",
        sky(EVENING, (294, 150), (110, 70, 0.9), (520, 60, 0.7)),
        hills(DUSK, (-260, 150), (-30, 100), (290, 168), (560, 96), (860, 150)),
        hills(FAR, (-200, 150), (40, 160), (300, 196), (620, 156), (880, 176)),
        pines(
            (30, 190, 0.8),
            (74, 192, 0.55),
            (-140, 190, 1),
            (560, 190, 0.6),
            (606, 190, 0.85),
            (790, 192, 1),
        ),
        water(200, (400, 262), (290, 450), (540, 450)),
        stroke("M260 212h80M276 226h48M290 240h20", PALE_GOLD, 6),
        _trail(strokes),
        moving("bob", placed(468, WATERLINE + 10, scull(FINISH, KITS[2], PONYTAIL), size=1.08)),
        two_dice(170, 438, 1, 3, 0.75),
        duck(596, 240, 0.8),
        duck(558, 240, 0.5, GOLD),
        duck(528, 238, 0.5, GOLD),
        reeds(-90, 492),
        reeds(740, 492, flip=True),
    )
