"""A panel that makes files and offers them."""

from dicelab.panels.layout import row
from dicelab.panels.panel import Panel
from dicelab.pictures.markup import tag
from dicelab.printing.output import Output

PAPER_NAMES = {"a4": "A4", "letter": "US Letter"}


class Downloads(Panel):
    output: Output | None = None
    bundle = ""
    prefix = ""  # names the set, as one downloads folder holds the files of many

    def save(self, name: str) -> None:
        assert self.output
        self.download(self.prefix + name, self.output.files.get(name) or self.output.zipped())

    def downloads(self) -> object:
        if not self.output:
            return None
        everything = self.button("Download all", self.save, f"{self.bundle}.zip", css="main")
        notices = self.output.notices and tag(
            "ul", (tag("li", each) for each in self.output.notices), css="rules"
        )
        return [
            row(everything, (self.button(name, self.save, name) for name in self.output.files)),
            notices,
        ]
