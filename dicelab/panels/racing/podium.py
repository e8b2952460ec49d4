"""The podium, and a new record called out."""

from collections.abc import Sequence

from markupsafe import Markup

from dicelab.panels.racing.arena import backdrop
from dicelab.panels.racing.casting import Cast
from dicelab.panels.racing.scene import Placing, Scene
from dicelab.pictures.markup import tag
from dicelab.pictures.racing.figures import on_foot
from dicelab.pictures.racing.grounds import rosette
from dicelab.words.wording import ordinal, unbroken

STEPS = 3
MOST_ON_A_STEP = 5
CONFETTI = 14


def _step(placing: Placing, cast: Cast) -> Markup:
    is_first, shown = placing.place == 1, placing.players[:MOST_ON_A_STEP]
    figures = (
        on_foot(cast[name], placing.kit, ("win" if n else "cup") if is_first else "wave")
        for n, name in enumerate(shown)
    )
    words = tag("b", ordinal(placing.place)), tag("b", placing.name)
    return tag(
        "li",
        tag("span", figures, css="cheering", style=f"--many:{len(shown)}"),
        tag("p", words, tag("span", unbroken(placing.score))),
        css=f"placed-{min(placing.place, STEPS)}",
    )


def podium(scene: Scene, placings: Sequence[Placing], cast: Cast, record: str) -> Markup:
    confetti = (tag("i", style=f"--n:{n}") for n in range(CONFETTI))
    return backdrop(
        scene._replace(ground="sprint"),
        tag("div", confetti, css="confetti"),
        tag("p", scene.winner, css="winner"),
        record and tag("p", rosette(), record, css="new-record"),
        tag("ol", (_step(each, cast) for each in placings[:STEPS]), css="podium"),
        css="prize-giving",
    )
