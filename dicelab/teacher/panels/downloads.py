"""Files that a panel has made, and offers."""

from typing import NamedTuple

from dicelab.panels.draw import Draw
from dicelab.panels.layout import bullets, row
from dicelab.panels.panel import Reply
from dicelab.printing.output import Output

PAPER_NAMES = {"a4": "A4", "letter": "US Letter"}


class Downloads(NamedTuple):
    output: Output
    bundle: str
    prefix: str = ""  # names the set, as one downloads folder holds the files of many

    def save(self, name: str) -> Reply:
        data = self.output.files.get(name) or self.output.zipped(self.prefix)
        return Reply(download=(self.prefix + name, data))

    def view(self, draw: Draw) -> object:
        everything = draw.button("Download all", self.save, f"{self.bundle}.zip", main=True)
        each = (draw.button(name, self.save, name) for name in self.output.files)
        return [
            row(everything, each),
            self.output.notices and bullets(self.output.notices, "rules"),
        ]
