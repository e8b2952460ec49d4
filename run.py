"""Set up and run dicelab from this folder, with nothing but Python.

python run.py            open the workbook
python run.py test       run the tests
python run.py COMMAND    any dicelab command, such as: worksheet time --out homework
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str) -> None:
    """Install into .venv, unless it is up to date. The page template is copied, so it counts."""
    sources = [ROOT / "pyproject.toml", *sorted((ROOT / "dicelab" / "template").rglob("*.*"))]
    state = hashlib.sha256(b"".join([bytes(ROOT), *map(Path.read_bytes, sources)])).hexdigest()
    stamp = HOME / f"installed{extra}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == state:
        return
    print("Setting up dicelab. The first time takes a minute or two.", flush=True)
    try:
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError, SystemExit):
        sys.exit(
            f"Python could not make {HOME}. Check that you can write there. "
            "On Debian or Ubuntu, install python3-venv first."
        )
    if subprocess.call(
        [PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extra}"], cwd=ROOT
    ):
        sys.exit("The set-up did not finish. Check your internet connection, then run this again.")
    stamp.write_text(state)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("dicelab needs Python 3.11 or later. Install a newer Python, then run this again.")
    testing = arguments[:1] == ["test"]
    install("[test]" if testing else "")
    command = ["pytest", *arguments[1:]] if testing else ["dicelab", *arguments]
    child = subprocess.Popen([PYTHON, "-m", *command], cwd=ROOT if testing else None)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The terminal sends Ctrl-C to the child too.
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    return child.wait()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to finish setting up.")
