"""The cross-country course, with a counter for each runner."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, cos, pi

from markupsafe import Markup

from dicelab.pictures.markup import circle, gliding, join, line, path, rect, svg, tag, text
from dicelab.pictures.palette import GOLD, GREEN, INK, MUD, PALE_BLUE, PALE_GREEN, PAPER, SEATS
from dicelab.words.wording import ordinal

SPOTS = {"Start": (52, 134), "Flat": (150, 134), "Hill": (270, 76), "Mud": (392, 134)}
SPOTS["Sprint"] = (506, 134)
GROUND = "M0 150H190C230 150 230 92 270 92S310 150 350 150H560"
FEW = 10  # A larger field has smaller counters, and more sky to stack them in.

Point = tuple[float, float]


def _scenery(sky: int) -> Markup:
    flag = [
        rect(536 + 7 * (n % 3), 50 + 7 * (n // 3), 7, 7, PAPER if n % 2 else INK) for n in range(9)
    ]
    return join(
        rect(0, -sky, 560, 200 + sky, PALE_BLUE),
        circle(440, 34, 18, GOLD),
        path(f"{GROUND}V200H0Z", "none", 0, PALE_GREEN),
        [
            join(
                line(x, 150, x, 118, MUD, 4), path(f"M{x - 13} 126l13 -38l13 38Z", GREEN, 3, GREEN)
            )
            for x in (100, 200, 452)
        ],
        path(GROUND, GREEN, 5),
        path("M354 150q4 -7 16 -4t22 -2t20 2t18 4q2 12 -20 11t-30 1t-26 -12Z", MUD, 2, MUD),
        line(535, 150, 535, 50, INK, 3),
        flag,
        [text(x, 186, name, 20, bold=True) for name, (x, _) in SPOTS.items()],
    )


def _in_crowds(sections: Sequence[str]) -> list[Point]:
    """Everyone is stacked on the section that they have reached."""
    across = (0, -26, 26) if len(sections) <= FEW else (-40, -20, 0, 20, 40)
    crowd: Counter[str] = Counter()
    points: list[Point] = []
    for section in sections:
        (x, y), (row, column) = SPOTS[section], divmod(crowd[section], len(across))
        crowd[section] += 1
        points.append((x + across[column], y - 21 * row))
    return points


def _in_file(places: Sequence[int]) -> list[Point]:
    """The winner is at the line, and each of the rest is behind the one who beat them."""
    (line_x, low), (hill_x, high) = SPOTS["Sprint"], SPOTS["Hill"]
    gap = min(28, 490 / len(places))
    points: list[Point] = []
    for place in places:
        x = line_x - gap * (place - 1)
        climb = (1 + cos(pi * min(1, abs(x - hill_x) / 100))) / 2
        points.append((x, low - (low - high) * climb - 26 * ((place - 1) % ceil(28 / gap))))
    return points


def _counter(seat: int, small: bool) -> list[Markup]:
    radius, size = (10.5, 13) if small else (13, 18)
    disc = circle(0, 0, radius, SEATS[seat % len(SEATS)], stroke=PAPER, stroke_width=2)
    return [disc, text(0, size // 3, seat + 1, size, PAPER, bold=True)]


def trail(runners: Sequence[tuple[str, str]], caption: str, places: Sequence[int] = ()) -> Markup:
    """Each runner is (name, the section they have reached). Counters carry the turn number.

    Once the race is over, `places` gives each runner's, and they stand in that order.
    """
    small = len(runners) > FEW
    sky = 21 * ((len(runners) - FEW) // 5) if small else 0
    points = _in_file(places) if places else _in_crowds([section for _, section in runners])
    counters = [gliding(x, y + sky, _counter(seat, small)) for seat, (x, y) in enumerate(points)]
    scenery = tag("g", _scenery(sky), transform=f"translate(0 {sky})") if sky else _scenery(0)
    reached = [(name, ordinal(place)) for (name, _), place in zip(runners, places, strict=False)]
    alt = f"The course. {caption}. " + " ".join(f"{name}: {at}." for name, at in reached or runners)
    return svg(alt, 200 + sky, scenery, text(14, 30, caption, 20, INK, "start", True), counters)
