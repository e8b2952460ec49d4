"""The far scenery of each part of the course, on a band of 1200 by 200."""

from collections.abc import Callable
from typing import Literal

from markupsafe import Markup

from dicelab.pictures.markup import join, rect, tag
from dicelab.pictures.palette import BLUE, GOLD, INK, MUD, ORANGE, PAPER
from dicelab.pictures.racing.crowd import crowd
from dicelab.pictures.racing.skies import Weather, clouds
from dicelab.pictures.scenery import AUTUMN, FAR, GRASS, HAZE, LEAF, NEAR, bushes, hills, pines
from dicelab.pictures.shapes import Point, blob, dots, placed, soft, stroke, through

Ground = Literal["start", "flat", "hill", "mud", "sprint", "river"]
VERGE = rect(0, 184, 1200, 16, GRASS)


def _ridge(colour: str, *points: Point) -> Markup:
    """The hills of a lesson's scene start further left, and are moved over."""
    return placed(200, 0, hills(colour, *((x - 200, y) for x, y in points)))


def _far(weather: Weather) -> Markup:
    haze = "#98aab8" if weather == "rain" else HAZE
    return join(
        _ridge(haze, (60, 124), (300, 150), (590, 130), (820, 152), (1100, 120)),
        _ridge(FAR, (0, 166), (200, 150), (480, 168), (760, 154), (1000, 168), (1190, 152)),
    )


def _bent(weather: Weather, *shapes: object) -> Markup:
    """Things that are rooted in the verge, and lean to the left in a wind."""
    if weather != "wind":
        return join(shapes)
    return tag("g", shapes, transform="matrix(1 0 .42 1 -79 0)")


def _trees(*places: int, size: float = 0.6, leaves: tuple[str, str] = LEAF) -> Markup:
    """The round trees of the lessons, sharing three paths."""

    def lumps(*offsets: Point) -> list[Point]:
        return [(x + a * size, 188 + b * size) for x in places for a, b in offsets]

    trunk = f"v{-52 * size:.0f}m0 {18 * size:.0f}l{13 * size:.0f} {-14 * size:.0f}"
    return join(
        dots(lumps((0, -82), (-21, -56), (21, -56)), leaves[0], round(56 * size)),
        dots(lumps((-7, -88), (-26, -62)), leaves[1], round(30 * size)),
        stroke("".join(f"M{x} 188{trunk}" for x in places), MUD, round(8 * size)),
    )


def _bunting(weather: Weather, *posts: int) -> Markup:
    """Swags between posts that are 240 apart."""
    flag = "l18 0l-24 13Z" if weather == "wind" else "h18l-9 17Z"
    tops = [
        (x + 15 + 32 * n, 110 + round(14 * (1 - ((n - 3) / 3.75) ** 2)))
        for x in posts[:-1]
        for n in range(7)
    ]
    return join(
        [
            blob("".join(through(top) + flag for top in tops[n::3]), colour)
            for n, colour in enumerate((ORANGE, GOLD, BLUE))
        ],
        stroke(f"M{posts[0]} 110" + "q120 28 240 0" * (len(posts) - 1), INK, 1.5),
        stroke("".join(f"M{x} 108v82" for x in posts), MUD, 4),
    )


def _start(weather: Weather) -> Markup:
    tent = join(
        soft("M-44 0v-32L0-58L44-32V0Z", PAPER, 3),
        soft("M-48-31L0-59L-26-31ZM-9-31L0-59L9-31ZM26-31L0-59L48-31ZM-12 0L0-22L12 0Z", ORANGE, 2),
    )
    return join(
        _far(weather),
        _bent(weather, _trees(60, 250, 1010, 1140)),
        VERGE,
        placed(160, 187, tent),
        _bunting(weather, 360, 600, 840),
        crowd(420, 464, 548, 644, 690, 900, wet=weather == "rain"),
    )


