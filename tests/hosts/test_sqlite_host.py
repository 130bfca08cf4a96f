"""SQLite as it is used: threads, encodings, locales, schemas and statements left halfway."""

import locale
import math
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from child_process import in_child, sqlite_heap
from databases import SQLite
from every_call import CATALOGUE, every_call
from random_sample import random_sample

from tools.project import SAMPLE_SQL, SQLITE_LIBRARY

EXAMPLES = [function.example() for function in CATALOGUE]


def run_examples(setup=""):
    """The results of every function, then of text in and out, and a message with a fraction."""
    db = SQLite()
    db.script(setup + SAMPLE_SQL.read_text())
    return [*map(db.rows, EXAMPLES),
            db.rows("""SELECT * FROM confusion_table((SELECT class_summary('é', ' 猫🐈 ')))"""),
            db.rows("""SELECT mae('1.5', '−2,25'), normalize_probabilities('{"猫": 0.1, "é": 0.3}'),
                              kfold('猫', 1000), confusion_matrix(1, 1, 1, 0.25)"""),
            db.error("SELECT brier_score(1, 1.25)"), db.error("SELECT roc_auc('猫', 1)")]


def test_threads_with_their_own_connections():
    def work(seed):
        db = SQLite()
        db.load("sample", **random_sample(400, seed))
        return [(db.rows(f"SELECT {every_call()} FROM sample GROUP BY region"),
                 db.error(f"SELECT roc_auc({seed + 2}, 1)")) for _ in range(2)]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(4))) == list(map(work, range(4)))


@pytest.mark.parametrize("encoding", ["UTF-16le", "UTF-16be"])
def test_a_utf16_database(encoding):
    assert run_examples(f"PRAGMA encoding = '{encoding}';") == run_examples()


def run_examples_in_locale(folder):
    os.environ["LOCPATH"] = str(folder)
    locale.setlocale(locale.LC_NUMERIC, "comma")
    assert locale.str(0.5) == "0,5"
    return run_examples()


def test_a_process_whose_locale_has_a_decimal_comma(tmp_path):
    source = 'LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\ngrouping 3\nEND LC_NUMERIC\n'
    # It complains of the categories that are left out, and writes the locale all the same.
    subprocess.run(["localedef", "--force", "--quiet", tmp_path / "comma"], input=source, text=True)
    assert in_child(run_examples_in_locale, tmp_path) == run_examples()


def test_an_untrusted_schema_may_use_every_function(sqlite):
    sqlite.script("PRAGMA trusted_schema = off;" + SAMPLE_SQL.read_text())
    for number, example in enumerate(EXAMPLES):
        sqlite.script(f"CREATE VIEW view_{number} AS {example}")
        assert sqlite.rows(f"SELECT * FROM view_{number}") == sqlite.rows(example)
    sqlite.script("""
        CREATE TABLE kept (summary, auc AS (summary_metric(summary, 'roc_auc')));
        CREATE INDEX by_fold ON sample (kfold(id, 5));
        CREATE TRIGGER keep AFTER DELETE ON sample BEGIN
            INSERT INTO kept SELECT binary_summary(label, score) FROM sample;
        END;
        DELETE FROM sample WHERE id = 12""")
    assert sqlite.value("SELECT auc FROM kept") == 26.5 / 30
    assert sqlite.value("PRAGMA integrity_check") == "ok"


@pytest.mark.parametrize("query", [
    f"SELECT {every_call('OVER w')} FROM sample WINDOW w AS (ORDER BY id ROWS 4 PRECEDING)",
    f"SELECT {every_call()} FROM sample GROUP BY id % 5",
    """SELECT t.*, bayes_decision('[0.5, 0.5]', '[[0, 1], [2, 0]]')
       FROM summary_segments((SELECT binary_summary_by(label, score, region) FROM sample)) AS s,
            threshold_table(s.summary) AS t"""], ids=["windows", "groups", "tables"])
def test_a_statement_that_is_reset_halfway_leaves_nothing(sqlite, query):
    sqlite.script(SAMPLE_SQL.read_text())
    expected = sqlite.rows(query)
    before = sqlite_heap()
    for count in (1, 2, 3):
        cursor = sqlite.execute(query)
        assert cursor.fetchmany(count) == expected[:count]
        cursor.close()
    assert sqlite.rows(query) == expected
    assert sqlite_heap() == before


def test_statements_take_turns_and_one_fails(sqlite):
    sqlite.script(SAMPLE_SQL.read_text())
    query = "SELECT roc_auc(label, score) OVER (ORDER BY id) FROM sample"
    got = []
    for row in sqlite.execute(query):
        assert "got 2" in sqlite.error("SELECT roc_auc(id, score) FROM sample")
        got.append(row)
    assert got == sqlite.rows(query)


@pytest.mark.parametrize("join, expected", [
    ("g, threshold_table(g.s) AS t WHERE t.tp = 1 OR t.fp = 3", 5),
    ("threshold_table(g.s, 2) AS t, g", 4),
    ("g LEFT JOIN threshold_table(CASE region WHEN 'north' THEN s END)", 8),
    ("g, threshold_table(g.s) AS a JOIN threshold_table(g.s, 2) AS b USING (threshold)", 4),
    ("g WHERE 0.9 IN (SELECT threshold FROM threshold_table(g.s))", 1)])
def test_table_functions_in_any_join(sqlite, join, expected):
    sqlite.script(SAMPLE_SQL.read_text())
    assert sqlite.value(f"""
        WITH g AS (SELECT region, binary_summary(label, score) AS s FROM sample GROUP BY region)
        SELECT count(*) FROM {join}""") == expected


@pytest.mark.parametrize("score", [5.19549155517627e-243, 7.059512811981376e-295, 0.1 + 0.2])
def test_a_quoted_threshold_is_exact_where_a_literal_may_not_be(sqlite, score):
    flagged = f"SELECT true_positives(1, ?, '{score!r}')"
    assert [sqlite.value(flagged, x) for x in (math.nextafter(score, 0), score)] == [0, 1]


def test_closing_a_connection_frees_all_even_after_a_second_load():
    def use():
        db = SQLite()
        db.script(SAMPLE_SQL.read_text())
        for _ in range(2):
            db.connection.load_extension(str(SQLITE_LIBRARY))
            assert db.value("""SELECT n FROM binary_report(
                                   (SELECT binary_summary(label, score) FROM sample), 0.5)""") == 12
        db.connection.close()
    use()
    before = sqlite_heap()
    use()
    assert sqlite_heap() == before


def test_a_load_that_fails_halfway_says_why_and_does_not_crash():
    """SQLite cannot replace a function while a statement runs, and then closes the library."""
    program = f"""if True:
        import sqlite3
        db = sqlite3.connect(":memory:")
        db.enable_load_extension(True)
        db.create_function("mae", 2, max)
        try:
            db.execute("SELECT load_extension(?)", [{str(SQLITE_LIBRARY)!r}])
        except sqlite3.Error as error:
            print(error)
        db.close()"""
    assert b"cannot define mae" in subprocess.check_output([sys.executable, "-c", program])
