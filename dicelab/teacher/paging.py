"""Fitting a sheet to its leaf, from rough heights in millimetres. Typst's own would cost memory."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from dicelab.teacher.printed import TEXT_WIDTH, Data, Sketchbook, lines_height, rows_height

SIDES = {"a4": 265, "letter": 247}
HEADING, CHART_ROW, RULE = 20, 4.5, 6
ZOOMS = (1.1, 1.05, 1.0)  # A sheet with room to spare has bigger type and pictures.
LARGE_PRINT, LARGEST_PICTURE = 16 / 11.5, 1.2
SQUEEZED, TIGHT = 0.94, 25  # for a sheet with less than this to spare
FULL = 0.87  # of a leaf, so that there is still room to work


class Paging(NamedTuple):
    """`turn` is the question that starts the second side, or 0 if there will be more sides."""

    zoom: float
    turn: int


def _height(it: Data, pictures: Sketchbook, zoom: float) -> float:
    """An example's text runs over its picture, and so does the text of a bar chart's question."""
    drawn = pictures.drawn.get(it["picture"], {"width": 0, "height": 0, "place": "under"})
    is_example, place = "working" in it, drawn["place"]
    if is_example and it["picture"]:
        place = "under" if zoom == LARGE_PRINT and place == "under" else "beside the answer"
    scale = 0.8 if is_example else 1 if place == "beside the answer" else min(zoom, LARGEST_PICTURE)
    whole, picture = TEXT_WIDTH / zoom, scale * drawn["height"]
    narrow = whole - (scale * drawn["width"] / zoom if place != "under" else 0)
    words = [("Worked example. " + it["text"] + it["again"]) if is_example else it["text"]]
    text = zoom * lines_height(words, narrow if place == "beside" else whole)
    rest = zoom * rows_height(it, narrow) + it.get("least", 3)
    heights = {"under": text + rest + picture, "beside": max(text + rest, picture)}
    return zoom * RULE + heights.get(place, text + max(rest, picture))


def _charts(charts: Sequence[Data], large: bool) -> float:
    across, rows = 2 if large else 3, [len(chart["rows"]) + 1 for chart in charts]
    tallest = (max(rows[n * across :][:across]) for n in range(ceil(len(rows) / across)))
    return sum(CHART_ROW * (1.35 if large else 1) * each + 3 for each in tallest)


def paging(sheet: Data, charts: Sequence[Data], pictures: Sketchbook, paper: str) -> Paging:
    leaf, questions = 2 * SIDES.get(paper, 0), sheet["questions"]
    for zoom in (LARGE_PRINT,) if sheet["large"] else (*ZOOMS, SQUEEZED):
        top = HEADING + _charts(charts, sheet["large"])
        top += _height(sheet["example"], pictures, zoom) if sheet["example"] else 0
        heights = [_height(each, pictures, zoom) for each in questions]
        if (spare := leaf - top - sum(heights)) > (1 - FULL) * leaf * (zoom > 1) + TIGHT * (
            zoom == 1
        ):
            break
    if spare < 0:
        return Paging(max(zoom, 1), 0)
    # Each question has its share of the spare height, and the turn comes nearest to half way.
    shares = [each["share"] for each in questions]
    roomy = (
        height + spare * share / sum(shares) for height, share in zip(heights, shares, strict=True)
    )
    starts, tight = list(accumulate(roomy, initial=top)), list(accumulate(heights, initial=top))
    fitting = [
        n for n in range(1, len(heights)) if max(tight[n], tight[-1] - tight[n]) < leaf / 2 - 10
    ]
    return Paging(zoom, min(fitting, key=lambda n: abs(2 * starts[n] - leaf), default=0))
