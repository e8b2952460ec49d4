"""Where the lessons are, and keeping a copy of them up to date."""

import hashlib
import json
from collections import defaultdict
from pathlib import Path
from typing import Any, Literal

from dicelab.words.slip import Slip
from dicelab.work.drawer import IN_NOTEBOOK

PACKAGE = Path(__file__).parent.parent
STAMP_VERSION = 1
# The editions of the notebooks that were released with no edition in their metadata.
UNSTAMPED = """
    2066f8421794 7eaaaa49cd92 55fff522a285 270e9cf7a6bd 71024cb9a0b4
    d8952724830a 5a1f0e2fdc87 47ee1d414870 691be2d4b802 f35efa4a1a27
    62da16839661 f3b032187154 8579ae3b395e 90e3b5ba979b d83d90e72c80
""".split()

Fate = Literal["copied", "refreshed", "current", "edited", "outdated", "unreadable"]


def lessons_folder() -> Path:
    """Inside the package when installed from a wheel, and beside it in a checkout."""
    packaged = PACKAGE / "lessons"
    return packaged if packaged.is_dir() else PACKAGE.parent / "lessons"


def edition_of(notebook: dict[str, Any]) -> str:
    """A digest of what its cells say. Opening, running and saving a notebook leave that alone."""
    sources = [text for cell in notebook["cells"] if (text := "".join(cell["source"]).strip())]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:12]


def stamp_of(notebook: dict[str, Any]) -> dict[str, object]:
    """Saved in each of our notebooks, so that a later release can tell if a copy was edited."""
    return {"version": STAMP_VERSION, "edition": edition_of(notebook)}


def fate_of(copy: Path, ours: Path) -> Fate:
    """What should become of this copy of one of our notebooks."""
    if not (copy.exists() or copy.is_symlink()):
        return "copied"
    try:
        if not (saved := copy.read_bytes()).strip():
            return "copied"
        theirs = json.loads(saved)
        now, stamp = edition_of(theirs), theirs["metadata"].get("dicelab", {})
        made_as = stamp.get("version") == STAMP_VERSION and stamp["edition"]
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return "unreadable"
    latest = edition_of(json.loads(ours.read_bytes()))
    if now == latest:
        return "current"
    if now == made_as or now in UNSTAMPED:
        return "refreshed"
    return "edited" if made_as == latest else "outdated"


def _with_work_of(copy: Path, ours: Path) -> bytes:
    """Today's notebook, with any pupil's work that the old copy held."""
    work = json.loads(copy.read_bytes())["metadata"].get(IN_NOTEBOOK)
    if not work:
        return ours.read_bytes()
    notebook = json.loads(ours.read_bytes())
    notebook["metadata"][IN_NOTEBOOK] = work
    return json.dumps(notebook, indent=1).encode() + b"\n"


def copy_lessons(folder: Path) -> dict[Fate, list[str]]:
    """Copy in the notebooks that are missing, or old and never edited. Gives the fate of each."""
    fates: dict[Fate, list[str]] = defaultdict(list)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for notebook in sorted(lessons_folder().glob("*.ipynb")):
            copy = folder / notebook.name
            fate = fate_of(copy, notebook)
            if fate in ("copied", "refreshed"):
                # Half a copy would pass for a damaged notebook of the teacher's, and be kept.
                whole = copy.with_name(f".{copy.name}.new")
                whole.write_bytes(
                    _with_work_of(copy, notebook) if fate == "refreshed" else notebook.read_bytes()
                )
                whole.replace(copy)
            fates[fate].append(notebook.name)
    except OSError as error:
        raise Slip(
            f"I cannot put the lessons in {folder}: {error.strerror}. Choose another folder."
        ) from None
    return fates
