"""Summaries that an earlier version stored still read, as tests/golden/README.md describes."""

import textwrap

import pytest
from databases import assert_same

from tools.project import ROOT

for_every_file = pytest.mark.parametrize("path", sorted(ROOT.glob("tests/golden/*.txt")),
                                         ids=lambda path: path.stem)


def entries(path):
    return [line.split(": ", 1) for line in path.read_text(encoding="utf-8").splitlines()
            if line and not line.startswith("#")]


def values(path, wanted):
    return [value for key, value in entries(path) if key == wanted]


def summary_of_rows(db, path):
    [aggregate], rows = values(path, "aggregate"), values(path, "row")
    columns = ", ".join(f"column{i + 1}" for i in range(rows[0].count(",") + 1))
    return db.value(f"SELECT {aggregate}({columns}) FROM (VALUES ({'), ('.join(rows)})) AS t")


def check_metrics(db, path, whole):
    summary = whole
    assert values(path, "metric") or values(path, "drift")
    for key, value in entries(path):
        if key == "segment":
            segments = dict(db.rows("SELECT * FROM summary_segments(?)", whole))
            summary = segments[None if value == "NULL" else value.strip("'")]
        elif key == "metric":
            arguments, expected = value.split(" => ")
            assert_same(db.value(f"SELECT summary_metric(?, {arguments})", summary),
                        None if expected == "NULL" else float(expected))
        elif key == "drift":
            column, expected = value.split(" => ")
            reference = bytes.fromhex("".join(values(path, "reference")))
            assert_same(db.value(f"SELECT {column} FROM drift_report(?, ?)", reference, summary),
                        None if expected == "NULL" else float(expected))


@for_every_file
def test_golden_bytes_give_the_known_values(db, path):
    stored = bytes.fromhex("".join(values(path, "bytes")))
    assert stored, "add these lines:\n" + "\n".join(
        f"bytes: {line}" for line in textwrap.wrap(summary_of_rows(db, path).hex(), 88))
    check_metrics(db, path, stored)
    check_metrics(db, path, db.value("SELECT merge_summaries(?)", stored))


@for_every_file
def test_golden_rows_give_the_same_summary(db, path):
    fresh = summary_of_rows(db, path)
    check_metrics(db, path, fresh)
    if values(path, "rewritten") != ["no"]:
        assert fresh.hex() == "".join(values(path, "bytes"))
