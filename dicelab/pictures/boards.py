"""Playing boards for the photocopier: black lines, big enough for counters."""

from collections.abc import Sequence

from markupsafe import Markup

from dicelab.pictures.markup import circle, line, path, rect, svg, text
from dicelab.pictures.palette import INK, PAPER

SHADE = "#e6e6e6"


def lanes_board(
    squares: int, square_metres: int, sprint_zone: int, lanes: int, past: int
) -> Markup:
    """The course in two stretches, with a start square and room to finish past the line."""
    across, shapes = (squares + past + 2) // 2, []
    size = 940 / across
    for square in range(squares + past + 1):
        x, top = 24 + size * (square % across), 24 + 322 * (square // across)
        shaded = square == 0 or squares - sprint_zone <= square < squares
        for lane in range(lanes):
            shapes.append(
                rect(x, top + 43 * lane, size, 43, SHADE if shaded else PAPER, stroke=INK)
            )
            if square % across == 0:
                shapes.append(text(10, top + 43 * lane + 28, lane + 1, bold=True))
        shapes.append(text(x + size / 2, top - 7, square or "Start", 16, bold=True))
        shapes.append(text(x + size / 2, top + 43 * lanes + 16, f"{square * square_metres:,}", 12))
        if square == squares:
            shapes.append(line(x, top, x, top + 43 * lanes, INK, 7))
            shapes.append(text(x + size / 2, top + 43 * lanes + 34, "Finish", 16, bold=True))
    return svg(
        f"{lanes} lanes of {squares} squares, marked in squares and metres", 642, shapes, width=970
    )


def course_board(sections: Sequence[str], start: str) -> Markup:
    """A lap on each row, with a space for counters at each section."""
    stops = [f"Start {start}", *sections]
    columns = (len(stops) + 1) // 2
    spots = [
        (125 + 240 * (n if n < columns else 2 * columns - 1 - n), 140 + 330 * (n >= columns))
        for n in range(len(stops))
    ]
    route = "M" + "L".join(f"{x} {y}" for x, y in spots)
    shapes = [path(route, INK, 44), path(route, PAPER, 39), path(route, INK, 2, dash="10 12")]
    for (x, y), name in zip(spots, stops, strict=True):
        shapes.append(circle(x, y, 100, PAPER, stroke=INK, stroke_width=3))
        shapes.append(text(x, y - 52, name, 24, bold=True))
        drawing = {
            "Flat": "m-56 64h112m-86 0l-4 -12m4 12l5 -12m50 12l-4 -12m4 12l5 -12",
            "Hill": "m-62 66c30 0 34 -50 62 -50s32 50 62 50Z",
            "Mud": "m-54 58q8 -18 34 -12t40 -2t34 14q-8 18 -44 12t-64 -12Z",
        }.get(name.split()[0], "m-14 78v-62l44 14l-44 14")
        shapes.append(path(f"M{x} {y}{drawing}", INK, 2.5, SHADE))
    return svg(f"The course: {', '.join(stops)}", 600, shapes, width=970)
