"""The tally chart, as bars or as dots, and a running mean."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil, log10
from typing import Any

from markupsafe import Markup

from dicelab.pictures.markup import Scale, circle, line, path, rect, svg, text
from dicelab.pictures.palette import BLUE, GOLD, INK, ORANGE, PALE_ORANGE, PAPER, RULE, SEATS, SOFT


def tidy_top(most: float) -> int:
    """A round number for the top of an axis of four steps, which changes seldom."""
    steps = (step * 10**power for power in range(9) for step in (1, 2, 3, 5))
    return next(4 * step for step in steps if 4 * step >= most)


def _said(value: float, unit: str) -> str:
    """A bar's height in words. Rounding never makes a chance certain."""
    short = f"{value:.4g}{unit}"
    return "over 99.99%" if short == "100%" and value < 100 else short


def _frame(y: Scale, title: str, unit: str = "", steps: int = 4, rule: str = RULE) -> list[Markup]:
    """The title, and a labelled rule at each step up the side."""
    shapes = [text(2, 16, title, 18, SOFT, "start")]
    for value in (y.low + (y.high - y.low) * n / steps for n in range(steps + 1)):
        shapes.append(line(52, y(value), 552, y(value), rule, 1))
        shapes.append(text(50, y(value) + 6, f"{value:g}{unit}".replace("-", "−"), 18, SOFT, "end"))
    return shapes


def _foot(y: Scale, across: str, height: int) -> list[Markup]:
    return [line(52, y(0), 552, y(0)), text(302, height - 5, across, 18, SOFT)]


def _diamond(x: float, y: float) -> Markup:
    return path(f"M{x:.0f} {y - 7:.0f}l7 7l-7 7l-7 -7Z", INK, 1.5, GOLD)


def bar_chart(
    heights: Mapping[str, float],
    across: str,
    up: str,
    *,
    top: float = 0,
    exact: Mapping[str, float] | None = None,
    unit: str = "",
    colour: str | Mapping[str, str] = BLUE,
    height: int = 400,
    copier: bool = False,
    labelled: bool = False,
) -> Markup:
    """A bar for each label. `exact` adds a diamond where theory puts each bar.

    `copier` rules a dark line at every whole number, to read from a photocopy. `labelled` writes
    each height on its bar.
    """
    top = top or tidy_top(max(map(abs, [*heights.values(), *(exact or {}).values()]), default=0))
    low = -top if min(heights.values()) < 0 else 0
    y, slot = Scale(low, top, height - 52, 30), 500 / len(heights)
    every = ceil((max(map(len, heights)) * 10.5 + 5) / slot)
    shapes = _frame(y, up, unit, int(top), SOFT) if copier else _frame(y, up, unit)
    for place, (label, value) in enumerate(heights.items()):
        x, roof = 52 + slot * (place + 0.5), y(min(value, top))
        if value:
            upper, lower = sorted((roof, y(0)))
            fill = colour if isinstance(colour, str) else colour[label]
            shapes.append(
                rect(x - slot * 0.38, upper, slot * 0.76, lower - upper, fill, rx=2, css="grows")
            )
            if labelled:
                is_inside, said = lower - upper > 40, _said(value, unit).replace("-", "−")
                shapes.append(
                    text(
                        x,
                        upper + (30 if is_inside else -8),
                        said,
                        26,
                        PAPER if is_inside else INK,
                        bold=True,
                    )
                )
        if place % every == 0:
            shapes.append(text(x, y(low) + 22, label))
        if exact and exact.get(label):
            shapes.append(_diamond(x, y(min(exact[label], top))))
    shapes += _foot(y, across, height)
    if exact:
        shapes += [_diamond(478, 10), text(492, 16, "exact", 18, INK, "start")]
    bars = ", ".join(f"{label}: {_said(value, unit)}" for label, value in heights.items() if value)
    return svg(f"Bar chart of {up} by {across}. {bars or 'No bars yet'}.", height, shapes)


