"""Putting a site together. All but its pages are in folders named after what they hold."""

import gzip
import json
import shutil
from base64 import b64encode
from collections.abc import Callable, Iterable
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from dicelab.hosting.folder import PACKAGE, lessons_folder
from dicelab.hosting.repository import Repository
from dicelab.hosting.shelf import START, Shelf
from dicelab.hosting.site.gathering import INDEX, gather, page_of
from dicelab.hosting.site.pages import HERE, TEMPLATE, PageWriter
from dicelab.hosting.site.supplies import (
    EVERY_PAGE,
    FOR_FILES,
    FOR_PRINTING,
    PYODIDE,
    Files,
    get_pyodide,
    get_wheels,
)
from dicelab.hosting.site.trying import NO_NODE, try_pages
from dicelab.hosting.site.writing import WORKER, write_files
from dicelab.panels.keeper import KEEPER_JS
from dicelab.panels.widget import PANEL_CSS, PANEL_JS
from dicelab.pictures.palette import FONT_FOLDER
from dicelab.printing.output import Output
from dicelab.topics import NOTEBOOKS
from dicelab.words.wording import listed

STDLIB = "python_stdlib.zip"
LEFT_OUT = ("cli/", "lessons/", "hosting/")
LET_IN = ("hosting/__init__.py", "hosting/failure.py", "hosting/site/__init__.py")
LICENCES = f"""dicelab is under the MIT licence, and its font under the SIL Open Font License.
Pyodide {PYODIDE} is under the Mozilla Public License 2.0: https://github.com/pyodide/pyodide
It holds Python, under the PSF License. Each other library's licence is inside its zip.
"""


def _read(folder: Path, prefix: str = "") -> Files:
    paths = (it for it in folder.rglob("*") if it.is_file() and "__pycache__" not in it.parts)
    return {prefix + it.relative_to(folder).as_posix(): it.read_bytes() for it in sorted(paths)}


def _zipped(files: Files, compression: int = ZIP_DEFLATED) -> bytes:
    """With no dates, so that a browser need not fetch again what has not changed."""
    saved = BytesIO()
    with ZipFile(saved, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, compression)
    return saved.getvalue()


def _digest(files: Files) -> str:
    whole = sha256()
    for name, data in sorted(files.items()):
        whole.update(name.encode() + sha256(data).digest())
    return whole.hexdigest()[:12]


def _core(wheels: Iterable[Files]) -> Files:
    """What every page imports."""
    files = {
        f"dicelab/{name}": data
        for name, data in _read(PACKAGE).items()
        if not name.startswith(LEFT_OUT) or name.startswith((*LET_IN, "hosting/site/inside/"))
    }
    for wheel in wheels:
        files |= {it: data for it, data in wheel.items() if it.endswith(".py") or "LICENSE" in it}
    return files


def _compiled(sources: Files, folder: Path) -> Files:
    compiled = _read(folder)
    return {name: data for name, data in sources.items() if f"{name}c" not in compiled} | compiled


class Site:
    def __init__(self) -> None:
        self.files: Files = {}

    def shelve(self, files: Files) -> str:
        """A changed file gets a new address, so no cache can mix two builds."""
        folder = f"files/{_digest(files)}"
        self.files |= {f"{folder}/{name}": data for name, data in files.items()}
        return folder

    def add(self, name: str, data: bytes) -> dict[str, object]:
        return {"path": f"{self.shelve({name: data})}/{name}", "size": len(data)}

    def add_scripts(self, runtime: Files, core: Files, libraries: Files) -> str:
        """Everything that is not a page. Gives the folder of the template's files."""
        lock = json.loads(runtime.pop("pyodide-lock.json")) | {"packages": {}}
        # The loader unzips these itself, so a host need not compress them or know their types.
        parts = {
            name: self.add(f"{name}.bin", gzip.compress(data, mtime=0))
            for name, data in (runtime | {"dicelab.zip": _zipped(core, ZIP_STORED)}).items()
        }
        plan = {
            "lock": lock,
            "parts": parts,
            "libraries": {name: self.add(f"{name}.zip", it) for name, it in libraries.items()},
        }
        made = {
            "plan.js": f"export default {json.dumps(plan)};",
            "panel.js": PANEL_JS,
            "keeper.js": KEEPER_JS,
            "panels.css": PANEL_CSS,
        }
        static = _read(TEMPLATE / "static") | _read(HERE / "static")
        return self.shelve(static | {name: text.encode() for name, text in made.items()})

    def add_pages(self, pages: dict[str, str]) -> None:
        """With the script that keeps them, and all that they need but printing, for offline."""
        sums = {
            path: f"sha256-{b64encode(sha256(data).digest()).decode()}"
            for path, data in self.files.items()
        }
        build = _digest(self.files | {name: html.encode() for name, html in pages.items()})
        later = [path for path in sums if Path(path).stem in FOR_PRINTING]
        kept = json.dumps({"build": build, "pages": list(pages), "sums": sums, "later": later})
        self.files |= {name: it.replace("[build]", build, 1).encode() for name, it in pages.items()}
        self.files |= {".nojekyll": b"", "licences.txt": LICENCES.encode()}
        self.files[WORKER] = f"const site = {kept};\n".encode() + (HERE / WORKER).read_bytes()


def build_site(
    own: Shelf | None,
    pyodide: Path | None,
    pupils_only: bool,
    repository: Repository | None,
    tell: Callable[[str], None],
) -> Output:
    notebooks, site = gather(own, pupils_only), Site()
    if added := [each for each in notebooks if each.removesuffix(".ipynb") not in NOTEBOOKS]:
        tell(f"Adding {listed(added)}. Whatever is on the site is public.")
    with TemporaryDirectory() as folder:
        work = Path(folder).resolve()
        tell("Getting Pyodide and the libraries…")
        runtime = get_pyodide(pyodide, work)
        wheels = get_wheels((*EVERY_PAGE, *FOR_FILES, *FOR_PRINTING), work)
        core = _core([wheels.pop(name) for name in EVERY_PAGE])
        fonts = _read(FONT_FOLDER, f"{FONT_FOLDER.relative_to(PACKAGE.parent).as_posix()}/")
        wheels["typst"] |= {it: data for it, data in fonts.items() if it.endswith(".ttf")}
        libraries = {name: _zipped(files) for name, files in wheels.items()}
        laid_out = {f"core/{name}": data for name, data in core.items()}
        laid_out |= {f"pyodide/{name}": data for name, data in runtime.items()}
        write_files(laid_out | {f"{name}.zip": data for name, data in libraries.items()}, work)
        tell(f"Trying every cell of {len(notebooks)} notebooks…")
        tried = try_pages(notebooks, list(libraries), work)
        with ZipFile(BytesIO(runtime[STDLIB])) as stdlib:
            sources = {name: stdlib.read(name) for name in stdlib.namelist()}
        runtime[STDLIB] = _zipped(_compiled(sources, work / "compiled" / "stdlib"), ZIP_STORED)
        static = site.add_scripts(runtime, _compiled(core, work / "compiled" / "core"), libraries)
    writer = PageWriter(notebooks, own.folder if own else lessons_folder(), static, repository)
    pages = {page_of(address): writer.write(address, tried[address]) for address in notebooks}
    site.add_pages(pages | {INDEX: pages[page_of(START)]})
    return Output(site.files, writer.notes + [NO_NODE] * (not shutil.which("node")))
