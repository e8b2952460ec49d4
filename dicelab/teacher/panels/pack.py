"""The classroom pack, as downloads."""

from collections.abc import Iterator

from dicelab.panels.draw import Draw
from dicelab.panels.fields import Menu
from dicelab.panels.layout import row
from dicelab.panels.panel import Panel, Reply
from dicelab.teacher.pack import print_pack
from dicelab.teacher.panels.downloads import PAPER_NAMES, Downloads
from dicelab.topics import TOPICS


class Pack(Panel):
    label = "Classroom pack"

    def __init__(self) -> None:
        titles = {name: topic.title for name, topic in TOPICS.items()}
        self.topic = Menu("topic", {"": "Every lesson"} | titles)
        self.paper = Menu("paper", PAPER_NAMES)
        self.made: Downloads | None = None

    def make(self) -> Iterator[Reply]:
        yield Reply("Making the pack…")
        self.made = Downloads(print_pack(self.topic.value, self.paper.value), "classroom-pack")
        yield Reply("Your pack is ready below.", "right")

    def view(self, draw: Draw) -> object:
        make = draw.button("Make the pack", self.make, main=True, once=True)
        choices = row(draw.menu(self.topic, "For"), draw.menu(self.paper, "Paper"), make)
        return [choices, draw.reply(), self.made and self.made.view(draw)]
