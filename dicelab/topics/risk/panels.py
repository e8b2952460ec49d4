"""The lesson's own panels."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from dicelab.classroom.class_list import read_class_list
from dicelab.games.cross_country.pooling import LARGEST_CLASS, split_sizes
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.fields import Box, Slider
from dicelab.panels.layout import chips, heading, note, row, split, stats
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.pictures.tally import bar_chart, hundred_dots
from dicelab.topics.risk.plans import (
    misled,
    misled_classes,
    mixed_race_chances,
    mixed_race_winners,
    ranked,
)
from dicelab.words.reading import parse_whole
from dicelab.words.wording import counted, percent

SIZES = range(2, LARGEST_CLASS + 1)
STEADY = range(1, 6)


def split_class(names: Sequence[str], random: Random) -> tuple[list[str], list[str]]:
    """Pushers and steady climbers, drawn at random and listed in the order given."""
    pushers = set(random.sample(range(len(names)), split_sizes(len(names))[0]))
    return (
        [name for place, name in enumerate(names) if place in pushers],
        [name for place, name in enumerate(names) if place not in pushers],
    )


class SplitClass(Panel):
    """Split a class at random into pushers and steady climbers."""

    label = "Split the class"
    groups: Kept[tuple[list[str], list[str]]]  # The race reads this too.

    def __init__(self, room: Room) -> None:
        self.random, self.pupils = room.random, Box("class", "30")
        self.surroundings = room.surroundings
        self.groups = ([], [])
        self.history: list[tuple[list[str], list[str]]] = []

    @property
    def is_listed(self) -> bool:
        """Whether the class's own list is known already."""
        return len(self.surroundings.names) > 1

    def pick(self) -> Reply:
        typed, left = self.pupils.value.strip(), ""
        if self.is_listed:
            names = self.surroundings.names
        elif "\n" in typed:
            pupils, account = read_class_list(typed)
            names = [pupil.name for pupil in pupils]
            left = "".join(f" {each}" for each in account.aside[:5])
        elif "," in typed:
            names = [name.strip() for name in typed.split(",") if name.strip()]
        else:
            names = [
                str(n + 1)
                for n in range(parse_whole(typed, "The number of pupils", 2, LARGEST_CLASS))
            ]
        self.history.append(self.groups)
        self.groups = split_class(names, self.random)
        return Reply(
            f"{len(self.groups[0])} always push, and {len(self.groups[1])} always climb steadily."
            + left
        )

    def undo(self) -> str:
        self.groups = self.history.pop()
        return "Undone."

    def view(self, draw: Draw) -> object:
        groups = [
            [heading(title), chips(names) if names else note("Not drawn yet")]
            for title, names in zip(("Always push", "Always steady"), self.groups, strict=True)
        ]
        listed = f"The {len(self.surroundings.names)} pupils come from your list, under Names."
        numbered = "With a number, count round the room so that everyone has one."
        controls = [
            not self.is_listed
            and draw.box(self.pupils, "How many pupils? Or paste their names", rows=2),
            row(
                draw.button("Draw the groups", self.pick, main=not self.groups[0], once=True),
                draw.button("Undo", self.undo, off=not self.history),
            ),
            draw.reply(listed if self.is_listed else numbered),
        ]
        return split(
            tag("div", (tag("div", it, css="stack") for it in groups), css="groups"), controls
        )


class Misled(Panel):
    """How often a class of this size would pick the wrong plan."""

    label = "How often a class is misled"
    after_reveal = True
    tried: Kept[Counter[int]]
    misled: Kept[Counter[int]]

    def __init__(self, room: Room) -> None:
        self.random, self.pupils = room.random, Slider("pupils", SIZES)
        self.rules, self.worse = room.rules, ranked(room.rules)[1]
        self.tried = Counter()
        self.misled = Counter()

    def run(self, classes: int) -> Reply:
        pupils = self.pupils.value
        self.tried[pupils] += classes
        self.misled[pupils] += misled_classes(self.rules, pupils, classes, self.random)
        return Reply(
            f"{self.worse.title()} looked better in {self.misled[pupils]:,} of "
            f"{self.tried[pupils]:,} made-up classes."
        )

    def view(self, draw: Draw) -> object:
        pupils = self.pupils.value
        exact, tried = misled(self.rules, pupils), self.tried[pupils]
        seen = percent(Fraction(self.misled[pupils], tried), 1) if tried else "?"
        controls = [
            draw.slider(self.pupils, f"A class of {pupils}, with five races each"),
            draw.trials("Try classes", self.run),
            stats(("Misled, exactly", percent(exact, 1)), ("In your trials", seen)),
            draw.reply(),
        ]
        dots = hundred_dots(float(100 * exact), f"classes, {self.worse} looks better in")
        return split(dots, controls)


class RaceOfSix(Panel):
    """Who wins when pushers and steady runners race together."""

    label = "A race of six"
    after_reveal = True
    wins: Kept[dict[str, Counter[int]]]  # by the number of steady runners

    def __init__(self, room: Room) -> None:
        self.rules, self.random, self.steady = room.rules, room.random, Slider("steady", STEADY)
        self.wins = {str(steady): Counter() for steady in STEADY}

    def run(self, races: int) -> Reply:
        steady = self.steady.value
        wins = self.wins[str(steady)]
        wins.update(mixed_race_winners(self.rules, steady, races, self.random))
        return Reply(
            f"Steady runners have won {sum(wins[n] for n in range(steady)):,} of "
            f"{counted(wins.total(), 'race')}."
        )

    def view(self, draw: Draw) -> object:
        steady = self.steady.value
        chances, wins = mixed_race_chances(self.rules, steady), self.wins[str(steady)]
        names = [f"{'S' if seat < steady else 'P'}{seat + 1}" for seat in range(len(chances))]
        seen = {
            name: float(100 * Fraction(wins[seat], wins.total() or 1))
            for seat, name in enumerate(names)
        }
        exact = {name: float(100 * chance) for name, chance in zip(names, chances, strict=True)}
        top = 100 if max(*seen.values(), *exact.values()) > 60 else 60
        controls = [
            draw.slider(self.steady, f"{counted(steady, 'steady runner')} in the six"),
            draw.trials("Race", self.run),
            stats(
                ("Each steady runner", percent(chances[0], 1)),
                ("Each pusher", percent(chances[-1], 1)),
            ),
            draw.reply(),
        ]
        return split(
            bar_chart(
                seen, "S climbs steadily, P pushes", "Share of wins", top=top, exact=exact, unit="%"
            ),
            controls,
        )
