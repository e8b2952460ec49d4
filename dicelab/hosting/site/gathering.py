"""Which notebooks go on the site, and at what addresses."""

import re
from contextlib import suppress
from pathlib import Path

from nbformat import NotebookNode

from dicelab.hosting.folder import lessons_folder
from dicelab.hosting.shelf import FOR_TEACHERS, START, Shelf, is_ours
from dicelab.teacher.panels.marking import MARKING
from dicelab.topics import NOTEBOOKS
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed
from dicelab.work.files import works_in_file
from dicelab.work.text import read_work

INDEX = "index.html"


def page_of(address: str) -> str:
    """The site is flat, so that every page has the same way to the rest."""
    return re.sub(r'[/\\?#%:*"<>|]+', "-", address[: -len(".ipynb")]).lstrip("._") + ".html"


def _pupil_in(path: Path) -> str:
    """The name on any work that is kept in this notebook."""
    with suppress(Slip, OSError):
        for work in map(read_work, works_in_file(path.name, path.read_bytes())):
            if work.name.strip() and work.lesson != MARKING.name:
                return work.name
    return ""


def gather(own: Shelf | None, pupils_only: bool) -> dict[str, NotebookNode]:
    """Each notebook by its address. A teacher's own takes the place of ours of the same name."""
    shelf = own or Shelf(lessons_folder())
    theirs = [path for path in shelf.notebooks() if not is_ours(path)]
    # Building runs a notebook, and publishes it.
    if named := [f"{path.name} ({quote(name)})" for path in theirs if (name := _pupil_in(path))]:
        raise Slip(
            f"This looks like pupils' work, which must not go on a site: {listed(named)}. Move it "
            "out of the folder. If it is yours, press Start afresh in it, and save it."
        )
    addresses = [f"{name}.ipynb" for name in NOTEBOOKS]
    found = {each: Shelf(lessons_folder()).open(each) for each in addresses}
    found |= {(at := path.relative_to(shelf.folder).as_posix()): shelf.open(at) for path in theirs}
    if theirs and shelf.folder / START not in theirs:
        for_pupils = [each for each in theirs if each.name != FOR_TEACHERS]
        found[START] = shelf.contents(for_pupils, "") if for_pupils else found[START]
    if pupils_only:
        found = {at: each for at, each in found.items() if Path(at).name != FOR_TEACHERS}
    pages = {INDEX: "the front page"}
    for address in found:
        if (other := pages.setdefault(page_of(address).lower(), address)) != address:
            raise Slip(f"{address} would have the same address as {other}. Rename it.")
    return found
