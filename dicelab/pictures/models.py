"""Number lines and bar models that photocopy. A label of "" is an empty box to fill in."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from dicelab.pictures.markup import Scale, circle, join, line, path, rect, svg, text
from dicelab.pictures.palette import INK, PAPER, SHADE
from dicelab.words.wording import MINUS


def _label(x: float, y: float, words: str, bold: bool = False, room: float = 68) -> Markup:
    if words:
        return text(x, y + 6, words, 18, bold=bold)
    return rect(x - room / 2, y - 14, room, 28, PAPER, stroke=INK, stroke_width=1.5, rx=4)


def _said(labels: Sequence[str]) -> str:
    return ", ".join(label or "blank" for label in labels if label != " ")


def jumps(stops: Sequence[str], steps: Sequence[str]) -> Markup:
    """Evenly spaced stops, with a labelled jump from each to the next if there are `steps`."""
    x, axis = Scale(0, len(stops) - 1, 46, 514), 62 if steps else 12
    shapes = [line(14, axis, 546, axis, width=2.5)]
    for place, stop in enumerate(stops):
        shapes.append(line(x(place), axis - 7, x(place), axis + 7))
        shapes.append(_label(x(place), axis + 26, stop, True, min(68, x(1) - x(0) - 6)))
    for place, step in enumerate(steps):
        start, end = x(place), x(place + 1)
        arc = f"M{start:.0f} {axis - 8}Q{(start + end) / 2:.0f} {axis - 44} {end:.0f} {axis - 8}"
        shapes += [path(arc), _label((start + end) / 2, 17, step)]
        if way := {"+": 1, MINUS: -1}.get(step[:1]):
            tip = end if way > 0 else start
            shapes.append(path(f"M{tip - 13 * way:.0f} {axis - 7}H{tip:.0f}l{-7 * way} -11"))
    alt = f"A number line: {_said(stops)}." + f" Jumps: {_said(steps)}." * bool(steps)
    return svg(alt, axis + 42, shapes)


def double_line(top: str, above: Sequence[str], bottom: str, below: Sequence[str]) -> Markup:
    x = Scale(0, len(above) - 1, 112, 520)
    shapes = [line(92, 42, 552, 42), line(92, 56, 552, 56)]
    shapes += [text(2, 23, top, 18, anchor="start"), text(2, 87, bottom, 18, anchor="start")]
    for place, (upper, lower) in enumerate(zip(above, below, strict=True)):
        room = min(68, x(1) - x(0) - 6)
        shapes.append(line(x(place), 36, x(place), 62))
        shapes += [_label(x(place), 17, upper, True, room), _label(x(place), 81, lower, room=room)]
    return svg(
        f"A double number line. {top}: {_said(above)}. {bottom}: {_said(below)}.", 98, shapes
    )


def bar_model(whole: str, parts: Sequence[tuple[int, str]]) -> Markup:
    """Parts are (size, label). One that is too thin for its label is drawn wider."""
    total = sum(size for size, _ in parts)
    widths = [max(size / total, 1 / max(6, len(parts))) for size, _ in parts]
    x, done = Scale(0, sum(widths), 8, 552), 0.0
    shapes = [path("M8 40v-8h544v8"), _label(280, 15, whole, True)]
    for place, (width, (_, label)) in enumerate(zip(widths, parts, strict=True)):
        left, right = x(done), x(done := done + width)
        fill = PAPER if place % 2 else SHADE
        shapes.append(rect(left, 46, right - left, 40, fill, stroke=INK, stroke_width=2))
        shapes.append(_label((left + right) / 2, 66, label, room=min(68, right - left - 8)))
    alt = f"A bar of {_said([whole])}, in parts: {_said([label for _, label in parts])}."
    return svg(alt, 90, shapes)


def dots(across: str, counts: Mapping[str, int]) -> Markup:
    """A dot plot, with room above it for more."""
    x, floor = Scale(-0.5, len(counts) - 0.5, 14, 546), 20 * max(3, *counts.values()) + 8
    shapes = [line(14, floor, 546, floor), text(280, floor + 46, across, 18)]
    for place, (label, count) in enumerate(counts.items()):
        piled = (circle(x(place), floor - 12 - 20 * n, 8, INK) for n in range(count))
        tick = line(x(place), floor, x(place), floor + 6)
        shapes.append(join(piled, tick, text(x(place), floor + 25, label, 18)))
    said = ", ".join(f"{count} at {label}" for label, count in counts.items() if count)
    return svg(f"Dot plot of {across}. {said or 'No dots yet'}.", floor + 52, shapes)
