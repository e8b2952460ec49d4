"""Split a class at random into pushers and steady climbers."""

from dicelab.chance.reading import parse_whole
from dicelab.classroom.names import read_class_list, split_class
from dicelab.cross_country.pooling import LARGEST_CLASS
from dicelab.pictures.markup import tag
from dicelab.widgets.layout import heading, note, row, split
from dicelab.widgets.panel import Panel
from dicelab.widgets.room import Room


class SplitClass(Panel):
    label = "Split the class"

    def __init__(self, room: Room) -> None:
        super().__init__(room.random)
        self.groups: tuple[list[str], list[str]] = ([], [])

    def draw(self) -> None:
        typed = self.fields["class"].strip()
        if "\n" in typed:
            names = [pupil.name for pupil in read_class_list(typed)]
        elif "," in typed:
            names = [name.strip() for name in typed.split(",") if name.strip()]
        else:
            names = [
                str(n + 1)
                for n in range(parse_whole(typed, "The number of pupils", 2, LARGEST_CLASS))
            ]
        self.groups = split_class(names, self.random)
        self.say(
            f"{len(self.groups[0])} always push, and {len(self.groups[1])} always climb steadily."
        )

    def view(self) -> object:
        groups = [
            [
                heading(title),
                tag(
                    "div",
                    [tag("span", name) for name in names] or note("Not drawn yet"),
                    css="chips",
                ),
            ]
            for title, names in zip(("Always push", "Always steady"), self.groups, strict=True)
        ]
        controls = [
            self.box("How many pupils? Or paste their names", "class", value="30", rows=2),
            row(self.button("Draw the groups", self.draw, css="main")),
            self.reply("With a number, count round the room so that everyone has one."),
        ]
        return split(groups, controls)
