"""The podium, and a new record called out."""

from collections.abc import Sequence

from markupsafe import Markup

from dicelab.panels.racing.arena import backdrop
from dicelab.panels.racing.casting import Cast
from dicelab.panels.racing.scene import Placing, Scene
from dicelab.pictures.markup import tag
from dicelab.pictures.racing.figures import on_foot
from dicelab.pictures.racing.grounds import rosette
from dicelab.words.wording import listed, ordinal, unbroken

STEPS = 3
MOST_ON_A_STEP, MOST_NAMED = 5, 3
CONFETTI = 14


def _step(level: Sequence[Placing], cast: Cast) -> Markup:
    """Crews that are level share a step."""
    place, score = level[0].place, level[0].score
    shown = [(name, each.kit) for each in level for name in each.players][:MOST_ON_A_STEP]
    figures = (
        on_foot(cast[name], kit, ("win" if n else "cup") if place == 1 else "wave")
        for n, (name, kit) in enumerate(shown)
    )
    names = [each.name for each in level]
    if len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} more"]
    words = tag("b", ordinal(place)), tag("b", listed(names))
    return tag(
        "li",
        tag("span", figures, css="cheering", style=f"--many:{len(shown)}"),
        tag("p", words, tag("span", unbroken(score))),
        css=f"placed-{place}",
    )


def podium(scene: Scene, placings: Sequence[Placing], cast: Cast, record: str) -> Markup:
    confetti = (tag("i", style=f"--n:{n}") for n in range(CONFETTI))
    steps = ([each for each in placings if each.place == n] for n in range(1, STEPS + 1))
    return backdrop(
        scene._replace(ground="sprint"),
        tag("div", confetti, css="confetti"),
        tag("p", scene.winner, css="winner"),
        record and tag("p", rosette(), record, css="new-record"),
        tag("ol", (_step(level, cast) for level in steps if level), css="podium"),
        css="prize-giving",
    )
