"""The site's pages: each notebook, through the template that Voila uses."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote as encode
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Tag
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup
from nbformat import NotebookNode, from_dict

from dicelab.hosting.glossing import styles_and_script
from dicelab.hosting.links import binder_links
from dicelab.hosting.page import WIDGET, Outputs, without_code_lab
from dicelab.hosting.prose import MISSING
from dicelab.hosting.repository import Repository
from dicelab.hosting.shelf import FOR_TEACHERS, START
from dicelab.hosting.site.gathering import page_of
from dicelab.hosting.site.maths import typeset_maths
from dicelab.hosting.site.trying import Tried, code_cells
from dicelab.pictures.markup import tag
from dicelab.topics import CODE_ONLY, NOTEBOOKS
from dicelab.words.slip import Slip

HERE = Path(__file__).parent
TEMPLATE = HERE.parent / "template"
JINJA = Environment(loader=FileSystemLoader([HERE, TEMPLATE]), extensions=["jinja2.ext.do"])


class SiteOutputs(Outputs):
    """Until Python has started, a panel is its still, if that is the same on every visit."""

    def _outputs(self, outputs: list[NotebookNode], tags: list[str]) -> Iterator[str]:
        """The loader finds a cell's outputs between these comments."""
        yield from ("<!--dicelab cell-->", *super()._outputs(outputs, tags), "<!--dicelab end-->")

    def _panel(self, output: NotebookNode, classes: str) -> str:
        view = output.data[WIDGET]
        still = tag("div", Markup(view.html), css="dl", inert="", aria_busy="true")
        inside = view.is_steady and [view.css and tag("style", Markup(view.css)), still]
        return str(tag("div", inside, css=f"output {classes}"))


def _with_outputs(
    cells: Sequence[NotebookNode], tried: Sequence[tuple[Tried, Tried]]
) -> Iterator[NotebookNode]:
    runs = iter(tried)
    for cell in cells:
        if cell.cell_type == "code":
            first, second = next(runs)
            cell.outputs = from_dict(first["outputs"])
            for output in cell.outputs:
                if view := output.get("data", {}).get(WIDGET):
                    view.is_steady = output in second["outputs"]
        yield cell


@dataclass
class PageWriter:
    """`static` is the folder of the template's files. `notes` says what was left out."""

    notebooks: Mapping[str, NotebookNode]
    folder: Path
    static: str
    repository: Repository | None
    notes: list[str] = field(default_factory=list)

    def write(self, address: str, tried: Sequence[tuple[Tried, Tried]]) -> str:
        notebook = self.notebooks[address]
        cells = without_code_lab(notebook.cells)
        outputs = SiteOutputs(cells, Path(address).name != FOR_TEACHERS)
        outputs.folder, outputs.user = (self.folder / address).parent, ""
        outputs.for_words = styles_and_script()  # Panels bring it too, but only the first time.
        runs = zip(code_cells(notebook), tried, strict=True)
        html = JINJA.get_template("site.html.j2").render(
            nb=notebook,
            resources={"page": outputs, "base_url": "./", "metadata": {}},
            static_url=lambda name: f"{self.static}/{name}",
            kernel_start=lambda _: None,
            cell_generator=lambda *_: _with_outputs(cells, tried),
            code=[{"source": cell.source, "sum": first["sum"]} for cell, (first, _) in runs],
            is_start=address == START,
        )
        page = BeautifulSoup(html, "html.parser")
        try:
            typeset_maths(page)
        except Slip as slip:
            raise Slip(f"In {address}: {slip}") from None
        for link in page.select("main a[href]"):
            self._lead(link, address)
        for name in re.findall(MISSING.format("([^”]+)"), page.get_text()):
            self.notes.append(f"In {address}, the picture {name} is missing.")
        if address != START and page.main and not page.select(f'a[href="{page_of(START)}"]'):
            home = tag("p", tag("a", "← All lessons", href=page_of(START)))
            top = page.select_one(".stage") or page.main
            top.insert(0, BeautifulSoup(tag("div", home, css="prose links"), "html.parser"))
        self._offer_code_lab(page, address)
        return str(page)

    def _on_binder(self, name: str) -> str:
        assert self.repository
        return binder_links(name, self.repository)["JupyterLab"]

    def _lead(self, link: Tag, address: str) -> None:
        """To a notebook's page. A link to anything that the site lacks becomes plain words."""
        parts = urlsplit(str(link["href"]))
        if parts.scheme or parts.netloc or not parts.path:
            return
        target = Path(os.path.normpath(Path(address).parent / unquote(parts.path)))
        if found := [each for each in (target.as_posix(), target.name) if each in self.notebooks]:
            link["href"] = parts._replace(path=encode(page_of(found[0]))).geturl()
        elif self.repository and target.stem in CODE_ONLY:
            link["href"] = self._on_binder(target.stem)
        else:
            self.notes.append(f"{address} links to {target.name}, which is not on the site.")
            link.unwrap()

    def _offer_code_lab(self, page: BeautifulSoup, address: str) -> None:
        name, cells = address.removesuffix(".ipynb"), self.notebooks[address].cells
        has_lab = name in NOTEBOOKS and without_code_lab(cells) != cells
        if self.repository and has_lab and (main := page.main):
            words = "Open the code labs" if address == START else "Open this page's code lab"
            link = tag("a", words, href=self._on_binder(name), target="_blank", rel="noreferrer")
            offer = tag("p", link, " on Binder, another website. It takes a while to start.")
            last = page.select(".stage")[-1:] or [main]
            last[0].append(BeautifulSoup(tag("div", offer, css="prose lab"), "html.parser"))
