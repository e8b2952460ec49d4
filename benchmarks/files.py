"""Worksheets as whole commands, and big result files."""

import os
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


def worksheet_command(topic: str, pupils: int, folder: Path) -> list[str]:
    names = folder / "names.txt"
    names.write_text("\n".join(f"Pupil {n}" for n in range(pupils)))
    options = ["--seed=1", "--force", f"--out={folder}"] + [f"--names={names}"] * (pupils > 1)
    return [sys.executable, "-m", "dicelab", "worksheet", topic, *options]


def worksheets(topic: str, pupils: int, folder: Path) -> float:
    command, times = worksheet_command(topic, pupils, folder), []
    for _ in range(3):
        start = perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        times.append(1000 * (perf_counter() - start))
    return median(times)


def peak_megabytes(command: list[str]) -> float:
    """The most memory that the command held, as the operating system counted it."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        _, status, used = os.wait4(child.pid, 0)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    return used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 10**6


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
        if hasattr(os, "wait4"):  # not on Windows
            peak = peak_megabytes(worksheet_command("mixed", 500, Path(scratch)))
            report("mixed: memory, 500 named sheets / 1 GB", peak, 1000, "MB", 1)
        times = {}
        for kind in ("csv", "xlsx"):
            small, big = (loading(rows, Path(scratch, f"class.{kind}")) for rows in (5000, 50_000))
            report(f"{kind}: time, 50,000 rows / 5,000", big[0], small[0], "ms", 12)
            report(f"{kind}: memory, 50,000 rows / 5,000", big[1], small[1], "MiB", 12)
            times[kind] = big[0]
        report("50,000 rows: time, xlsx / CSV", times["xlsx"], times["csv"], "ms", 2)
