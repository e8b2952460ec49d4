"""Who is ahead, and with what chance of winning."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import ceil

from markupsafe import Markup

from dicelab.games.live import LiveOdds
from dicelab.panels.racing.casting import Cast, faces
from dicelab.panels.racing.scene import Racer, Scene
from dicelab.pictures.markup import tag
from dicelab.words.wording import ordinal, percent


def chance_in_words(chance: float, trials: int = 0) -> str:
    """A simulation that never saw a thing has not shown it to be impossible."""
    if trials:
        return f"about {percent(Fraction(min(max(chance, 0.01), 0.99)))}"
    return percent(Fraction(chance))


@lru_cache(maxsize=64)  # A class has many who are level.
def _bar(chance: float, trials: int = 0) -> Markup:
    """Signs stand in for words where there is little room, and a screen reader gets the words."""
    words = chance_in_words(chance, trials)
    short = words.replace("under ", "<").replace("over ", ">")
    figure = tag("b", short, role="img", aria_label=f"chance of winning {words}")
    return tag("span", tag("i", tag("i", style=f"scale:{chance:.3f} 1")), figure, css="chance")


def _line(racer: Racer, cast: Cast, chances: Mapping[str, float], is_pack: bool) -> object:
    behind = not is_pack and racer.behind and tag("small", f"{racer.behind} behind")
    under = racer.team and tag("em", racer.team), _bar(chances[racer.name]) if chances else behind
    return [
        tag("span", racer.place if is_pack else ordinal(racer.place), css="place"),
        faces(racer.players, cast),
        tag("b", racer.name, css="whom"),
        tag("span", racer.score, css="score"),
        tag("span", under, css="rest"),
    ]


def leaderboard(scene: Scene, cast: Cast, odds: LiveOdds | None = None) -> Markup:
    """Lines keep their order in the page, so that they can slide to their places."""
    racers, chances = scene.racers, odds.racers if odds else {}
    rows = ceil(len(racers) / 2) if scene.is_pack else len(racers)
    ranks = {racer.name: n for n, racer in enumerate(sorted(racers, key=lambda it: it.place))}
    size = "many pack" if scene.is_pack else "many" if rows > 6 else "few" if rows < 5 else "some"
    is_led = any(racer.place > 1 for racer in racers)
    lines = (
        tag(
            "li",
            _line(racer, cast, chances, scene.is_pack),
            css=" ".join(
                ["first"] * (is_led and racer.place == 1) + ["up"] * (racer.name == scene.up)
            ),
            style="translate:{}00% {}00%".format(*divmod(ranks[racer.name], rows)),
        )
        for racer in racers
    )
    teams = odds and [
        tag("p", tag("b", name), _bar(chance, odds.trials), css="team-chance")
        for name, chance in odds.teams.items()
    ]
    return tag(
        "div",
        tag("div", teams),
        tag("ul", lines, style=f"--rows:{rows}"),
        css=f"standings {size}" + " with-chances" * bool(chances),
        role="group",
        aria_label="Leaderboard",
        tabindex=0,
    )
