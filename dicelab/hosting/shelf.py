"""The notebooks that one `dicelab present` may show, and reading them."""

import os
import re
import warnings
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote as encode
from urllib.parse import unquote

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from dicelab.hosting.folder import fate_of, lessons_folder
from dicelab.pictures.markup import join, tag
from dicelab.topics.unit import TEACHERS_PAGE
from dicelab.words.slip import Slip

START, FOR_TEACHERS = "start.ipynb", f"{TEACHERS_PAGE}.ipynb"
PYTHON = {"name": "python3", "display_name": "Python 3", "language": "python"}
# The end of [a link](x.ipynb), [another]: x.ipynb, or <a href="x.ipynb">.
LINK = re.compile(r"""(?:\]\(<?|\]: *<?|href=\\?["'])([^"<>\[\]\n]+?\.ipynb)""", re.IGNORECASE)


@dataclass
class Shelf:
    """A folder's notebooks, or `only` one and those it links to. Our lessons fill any gaps."""

    folder: Path
    only: str | None = None

    @property
    def home(self) -> str:
        return self.only or START

    def open(self, address: str) -> NotebookNode:
        """The notebook at an address within the folder. It is read afresh each time."""
        path = Path(os.path.normpath(self.folder / address))
        # `dicelab lab` leaves our start page in a folder, which must not hide the teacher's work.
        if path.name == START and not self.only and (is_ours(path) or not self._holds(path)):
            for_pupils = (each for each in self.notebooks() if each.name != FOR_TEACHERS)
            if own := [each for each in for_pupils if not is_ours(each)]:
                # In a subfolder, the list's links must first climb out.
                return self.contents(own, "../" * address.count("/"))
            return read_notebook(lessons_folder() / START)  # An old copy links to the answers.
        if self._holds(path):
            return read_notebook(path)
        if os.path.isfile(lesson := lessons_folder() / path.name):
            return read_notebook(lesson)
        raise Slip(f"There is no notebook “{address}” here. Check the address or the link.")

    def notebooks(self) -> list[Path]:
        """Those in the folder and one level down, with "week 2" before "week 10"."""
        found = [*self.folder.glob("*"), *self.folder.glob("*/*")]
        return sorted(filter(self._holds, found), key=_reading_order)

    def names_picture(self, address: str) -> bool:
        """Whether one of the notebooks names this file, as a widget's <img> would."""
        name = address.rpartition("/")[2]
        whole_name = re.compile(rf"(?<![\w.-])({re.escape(name)}|{re.escape(encode(name))})")
        paths = _linked_from(self.folder / self.only) if self.only else self.notebooks()
        return any(whole_name.search(_text(path)) for path in paths)

    def _holds(self, path: Path) -> bool:
        if not (_is_notebook(path) and path.is_relative_to(self.folder)):
            return False
        if self.only:
            return path in _linked_from(self.folder / self.only)
        return not any(part.startswith(".") for part in path.relative_to(self.folder).parts)

    def contents(self, notebooks: list[Path], up: str) -> NotebookNode:
        """A start page for a folder with none: its notebooks, and then ours."""
        items = []
        for path in notebooks:
            inside = path.relative_to(self.folder)
            link = tag("a", path.stem, href=up + encode(inside.as_posix()))
            items.append(tag("li", link, *inside.parts[:-1]))
        start = read_notebook(lessons_folder() / START)
        start.metadata.title = self.folder.name
        theirs = join(tag("h1", self.folder.name), tag("ul", items))
        start.cells = [
            new_markdown_cell(str(theirs), metadata={"tags": ["menu"]}),
            *(cell for cell in start.cells if "menu" in cell.metadata.tags),
        ]
        return start


def shelf_at(path: Path) -> Shelf:
    """The shelf for a teacher's folder or notebook. Its first page is checked now."""
    if not path.is_dir():
        if not _is_notebook(path):
            raise Slip(f"{path} is not a notebook. Give a file that ends .ipynb, or a folder.")
        shelf = Shelf(path.parent, path.name)
    elif not (shelf := Shelf(path)).notebooks():
        raise Slip(f"I can see no notebooks in {path}. Give a folder that holds .ipynb files.")
    shelf.open(shelf.home)
    return shelf


def read_notebook(path: Path) -> NotebookNode:
    """Only what a page needs, since Voila hangs on any flaw in the rest. Any Python will do."""
    try:
        with warnings.catch_warnings(action="ignore"):
            saved = nbformat.convert(nbformat.reader.reads(path.read_text("utf-8-sig")), 4)
        cells = [_bare(cell) for cell in saved.cells if cell.cell_type in ("code", "markdown")]
        title = str(saved.metadata.get("title", path.stem))
        language = saved.metadata.get("kernelspec", {}).get("language")
        language = str(language or saved.metadata.get("language_info", {}).get("name", "python"))
    except OSError as error:
        raise Slip(f"I cannot read {path.name}: {error.strerror}.") from None
    except Exception:  # nbformat has many ways to fail.
        raise Slip(
            f"{path.name} is damaged, or is not a notebook. "
            "If it opens in JupyterLab, save it again there."
        ) from None
    if "python" not in language.lower():
        raise Slip(f"{path.name} is written in {language}, and dicelab can run only Python.")
    return new_notebook(cells=cells, metadata={"title": title, "kernelspec": PYTHON})


def _bare(cell: NotebookNode) -> NotebookNode:
    metadata = {"tags": sorted(set(cell.get("metadata", {}).get("tags", [])))}
    if cell.cell_type == "code":
        return new_code_cell(cell.source, metadata=metadata)
    attachments = cell.get("attachments") or {}
    return new_markdown_cell(cell.source, metadata=metadata, attachments=attachments)


def is_ours(path: Path) -> bool:
    """Whether this is one of dicelab's notebooks, or a copy whose cells are unchanged."""
    ours = lessons_folder() / path.name
    return ours.is_file() and fate_of(path, ours) in ("current", "refreshed")


def _is_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb" and os.path.isfile(path)


def _reading_order(path: Path) -> tuple[int, str]:
    return len(path.parts), re.sub(r"\d+", lambda number: number[0].zfill(9), str(path).casefold())


def _text(path: Path) -> str:
    """The whole file, since a saved output may hold links too."""
    try:
        return path.read_text("utf-8")
    except (OSError, ValueError):
        return ""


def _linked_from(first: Path) -> list[Path]:
    """This notebook, and all that can be reached from it by following links."""
    reached = [first]
    for path in reached:
        for link in LINK.findall(_text(path)):
            linked = Path(os.path.normpath(path.parent / unquote(link)))
            if linked not in reached:
                reached.append(linked)
    return reached
