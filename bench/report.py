"""`sqlmetrics report` on a CSV file, against the sqlite3 shell's .import and the same queries."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.measure import Bench, check_agree
from tools.project import SQLITE_LIBRARY, lay_out_python_package

# A child starts with its parent's memory, which here holds all the rows. So a small one starts it.
WITH_PEAK = ("import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
             "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)")
BYTES_IN_RSS = 1 if sys.platform == "darwin" else 1024


def report(bench: Bench) -> None:
    """The report command"""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        lay_out_python_package(folder)
        rows = zip(*(bench.columns[column].tolist() for column in ("label", "score", "g100")))
        with open(folder / "rows.csv", "w") as file:
            file.write("label,score,region\n")
            file.writelines(f"{y},{p!r},region {g % 10}\n" for y, p, g in rows)
        peaks = []

        def command(output: str) -> str:
            done = subprocess.run(
                [sys.executable, "-c", WITH_PEAK, sys.executable, "-m", "sqlmetrics", "report",
                 "rows.csv", "--label", "label", "--score", "score", "--by", "region", output],
                cwd=folder, capture_output=True, text=True, check=True)
            peaks.append(int(done.stderr) * BYTES_IN_RSS)
            return done.stdout

        script = f".load '{SQLITE_LIBRARY}'\n.import --csv rows.csv predictions\n{command('--sql')}"
        timings = bench.race({
            "shell": lambda: subprocess.check_output(
                ["sqlite3", "-init", os.devnull, "-bail", "-json"], input=script, cwd=folder,
                text=True),
            "command": lambda: command("--json")})
    [from_shell], _ = json.JSONDecoder().raw_decode(timings["shell"].result)
    [from_command] = json.loads(timings["command"].result)["overall"]
    check_agree("the report", from_shell["roc_auc"], from_command["roc_auc"])
    bench.record("time, against the shell's `.import` and the same queries", "SQLite",
                 timings["command"].seconds / timings["shell"].seconds, 1.5)
    bench.record("peak memory, MB", "SQLite", max(peaks) / 1e6, 500)
