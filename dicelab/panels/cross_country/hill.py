"""At the foot of a hill: who climbs steadily, when everyone goes at once."""

import re
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from dicelab.games.cross_country.pooling import split_sizes
from dicelab.games.cross_country.race import CrossCountryRace
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.layout import heading, row
from dicelab.panels.racing.casting import Cast, faces
from dicelab.pictures.markup import tag
from dicelab.questions.stored import DAMAGE
from dicelab.words.rebuilding import rebuild
from dicelab.work.record import Work


def _register_order(name: str) -> str:
    return re.sub(r"\d+", lambda n: n[0].zfill(3), name.casefold())


def _as_racer(name: str) -> str:
    return f"No. {name}" if name.isdecimal() else " ".join(name.split())


def climbers(race: CrossCountryRace) -> dict[str, str]:
    """The people who have yet to choose on this hill, in the order of a register, with times."""
    lap, waiting = race.sections[race.round].lap, race.runners[race.runners.index(race.runner) :]
    people = {it.on(lap).name: str(it.time) for it in waiting if not it.on(lap).computer}
    return {name: people[name] for name in sorted(people, key=_register_order)}


class HillPlans:
    steady: Kept[list[str]]  # They stay steady from hill to hill, and from race to race.
    groups: Kept[list[list[str]]]  # the last that a lesson drew: pushers, then the steady

    def __init__(self) -> None:
        self.steady, self.groups, self.random = [], [], Random()

    def take_groups(self, works: Sequence[Work]) -> tuple[list[str], str]:
        """Each draw is taken once, so that later changes to the names or the plans hold."""
        for work in works:
            with suppress(*DAMAGE):
                drawn = rebuild(list[list[str]], work.panels["split"]["groups"])
                push, steady = groups = [list(map(_as_racer, names)) for names in drawn]
                if steady and groups != self.groups:
                    self.groups, self.steady = groups, sorted(steady)
                    words = f"Your groups are here: {len(push)} push, and {len(steady)} steady."
                    return sorted(push + steady, key=_register_order), words
        return [], ""

    def choice(self, name: str) -> str:
        return "steady" if name in self.steady else "push"

    def flip(self, name: str) -> None:
        self.steady = sorted({*self.steady} ^ {name})

    def split(self, names: list[str], steady: int) -> None:
        self.steady = sorted({*self.steady} - {*names} | {*self.random.sample(names, steady)})

    def view(self, draw: Draw, race: CrossCountryRace, cast: Cast) -> object:
        times = climbers(race)
        names, steady = list(times), sum(name in self.steady for name in times)
        tiles = (
            draw.button(
                [
                    faces([name], cast),
                    tag("span", tag("b", name), tag("small", time, " ", self.choice(name))),
                ],
                self.flip,
                name,
                on=name in self.steady,
                aria_label=f"{name} climbs steadily",
            )
            for name, time in times.items()
        )
        half = split_sizes(len(names))[1] if names[1:] else 0
        top = row(
            heading(f"Tap those who climb steadily. {len(names) - steady} push, {steady} steady."),
            draw.button("Split at random", self.split, names, half, key="split", css="filled"),
            draw.button("All push", self.split, names, 0, key="all push"),
        )
        return tag("div", top, tag("div", tiles, css="climbers"), css="sheet-page at-hill")
