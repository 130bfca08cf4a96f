"""A cancel that arrives just as a long computation starts must end it. No clock is involved:
the query cancels itself, and notes whether the result still came. bench/cancellation.py times it.
"""

import sqlite3

import psycopg
import pytest
from databases import SQLite

ROWS = 600_000
POINT = "'[' || score || ', 1]'"
VECTOR = "CASE WHEN i % 5 < 2 THEN '[0.2, 0.7, 0.1]' ELSE '[0.5, 0.1, 0.4]' END"
AGGREGATES = {
    "roc_auc(label, score)": ROWS,
    "median_absolute_error(0, score)": ROWS,
    "ndcg(label, score)": ROWS // 2,
    "roc_auc_diff_pvalue(label, score, i)": ROWS // 4,
    "spearman_corr(score, i)": ROWS // 4,
    "concordance_index(i, label, score)": ROWS // 4,
    "group_auc(label, score, i / 4)": ROWS // 4,
    "pass_at_k(label, 1, i)": ROWS // 2,
    "mean_se(score, i)": ROWS // 10,
    "min_expected_cost(label, score, 1, i)": ROWS // 4,
    "multiclass_mcc(i, label)": ROWS // 4,
    "fit_calibrator(label, score, 'affine')": 50_000,
    f"multiclass_fit_calibrator(i % 3, {VECTOR}, 'affine')": 50_000,
    f"silhouette(label, {POINT})": 5000,
}
SCALARS = ["summary_metric({}, 'average_precision')", "with_priors({}, 0.1)"]
TABLES = ["binary_report({}, 0.5)", "threshold_table({}, 3)", "calibration_table({}, 1)",
          "bootstrap_interval({}, 'roc_auc', 0.9)"]
PLOT = "plot_svg(summary, 'roc')"


class Interrupter:
    def __init__(self, connection):
        self.finalize = connection.interrupt

    def step(self, _):
        pass


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def host(request):
    """It has an aggregate that cancels as it ends, and SQL to cancel and to note a result."""
    if request.param == "sqlite":
        db, marks = SQLite(), []
        db.connection.create_aggregate("cancel_at_end", 1, lambda: Interrupter(db.connection))
        db.connection.create_function("cancel", 1, lambda x: db.connection.interrupt() or x)
        db.connection.create_function("mark", 1, lambda _: marks.append(1))
        db.connection.create_function("pg_backend_pid", 0, lambda: 0)
        db.cancel, db.mark, db.marks = "cancel({})", "mark({})", lambda: len(marks)
    else:
        db = request.getfixturevalue("connect_postgres")()
        db.script("""CREATE SEQUENCE marks; SELECT nextval('marks');
                     CREATE AGGREGATE cancel_at_end(int)
                         (STYPE = int, SFUNC = int4larger, FINALFUNC = pg_cancel_backend)""")
        db.cancel = "CASE WHEN pg_cancel_backend(pg_backend_pid()) THEN {} END"
        db.mark = "{}, nextval('marks')"
        db.marks = lambda: db.value("SELECT last_value FROM marks")
    db.script(f"""
        CREATE TABLE t AS
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {ROWS})
        SELECT i, i % 2 AS label, CAST(i AS bigint) * 7919 % 600011 / CAST(600011 AS float) AS score
        FROM n;
        CREATE TABLE kept AS SELECT binary_summary(label, score) AS summary FROM t""")
    yield db
    db.connection.close()


def is_cut_short(db, result, rest, first="1"):
    before = db.marks()
    try:
        db.rows(f"SELECT {first}, {db.mark.format(result)} {rest}")
    except (sqlite3.OperationalError, psycopg.errors.QueryCanceled) as error:
        assert "interrupted" in str(error) or "canceling" in str(error)
    assert db.value("SELECT roc_auc(label, i) FROM (SELECT * FROM t LIMIT 2) AS two") is not None
    return db.marks() == before


def aggregate_is_cut_short(db, call, rows):
    return is_cut_short(db, call, f"FROM {rows}", first="cancel_at_end(pg_backend_pid())")


def test_work_that_never_looks_is_not_cut_short(host):
    """So the tests below can fail."""
    assert not aggregate_is_cut_short(host, "count(*)", "kept")
    assert not is_cut_short(host, f"abs({host.cancel.format(1)})", "FROM kept")
    if host.name == "sqlite":
        assert not is_cut_short(host, "r.rowid", "FROM kept, json_each(cancel(length(summary))) r")


