"""The classroom pack, as downloads."""

from dicelab.panels.layout import row
from dicelab.teacher.panels.downloads import PAPER_NAMES, Downloads
from dicelab.topics import TOPICS

MENU = {"": "Every lesson"} | {topic: entry.title for topic, entry in TOPICS.items()}


class Pack(Downloads):
    label = "Classroom pack"
    bundle = "classroom-pack"

    def make(self) -> None:
        from dicelab.teacher.pack import print_pack

        self.progress("Making the pack…")
        self.output = print_pack(self.fields["topic"] or None, self.fields["paper"])
        self.say("Your pack is ready below.", "right")

    def view(self) -> object:
        make = self.button("Make the pack", self.make, css="main", data_once="")
        return [
            row(self.menu("For", "topic", MENU), self.menu("Paper", "paper", PAPER_NAMES), make),
            self.reply(),
            self.downloads(),
        ]
