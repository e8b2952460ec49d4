"""The panels' style sheets and scripts."""

from functools import cache
from pathlib import Path

STATIC = Path(__file__).parent / "static"


@cache
def static(*names: str) -> str:
    return "".join((STATIC / name).read_text("utf-8") for name in names)
