"""Running Typst. Data goes in as JSON, so what people typed stays text."""

import json
import os
import re
from collections.abc import Callable, Iterable
from html import unescape
from pathlib import Path
from typing import Any

from dicelab.pictures.palette import FONT_FOLDER
from dicelab.printing.output import PAPERS
from dicelab.words.slip import Slip, quote
from dicelab.words.storable import storable_data, storable_json

TEMPLATES = Path(__file__).parent / "templates"
LONGEST_TEXT = 4000
REMEMBERED = 10  # Typst keeps a document's layout until this many more have been made.


class CannotPrint(Slip):
    """This computer makes no PDFs. Everything else still works."""


def _typst() -> Any:
    # Each of Typst's threads keeps the memory that it has used, so a big set needs there to be one.
    os.environ.setdefault("RAYON_NUM_THREADS", "1")
    try:
        import typst
    except ImportError:
        raise CannotPrint(
            "This computer cannot make PDFs, because the typst package is missing. "
            "There is none for ARM or 32-bit Windows: there, print from another computer. "
            "Anywhere else, install dicelab again."
        ) from None
    return typst


def picture(svg: str) -> dict[str, str]:
    alt = re.search(r'aria-label="([^"]*)"', svg)
    still = re.sub(r' style="[^"]*"', "", str(svg))  # Styles only animate, and Typst misreads them.
    return {"svg": still, "alt": unescape(alt[1]) if alt else "A picture"}


class _Press:
    """Typst, with the fonts for some text. The computer's are searched only if ours fall short."""

    def __init__(self, text: str) -> None:
        from dicelab.printing.fonts import font_list, lacking  # No page needs it until it prints.

        self.typst = _typst()
        self.fonts = self.typst.Fonts(
            include_system_fonts=bool(lacking(text)), font_paths=[str(FONT_FOLDER)]
        )
        self.families = json.dumps(font_list(text, self.fonts.fonts()))

    def pdf(self, template: str, data: str) -> bytes:
        return self.typst.compile(
            str(TEMPLATES / f"{template}.typ"),
            font_paths=self.fonts,
            sys_inputs={"data": data, "fonts": self.families},
            pdf_standards=["ua-1"],  # This also makes a missing character an error, not a box.
        )

    def refused(self, texts: list[str]) -> set[str]:
        try:
            self.pdf("probe", storable_json(texts))
        except self.typst.TypstError:
            half = len(texts) // 2
            return self.refused(texts[:half]) | self.refused(texts[half:]) if half else set(texts)
        return set()

    def forget(self) -> None:
        """Free the last layout, which for a big set is hundreds of megabytes."""
        for _ in range(REMEMBERED + 1):
            self.typst.compile(b" ", font_paths=self.fonts, format="svg")


def unprintable(texts: Iterable[str]) -> set[str]:
    """Those with a character that no text font on this computer has."""
    doubtful = sorted({text for text in texts if not (text.isascii() and text.isprintable())})
    try:
        return _Press("".join(doubtful)).refused(doubtful) if doubtful else set()
    except CannotPrint:
        return set()  # Left for typeset to say.


def made_printable(data: Any) -> Any:
    """Plain data that holds what pupils typed. A character that no font has becomes a ?."""

    def each_text(value: Any, change: Callable[[str], Any]) -> Any:
        if isinstance(value, dict):
            return {key: each_text(each, change) for key, each in value.items()}
        if isinstance(value, list):
            return [each_text(each, change) for each in value]
        return change(value) if isinstance(value, str) else value

    def fitted(text: str) -> str:
        """A long word would run out of its box, and a long text off its slip."""
        return re.sub(
            r"\S{30}(?=\S)", "\\g<0>\u200b", re.sub(r"\s*\n\s*", "\n", text[:LONGEST_TEXT])
        )

    data, texts = each_text(storable_data(data), fitted), set[str]()
    each_text(data, texts.add)
    refused = unprintable(texts)
    lacking = dict.fromkeys(map(ord, unprintable(set("".join(refused)))), "?")
    mended = {text: text.translate(lacking) for text in refused}
    still = unprintable(mended.values())
    mended |= {n: it.encode("ascii", "replace").decode() for n, it in mended.items() if it in still}
    return each_text(data, lambda text: mended.get(text, text))


def typeset(template: str, paper: str, **data: Any) -> bytes:
    """A tagged PDF. It has no date, so the same data always gives the same file."""
    if paper not in PAPERS:
        raise Slip(f"There is no paper size {quote(paper)}. Choose a4 or letter.")
    text = storable_json(data | {"paper": PAPERS[paper]}).replace(
        "□", "___"
    )  # Our font has no box.
    press = _Press(text)
    try:
        return press.pdf(template, text)
    except press.typst.TypstError as error:
        raise Slip(
            f"That could not be printed ({error.message}). Check it for odd characters."
        ) from None
    finally:
        press.forget()
