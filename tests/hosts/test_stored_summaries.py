"""The bytes of a summary: as documented, the same everywhere, and never trusted."""

import math
import random
import re
import sqlite3
import struct
import subprocess

import numpy as np
import psycopg
import pytest
from databases import Postgres
from summary_format import (Binary, binary_contents, block, key_of, read, sealed, segment, u64,
                            varint, write)

from tools.project import ROOT

RNG = np.random.default_rng(4)
Y = RNG.binomial(1, 0.4, 1000).tolist()
SCORES = {
    "distinct": RNG.random(1000),
    "tied": RNG.random(1000).round(2),
    "single precision": RNG.normal(size=1000).astype(np.float32),
    "whole": RNG.integers(-400, 400, 1000).astype(float),
    "any": np.append(RNG.normal(size=996) * 10.0 ** RNG.integers(-320, 300, 996),
                     [math.inf, -math.inf, 0.0, -0.0]),
}
SMALL = Binary({0.9: 1, 0.5: 2}, {0.5: 1, 0.25: 0.5, -3.0: 1}, skipped=1, weighted=True)


@pytest.mark.parametrize("scores", SCORES)
def test_the_documented_bytes_however_they_were_merged(db, scores):
    s = SCORES[scores].tolist()
    s[7] = None
    db.load("t", id=range(1000), y=Y, s=s)
    expected = Binary.of_rows(zip(Y, s))
    direct = db.value("SELECT binary_summary(y, s) FROM t")
    assert read(direct) == expected and direct == write(expected)
    for parts in ["SELECT binary_summary(y, s) AS part FROM t GROUP BY id ORDER BY id DESC",
                  "SELECT binary_summary(y, s, 1) AS part FROM t GROUP BY id % 7",
                  """SELECT merge_summaries(part) AS part FROM (
                       SELECT id % 30 AS day, binary_summary(y, s) AS part FROM t GROUP BY 1) AS d
                     GROUP BY day / 7""",
                  """SELECT summary AS part FROM summary_segments(
                       (SELECT binary_summary_by(y, s, id % 11) FROM t))"""]:
        assert db.value(f"SELECT merge_summaries(part) FROM ({parts}) AS g") == direct


