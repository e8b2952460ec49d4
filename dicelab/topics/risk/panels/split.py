"""Split a class at random into pushers and steady climbers."""

from collections.abc import Sequence
from random import Random

from dicelab.classroom.class_list import read_class_list
from dicelab.games.cross_country.pooling import LARGEST_CLASS, split_sizes
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Box
from dicelab.panels.layout import chips, heading, note, row, split
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.words.reading import parse_whole


def split_class(names: Sequence[str], random: Random) -> tuple[list[str], list[str]]:
    """Pushers and steady climbers, drawn at random and listed in the order given."""
    pushers = set(random.sample(range(len(names)), split_sizes(len(names))[0]))
    return (
        [name for place, name in enumerate(names) if place in pushers],
        [name for place, name in enumerate(names) if place not in pushers],
    )


class SplitClass(Panel):
    label = "Split the class"

    def __init__(self, room: Room) -> None:
        self.random, self.pupils = room.random, Box("class", "30")
        self.groups: tuple[list[str], list[str]] = ([], [])

    def pick(self) -> Reply:
        typed, left = self.pupils.value.strip(), ""
        if "\n" in typed:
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
        self.groups = split_class(names, self.random)
        return Reply(
            f"{len(self.groups[0])} always push, and {len(self.groups[1])} always climb steadily."
            + left
        )

    def view(self, draw: Draw) -> object:
        groups = [
            [heading(title), chips(names) if names else note("Not drawn yet")]
            for title, names in zip(("Always push", "Always steady"), self.groups, strict=True)
        ]
        controls = [
            draw.box(self.pupils, "How many pupils? Or paste their names", rows=2),
            row(draw.button("Draw the groups", self.pick, main=True)),
            draw.reply("With a number, count round the room so that everyone has one."),
        ]
        return split(groups, controls)
