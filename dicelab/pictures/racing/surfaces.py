"""What the racers stand on, 1200 by 400. It is pale and quiet, as labels are written over it."""

from collections.abc import Callable

from markupsafe import Markup

from dicelab.pictures.markup import join, rect
from dicelab.pictures.palette import PAPER
from dicelab.pictures.racing.horizons import Ground
from dicelab.pictures.scenery import flowers, tufts
from dicelab.pictures.shapes import Point, blob, dots, soft, stroke, through


def _strewn(count: int, first: int = 0) -> list[Point]:
    """Evenly but not in rows, so that any crop has some. The steps come from the plastic ratio."""
    numbers = range(first, first + count)
    return [(1200 * (n * 0.7549 % 1), 14 + 380 * (n * 0.5698 % 1)) for n in numbers]


def _each(points: list[Point], d: str) -> str:
    return "".join(through(point) + d for point in points)


def _base(colour: str) -> Markup:
    return rect(0, 0, 1200, 400, colour)


def _grass() -> Markup:
    return join(
        _base("#d7ecbf"),
        stroke(_each(_strewn(14, 70), "h90m-50 14h80"), "#cfe7b4", 18),
        tufts(*_strewn(30), colour="#b0d594"),
        flowers(*_strewn(12, 30)),
    )


def _slope() -> Markup:
    rises = "".join(
        f"M{x} 400q300-60 560-220t400-180h150q-160 30-380 190t-520 210Z"
        for x in range(-900, 1200, 420)
    )
    stones = _strewn(16)
    return join(
        _base("#e3e8c9"),
        blob(rises, "#d9e1bb"),
        soft(_each(stones, "l5-9 11-2 8 11Z"), "#c4c8bf", 5),
        stroke(_each(stones, "m6-8l9-2"), "#e9ebe6", 3),
        dots(_strewn(30, 16), "#c9ccbd", 6),
        tufts(*_strewn(12, 46), colour="#b9cc98"),
    )


def _mire() -> Markup:
    puddles = _strewn(11, 3)
    puddle = "c-4-14 30-16 50-14s56 0 52 12-26 8-40 13-58 3-62-11Z"
    return join(
        _base("#e6d2b2"),
        stroke(_each(_strewn(16, 40), "h80m-46 13h70"), "#dfc8a4", 16),
        stroke(_each(puddles, puddle), "#d3b88e", 7, fill="#cfdadb"),
        stroke(_each(puddles, "m24-4h26m8 0h6"), "#eef3f3", 3),
        stroke(_each(_strewn(12, 14), "h7m12 8h7m12-9h7"), "#d0b489", 6),
        tufts(*_strewn(8, 26), colour="#bcc590"),
    )


def _track() -> Markup:
    return join(
        _base("#f7e8c3"),
        stroke(_each(_strewn(22), "h70m16 0h14m-70 10h60"), "#f0dcae", 4),
        dots(_strewn(60, 22), "#e6cf9c", 4),
    )


def _water() -> Markup:
    return join(
        _base("#bfe3f4"),
        stroke(_each(_strewn(16, 50), "h110m-60 13h100"), "#b4ddf1", 16),
        stroke(_each(_strewn(34), "q8 6 16 0q8 6 16 0"), PAPER, 3, opacity=".7"),
    )


SURFACES: dict[Ground, Callable[[], Markup]] = {
    "start": _grass,
    "flat": _grass,
    "hill": _slope,
    "mud": _mire,
    "sprint": _track,
    "river": _water,
}