@pytest.mark.parametrize("call", [*AGGREGATES, PLOT], ids=lambda call: call.split("(")[0])
def test_an_aggregate(host, call):
    rows = "kept" if call == PLOT else f"(SELECT * FROM t LIMIT {AGGREGATES[call]}) AS part"
    assert aggregate_is_cut_short(host, call, rows)


@pytest.mark.parametrize("call", SCALARS + TABLES, ids=lambda call: call.split("(")[0])
def test_a_function_of_a_summary(host, call):
    cancelling = call.format(host.cancel.format("summary"))
    if call in SCALARS:
        assert is_cut_short(host, cancelling, "FROM kept")
    elif host.name == "sqlite":  # PostgreSQL itself looks before each row of a table function
        assert is_cut_short(host, "r.rowid", f"FROM kept, {cancelling} AS r")


@pytest.mark.parametrize("host", ["sqlite"], indirect=True)
@pytest.mark.parametrize("kind, metric", [
    ("binary", "roc_auc"), ("class", "multiclass_mcc"), ("regression", "mae")])
def test_a_bootstrap_of_clusters(host, kind, metric):
    assert is_cut_short(host, "r.rowid", f"""
        FROM (SELECT {kind}_summary_by(label, i % 7, i / 3) AS s FROM t WHERE i < 3000) AS g,
             cluster_interval(cancel(s), '{metric}', 0.9) AS r""")


@pytest.mark.parametrize("host", ["sqlite"], indirect=True)
@pytest.mark.parametrize("function", ["weak_segments", "segment_report"])
@pytest.mark.parametrize("metric", ["roc_auc", "log_loss"])
def test_a_comparison_of_segments(host, function, metric):
    """Left alone, each gives a row."""
    source = f"""
        FROM (SELECT binary_summary_by(label, CASE WHEN i % 7 = 0 THEN 1 - label ELSE score END,
                                       json_object('a', i % 7, 'b', i / 7)) AS s
              FROM t WHERE i < 10000) AS g, {function}({{}}, '{metric}') AS r LIMIT 1"""
    assert not is_cut_short(host, "r.rowid", source.format("s"))
    assert is_cut_short(host, "r.rowid", source.format("cancel(s)"))


@pytest.mark.parametrize("steps", [1000, 10_000])
@pytest.mark.parametrize("work", [
    "FROM kept, bootstrap_interval(cancel(summary), 'roc_auc', 0.9)",
    f"FROM (SELECT cancel_at_end(1), silhouette(label, {POINT}) AS estimate FROM t)"],
    ids=["bootstrap", "silhouette"])
def test_a_progress_handler(sqlite, work, steps):
    """It says stop from the moment that the long work starts, as Datasette's time limit may."""
    class Starter(list):
        step = list.append

        def finalize(self):
            started.append(1)

    started, marks = [], []
    sqlite.script("""
        CREATE TABLE t AS
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50000)
        SELECT i % 2 AS label, i AS score FROM n;
        CREATE TABLE kept AS SELECT binary_summary(label, score) AS summary FROM t;
        BEGIN; CREATE TABLE uncommitted AS SELECT 7""")
    sqlite.connection.create_function("cancel", 1, lambda x: started.append(1) or x)
    sqlite.connection.create_aggregate("cancel_at_end", 1, Starter)
    sqlite.connection.create_function("mark", 1, marks.append)
    sqlite.connection.set_progress_handler(lambda: len(started), steps)
    with pytest.raises(sqlite3.OperationalError, match="interrupted"):
        sqlite.rows(f"SELECT mark(estimate) {work}")
    assert started and not marks
    started.clear()
    assert sqlite.value("SELECT * FROM uncommitted") == 7
    assert sqlite.value("SELECT estimate FROM bootstrap_interval("
                        "(SELECT binary_summary(label, score) FROM t WHERE score <= 5000),"
                        " 'roc_auc', 0.9)") == pytest.approx(2499 / 5000)


def test_statement_timeout(postgres):
    """Left to finish, this takes 1e11 steps."""
    postgres.script("SET statement_timeout = 500")
    with pytest.raises(psycopg.errors.QueryCanceled, match="statement timeout"):
        postgres.rows("""SELECT silhouette(i % 2, ARRAY[i]::float8[])
                         FROM generate_series(1, 300000) AS i""")
    postgres.script("RESET statement_timeout")
    assert postgres.value("SELECT accuracy(1, 1)") == 1
