"""Set up and run dicelab from this folder, with nothing but Python.

python run.py            open the workbook
python run.py test       run the tests
python run.py refresh    save new outputs in the lessons, after a change to them or to dicelab
python run.py COMMAND    any dicelab command, such as: worksheet time --out homework
"""

import hashlib
import os
import re
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
COPIED = [f"dicelab/hosting/{each}" for each in ("template/**/*.*", "extension/*", "*.json")]
PLATFORM = sysconfig.get_platform()
# For the whole suite. A notebook's cells share a kernel, so each file stays with one worker.
TWO_AT_ONCE = ["--numprocesses=2", "--dist=loadfile"]

OFFLINE = (
    "The packages could not be downloaded. Check your internet connection. "
    "At school, ask whether a filter or proxy blocks pip."
)
OTHER_PYTHON = "Try the 64-bit Python from python.org, or the version before it if it is very new."
# What pip says, and what it means. The first that fits counts, as later ones can be its effects.
CAUSES = {
    r"No space left|Disk quota exceeded|not enough space": "The disk is full. Make 2 GB of room.",
    r"Long Path support|WinError 206": (
        "This folder's path is too long for Windows. Move it nearer the top, as in C:\\dicelab."
    ),
    r"OSError: \[(?:Errno (?:13|30)|WinError (?:5|32))\]": (
        "A file could not be written. Close any other dicelab, and check that you can write here."
    ),
    r"Failed building wheel for|metadata-generation-failed|to build wheel did not run": (
        f"A package has no ready-made version for this Python, and would not build. {OTHER_PYTHON}"
    ),
    r"Could not fetch URL .*CERTIFICATE_VERIFY_FAILED": (
        "The download's certificate was not trusted. Check this computer's date. At school, "
        "ask for pip to be given the web filter's certificate, or try another network."
    ),
    # hatchling is fetched first and suits every computer, so only the network can hide it.
    r"Retry\(total=0|Max retries|^\S*TimeoutError|incomplete-download|found for hatchling": OFFLINE,
    r"No matching distribution|ResolutionImpossible|requires a different Python": (
        f"A package has no version that suits this Python. {OTHER_PYTHON}"
    ),
}


def cause(said: str) -> str:
    for sign, meaning in CAUSES.items():
        if re.search(sign, said, re.MULTILINE):
            return meaning
    return "The lines above are pip's reason."


def pip_install(wanted: str) -> None:
    """An older ready-made package is better than a newer one that needs a compiler."""
    done = subprocess.run(
        [PYTHON, "-m", "pip", "install", "--prefer-binary", "--editable", wanted],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if done.returncode:
        said = done.stdout.decode(errors="replace")
        print(*said.splitlines()[-20:], sep="\n", file=sys.stderr)
        sys.exit(f"\nThe set-up did not finish. {cause(said)} Then run this again.")


def install(testing: bool) -> None:
    """Install into .venv, unless it is up to date. Jupyter gets copies of some files."""
    sources = [
        ROOT / "pyproject.toml",
        *sorted(file for each in COPIED for file in ROOT.glob(each)),
    ]
    state = hashlib.sha256(b"".join([bytes(ROOT), *map(Path.read_bytes, sources)])).hexdigest()
    stamp = HOME / ("installed[test]" if testing else "installed")
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == state:
        return
    print("Setting up dicelab. The first time takes a minute or two.", flush=True)
    try:
        if Path(sys.prefix).resolve() != HOME.resolve():
            for link in HOME.glob("bin/python*"):
                link.unlink()  # venv would keep a link to a Python that was tried before.
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError, SystemExit):
        sys.exit(
            f"Python could not make {HOME}. Check that you can write there. "
            "On Debian or Ubuntu, install python3-venv first."
        )
    # A marker sees only the processor, and an ARM one can run the Python that typst is made for.
    extras = ",".join(["test"] * testing + ["printing"] * (PLATFORM == "win-amd64"))
    pip_install(f".[{extras}]" if extras else ".")
    stamp.write_text(state)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("dicelab needs Python 3.11 or later. Install a newer Python, then run this again.")
    if PLATFORM == "win32":
        sys.exit(
            "This is a 32-bit Python, for which Jupyter is not made. "
            "Install the 64-bit Python from python.org, then run this again."
        )
    for_developers = {
        ("test",): ["pytest", *(arguments[1:] or TWO_AT_ONCE)],
        ("refresh",): ["tools.refresh", *arguments[1:]],
    }.get(tuple(arguments[:1]))
    install(testing=bool(for_developers))
    command = for_developers or ["dicelab", *arguments]
    child = subprocess.Popen([PYTHON, "-m", *command], cwd=ROOT if for_developers else None)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The terminal sends Ctrl-C to the child too.
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    return child.wait()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to finish setting up.")
