"""A notebook's Markdown and HTML, made fit for a page that asks for no other file."""

import mimetypes
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

from bs4 import BeautifulSoup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

Attachments = Mapping[str, Mapping[str, str]]
ELSEWHERE = ("http://", "https://", "//")
MISSING = "The picture “{}” is missing."
DOLLAR = "<span>$</span>"  # MathJax pairs no dollars across a tag.


class Renderer(IPythonRenderer):
    def text(self, text: str) -> str:
        return super().text(text).replace("$", DOLLAR)

    def _embed_image_or_attachment(self, src: str) -> str:
        return src  # nbconvert's own stops the whole page at a missing attachment.


def from_markdown(source: str) -> str:
    r"""HTML, with the maths left for MathJax. Both \$ and \\$ give a plain dollar."""
    html = MarkdownWithMath(Renderer(escape=False)).render(source)
    return html.replace("\\" + DOLLAR, DOLLAR)


def self_contained(html: str, folder: Path | None, attachments: Attachments) -> str:
    """The HTML with its tags closed and its pictures inside it. Another site's become links."""
    if "<" not in html:
        return html  # or BeautifulSoup may warn that it looks like a file's name
    soup = BeautifulSoup(html, "html.parser")
    for element in soup.select("img[src], iframe[src]"):
        address = str(element["src"])
        if address.lower().startswith(ELSEWHERE):
            link = soup.new_tag("a", href=address, target="_blank", rel="noreferrer")
            link.string = f"{element.get('alt') or 'Open this'} (on another website)"
            element.replace_with(link)
        elif element.name == "img" and not address.startswith("data:"):
            if picture := _picture(unquote(address), folder, attachments):
                element["src"] = picture
            else:
                element.replace_with(f"({MISSING.format(unquote(address))})")
    return str(soup)


def _picture(name: str, folder: Path | None, attachments: Attachments) -> str | None:
    """A data: address for an attachment or a picture file."""
    for kind, encoded in attachments.get(name.removeprefix("attachment:"), {}).items():
        return f"data:{kind};base64,{encoded}"
    kind = mimetypes.guess_type(Path(name).name)[0] or ""
    if folder is None or not (kind.startswith("image/") or name.lower().endswith(".webp")):
        return None
    try:
        return f"data:{kind};base64,{b64encode((folder / name).read_bytes()).decode()}"
    except (OSError, ValueError):
        return None
