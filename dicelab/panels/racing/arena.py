"""The course, with everyone on it. Its words are HTML, so they keep their size on any screen."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import ceil

from markupsafe import Markup

from dicelab.panels.racing.casting import Cast, faces
from dicelab.panels.racing.rolls import small_dice
from dicelab.panels.racing.scene import Post, Racer, Scene, Tie
from dicelab.pictures.markup import tag
from dicelab.pictures.racing.grounds import coin, horizon, underfoot

DEEPEST_FILE = 9  # of a pack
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


def _spots(scene: Scene) -> Iterator[tuple[float, int]]:
    """How far down the picture each stands, and in which file. A pack piles up like a dot plot."""
    level, met = Counter(racer.at for racer in scene.racers), Counter[float]()
    for lane, racer in enumerate(scene.racers, 1):
        if scene.is_pack:
            rank, file = divmod(met[racer.at], ceil(level[racer.at] / DEEPEST_FILE))
            met[racer.at] += 1
            yield 1 - rank / DEEPEST_FILE, file
        else:
            yield lane / len(scene.racers), 0


def _label(racer: Racer) -> Markup:
    words = tag("b", racer.name), racer.behind and tag("span", f"{racer.behind} back")
    event = racer.event and tag("i", racer.event)
    return tag("span", tag("span", words), event, css="bib " + ("left" if racer.at > 0.5 else ""))


def _racers(scene: Scene, figure: Callable[[Racer], Markup]) -> Iterator[Markup]:
    for racer, (down, file) in zip(scene.racers, _spots(scene), strict=True):
        # A new key replaces the figure whole, which also plays its movement again.
        key = f"{racer.players} {racer.moment} {racer.score}"
        yield tag(
            "div",
            tag("span", figure(racer), css=f"mover is-{racer.moment}", data_key=key),
            not scene.is_pack and _label(racer),
            css="racer up" if racer.name == scene.up else "racer",
            style=f"--at:{racer.at:.4f};--down:{down:.3f};--file:{file};z-index:{int(40 * down)}",
        )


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
            map(small_dice, each.rolls[-3:]),
            each.is_ahead and tag("mark", "Ahead"),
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
    field = tag("div", _marks(scene.marks), _racers(scene, figure), css="lanes", aria_hidden="true")
    return backdrop(
        scene,
        field,
        tag("div", scene.progress, css="so-far"),
        scene.winner and tag("p", scene.winner, css="winner"),
        scene.tie and _tie(scene.tie, cast),
        moves=moves,
        css="pack" if scene.is_pack else "",
        style=f"--lanes:{DEEPEST_FILE if scene.is_pack else len(scene.racers)}",
    )