def test_the_documented_bytes_of_weights_and_segments(db):
    names = [-2**63, -1, 9, 10, 2**63 - 1, "07", "B", "b", "é", None]
    rows = [(y, s, [0, 1, 3, 200, 2.0**60, 0.25][i // 10 % 6], names[i % 10])
            for i, (y, s) in enumerate(zip(Y, SCORES["distinct"].tolist()))]
    y, s, w, name = zip(*rows)
    db.load("t", y=y, s=s, w=w, name=[x if x is None else str(x) for x in name])
    expected = {x: Binary.of_rows(row[:3] for row in rows if row[3] == x) for x in names}
    direct = db.value("SELECT binary_summary_by(y, s, name, w) FROM t")
    assert read(direct) == expected and direct == write(expected)
    assert direct == db.value("""SELECT merge_summaries(part) FROM (
        SELECT binary_summary_by(y, s, name, w) AS part FROM t GROUP BY w, y) AS g""")


def test_the_examples_on_the_format_page(sqlite):
    examples = re.findall(r"```\n(53 51.*?)```", (ROOT / "docs/format.md").read_text(), re.DOTALL)
    assert [bytes.fromhex("".join(line[:40] for line in example.splitlines()))
            for example in examples] == [
        sqlite.value(f"SELECT {call} FROM (VALUES {rows})") for call, rows in [
            ("binary_summary(column1, column2)", "(1, 0.75), (0, 0.5), (0, 0.5), (0, 0.25)"),
            ("class_summary(column1, column2, column3)",
             "(7, 7, 2), (7, 'cat', 1), ('cat', 'cat', 0.5)"),
            ("regression_summary(column1, column2)", "(-2, -1.5)"),
            ("value_summary(column1)", "(0.5), (-2), (0.5), (NULL)"),
            ("category_summary(column1, column2)", "(7, 2), ('cat', 0.5), (7, 1)")]]


def test_a_distinct_score_takes_at_most_eight_bytes(sqlite):
    sqlite.load("t", y=Y, s=SCORES["distinct"])
    assert sqlite.value("SELECT length(binary_summary(y, s)) FROM t") <= 8 * len(Y)


def test_each_host_merges_what_the_other_wrote(sqlite, postgres):
    for db, half in [(sqlite, slice(500)), (postgres, slice(500, None))]:
        db.load("t", y=Y[half], s=SCORES["tied"][half])
    parts = [db.value("SELECT binary_summary(y, s) FROM t") for db in (sqlite, postgres)]
    for db in (sqlite, postgres):
        db.load("shards", part=parts)
        assert read(db.value("SELECT merge_summaries(part) FROM shards")) == Binary.of_rows(
            zip(Y, SCORES["tied"].tolist()))


def store_summaries(postgres):
    """One is large enough to be stored out of line."""
    stored = [write(SMALL), write({"a": SMALL}), None,
              write(Binary.of_rows(zip(Y, SCORES["any"].tolist())))]
    postgres.load("raw", id=range(4), part=stored)
    postgres.script("CREATE TABLE kept AS SELECT id, part::metric_summary FROM raw")
    return stored


@pytest.mark.parametrize("layout", ["text", "csv", "binary"])
def test_copy_out_and_in(postgres, layout):
    def copy_in(data):
        with postgres.connection.cursor().copy(f"COPY kept FROM STDIN (FORMAT {layout})") as copy:
            copy.write(data)

    stored = store_summaries(postgres)
    postgres.script("SET bytea_output = escape")
    with postgres.connection.cursor().copy(f"COPY kept TO STDOUT (FORMAT {layout})") as copy:
        data = b"".join(copy)
    postgres.script("TRUNCATE kept")
    copy_in(data)
    assert postgres.column("SELECT part FROM kept ORDER BY id") == stored
    with pytest.raises(psycopg.DataError, match="checksum"):
        copy_in(data.replace(b"SQMS\1\1", b"SQMS\1\2").replace(b"4d530101", b"4d530102"))


def test_dump_and_restore(cluster, postgres):
    postgres.script("CREATE DATABASE summaries_dumped")
    postgres.script("CREATE DATABASE summaries_restored")
    source = Postgres(cluster.dsn("summaries_dumped"))
    source.script("CREATE EXTENSION sqlmetrics")
    stored = store_summaries(source)
    source.script("""CREATE MATERIALIZED VIEW report AS
                     SELECT r.* FROM kept, binary_report(part, 0.5) AS r WHERE id = 0""")
    source.connection.close()
    dump = subprocess.check_output(["pg_dump", "-Fc", "summaries_dumped"], env=cluster.environment)
    subprocess.run(["pg_restore", "--exit-on-error", "-d", "summaries_restored"], input=dump,
                   check=True, env=cluster.environment)
    target = Postgres(cluster.dsn("summaries_restored"))
    assert target.column("SELECT part::bytea FROM kept ORDER BY id") == stored
    assert target.row("SELECT tp, fp, tn FROM report") == (3, 1, 1.5)
    target.connection.close()


def test_any_cut_or_altered_byte_is_an_error(db):
    whole = write(SMALL)
    altered = [whole[:i] + bytes([whole[i] ^ 1 << i % 8]) + whole[i + 1:]
               for i in range(len(whole))]
    for data in [whole[:size] for size in range(len(whole))] + altered + [whole + b"\0"]:
        assert re.search("not a sqlmetrics summary|truncated|newer version",
                         db.error("SELECT summary_metric(?, 'roc_auc')", data))


@pytest.mark.parametrize("header", [dict(version=2), dict(kind=9), dict(flags=2), dict(flags=256)])
def test_a_newer_summary_asks_for_an_upgrade(db, header):
    assert "upgrade" in db.error("SELECT merge_summaries(?)",
                                 sealed(binary_contents(SMALL), **header))


def test_a_foreign_value_is_no_summary(db):
    assert "not a sqlmetrics summary" in db.error("SELECT merge_summaries(?)", b"\x89PNG\r\n" * 9)
    assert "summary" in db.error("SELECT summary_metric('SQMS', 'roc_auc')")


def positives(*blocks):
    return b"\0\0" + b"".join(blocks) + b"\0\0"


def weighing(weight):
    return positives(b"\1\x20\0" + u64(HALF) + struct.pack("<d", weight))


HALF = key_of(0.5)
ONE_SCORE = block([HALF], [1])
MALFORMED = {
    "nothing": b"",
    "one list": b"\0\0\0",
    "bytes after the lists": positives(ONE_SCORE) + b"\0",
    "unknown provenance": b"\2\0\0\0",
    "too many skipped": b"\0" + varint(2**63) + b"\0\0",
    "endless varint": b"\0" + b"\xff" * 11 + b"\0\0",
    "block cut short": b"\0\0\x80\x08\0" + u64(HALF),
    "block too long": positives(block(range(HALF, HALF + 129), [1] * 129)),
    "gaps too wide": positives(b"\2\x09\0" + u64(HALF) + b"\1" * 9),
    "shift too far": positives(b"\2\1\x40" + u64(HALF) + b"\1"),
    "unknown coding": positives(b"\1\x30\0" + u64(HALF) + u64(1)),
    "gap of 0": positives(b"\2\1\0" + u64(HALF) + b"\0"),
    "gap that wraps": positives(b"\2\x08\0" + u64(HALF) + u64(2**64 - 1)),
    "score twice": positives(ONE_SCORE, ONE_SCORE),
    "NaN above": positives(block([1], [1])),
    "NaN below": positives(block([2**64 - 1], [1])),
    "minus zero": positives(block([HALF, 2**63], [1, 1])),
    "whole weight of 0": positives(block([HALF], [0])),
    **{f"weight of {x}": weighing(x) for x in (0.0, -1.0, math.nan, math.inf, 1e300)},
}
READERS = ["merge_summaries(?)", "summary_metric(?, 'roc_auc')", "summary_metric(?, 'mcc', 0.5)",
           "with_priors(?, 1)", "* FROM binary_report(?, 0.5)", "* FROM threshold_table(?)",
           "* FROM threshold_table(?, 3)", "* FROM calibration_table(?, 3, 'quantile')",
           "plot_svg(?, 'roc')", "plot_svg(?, 'precision_recall')", "plot_svg(?, 'calibration')"]


@pytest.mark.parametrize("fault", MALFORMED)
def test_malformed_contents_with_a_right_checksum(db, fault):
    for reader in READERS:
        assert "damaged" in db.error(f"SELECT {reader}", sealed(MALFORMED[fault]))


@pytest.mark.parametrize("contents", [
    segment("b", positives()) + segment("a", positives()),
    segment(1, positives()) * 2,
    *(segment(name, positives()) for name in ("7", " a", "", "a\0", "a" * 1025)),
    b"\2\1\xff\4" + positives(),
    b"\3\4" + positives(),
    b"\0" + varint(2**62) + positives(),
], ids=range(10))
def test_malformed_segments_with_a_right_checksum(db, contents):
    for reader in ("merge_summaries(?)", "* FROM summary_segments(?)"):
        assert "damaged" in db.error(f"SELECT {reader}", sealed(contents, flags=1))


def test_mutated_contents_give_an_answer_or_an_error(db):
    rng, outcomes = random.Random(1), set()
    for _ in range(100):
        contents = bytearray(binary_contents(SMALL))
        for _ in range(rng.randint(1, 3)):
            byte = rng.choice([0, 1, 128, 255, rng.randrange(256)])
            contents[rng.randrange(len(contents))] = byte
        for reader in READERS:
            try:
                db.rows(f"SELECT {reader}", sealed(bytes(contents)))
                outcomes.add("answer")
            except (sqlite3.Error, psycopg.Error) as error:
                assert re.search("damaged|probability must be", db.message_of(error))
                outcomes.add("error")
    assert outcomes == {"answer", "error"}
