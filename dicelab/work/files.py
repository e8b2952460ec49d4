"""Finding the work in one file: a hand-in, a notebook, or text that one has been pasted into."""

import json
import re
from html import unescape

from dicelab.classroom.tables import decode
from dicelab.games.resume import is_resume_text
from dicelab.questions.stored import DAMAGE
from dicelab.words.slip import Slip
from dicelab.work.drawer import IN_NOTEBOOK, read_drawer
from dicelab.work.text import works_in

NOT_OURS = "It is not dicelab work. Use a file from Hand in or Save my work, or a notebook."


def _in_notebook(data: bytes) -> list[str]:
    """Only its metadata is looked at, and none of it is run."""
    try:
        drawers = list(json.loads(data)["metadata"].get(IN_NOTEBOOK, {}).values())
    except DAMAGE:
        raise Slip("It is damaged or cut short, or is no notebook. Save it again.") from None
    if not (works := [work for each in drawers if (work := read_drawer(each).work)]):
        raise Slip("No dicelab work was saved in that notebook. Was it saved after it was used?")
    return works


def works_in_file(name: str, data: bytes) -> list[str]:
    # A browser may save a notebook as .txt or .json.
    if name.lower().endswith(".ipynb") or re.match(rb'\s*{\s*"cells"', data):
        return _in_notebook(data)
    try:
        text = decode(data)
    except Slip:
        raise Slip(NOT_OURS) from None
    if name.lower().endswith((".html", ".htm")):  # as Moodle gives online text
        text = unescape(re.sub(r"<[^<>]*>", "", text))
    if is_resume_text(text):
        raise Slip(
            "It is one race's resume text. On that game's page, press New race and paste it."
        )
    if not (works := works_in(text)):
        raise Slip(NOT_OURS)
    return works
