"""What the code-free page shows of each cell. The template's conf.json brings this in."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup
from nbconvert.filters.ansi import strip_ansi
from nbconvert.preprocessors import Preprocessor
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell
from traitlets import Bool

from dicelab.hosting.glossing import gloss_prose, styles_and_script
from dicelab.hosting.outline import Outline, by_heading, has_stages
from dicelab.hosting.prose import Attachments, from_markdown, self_contained
from dicelab.hosting.waking import mend_nbclient
from dicelab.panels.keeper import hub_user
from dicelab.pictures.markup import tag
from dicelab.topics.unit import TEACHERS_PAGE

SET_UP = "%load_ext dicelab.hosting.kernel"
WIDGET = "application/vnd.jupyter.widget-view+json"
SORRY = "Sorry, this part did not load. Reload the page to try again."
FAILED = str(tag("p", SORRY, css="failure", role="alert"))
MATHS = re.compile(r"\$[^$<]+\$|\\\(|\\\[|\\begin\{")
STOCK_WIDGET = re.compile(r"\w+\(")  # as in IntSlider(value=3). A panel describes itself in words.
# What a cell's last line gives back when it was there to draw something.
LEFT_OVER = re.compile(r"^<(function |Axes)|^Text\(|<(matplotlib\.|Axes:|\w+Container object)")
SIGNPOSTS = {"links", "menu", "welcome"}  # the tags of cells that only show the way
PROMPT = "prompt"  # the tag of a Markdown cell that is for the teacher's window alone
TUCKED = "tucked-away"  # and of a panel that any stage can bring out
# A race links to the stage that its results have gone to.
SHOWS_RESULTS, RESULTS_ANCHOR = '.show("results")', '<template id="class-results"></template>'


class Outputs:
    """Turns cells into HTML once they have run, and notes what the browser must load for them."""

    def __init__(
        self,
        cells: Sequence[NotebookNode] = (),
        is_for_pupils: bool = True,
        at_the_front: bool = False,
    ) -> None:
        # A notebook on some other subject would have other senses for our words.
        is_dicelab = any(cell.cell_type == "code" and "dicelab" in cell.source for cell in cells)
        has_glossary = is_dicelab and is_for_pupils
        self.is_course = any("menu" in cell.metadata.get("tags", []) for cell in cells)
        self.has_glossary, self.at_the_front, self.user = has_glossary, at_the_front, hub_user()
        self.outline = Outline() if is_for_pupils and has_stages(cells) else None
        self.for_words = styles_and_script() if has_glossary else ""
        self.folder: Path | None = None
        self.has_maths = False
        self.has_stock_widgets = False

    def show(self, cell: NotebookNode) -> str:
        tags = cell.metadata.get("tags", [])
        if cell.cell_type == "markdown":
            return "".join(self._markdown(cell, tags))
        if cell.cell_type != "code":
            return ""
        if cell.source == SET_UP:
            if said := cell.outputs and cell.outputs[-1].get("data"):
                self.folder = Path(said["text/plain"])
            return ""
        if cell.outputs and not cell.source:  # Voila's stand-in for a cell that killed its kernel
            return FAILED
        anchor = RESULTS_ANCHOR * (SHOWS_RESULTS in cell.source)
        return anchor + "\n".join(self._outputs(cell.outputs, tags))

    def _markdown(self, cell: NotebookNode, tags: list[str]) -> Iterator[str]:
        whole, attachments = from_markdown(cell.source), cell.get("attachments", {})
        if PROMPT in tags:
            html = self_contained(whole, self.folder, attachments)
            yield str(tag("template", Markup(html), css=PROMPT))
            return
        for heading, html in by_heading(whole) if self.outline else [(None, whole)]:
            if heading and self.outline:
                yield self.outline.start(heading, tags)
            # MathJax would not find maths that had a tag in it.
            if self.has_glossary and not SIGNPOSTS.intersection(tags) and not MATHS.search(html):
                html = gloss_prose(html)
            yield self._prose(html, tags, attachments)

    def _outputs(self, outputs: list[NotebookNode], tags: list[str]) -> Iterator[str]:
        for kind, run in groupby(outputs, lambda output: output.output_type):
            if kind == "stream":
                yield _printed("".join(each.text for each in run if each.name == "stdout"))
            elif kind == "error":
                yield FAILED
            else:
                yield from (self._display(output, tags) for output in run)

    def _display(self, output: NotebookNode, tags: list[str]) -> str:
        data, text = output.data, output.data.get("text/plain", "")
        if WIDGET in data and STOCK_WIDGET.match(text):
            self.has_stock_widgets = self.has_maths = True  # Any label may come to hold maths.
            return _for_the_browser(output, "widget")
        if WIDGET in data:
            return self._panel(output, "widget panel" + f" {TUCKED}" * (TUCKED in tags))
        if "text/html" in data:
            return self._prose(data["text/html"], tags, {})
        if "text/markdown" in data:
            return self._prose(from_markdown(data["text/markdown"]), tags, {})
        if data.keys() <= {"text/plain"}:
            return "" if LEFT_OVER.search(text) else _printed(text)
        self.has_maths |= "text/latex" in data
        return _for_the_browser(output, "")

    def _panel(self, output: NotebookNode, classes: str) -> str:
        output.data.pop("text/html", None)  # its still, which a live page has no use for
        return _for_the_browser(output, classes)

    def _prose(self, html: str, tags: list[str], attachments: Attachments) -> str:
        classes = ["prose", *tags]
        if MATHS.search(html):
            self.has_maths = True
            classes.append("jp-MarkdownOutput")  # Voila typesets these.
        html = self_contained(html, self.folder, attachments)
        return str(tag("div", Markup(html), css=" ".join(classes)))


def _printed(text: str) -> str:
    text = re.sub(r".*\r(?=.)", "", strip_ansi(text))  # A counter writes over its own line.
    return str(tag("pre", text, css="printed", tabindex="0")) if text.strip() else ""


def _for_the_browser(output: NotebookNode, classes: str) -> str:
    """Voila's script draws these as JupyterLab would."""
    model = htmlsafe_json_dumps({**output, "trusted": True})
    script = f'<script type="application/vnd.voila.cell-output+json">{model}</script>'
    return f'<div class="output {classes}">{script}</div>'


def without_code_lab(cells: Sequence[NotebookNode]) -> list[NotebookNode]:
    return [cell for cell in cells if "code-lab" not in cell.metadata.get("tags", [])]


class Prepare(Preprocessor):
    """Leaves out the code lab, lets each cell fail alone, and gives the template its Outputs."""

    at_the_front = Bool(False, help="Pages open for a whole class, and not for one pupil.").tag(
        config=True
    )

    def preprocess(self, notebook: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        mend_nbclient()  # Under JupyterLab, no other code of ours runs in the server.
        cells = without_code_lab(notebook.cells)
        is_for_pupils = resources.get("metadata", {}).get("name") != TEACHERS_PAGE
        resources["page"] = Outputs(cells, is_for_pupils, self.at_the_front)
        if notebook.metadata.kernelspec.language == "python":
            cells.insert(0, new_code_cell(SET_UP))
        for cell in cells:
            tags = cell.metadata.setdefault("tags", [])
            if cell.cell_type == "code" and "raises-exception" not in tags:
                tags.append("raises-exception")
        notebook.cells = cells
        return notebook, resources
