"""Refresh the outputs that are saved in lessons/. Run it as: python run.py refresh [NAME ...]"""

import sys
from base64 import b64decode, b64encode
from io import BytesIO

import nbformat
from nbformat import NotebookNode
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from dicelab.hosting.folder import lessons_folder
from dicelab.pictures.palette import FONT, FONT_FOLDER
from tests.servers import QUIET, find_chromium
from tools.saved_outputs import refreshed

PANEL_WIDTH, SHARPNESS, COLOURS = 860, 1.5, 96
FONTS = {"Nunito-Regular.ttf": "400", "Nunito-ExtraBold.ttf": "600 900"}


def font_faces() -> str:
    return "".join(
        f"@font-face{{font-family:{FONT};font-weight:{weight};src:url(data:font/ttf;base64,"
        f"{b64encode((FONT_FOLDER / name).read_bytes()).decode()})}}"
        for name, weight in FONTS.items()
    )


def photograph(page: Page, html: str) -> bytes:
    page.set_content(f"<!DOCTYPE html><style>body{{margin:0}}{font_faces()}</style>{html}")
    page.evaluate("document.fonts.ready")
    return page.locator(".dl").screenshot(animations="disabled")


def finish(page: Page, output: NotebookNode) -> None:
    """A PNG is the one picture that git hosts, exports and an untrusted notebook all show."""
    data, size = output.data, {}
    if "text/html" in data:
        png, size = photograph(page, data.pop("text/html")), {"width": PANEL_WIDTH}
    else:
        png = b64decode(data["image/png"])
    small = BytesIO()
    picture = Image.open(BytesIO(png)).convert("RGB")
    picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE).save(small, "png", optimize=True)
    data["image/png"] = b64encode(small.getvalue()).decode()
    output.metadata["image/png"] = {"alt": data["text/plain"][:200], **size}


def main(names: list[str]) -> None:
    notebooks = {path.stem: path for path in sorted(lessons_folder().glob("*.ipynb"))}
    if unknown := set(names) - notebooks.keys():
        sys.exit(f"There is no notebook {min(unknown)}. Choose from: {', '.join(notebooks)}.")
    if not find_chromium():
        sys.exit("The stills need Chromium. Install it, or set DICELAB_CHROMIUM to its path.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        screen = {"width": PANEL_WIDTH, "height": 900}
        page = browser.new_page(viewport=screen, device_scale_factor=SHARPNESS)
        for name in names or notebooks:
            saved = nbformat.read(notebooks[name], 4)
            fresh = refreshed(saved, lambda output: finish(page, output))
            if fresh != saved:
                nbformat.write(fresh, notebooks[name])
            print(name, "is up to date." if fresh == saved else "has been refreshed.", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
