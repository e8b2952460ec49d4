"""Spectators. A crowd shares its paths, so that a dozen weigh little more than one."""

from markupsafe import Markup

from dicelab.pictures.markup import join
from dicelab.pictures.palette import BLUE, GOLD, INK, ORANGE, SEATS
from dicelab.pictures.shapes import blob, dots, soft, stroke, through

FACE = 158  # how far down the horizon
# Fur, ears from the middle of the face, and coat: a fox, a hare, a vole and an otter.
KINDS = (
    ("#e57c2e", "m-9-3v-13l7 7h4l7-7v13Z", BLUE),
    ("#d3a566", "m-4-6q-8-20-2-18l4 18h4l4-18q6-2-2 18Z", SEATS[3]),
    ("#a89787", "m-10-6a4 4 0 1 1 1 0m18 0a4 4 0 1 1 1 0", ORANGE),
    ("#a9784f", "m-10-5a2 2 0 1 1 1 0m18 0a2 2 0 1 1 1 0", SEATS[6]),
)


def crowd(*places: int, cheering: bool = False, wet: bool = False) -> Markup:
    def each(xs: tuple[int, ...], d: str) -> str:
        return "".join(through((x, FACE)) + d for x in xs)

    arms = "m-17 1l9 14h16l9-14" if cheering else "m-12 23l4-9h16l4 9"
    shapes = [stroke(each(places, "m-4 24v8m8 0v-8"), INK, 5)]
    for n, (fur, ears, coat) in enumerate(KINDS):
        if xs := places[n :: len(KINDS)]:
            shapes += [
                stroke(each(xs, arms), fur, 5),
                stroke(each(xs, "m0 15v4"), coat, 17),
                soft(each(xs, ears), fur, 4),
                dots([(x, FACE) for x in xs], fur, 23),
            ]
    shapes += [
        dots([(x, FACE + 5) for x in places], "#f9ebd0", 12),
        stroke(each(places, "m-5-2h.1m10 0h.1m-5 5h.1"), INK, 3),
    ]
    if wet:
        canopy = "m-20-19a24 21 0 0 1 48 0q-8-5-16 0q-8-5-16 0q-8-5-16 0"
        shapes += [
            stroke(each(places, "m15 14l-4-36"), INK, 2),
            blob(each(places[::2], canopy), ORANGE),
            blob(each(places[1::2], canopy), GOLD),
        ]
    return join(shapes)
