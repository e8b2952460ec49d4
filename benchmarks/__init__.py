"""Each figure as a ratio to a baseline from the same run: python -m benchmarks [PART...]."""

import sys
from pathlib import Path

# The benchmark starts servers and opens pages just as the browser tests do.
sys.path.append(str(Path(__file__).parent.parent / "tests"))


def report(what: str, ours: float, baseline: float, unit: str, target: float) -> None:
    ratio = ours / baseline
    verdict = "ok" if ratio <= target else "MISSED"
    print(
        f"{what:<44}{ours:8.1f} /{baseline:8.1f} {unit:<4}{ratio:7.3f}x  (at most "
        f"{target}x) {verdict}",
        flush=True,
    )
