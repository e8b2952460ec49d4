"""Each racer's chance of winning, from the start of a race to its end."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil

from markupsafe import Markup

from dicelab.pictures.markup import Scale, line, path, rect, svg, text
from dicelab.pictures.palette import BLUE, GOLD, GREEN, INK, ORANGE, PALE_GOLD, RULE, SOFT
from dicelab.words.wording import percent

HEIGHT, LEFT, RIGHT, TOP, FOOT = 400, 56, 544, 70, 348
NAMED = ((BLUE, 6, ""), (ORANGE, 3.5, "9 8"), (GREEN, 3.5, "1 7"))  # colour, width and dashes
STAR = "l4 10 11 1-8 7 2 11-9-6-9 6 2-11-8-7 11-1Z"
LONGEST_NAME = 12


def _key(place: int, name: str) -> list[Markup]:
    (colour, width, dash), x = NAMED[place], 8 + 184 * place
    short = name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"
    return [line(x, 42, x + 28, 42, colour, width, dash), text(x + 36, 48, short, anchor="start")]


def _axes(x: Scale, y: Scale, across: str, rounds: Sequence[str]) -> list[Markup]:
    shapes = [text(2, 18, "Chance of winning", anchor="start", bold=True)]
    for share in (0, 25, 50, 75, 100):
        shapes.append(line(LEFT, y(share / 100), RIGHT, y(share / 100), RULE, 1))
        shapes.append(text(LEFT - 6, y(share / 100) + 6, f"{share}%", fill=SOFT, anchor="end"))
    names = rounds[: ceil(x.high)]
    every = ceil(max(32, 9 * max(map(len, names), default=1) + 4) / (x(1) - x(0)))
    for n, name in enumerate(names):
        shapes.append(line(x(n), FOOT, x(n), FOOT + 6, SOFT, 1))
        if n % every == 0:
            shapes.append(text(min(x(n + 0.5), RIGHT - 8), FOOT + 22, name, fill=SOFT))
    return [*shapes, text((LEFT + RIGHT) / 2, HEIGHT - 6, across, fill=SOFT)]


def chance_lines(
    steps: Sequence[float],
    chances: Mapping[str, Sequence[float]],
    winner: str,
    turning: tuple[int, float, float],
    across: str,
    rounds: Sequence[str],
) -> Markup:
    """The winner and the two whose chances rose highest are named.

    A star marks the `turning` roll: its step, and the winner's chance before and after it. A big
    field has many rolls in a step, so the winner's line goes through those two on its way.
    """
    x, y = Scale(0, ceil(steps[-1]), LEFT, RIGHT), Scale(0, 1, FOOT, TOP)
    order = sorted(chances, key=lambda name: (name != winner, -max(chances[name])))
    (step, before, after), won, lines = turning, chances[winner], []
    start, end = x(steps[step - 1]), x(steps[step])
    within = Scale(0, 1, start, end)
    leap = [
        (start if before == won[step - 1] else within(0.4), y(before)),
        (end if after == won[step] else within(0.6), y(after)),
    ]
    for place, name in enumerate(order):
        colour, width, dash = NAMED[place] if place < len(NAMED) else ("#aab1c2", 1.5, "")
        points = [(x(at), y(it)) for at, it in zip(steps, chances[name], strict=True)]
        points[step:step] = leap if name == winner else []
        route = " ".join(f"{along:.0f} {down:.0f}" for along, down in points)
        lines.append(path(f"M{route}", colour, width, dash=dash))
    band = rect(start - 3, TOP, end - start + 6, FOOT - TOP, PALE_GOLD)
    star = path(f"M{leap[1][0]:.0f} {y(after) - 16:.0f}{STAR}", INK, 2, GOLD)
    key = (_key(place, name) for place, name in enumerate(order[: len(NAMED)]))
    lowest = percent(Fraction(min(won)))
    alt = f"Chances of winning through the race. {winner}'s lowest was {lowest}."
    return svg(alt, HEIGHT, band, _axes(x, y, across, rounds), lines[::-1], star, key)
