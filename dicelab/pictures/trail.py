"""The cross-country course, with a counter for each runner."""

from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from dicelab.pictures.markup import circle, gliding, join, line, path, rect, svg, text
from dicelab.pictures.palette import GOLD, GREEN, INK, MUD, PALE_BLUE, PALE_GREEN, PAPER, SEATS

SPOTS = {"Start": (52, 134), "Flat": (150, 134), "Hill": (270, 76), "Mud": (392, 134)}
SPOTS["Sprint"] = (506, 134)
GROUND = "M0 150H190C230 150 230 92 270 92S310 150 350 150H560"


def _scenery() -> Markup:
    flag = [
        rect(536 + 7 * (n % 3), 50 + 7 * (n // 3), 7, 7, PAPER if n % 2 else INK) for n in range(9)
    ]
    return join(
        rect(0, 0, 560, 200, PALE_BLUE),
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


def trail(runners: Sequence[tuple[str, str]], caption: str) -> Markup:
    """Each runner is (name, the section they have reached). Counters carry the turn number."""
    crowd: Counter[str] = Counter()
    counters = []
    for seat, (_, section) in enumerate(runners):
        (x, y), (row, column) = SPOTS[section], divmod(crowd[section], 3)
        crowd[section] += 1
        disc = circle(0, 0, 13, SEATS[seat], stroke=PAPER, stroke_width=2)
        label = text(0, 6, seat + 1, 18, PAPER, bold=True)
        counters.append(gliding(x + (0, -26, 26)[column], y - 21 * row, disc, label))
    alt = f"The course. {caption}. " + " ".join(f"{name}: {at}." for name, at in runners)
    return svg(alt, 200, _scenery(), text(14, 30, caption, 20, anchor="start", bold=True), counters)
