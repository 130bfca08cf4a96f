"""`sqlmetrics report` on CSV files, against scripts that compute only its tables.

Each contender is a process of its own, on one thread, and is measured by its processor time and its
peak memory. They take turns, and a figure is the median of its ratios in each round.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from bench.measure import Bench, check_agree
from tools.project import lay_out_python_package

# A child starts with its parent's memory, which here holds all the rows. So a small one starts it.
WITH_USAGE = ("import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
              "used = resource.getrusage(resource.RUSAGE_CHILDREN); "
              "print(used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr)")
BYTES_IN_RSS = 1 if sys.platform == "darwin" else 1024
ONE_THREAD = {f"{name}_THREADS": "1" for name in ("OMP_NUM", "OPENBLAS_NUM", "POLARS_MAX")}
RIVALS = str(Path(__file__).with_name("report_rivals.py"))
THREE = ["region", "plan", "age"]
NINE = [*THREE, "device", "channel", "language", "tier", "weekday", "income"]


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: Any


def write_rows(bench: Bench, path: Path, count: int, columns: Sequence[str]) -> None:
    """`age` has 72 values and `income` is continuous. The others are names."""
    rng = np.random.default_rng(1)
    sizes = {"region": 10, "plan": 3, "device": 4, "channel": 5, "language": 8, "tier": 2,
             "weekday": 7}
    frame = pd.DataFrame({name: bench.columns[name][:count] for name in ("label", "score")})
    for column in columns:
        frame[column] = (
            rng.integers(18, 90, count) if column == "age"
            else rng.lognormal(10, 1, count).round(2) if column == "income"
            else pd.Categorical.from_codes(rng.integers(0, sizes[column], count),
                                           [f"{column} {k}" for k in range(sizes[column])]))
    frame.to_csv(path, index=False)


def command(file: str, columns: Sequence[str]) -> list[str]:
    return [sys.executable, "-m", "sqlmetrics", "report", file, "--label", "label",
            "--score", "score", "--json", "--by", *columns]


def race(bench: Bench, folder: Path, contenders: Mapping[str, Sequence[str]]
         ) -> dict[str, list[Run]]:
    runs: dict[str, list[Run]] = {name: [] for name in contenders}
    for name in list(contenders) * bench.runs:
        done = subprocess.run([sys.executable, "-c", WITH_USAGE, *contenders[name]], cwd=folder,
                              env={**os.environ, **ONE_THREAD}, capture_output=True, text=True)
        if done.returncode:
            raise SystemExit(f"{name} failed: {done.stderr}")
        seconds, peak = map(float, done.stderr.split()[-2:])
        runs[name].append(Run(seconds, peak * BYTES_IN_RSS / 1e6, json.loads(done.stdout)))
    return runs


def time_ratio(runs: Sequence[Run], yardstick: Sequence[Run]) -> float:
    return statistics.median(run.seconds / other.seconds for run, other in zip(runs, yardstick))


def megabytes(runs: Sequence[Run]) -> float:
    return max(run.megabytes for run in runs)


def rivals() -> dict[str, list[str]]:
    """pandas comes last, to run just before the command: its ratio is the one with a target."""
    found = {"pandas and scikit-learn": [sys.executable, RIVALS, "pandas", "three.csv"]}
    peer = os.environ.get("PEER_PYTHON", sys.executable)
    if subprocess.run([peer, "-c", "import polars"], capture_output=True).returncode:
        print("  skipped Polars: install it, or set PEER_PYTHON to a Python that has it")
        return found
    return {"Polars": [peer, RIVALS, "polars", "three.csv"], **found}


def check_tables(ours: Any, theirs: Any) -> None:
    """The contenders cut `age` in their own ways, so its segments are not compared."""
    for row in ours["overall"] + ours["segments"]:
        if row.get("by_column") != "age":
            for metric in ("n", "roc_auc", "average_precision"):
                check_agree(metric, row[metric], theirs[row.get("segment", "all")][metric])


def report(bench: Bench) -> None:
    """The report command

    The whole report, with intervals and the search, on a CSV of 2M rows with three `--by` columns.
    The rivals are scripts that compute only its tables. Of the nine columns, one is continuous.
    """
    files = {"three.csv": (bench.rows * 2 // 5, THREE), "nine.csv": (bench.rows * 2 // 5, NINE),
             "tenth.csv": (bench.rows // 10, THREE), "all.csv": (bench.rows, THREE)}
    theirs = rivals()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        lay_out_python_package(folder)
        for file, (count, columns) in files.items():
            write_rows(bench, folder / file, count, columns)
        runs = race(bench, folder, {
            **theirs, **{file: command(file, columns) for file, (_, columns) in files.items()}})
    ours = runs["three.csv"]
    for rival in reversed(theirs):
        check_tables(ours[0].output, runs[rival][0].output)
        has_targets = rival != "Polars"
        bench.record(f"processor time, against {rival}", "SQLite",
                     time_ratio(ours, runs[rival]), 1.0 if has_targets else None)
        bench.record(f"peak memory, against {rival}", "SQLite",
                     megabytes(ours) / megabytes(runs[rival]), 0.5 if has_targets else None)
    bench.record("processor time for ten times the rows", "SQLite",
                 time_ratio(runs["all.csv"], runs["tenth.csv"]), 12)
    bench.record("processor time for nine columns, against three", "SQLite",
                 time_ratio(runs["nine.csv"], ours))
    bench.record("peak memory with three columns, MB", "SQLite", megabytes(ours))
    bench.record("peak memory with nine columns, MB", "SQLite", megabytes(runs["nine.csv"]))
