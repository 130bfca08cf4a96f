"""The installed `sqlmetrics` command, with conda-forge's newer libraries, and its pyarrow."""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from job import WHEEL, from_conda, package, run

WRITE_PARQUET = """
import datetime, decimal, pyarrow as pa, pyarrow.parquet as pq
pq.write_table(pa.table({
    "Label": [True, False, True, False, None, True],
    "score": pa.array([0.9, 0.6, 0.5, 0.1, 0.3, float("nan")], pa.float32()),
    "exact": [decimal.Decimal(x) for x in "4.5 1 3 2 0 9".split()],
    "region": pa.array(["a", "a", "b", "b", None, None]).dictionary_encode(),
    "day": [datetime.date(2024, 5, 1)] * 6,
    "tags": [[1]] * 6}), "rows.parquet", row_group_size=4)
"""
REPORT = ["sqlmetrics", "report", "rows.parquet", "--label", "label",
          "--score", "score"]


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """No index is asked, so Debian's libraries must be all that the wheel needs."""
    folder = tmp_path_factory.mktemp("command")
    run(sys.executable, "-m", "venv", "--system-site-packages", folder)
    run(folder / "bin/pip", "install", "--no-index", package(WHEEL))
    return folder / "bin"


@pytest.fixture(autouse=True)
def installed(outside_the_checkout, programs, monkeypatch):
    version = sysconfig.get_python_version()
    conda = from_conda("command-libraries", f"python={version}", "pyarrow-core", "libparquet",
                       "beautifulsoup4", "jinja2", "rich")
    monkeypatch.setenv("PYTHONPATH", str(conda.parent / f"lib/python{version}/site-packages"))
    monkeypatch.setenv("PATH", str(programs), prepend=os.pathsep)
    run("python", "-c", WRITE_PARQUET)


def error_of(*command):
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1 and "Traceback" not in result.stderr
    return result.stderr


def test_parquet_of_many_types():
    report = json.loads(run(*REPORT, "--score", "exact", "--by", "region", "day", "--json"))
    assert [(line["n"], line["skipped"], line["roc_auc"]) for line in report["overall"]] == [
        (4, 2, 0.75), (4, 2, 1)]
    assert [line["segment"] for line in report["segments"][:4]] == ["a", "b", None, "2024-05-01"]
    assert json.loads(run(*REPORT, "--by", "tags", "--json"))["segments"][0]["segment"] == "[1]"


def test_a_float32_is_flagged_at_the_threshold_that_it_prints_as():
    [overall] = json.loads(run(*REPORT, "--threshold", "0.9", "--json"))["overall"]
    assert overall["recall_score"] == 0.5


def test_a_text_file_gives_tables_and_a_page():
    Path("a.csv").write_bytes(
        "Scores\ny;p;à\n1;0,9;é\n0;0,6;é\n1;0,5;é\n0;0,1;é\n".encode("cp1252"))
    assert "0.750" in run(*REPORT[:2], "a.csv", "--label", "y", "--score", "p", "--by", "à",
                          "--html", "a.html")
    assert "By à" in Path("a.html").read_text()


def test_a_query():
    assert run("sqlmetrics", "query", "SELECT sum(exact) FROM rows", "rows.parquet").split() == [
        "sum(exact)", "19.5"]


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.delenv("PYTHONPATH")
    assert "sqlmetrics[parquet]" in error_of(*REPORT)
