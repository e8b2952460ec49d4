"""A notebook's stages: each of its headings starts one."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from bs4 import BeautifulSoup, NavigableString, Tag
from nbformat import NotebookNode

from dicelab.hosting.prose import from_markdown
from dicelab.pictures.markup import tag

HEADINGS = ("h1", "h2", "h3")
AUDIENCES = ("whole-class", "own-work")  # A heading with one of these tags is for them alone.
UNSTAGED = {"one-page", "menu"}
FEWEST_STAGES = 3


def by_heading(html: str) -> Iterator[tuple[Tag | None, str]]:
    """The HTML, cut before each heading. A heading inside anything else is not a cut."""
    heading, piece = None, ""
    for node in BeautifulSoup(html, "html.parser").contents:
        if isinstance(node, Tag) and node.name in HEADINGS:
            if piece.strip():
                yield heading, piece
            heading, piece = node, ""
        piece += node.output_ready() if isinstance(node, NavigableString) else str(node)
    if piece.strip():
        yield heading, piece


def has_stages(cells: Sequence[NotebookNode]) -> bool:
    if any(UNSTAGED.intersection(cell.metadata.get("tags", [])) for cell in cells):
        return False
    prose = (from_markdown(cell.source) for cell in cells if cell.cell_type == "markdown")
    headings = (heading for html in prose for heading, _ in by_heading(html) if heading)
    return sum(1 for _ in headings) >= FEWEST_STAGES


class Outline:
    """Opens and closes sections as a page is written out, which is while its cells run."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.part = ""  # the last heading above the third level

    def _name(self, title: str) -> str:
        """For the address."""
        stem = "-".join(re.findall(r"\w+", title.lower())) or "stage"
        names = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        self.names.append(next(name for name in names if name not in self.names))
        return self.names[-1]

    def start(self, heading: Tag, tags: Sequence[str]) -> str:
        """What goes before a heading. One that is tagged `first` shares the title's stage."""
        title = heading.get_text().removesuffix("¶").strip()
        if heading.name != "h3" or not self.part:
            self.part = title
        is_joined = not self.names or "first" in tags  # as is all that comes before the title
        about = {
            "data_name": self._name(title),
            "data_title": title,
            "data_part": self.part,
            "data_for": next((each for each in AUDIENCES if each in tags), None),
        }
        marker = str(tag("span", css="stage-start", hidden="", **about))
        return marker if is_joined else f'</section><section class="stage">{marker}'
