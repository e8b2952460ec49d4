"""The classroom pack, as downloads."""

from dicelab.course.catalogue import LESSONS
from dicelab.widgets.layout import row
from dicelab.widgets.teacher.downloads import PAPER_NAMES, Downloads

TOPICS = {"": "Every lesson"} | {topic: entry.title for topic, entry in LESSONS.items()}


class Pack(Downloads):
    label = "Classroom pack"
    bundle = "classroom-pack"

    def make(self) -> None:
        from dicelab.printing.pack import print_pack

        self.progress("Making the pack…")
        self.output = print_pack(self.fields["topic"] or None, self.fields["paper"])
        self.say("Your pack is ready below.", "right")

    def view(self) -> object:
        make = self.button("Make the pack", self.make, css="main", data_once="")
        return [
            row(self.menu("For", "topic", TOPICS), self.menu("Paper", "paper", PAPER_NAMES), make),
            self.reply(),
            self.downloads(),
        ]
