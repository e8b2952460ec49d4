"""The course, with everyone on it. Its words are HTML, so they keep their size on any screen."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import ceil

from markupsafe import Markup

from dicelab.panels.racing.casting import Cast, faces
from dicelab.panels.racing.rolls import small_dice
from dicelab.panels.racing.scene import Post, Racer, Scene, Tie
from dicelab.pictures.markup import tag
from dicelab.pictures.racing.figures import SIGNS, portrait
from dicelab.pictures.racing.grounds import coin, horizon, underfoot

DEEPEST_FILE = 7  # of a pack
SIGN = tag("span", css="sign")
SLOPE = 0.16
MOST_LEVEL = 6  # on a tie's card


def backdrop(
    scene: Scene, *inside: object, css: str = "", moves: int = 0, **more: object
) -> Markup:
    ground, weather = scene.ground, scene.weather
    sky = tag("div", horizon(ground, weather), css="sky", data_key=f"{ground} {weather}")
    floor = tag("div", underfoot(ground), css="floor", data_key=ground)
    gusts = tag("div", css="gusts", data_key=weather != "fair" and moves)
    return tag(
        "div", sky, floor, gusts, inside, css=f"arena on-{ground} in-{weather} {css}", **more
    )


def _spot(at: float, shift: str, back: float, climb: float = 0) -> str:
    """A style. `back` is how far from the eye, from 0 to 1."""
    across, down = f"calc({100 * at:.2f}% + {shift})", 100 * (1 - back - climb)
    return f"left:{across};top:{down:.1f}%;z-index:{int(40 * (1 - back))}"


def _in_lanes(scene: Scene) -> Iterator[str]:
    """Many lanes lean away from the eye, so that level runners do not hide each other."""
    lanes, slope = len(scene.racers), SLOPE * (scene.ground == "hill")
    for lane, racer in enumerate(scene.racers, 1):
        back, climb = (lanes - lane + 0.1) / lanes, slope * (racer.at - 0.3)
        yield _spot(racer.at, f"{-back - climb:.3f} * var(--lean)", back, climb)


def _in_stacks(scene: Scene) -> tuple[list[str], list[Markup]]:
    """A dot plot: each one's spot, and each stack's count. All are as wide, so height is number."""
    level, met, spots = Counter(racer.at for racer in scene.racers), Counter[float](), []
    files = ceil(max(level.values()) / DEEPEST_FILE)
    pitch = 60 * min((b - a for a, b in pairwise(sorted(level))), default=1) / files
    for racer in scene.racers:
        rank, file = divmod(met[racer.at], files)
        met[racer.at] += 1
        aside = file - (min(files, level[racer.at]) - 1) / 2
        spots.append(_spot(racer.at, f"{aside} * min(1.6em, {pitch:.1f}%)", rank / DEEPEST_FILE))
    counts = [
        tag("b", count, css="stacked", style=_spot(at, "0px", ceil(count / files) / DEEPEST_FILE))
        for at, count in sorted(level.items())
        if count > 1
    ]
    return spots, counts


def _label(racer: Racer, has_room: bool) -> Markup:
    words = tag("b", racer.name), racer.behind and tag("span", f"{racer.behind} back")
    event = has_room and racer.event and tag("i", racer.event)
    return tag("span", tag("span", words), event, css="bib " + ("left" if racer.at > 0.5 else ""))


def _racers(scene: Scene, figure: Callable[[Racer], Markup], cast: Cast) -> Iterator[Markup]:
    """In a pack, a head is easier to find than a whole figure. A sign shows any mishap."""
    spots, counts = _in_stacks(scene) if scene.is_pack else (_in_lanes(scene), [])
    for racer, spot in zip(scene.racers, spots, strict=True):
        drawn: object
        if scene.is_pack and racer.moment != "win":
            drawn = portrait(cast[racer.players[0]]), racer.moment in SIGNS and SIGN
        else:
            drawn = figure(racer), not scene.is_pack and _label(racer, len(scene.racers) < 6)
        moment = racer.moment if racer.moment in SIGNS or not scene.is_pack else "packed"
        css = f"racer is-{moment}" + " up" * (racer.name == scene.up)
        yield tag("div", drawn, css=css, style=spot)
    yield from counts


def _marks(marks: Sequence[Post]) -> Markup:
    lines = (
        tag("div", tag("span", label), css=f"across {kind}", style=f"--at:{at:.4f}")
        for at, label, kind in marks
    )
    return tag("div", lines, css="acrosses")


def _tie(tie: Tie, cast: Cast) -> Markup:
    level = (
        tag(
            "li",
            faces(each.players, cast),
            tag("b", each.name),
            each.is_ahead and tag("mark", "Ahead"),
            each.said and tag("span", each.said),
            map(small_dice, each.rolls),
        )
        for each in tie.level[:MOST_LEVEL]
    )
    others = len(tie.level) > MOST_LEVEL and tag("li", f"and {len(tie.level) - MOST_LEVEL} more")
    is_settled = any(each.is_ahead for each in tie.level)
    title = tag("p", tie.is_photo and coin(), tie.title, css="ask", data_key=is_settled)
    css = "tie photo" if tie.is_photo else "tie"
    return tag("div", title, tag("p", tie.words), tag("ul", level, others), css=css)


def arena(scene: Scene, figure: Callable[[Racer], Markup], cast: Cast, moves: int) -> Markup:
    """The leaderboard beside it says all that the figures do, so they are hidden from readers."""
    field = tag(
        "div", _marks(scene.marks), _racers(scene, figure, cast), css="lanes", aria_hidden="true"
    )
    return backdrop(
        scene,
        field,
        tag("p", scene.winner, css="winner")
        if scene.winner
        else tag("div", scene.progress, css="so-far"),
        scene.tie and _tie(scene.tie, cast),
        moves=moves,
        css="pack" * scene.is_pack + " photographed" * bool(scene.tie and scene.tie.is_photo),
        style=f"--lanes:{DEEPEST_FILE if scene.is_pack else len(scene.racers)}",
    )
