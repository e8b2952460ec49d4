"""What a site needs from elsewhere: Pyodide through npm, and wheels through pip."""

import json
import shutil
import subprocess
import sys
import tarfile
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from zipfile import ZipFile

from dicelab.words.slip import Slip
from dicelab.words.wording import listed

PYODIDE, PYTHON, PLATFORM = "314.0.8", "3.14", "pyemscripten_2026_0_wasm32"
RUNTIME = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
# Each is named as it is imported. Every page loads the first few, and the rest wait until used.
EVERY_PAGE = ("markupsafe", "platformdirs", "wrapt")
FOR_FILES = ("chardet", "et_xmlfile", "openpyxl", "python_calamine")
FOR_PRINTING = ("fontTools", "typst")
TYPST = "0.15.2"  # for a computer that has none of its own
OR_A_FOLDER = f"Or unpack Pyodide {PYODIDE}'s core release, and give its folder with --pyodide."

Files = dict[str, bytes]


def _run(command: list[str], folder: Path, failure: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, stdin=subprocess.DEVNULL)
    if done.returncode:
        last = done.stderr.decode(errors="replace").splitlines()[-6:]
        raise Slip("\n".join([*last, "", failure]))


def _from_npm(work: Path) -> Path:
    if not (npm := shutil.which("npm")):
        raise Slip(f"The site needs npm, which comes with Node.js. Install that. {OR_A_FOLDER}")
    failure = f"npm could not get Pyodide {PYODIDE}. Check your internet connection. {OR_A_FOLDER}"
    _run([npm, "pack", "--prefer-offline", f"pyodide@{PYODIDE}"], work, failure)
    (folder := work / "npm").mkdir()
    with tarfile.open(work / f"pyodide-{PYODIDE}.tgz") as packed:
        for name in (*RUNTIME, "package.json"):
            member = packed.extractfile(f"package/{name}")
            (folder / name).write_bytes(member.read() if member else b"")
    return folder


def get_pyodide(given: Path | None, work: Path) -> Files:
    top = given or _from_npm(work)
    places = (top, top / "pyodide", top / "package")  # as its release and npm's file unpack
    folder = next((each for each in places if (each / RUNTIME[0]).is_file()), top)
    if missing := [name for name in (*RUNTIME, "package.json") if not (folder / name).is_file()]:
        raise Slip(f"{top} is not a whole Pyodide {PYODIDE}: it has no {listed(missing, 'or')}.")
    try:
        found = json.loads((folder / "package.json").read_bytes())["version"]
    except (ValueError, LookupError, TypeError):
        found = "of no known version"
    if found != PYODIDE:
        raise Slip(f"{top} holds Pyodide {found}, and the site needs {PYODIDE}.")
    return {name: (folder / name).read_bytes() for name in RUNTIME}


def _as_installed(name: str) -> str:
    try:
        return f"{name}=={version(name)}"
    except PackageNotFoundError:
        if name != "typst":
            raise Slip(f"{name} is missing here. Install dicelab again.") from None
        return f"{name}=={TYPST}"


def get_wheels(names: tuple[str, ...], work: Path) -> dict[str, Files]:
    """The files of each library, at the version that this dicelab runs on."""
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    pip += ["--dest=wheels", f"--python-version={PYTHON}"]
    failure = "pip could not get the site's libraries. Check your internet connection."
    # markupsafe has no wheel for Pyodide, but any of its wheels works without the compiled part.
    others = [_as_installed(name) for name in names if name != "markupsafe"]
    _run([*pip, f"--platform={PLATFORM}", *others], work, failure)
    _run([*pip, "--platform=manylinux2014_x86_64", _as_installed("markupsafe")], work, failure)
    found = {}
    for name in names:
        with ZipFile(next((work / "wheels").glob(f"{name.lower()}-*.whl"))) as wheel:
            wanted = (it for it in wheel.namelist() if not it.endswith(("/", "linux-gnu.so")))
            found[name] = {each: wheel.read(each) for each in wanted}
    return found
