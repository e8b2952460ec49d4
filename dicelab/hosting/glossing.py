"""The glossary, in the prose of a code-free page."""

from bs4 import BeautifulSoup, NavigableString

from dicelab.panels.styles import static
from dicelab.panels.widget import WORDS_CSS
from dicelab.panels.words import marked
from dicelab.words.spotting import Use, first_uses

NOT_PROSE = "a button summary label code pre kbd script style svg table h1 h2 h3 h4 h5 h6".split()


def gloss_prose(html: str) -> str:
    """A cell is one passage. It is read whole, as a word's sense can lie across a tag."""
    soup = BeautifulSoup(f"<div>{html}</div>", "html.parser")
    texts = [each for each in soup.descendants if type(each) is NavigableString]
    pieces = ["…" if each.find_parent(NOT_PROSE) else str(each) for each in texts]
    uses, at = first_uses("".join(pieces)), 0
    for text, piece in zip(texts, pieces, strict=True):
        inside = [use for use in uses if at <= use.start and use.end <= at + len(piece)]
        if own := [Use(start - at, end - at, word) for start, end, word in inside]:
            text.replace_with(BeautifulSoup(marked(piece, own), "html.parser"))
        at += len(piece)
    return str(soup).removeprefix("<div>").removesuffix("</div>")


def styles_and_script() -> str:
    """The panels' own, so that words work before any panel has loaded, and where there is none."""
    return f"<style>{WORDS_CSS}</style><script>{static('words.js')}</script>"
