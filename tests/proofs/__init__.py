"""An answer for every kind of question, worked out from its words and its sketch alone."""

from importlib import import_module
from pathlib import Path

for path in Path(__file__).parent.glob("of_*.py"):
    import_module(f"proofs.{path.stem}")