def dot_plots(
    groups: Mapping[str, Mapping[float, int]],
    ticks: Sequence[float],
    write: Callable[[float], str],
    across: str,
    *,
    exact: Mapping[str, Mapping[float, float]] | None = None,
    marks: Mapping[str, tuple[float, str]] | None = None,
    rare: Mapping[str, Sequence[float]] | None = None,
    height: int = 400,
) -> Markup:
    """A dot plot for each group on one axis.

    `marks` puts a labelled line on a group, and `rare` a ring at values too rare for a dot.
    """
    rare = rare or {}
    span = [*ticks, *(value for each in [*groups.values(), *rare.values()] for value in each)]
    x, band = Scale(min(span), max(span), 30, 530), (height - 52) / len(groups)
    tallest = max(
        (n for each in [*groups.values(), *(exact or {}).values()] for n in each.values()),
        default=1,
    )
    step = min(15.0, (band - 34) / max(tallest, 1))
    shapes, said = [], []
    for place, (name, counts) in enumerate(groups.items()):
        floor = band * (place + 1)
        shapes += [
            line(14, floor, 546, floor),
            text(2, floor - band / 2, name, 19, SEATS[place], "start", True),
        ]
        # Past a few dozen a pile, dots would overlap: draw the pile as one stroke.
        piles = (
            "".join(f"M{x(value):.1f} {floor - 8 - step * n:.1f}h.01" for n in range(count))
            if step > 3
            else f"M{x(value):.1f} {floor - 8:.1f}v{-step * count:.1f}"
            for value, count in counts.items()
            if count
        )
        shapes.append(path("".join(piles), SEATS[place], max(8.0, step - 1)))
        if exact and name in exact:
            points = "L".join(
                f"{x(v):.1f} {floor - 1 - step * n:.1f}" for v, n in exact[name].items()
            )
            shapes += [path("M" + points, GOLD, 5), path("M" + points, INK, 1.5)]
        if marks and name in marks:
            value, label = marks[name]
            shapes.append(line(x(value), floor, x(value), floor - band + 26, INK, 2, "5 5"))
            shapes.append(text(min(max(x(value), 90), 480), floor - band + 20, label, bold=True))
        dots = ", ".join(
            f"{count} at {write(value)}" for value, count in sorted(counts.items()) if count
        )
        said.append(f"{name}: {dots or 'no dots yet'}.")
        if rings := rare.get(name):
            shapes += [circle(x(v), floor - 8, 3.5, PAPER, stroke=SEATS[place]) for v in rings]
            said.append(f"Rare, but possible: {', '.join(map(write, rings))}.")
    for tick in ticks:
        shapes += [
            line(x(tick), height - 52, x(tick), height - 45),
            text(x(tick), height - 27, write(tick)),
        ]
    shapes.append(text(280, height - 5, across, 18, SOFT))
    return svg(f"Dot plot of {across}. {' '.join(said)}", height, shapes)


def running_mean(
    points: Sequence[tuple[int, float]], levels: Mapping[str, float], most: int, low: int, top: int
) -> Markup:
    """The mean so far against trials, where each step along the axis is ten times more."""
    x, y = Scale(0, log10(most), 60, 528), Scale(low, top, 328, 30)
    shapes = _frame(y, "Mean seconds a push, so far", steps=5)
    for power in range(round(log10(most)) + 1):
        shapes += [
            line(x(power), 30, x(power), 334, RULE, 1),
            text(x(power), 352, f"{10**power:,}"),
        ]
        if power:
            shapes.append(text(x(power - 0.5), 351, "×10", 18, SOFT))
    highest = max(levels, key=levels.__getitem__, default=None)
    for place, (label, level) in enumerate(levels.items()):
        shapes.append(line(52, y(level), 552, y(level), SEATS[place + 1], 2.5, "7 6"))
        beside = y(level) + (-8 if label == highest else 28)
        shapes.append(text(550, beside, label, 18, SEATS[place + 1], "end", True))
    if points:
        spots = [f"{x(log10(count)):.1f} {y(mean):.1f}" for count, mean in points]
        shapes += [path("M" + "L".join(spots), BLUE, 3), path(f"M{spots[-1]}h.01", BLUE, 14)]
    across = "Pushes: each step along is 10 times as many"
    shapes.append(text(302, 375, across, 18, SOFT))
    now = f"After {points[-1][0]} it is {points[-1][1]:.1f}." if points else "No pushes yet."
    return svg(f"The running mean. {across}. {now}", 380, shapes)


