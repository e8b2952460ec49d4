"""Running Typst. Data goes in as JSON, so what people typed stays text."""

import json
import re
from collections.abc import Iterable
from html import unescape
from pathlib import Path
from typing import Any

import typst

from dicelab.chance.slip import Slip, quote
from dicelab.pictures.palette import FONT_FOLDER
from dicelab.printing.output import PAPERS

TEMPLATES = Path(__file__).parent / "templates"


def picture(svg: str) -> dict[str, str]:
    alt = re.search(r'aria-label="([^"]*)"', svg)
    still = re.sub(r' style="[^"]*"', "", str(svg))  # Styles only animate, and Typst misreads them.
    return {"svg": still, "alt": unescape(alt[1]) if alt else "A picture"}


def _compile(template: str, data: object, system_fonts: bool) -> bytes:
    pdf = typst.compile(
        str(TEMPLATES / f"{template}.typ"),
        font_paths=[str(FONT_FOLDER)],
        ignore_system_fonts=not system_fonts,
        sys_inputs={"data": json.dumps(data)},
        pdf_standards=["ua-1"],  # This also makes a missing character an error, not a box.
        timestamp=0,
    )
    assert isinstance(pdf, bytes)
    return pdf


def _prints(texts: list[str]) -> bool:
    try:
        _compile("probe", texts, system_fonts=True)
    except typst.TypstError:
        return False
    return True


def unprintable(texts: Iterable[str]) -> set[str]:
    """Those with a character that no font on this computer has."""
    doubtful = sorted({text for text in texts if not re.fullmatch(r"[ -~¡-ſ’−]*", text)})
    if not doubtful or _prints(doubtful):
        return set()
    half = len(doubtful) // 2
    return unprintable(doubtful[:half]) | unprintable(doubtful[half:]) if half else set(doubtful)


def typeset(template: str, paper: str, **data: Any) -> bytes:
    """A tagged PDF. The computer's own fonts are searched only when ours fall short."""
    if paper not in PAPERS:
        raise Slip(f"There is no paper size {quote(paper)}. Choose a4 or letter.")
    data["paper"] = PAPERS[paper]
    try:
        return _compile(template, data, system_fonts=False)
    except typst.TypstError:
        pass
    try:
        return _compile(template, data, system_fonts=True)
    except typst.TypstError as error:
        raise Slip(
            f"That could not be printed ({error.message}). Check it for odd characters."
        ) from None
