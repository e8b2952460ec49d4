"""Worksheets as whole commands, and big result files."""

import subprocess
import sys
import tracemalloc
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import repeat

from benchmarks import report
from dicelab.classroom import read_results
from dicelab.classroom.saving import csv_bytes, xlsx_bytes


def worksheets(topic: str, pupils: int, folder: Path) -> float:
    names = folder / "names.txt"
    names.write_text("\n".join(f"Pupil {n}" for n in range(pupils)))
    command = [
        sys.executable,
        "-m",
        "dicelab",
        "worksheet",
        topic,
        "--seed=1",
        "--force",
        f"--out={folder}",
    ]
    times = []
    for _ in range(3):
        start = perf_counter()
        subprocess.run(
            command + [f"--names={names}"] * (pupils > 1), check=True, capture_output=True
        )
        times.append(1000 * (perf_counter() - start))
    return median(times)


def loading(rows: int, path: Path) -> tuple[float, float]:
    table = [["name", "plan", "time"], *([f"P{n}", "push", f"30:{n % 6}0"] for n in range(rows))]
    path.write_bytes(csv_bytes(table) if path.suffix == ".csv" else xlsx_bytes({"Results": table}))
    tracemalloc.start()
    read_results(path)
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    return 1000 * median(
        repeat(lambda: read_results(path), "gc.enable()", number=1, repeat=3)
    ), peak


def run() -> None:
    with TemporaryDirectory() as scratch:
        for topic in ("time", "push", "data", "mixed"):
            one, thirty, many = (
                worksheets(topic, pupils, Path(scratch)) for pupils in (1, 30, 300)
            )
            report(f"{topic}: 30 named sheets / 1", thirty, one, "ms", 3)
            report(f"{topic}: 300 named sheets / 30", many, thirty, "ms", 10)
        for kind in ("csv", "xlsx"):
            small, big = (loading(rows, Path(scratch, f"class.{kind}")) for rows in (5000, 50_000))
            report(f"{kind}: time, 50,000 rows / 5,000", big[0], small[0], "ms", 12)
            report(f"{kind}: memory, 50,000 rows / 5,000", big[1], small[1], "MiB", 12)
