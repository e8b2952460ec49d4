"""Who is ahead, and with what chance of winning."""

from fractions import Fraction
from functools import lru_cache
from math import ceil

from markupsafe import Markup

from dicelab.games.live import LiveOdds
from dicelab.panels.racing.casting import Cast, faces
from dicelab.panels.racing.rolls import MOST_LINES, small_dice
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


def _extras(scene: Scene, odds: LiveOdds | None) -> list[object]:
    """What ends each line. The desk has no room for a big field's rolls, so they come here."""
    if odds:
        return [_bar(odds.racers[it.name]) for it in scene.racers]
    if len(scene.racers) <= MOST_LINES:
        return [it.behind and tag("small", f"{it.behind} behind") for it in scene.racers]
    dice = {} if scene.winner else {it.who: small_dice(it.roll) for it in scene.rolled}
    return [[dice[name] for name in it.players if name in dice] for it in scene.racers]


def _line(racer: Racer, cast: Cast, extra: object, is_pack: bool) -> object:
    figure, _, unit = racer.score.partition(" ")
    return [
        tag("span", racer.place if is_pack else ordinal(racer.place), css="place"),
        faces(racer.players, cast),
        tag("b", racer.name, css="whom"),
        tag("span", figure, unit and tag("span", f" {unit}"), css="score"),
        tag("span", racer.team and tag("em", racer.team), extra, css="rest"),
    ]


def leaderboard(scene: Scene, cast: Cast, odds: LiveOdds | None = None) -> Markup:
    """Lines keep their order in the page, so that they can slide to their places."""
    racers, extras = scene.racers, _extras(scene, odds)
    rows = ceil(len(racers) / 2) if scene.is_pack else len(racers)
    ranks = {racer.name: n for n, racer in enumerate(sorted(racers, key=lambda it: it.place))}
    size = "many pack" if scene.is_pack else "many" if rows > 6 else "few" if rows < 5 else "some"
    is_led = any(racer.place > 1 for racer in racers)
    lines = (
        tag(
            "li",
            _line(racer, cast, extra, scene.is_pack),
            css=" ".join(
                ["first"] * (is_led and racer.place == 1) + ["up"] * (racer.name == scene.up)
            ),
            style="translate:{}00% {}00%".format(*divmod(ranks[racer.name], rows)),
        )
        for racer, extra in zip(racers, extras, strict=True)
    )
    teams = odds and [
        tag("p", tag("b", name), _bar(chance, odds.trials), css="team-chance")
        for name, chance in odds.teams.items()
    ]
    return tag(
        "div",
        tag("div", teams),
        tag("ul", lines, style=f"--rows:{rows}"),
        css=f"standings {size}" + " with-chances" * bool(odds) + " full" * any(extras),
        role="group",
        aria_label="Leaderboard",
        tabindex=0,
    )
