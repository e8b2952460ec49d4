"""Rowing lanes over a double number line of squares and metres."""

from collections.abc import Sequence

from markupsafe import Markup

from dicelab.pictures.markup import Scale, circle, gliding, line, path, rect, svg, tag, text
from dicelab.pictures.palette import INK, PALE_BLUE, PALE_GOLD, PAPER, SEATS, SOFT

LEFT, RIGHT, TOP = 74, 500, 26


def _boat(lane: int) -> list[Markup]:
    colour = SEATS[lane % len(SEATS)]
    return [
        path("M-31 -13L-22 0L-31 13", INK, 2.5),
        path("M0 0Q-24 -14 -50 0Q-24 14 0 0", colour, 1, colour),
        circle(-24, 0, 10, colour),
        text(-24, 5.5, lane + 1, 18 if lane < 9 else 15, PAPER, bold=True),
    ]


def _double_line(
    x: Scale, y: float, squares: int, each: int, km: bool, blank: bool
) -> list[Markup]:
    step = next(step for step in (1, 5, 10, 20, 50, 100, 1000) if squares / step <= 5)
    shapes = [line(LEFT, y + 30, RIGHT, y + 30), line(LEFT, y + 46, RIGHT, y + 46)]
    if squares <= 60:
        ticks = (f"M{x(n):.1f} {y + 26}v{4 if n % 5 else 20}" for n in range(squares + 1))
        shapes.append(path("".join(ticks), SOFT, 1))
    for square in range(0, squares + 1, step):
        distance = f"{square * each / 1000:g}" if km else f"{square * each:,}"
        shapes += [
            line(x(square), y + 24, x(square), y + 52),
            text(x(square), y + 20, square, bold=True),
        ]
        shapes.append(text(x(square), y + 72, "" if blank and square else distance))
    shapes.append(text(2, y + 36, "squares", 18, SOFT, "start"))
    shapes.append(text(2, y + 54, "km" if km else "metres", 18, SOFT, "start"))
    return shapes


def lanes(
    boats: Sequence[tuple[str, int]],
    squares: int,
    square_metres: int,
    *,
    km: bool = False,
    sprint_zone: int = 0,
    blank: bool = False,
) -> Markup:
    """Each boat is (name, squares gone); its bow marks the spot. `blank` leaves metres to fill."""
    depth = 62 if 0 < len(boats) <= 3 else 44 if len(boats) <= 10 else 28
    x, bottom = Scale(0, squares, LEFT, RIGHT), TOP + depth * (len(boats) or 1)
    zone, marks = x(max(squares - sprint_zone, 0)), range(0, squares, 1 if squares <= 60 else 10)
    ripples = "".join(f"M{x(n):.1f} {TOP}V{bottom}" for n in marks)
    water = [
        rect(0, TOP, 560, bottom - TOP, PALE_BLUE, rx=10),
        rect(zone, TOP, RIGHT - zone, bottom - TOP, PALE_GOLD),
        path(ripples, SOFT, 0.6) if blank and not boats else path(ripples, PAPER, 1.5),
        line(LEFT, TOP, LEFT, bottom),
        line(RIGHT, TOP, RIGHT, bottom, INK, 4, "1 7"),
        text(LEFT, 18, "Start", fill=SOFT),
        text(RIGHT, 18, "Finish", fill=SOFT),
        *(line(4, y, 556, y, SOFT, 1.5, "1 9") for y in range(TOP + depth, bottom, depth)),
    ]
    afloat = []
    for lane, (name, gone) in enumerate(boats):
        y, bow = TOP + depth * (lane + 0.5), min(x(gone), 558)

        behind = bow > 300
        short = name if len(name) <= 22 else name[:21] + "…"
        label = text(-56 if behind else 8, 6, short, anchor="end" if behind else "start", bold=True)
        if blank:  # To be read from paper, a boat points at its place on the scale.
            water.append(line(bow, y, bow, bottom + 4, INK, 1.5, "2 4"))
            water.append(line(bow, bottom + 22, bow, bottom + 38, INK, 3.5))
        afloat.append(gliding(bow, y, _boat(lane), label))
    alt = f"A course of {squares} squares. " + " ".join(
        f"{n} has gone {gone}." for n, gone in boats
    )
    scale = _double_line(x, bottom, squares, square_metres, km, blank)
    return svg(alt.strip(), bottom + 80, tag("g", water, scale), afloat)
