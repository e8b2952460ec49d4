"""A stopwatch, and jumps along a number line of time."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, cos, radians, sin

from markupsafe import Markup

from dicelab.pictures.markup import Scale, circle, gliding, line, path, rect, svg, tag, text
from dicelab.pictures.palette import BLUE, GOLD, GREEN, INK, ORANGE, PALE_GOLD, PAPER, SOFT


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def stopwatch(seconds: int) -> Markup:
    """The hand goes once round for each minute."""
    shapes = [
        rect(128, 2, 24, 22, INK, rx=4),
        circle(140, 108, 88, PAPER, stroke=INK, stroke_width=6),
    ]
    for second in range(0, 60, 5):
        x, y = sin(radians(6 * second)), -cos(radians(6 * second))
        shapes.append(line(140 + 78 * x, 108 + 78 * y, 140 + 85 * x, 108 + 85 * y, SOFT))
        if second % 10 == 0:
            shapes.append(text(140 + 60 * x, 115 + 60 * y, second, 19))
    turn = f"transform-origin:140px 108px;transform:rotate({6 * seconds}deg)"
    shapes += [
        tag("g", line(140, 118, 140, 62, ORANGE, 6), css="glide", style=turn),
        circle(140, 108, 7, INK),
        rect(260, 58, 250, 92, INK, rx=18),
        text(385, 128, _clock(seconds), 68 if seconds < 6000 else 56, GOLD, bold=True),
        text(345, 176, "minutes", fill=SOFT),
        text(435, 176, "seconds", fill=SOFT),
    ]
    return svg(f"The stopwatch shows {_clock(seconds)}", 202, shapes)


def time_line(low: int, high: int, stops: Sequence[int] = (), height: int = 150) -> Markup:
    """Ticks every 10 seconds, and a jump from each stop to the next. The last jump is bold."""
    x, axis = Scale(low, high, 32, 528), height - 42
    every = 60 * ceil((high - low) / 420) if high - low > 200 else 30 if high - low > 120 else 20
    shapes = [line(20, axis, 540, axis, width=3)]
    for tick in range(low, high + 1, 10):
        whole = tick % 60 == 0
        shapes.append(line(x(tick), axis - 6 - 6 * whole, x(tick), axis + 6 + 6 * whole))
        if tick % every == 0:
            shapes.append(text(x(tick), axis + 34, _clock(tick), 19, bold=whole))
    jumps = [jump for jump in pairwise(stops) if low <= min(jump) and max(jump) <= high]
    for count, (start, end) in enumerate(jumps, 1):
        last, colour = count == len(jumps), ORANGE if end > start else GREEN
        middle, rise = x((start + end) / 2), 50 + 1.8 * min(abs(end - start), 50)
        arc = f"M{x(start):.0f} {axis}Q{middle:.0f} {axis - rise:.0f} {x(end):.0f} {axis}"
        shapes.append(path(arc, colour, 5 if last else 2, dash="" if last else "3 5"))
        if last:
            words, top = f"{end - start:+} s".replace("-", "−"), axis - rise / 2 - 38
            shapes.append(rect(middle - 38, top, 76, 30, PALE_GOLD, rx=15))
            shapes.append(text(middle, top + 22, words, 21, colour, bold=True))
    now = stops and gliding(
        x(stops[-1]), axis, circle(0, 0, 10, BLUE, stroke=PAPER, stroke_width=3)
    )
    alt = f"A number line from {_clock(low)} to {_clock(high)}"
    alt += f", with stops at {', '.join(map(_clock, stops))}" if stops else ""
    return svg(alt, height, tag("g", shapes), now)