def paired_bars(
    percents: Mapping[str, Sequence[float | None]], names: Sequence[str], across: str, up: str
) -> Markup:
    """Two percentages for each label: the first solid, the second hollow. None is not yet tried."""
    y, slot = Scale(0, 100, 318, 34), 500 / len(percents)
    styles: list[dict[str, Any]] = [
        {"fill": BLUE, "stroke": BLUE, "stroke_width": 2},
        {"fill": PALE_ORANGE, "stroke": ORANGE, "stroke_width": 2},
    ]
    shapes, said = _frame(y, up, "%"), []
    for side, name in enumerate(names):
        shapes.append(rect(360 + 96 * side, 3, 16, 16, **styles[side]))
        shapes.append(text(382 + 96 * side, 17, name, 18, anchor="start"))
    for place, (label, pair) in enumerate(percents.items()):
        x = 52 + slot * (place + 0.5)
        shapes.append(text(x, 340, label))
        for side, value in enumerate(pair):
            if value is not None:
                left = x + (2 if side else -2 - slot * 0.34)
                shapes.append(rect(left, y(value), slot * 0.34, y(0) - y(value), **styles[side]))
                said.append(f"{label}, {names[side]}: {_said(value, '%')}")
    shapes += _foot(y, across, 370)
    return svg(f"{up} by {across}. {'; '.join(said) or 'No bars yet'}.", 370, shapes)


def towers(strokes: Sequence[float]) -> Markup:
    """Each stroke as a tower of squares. A part square sits on top."""
    slot = 540 / len(strokes)
    shapes = [line(6, 200, 554, 200)]
    for place, height in enumerate(strokes):
        x = 10 + slot * (place + 0.5)
        for level in range(ceil(height)):
            part = 46 * min(1, height - level)
            top = 198 - 46 * level - part
            shapes.append(rect(x - 23, top, 46, part, BLUE, rx=4, stroke=PAPER, stroke_width=2))
        shapes.append(text(x, 226, f"{height:g}", 20, bold=True))
    return svg(f"Strokes of {', '.join(f'{each:g}' for each in strokes)} squares", 236, shapes)


def tally_marks(count: int) -> Markup:
    """Up to 25 marks, in gates of five."""
    strokes = (
        f"M{44 * gate + 2} 17l32 -12" if mark == 4 else f"M{44 * gate + 8 * mark + 6} 3v16"
        for gate, mark in (divmod(n, 5) for n in range(count))
    )
    return svg(f"{count} tally marks", 22, path("".join(strokes)), width=220, css="marks")


def hundred_dots(share: float, what: str) -> Markup:
    """A hundred dots, with this percentage filled in.

    What can happen fills at least part of a dot, and what can fail leaves part of one empty.
    """
    marked = int(share + 0.5)
    count, part = f"about {marked}", False
    if marked == 0 and share > 0:
        count, part = "fewer than 1", True
    elif marked == 100 and share < 100:
        marked, count, part = 99, "more than 99", True
    spots = [f"M{100 + 40 * (n % 10)} {62 + 40 * (n // 10)}h.01" for n in range(100)]
    caption = f"Of 100 {what} {count}"
    rings = [path("".join(spots), SOFT, 32), path("".join(spots), PAPER, 29)]
    return svg(
        caption,
        444,
        text(280, 24, caption, 20, bold=True),
        rings,
        path("".join(spots[:marked]), ORANGE, 33),
        part and path(spots[marked], ORANGE, 13),
    )