def _flat(weather: Weather) -> Markup:
    flock = [
        (x + a, y + b) for x, y in ((520, 174), (574, 178)) for a, b in ((0, 0), (7, -3), (13, 0))
    ]
    return join(
        _far(weather),
        blob("M640 190C780 186 830 72 980 72S1140 120 1200 130V190Z", NEAR),
        stroke("M760 186Q880 170 880 140T970 76", "#f3e0b0", 6),
        pines((1040, 112, 0.4), (1076, 130, 0.5), (960, 160, 0.4)),
        bushes(184, NEAR, 30, 300, 640, size=24),
        _bent(weather, _trees(110, 190, 370)),
        VERGE,
        stroke("M520 176v11m13 0v-11M574 180v11m13 0v-11", INK, 3),
        dots(flock, PAPER, 16),
        dots([(511, 172), (596, 178)], INK, 10),
        crowd(456, wet=weather == "rain"),
    )


def _hill(weather: Weather) -> Markup:
    summits = (110, 84), (350, 104), (610, 72), (830, 100), (1090, 70)
    peaks = "".join(f"{through(top)}l170 130h-340Z" for top in summits)
    snow = "".join(f"{through(top)}l34 26-18-3-12 10-14-11-24 4Z" for top in summits)
    wood = (
        (40, 0.7),
        (84, 0.5),
        (270, 0.6),
        (440, 0.7),
        (482, 0.5),
        (690, 0.6),
        (940, 0.5),
        (984, 0.8),
    )
    mist = "#d5dbe4" if weather == "rain" else PAPER
    return join(
        soft(peaks, "#8496ad" if weather == "rain" else "#9db4d0"),
        soft(snow, PAPER),
        clouds(mist, (200, 166, 0.8), (380, 168, 0.7), (860, 164, 0.8)),
        _ridge(FAR, (0, 160), (220, 176), (460, 166), (640, 178), (960, 164), (1180, 174)),
        _bent(weather, pines(*((x, 186, size) for x, size in wood))),
        VERGE,
        soft("M600 190l8-14 16-2 10 16ZM1100 190l8-12 14 0 8 12Z", "#a7adb8"),
        crowd(548, cheering=True, wet=weather == "rain"),
    )


def _mud(weather: Weather) -> Markup:
    rails = "M0 166H556M0 178H556M644 166H1200M644 178H1200"
    return join(
        stroke("M0 160H1260", "#86bb94", 90, stroke_dasharray="0 62"),
        rect(0, 160, 1200, 30, "#86bb94"),
        _bent(
            weather,
            _trees(40, 220, 400, 690, 960, 1150, size=0.9),
            _trees(130, 310, 470, 870, 1050, size=0.7, leaves=AUTUMN),
        ),
        VERGE,
        stroke(rails, "#b98f5c", 4),
        stroke("M0 175H556M644 175H1200", MUD, 28, stroke_dasharray="5 50", stroke_linecap="butt"),
        stroke("M562 154h76v32h-76ZM562 165h76M562 176h76M562 186l76-32", "#fff6ea", 4),
        stroke("M556 148v41M644 148v41", MUD, 8),
        crowd(530, wet=weather == "rain"),
    )


def _sprint(weather: Weather) -> Markup:
    places = 290, 390, 436, 524, 572, 620, 668, 850, 900
    return join(
        _far(weather),
        _bent(weather, _trees(120, 1090, leaves=AUTUMN)),
        VERGE,
        _bunting(weather, 240, 480, 720, 960),
        crowd(*places, cheering=True, wet=weather == "rain"),
    )


def _river(weather: Weather) -> Markup:
    boathouse = join(
        soft("M-54 0v-38L0-60L54-38V0Z", "#fff6ea", 3),
        stroke("M-62-36L0-62L62-36", ORANGE, 8),
        blob("M-42 1v-18a17 15 0 0 1 34 0V1ZM8 1v-18a17 15 0 0 1 34 0V1Z", BLUE),
        stroke("M-25-31V0M25-31V0M-7-50L7-38M7-50L-7-38", MUD, 2.5),
    )
    return join(
        _far(weather),
        bushes(184, NEAR, 20, 250, 880, 1180, size=26),
        _bent(weather, _trees(90, 170, 340, 960, 1110)),
        VERGE,
        placed(450, 187, boathouse),
        crowd(556, 602, 648, 694, 840, 1030, cheering=True, wet=weather == "rain"),
    )


SCENERY: dict[Ground, Callable[[Weather], Markup]] = {
    "start": _start,
    "flat": _flat,
    "hill": _hill,
    "mud": _mud,
    "sprint": _sprint,
    "river": _river,
}
