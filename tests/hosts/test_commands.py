"""The commands that the README and the tutorial give."""

import os
import re
import shlex
import sqlite3
import subprocess
import sys

import pandas as pd
import pytest
from sklearn import metrics

from tools.project import ROOT, SQLITE_LIBRARY

PREDICTIONS = pd.read_csv(ROOT / "sql/demo/predictions.csv")


def output_of(*command):
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True,
                          env={**os.environ, "MAKEFLAGS": ""}).stdout


def test_the_demo_shows_what_scikit_learn_gives():
    shown = [line.split() for line in output_of("make", "-s", "demo").splitlines()]
    for health, rows in PREDICTIONS.groupby("health"):
        label, score, flagged = rows.label, rows.score, rows.score >= 0.1
        cost = (100 * (flagged & (label == 0)) + 900 * (~flagged & (label == 1))).mean()
        rates = [metrics.precision_score(label, flagged), metrics.recall_score(label, flagged),
                 metrics.roc_auc_score(label, score), metrics.average_precision_score(label, score),
                 metrics.brier_score_loss(label, score)]
        assert [health, str(len(rows)), *(str(round(x, 3)) for x in rates), f"{cost:.1f}"] in shown


def test_the_demo_ends_with_weak_segments():
    flagged = PREDICTIONS.score >= 0.1
    metric_of = {
        "roc_auc": lambda rows: metrics.roc_auc_score(rows.label, rows.score),
        "recall": lambda rows: flagged[rows.index[rows.label == 1]].mean(),
        "false alarms": lambda rows: flagged[rows.index[rows.label == 0]].mean()}
    found = [re.split("  +", line.strip())
             for line in output_of("make", "-s", "demo").rsplit("---\n", 1)[1].splitlines()]
    assert {metric for metric, *_ in found} == metric_of.keys()
    table = sqlite3.connect(":memory:")
    PREDICTIONS.to_sql("t", table)
    for metric, segment, n, value, rest, _ in found:
        inside = pd.read_sql(f"SELECT ({segment}) AS inside FROM t", table).inside == 1
        assert [n, value, rest] == [str(inside.sum()), *(
            f"{metric_of[metric](PREDICTIONS[rows]):.3f}" for rows in (inside, ~inside))]


@pytest.mark.parametrize("script", ["demo/run", "recipes/demo_gate", "dashboard/serve"])
def test_an_old_shell_is_refused(script, tmp_path, monkeypatch):
    (tmp_path / "sqlite3").write_text("#!/bin/sh\necho 3.31.1 2020-01-27 19:55:54\n")
    (tmp_path / "sqlite3").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    done = subprocess.run([ROOT / "sql" / script, SQLITE_LIBRARY, "0"], capture_output=True)
    assert done.returncode == 1 and not done.stdout
    assert b"need SQLite 3.35 or later, and this sqlite3 is 3.31.1" in done.stderr


def test_the_readme_imports_a_csv():
    [command] = re.findall(r"```sh\n(sqlite3 .*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    shown = output_of("sh", "-c", command.replace("build/sqlmetrics", str(SQLITE_LIBRARY)))
    assert shown.split() == [f"{plan}|{round(metrics.roc_auc_score(rows.label, rows.score), 3)}"
                             for plan, rows in PREDICTIONS.groupby("plan")]


def test_the_readmes_reports(command, tmp_path, monkeypatch):
    """The forecast is always 10% too high, which the README's rule allows."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sql").symlink_to(ROOT / "sql")
    days = pd.date_range("2025-01-01", periods=9)
    pd.DataFrame({"sold": 10, "forecast": 11, "store": "a", "day": days}).to_excel("sales.xlsx")
    readme = (ROOT / "README.md").read_text().replace("\\\n", "")
    scores, forecasts = (command.json(*shlex.split(line))["overall"][0]
                         for line in re.findall("^sqlmetrics report (.*)", readme, re.MULTILINE))
    assert scores["roc_auc"] == pytest.approx(
        metrics.roc_auc_score(PREDICTIONS.label, PREDICTIONS.score))
    assert forecasts["wape"] == pytest.approx(0.1)


def test_the_tutorial_loads_the_demo_data(tmp_path):
    [command] = re.findall(r"sqlite3 .*import.*", (ROOT / "docs/tutorial.md").read_text())
    database = str(tmp_path / "tutorial.db")
    output_of("sh", "-c", command.replace("tutorial.db", database))
    shown = output_of("sqlite3", database, "SELECT count(*), sum(label) FROM predictions")
    assert shown == f"{len(PREDICTIONS)}|{PREDICTIONS.label.sum()}\n"


def test_help_lists_the_main_targets():
    listed = {line.split()[0] for line in output_of("make", "-s", "help").splitlines()}
    assert {"demo", "test", "postgres", "install-postgres", "install-sqlite", "bench"} <= listed


def test_the_benchmark_runs_and_its_contenders_agree():
    assert "all contenders agreed" in output_of(sys.executable, "-m", "bench", "--quick")
