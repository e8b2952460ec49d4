"""LaTeX as MathML, which browsers draw for themselves."""

import re
from html import unescape
from xml.etree.ElementTree import Element

from bs4 import BeautifulSoup, NavigableString
from latex2mathml.converter import convert_to_element
from markupsafe import Markup

from dicelab.pictures.markup import join, tag
from dicelab.words.slip import Slip, quote

LATEX = re.compile(
    r"\$\$(?P<block>.+?)\$\$|\\\[(?P<bracketed>.+?)\\\]|(?P<begun>\\begin\{(.+?)\}.*?\\end\{\4\})"
    r"|\$(?P<inline>[^$]+)\$|\\\((?P<round>.+?)\\\)",
    re.DOTALL,
)


def _written(element: Element) -> Markup:
    """The converter's own text form does not escape what is inside \\text{}."""
    return tag(element.tag, unescape(element.text or ""), map(_written, element), **element.attrib)


def _typeset(found: re.Match[str]) -> Markup:
    latex = next(filter(None, found.groupdict().values()))
    display = "inline" if found["inline"] or found["round"] else "block"
    try:
        return _written(convert_to_element(latex, display=display))
    except Exception:  # It has an error for each way that LaTeX can be wrong.
        raise Slip(f"I cannot typeset {quote(found[0])}. Check its brackets.") from None


def typeset_maths(page: BeautifulSoup) -> None:
    for prose in page.select(".jp-MarkdownOutput"):
        for text in [each for each in prose.descendants if type(each) is NavigableString]:
            if text.find_parent(["code", "pre", "script", "style"]):
                continue
            pieces, at = list[str](), 0
            for found in LATEX.finditer(text):
                pieces += [text[at : found.start()], _typeset(found)]
                at = found.end()
            if pieces:
                text.replace_with(BeautifulSoup(join(pieces, text[at:]), "html.parser"))
