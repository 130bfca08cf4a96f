"""Each host's limit on memory holds, and no way of ending a query leaves any counted or held."""

import sqlite3

import psycopg
import pytest
from child_process import in_child, sqlite_heap
from databases import Postgres, SQLite
from every_call import CATALOGUE, every_call
from random_sample import random_sample

from tools.project import SAMPLE_SQL

NUMBERS = "generate_series(1, 20000) AS i"
PROBE = f"SELECT roc_auc(i % 2 = 0, i) FROM {NUMBERS}"


def fits(db, kilobytes):
    db.script(f"SET sqlmetrics.max_memory = {kilobytes}")
    try:
        with db.connection.transaction():
            return db.value(PROBE) == 0.50005
    except psycopg.errors.OutOfMemory:
        return False
    finally:
        db.script("RESET sqlmetrics.max_memory")


@pytest.fixture(scope="module")
def need(connect_postgres):
    """The least setting at which the probe runs. It moves if the count is a kilobyte off."""
    db = connect_postgres()
    low, high = 64, 8192
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if fits(db, middle) else (middle, high)
    db.connection.close()
    assert 160 < high < 8192
    return high


def caught(condition, statement, rows=9):
    return f"""
        CREATE FUNCTION catching(s metric_summary) RETURNS void LANGUAGE plpgsql AS $$ BEGIN
            FOR n IN 1..3 LOOP
                BEGIN {statement}; RAISE 'it should have failed';
                EXCEPTION WHEN {condition} THEN END;
            END LOOP;
        END $$;
        SELECT catching(binary_summary(i % 2, i)) FROM generate_series(1, {rows}) AS i"""


CANCEL = "pg_cancel_backend(pg_backend_pid())"
BAD_ROW = f"roc_auc(CASE i WHEN 20000 THEN 2 ELSE i % 2 END, i) FROM {NUMBERS}"
SCENARIOS = {
    "every aggregate": f"SELECT {every_call()} FROM sample GROUP BY ROLLUP (region)",
    "windows": f"""SELECT {every_call('OVER w')} FROM sample
                   WINDOW w AS (PARTITION BY region ORDER BY id ROWS 2 PRECEDING) LIMIT 8""",
    "every example": ";".join(function.example() for function in CATALOGUE),
    "a spill": f"""SET LOCAL work_mem = 64; SET LOCAL enable_sort = off;
                   SELECT roc_auc(i % 2, i) FROM {NUMBERS} GROUP BY i % 999""",
    "a cursor in a subtransaction": f"""
        SAVEPOINT a;
        DECLARE c CURSOR FOR SELECT roc_auc(i % 2, i) OVER (), threshold_table(s) FROM {NUMBERS},
            (SELECT binary_summary(1, id) AS s FROM sample) AS one;
        FETCH 2 FROM c; ROLLBACK TO a""",
    "a bad row": caught("data_exception", f"PERFORM {BAD_ROW}"),
    "the limit": caught("out_of_memory", f"""SET LOCAL sqlmetrics.max_memory = 100;
                                             PERFORM roc_auc(i % 2, i) FROM {NUMBERS}"""),
    "a cancelled aggregate": caught(
        "query_canceled", f"PERFORM roc_auc(i % 2, i) FROM {NUMBERS} WHERE i < 19000 OR {CANCEL}"),
    # PL/pgSQL keeps a simple expression's memory until the transaction ends.
    "a failed scalar": caught("data_exception", "s := with_priors(s, 2)"),
    "a cancelled scalar": caught(
        "query_canceled", f"s := with_priors(s, CASE WHEN {CANCEL} THEN 0.1 END)", 400_000),
}


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_count_is_right_after(postgres, need, scenario):
    postgres.script(SAMPLE_SQL.read_text())
    with postgres.connection.transaction():
        postgres.script(SCENARIOS[scenario])
        assert fits(postgres, need) and not fits(postgres, need - 1)


def test_the_limit_is_for_all_states_together(postgres, need):
    postgres.script(f"SET sqlmetrics.max_memory = {need}; SET enable_sort = off")
    message = postgres.error("""SELECT roc_auc(i % 2, i) FROM generate_series(1, 400000) AS i
                                GROUP BY i / 20000""")
    assert f"sqlmetrics.max_memory of {need} kB" in message and "coarse_score" in message


def test_parallel_workers_keep_to_the_limit(postgres):
    postgres.script("""CREATE TABLE t AS SELECT generate_series(1, 100000) AS i;
                       SET parallel_setup_cost = 0; SET min_parallel_table_scan_size = 0;
                       SET parallel_leader_participation = off""")
    assert postgres.value("SELECT roc_auc(i % 2 = 0, i) FROM t") == 0.50001
    postgres.script("SET sqlmetrics.max_memory = 200")
    with pytest.raises(psycopg.errors.OutOfMemory, match="max_memory of 200 kB") as error:
        postgres.rows("SELECT roc_auc(i % 2 = 0, i) FROM t")
    assert "parallel worker" in error.value.diag.context


def test_a_setting_made_before_the_library_loads_holds(postgres):
    postgres.script("SET sqlmetrics.max_memory = '100kB'")
    assert "max_memory of 100 kB" in postgres.error(PROBE)


def test_only_a_superuser_can_raise_the_limit(cluster, postgres):
    assert postgres.value(PROBE) and postgres.value("SHOW sqlmetrics.max_memory") == "4GB"
    postgres.script("CREATE ROLE capped LOGIN; ALTER ROLE capped SET sqlmetrics.max_memory = 100")
    user = Postgres(cluster.dsn(user="capped"))
    # Until the library loads, PostgreSQL cannot know to refuse this.
    user.script("SET sqlmetrics.max_memory = '9GB'")
    assert "max_memory of 100 kB" in user.error(PROBE)
    for statement in ("SET", "ALTER ROLE capped SET"):
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            user.script(f"{statement} sqlmetrics.max_memory = '9GB'")
    user.connection.close()

    # A connection option is refused too, but by then it has displaced the role's setting.
    user = Postgres(cluster.dsn(user="capped") + " options=-csqlmetrics.max_memory=9GB")
    assert user.value(PROBE) and user.value("SHOW sqlmetrics.max_memory") == "4GB"
    user.connection.close()


def numbers(count):
    return f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})"


def past_the_heap_limit():
    db = SQLite()
    db.script(f"PRAGMA hard_heap_limit = {sqlite_heap() + 2_000_000}")
    message = db.error(f"{numbers(10 ** 9)} SELECT roc_auc(i % 2, i) FROM n")
    assert "hard_heap_limit" in message and "coarse_score" in message
    assert db.value(f"{numbers(500_000)} SELECT roc_auc(i > 0, coarse_score(i, 3)) FROM n") is None


def test_sqlites_heap_limit_holds():
    in_child(past_the_heap_limit)


def a_summary_under_the_heap_limit():
    db = SQLite()
    query = f"{numbers(1000)} SELECT length(category_summary(printf('%.1000d', i) || 'x')) FROM n"
    size = db.value(query)
    db.script(f"PRAGMA hard_heap_limit = {sqlite_heap() + int(2.9 * size)}")
    assert size > 1_000_000 and [db.value(query) for _ in range(3)] == [size] * 3


def test_sqlite_gets_a_summary_with_no_copy_and_frees_it():
    """The state and the summary fit, each with some room to grow. A copy as well would not."""
    in_child(a_summary_under_the_heap_limit)


SEGMENT_CALLS = ["weak_segments(s, 'roc_auc')", "segment_report(s, 'roc_auc')"]
CELLS = f"CREATE TABLE cells AS {numbers(20_000)} SELECT binary_summary_by(i % 2, i, i) AS s FROM n"


def segments_past_the_heap_limit(call):
    db = SQLite()
    db.script(CELLS)
    db.script(f"PRAGMA hard_heap_limit = {sqlite_heap() + 2_000_000}")
    assert db.value("SELECT count(*) FROM cells, summary_segments(s)") == 20_000
    assert "hard_heap_limit" in db.error(f"SELECT * FROM cells, {call}")


@pytest.mark.parametrize("call", SEGMENT_CALLS)
def test_comparisons_of_segments_keep_to_the_limit(postgres, call):
    """The summary itself fits."""
    in_child(segments_past_the_heap_limit, call)
    postgres.script(f"{CELLS}; SET sqlmetrics.max_memory = '2MB'")
    assert postgres.value("SELECT count(*) FROM cells, summary_segments(s)") == 20_000
    assert "max_memory" in postgres.error(f"SELECT * FROM cells, {call}")


# What is stored beforehand, and a query of 50,000 clusters that needs over a megabyte more.
CLUSTERED = {
    "mean_se": ("'none'", f"{numbers(50_000)} SELECT mean_se(i, i) FROM n"),
    **{kind: (f"{kind}_summary_by(i % 2, i % 3, i)",
              f"SELECT estimate FROM kept, cluster_interval(s, '{metric}', 0.9)")
       for kind, metric in [("binary", "roc_auc"), ("class", "multiclass_mcc"),
                            ("regression", "r2_score")]}}


def clusters_past_the_limit(name, db=None):
    db = db or SQLite()
    stored, query = CLUSTERED[name]
    db.script(f"CREATE TABLE kept AS {numbers(50_000)} SELECT {stored} AS s FROM n LIMIT 1")
    if db.name == "sqlite":  # which counts its own two copies of the summary
        copies = 2 * db.value("SELECT length(s) FROM kept")
        db.script(f"PRAGMA hard_heap_limit = {sqlite_heap() + copies + 1_000_000}")
    else:
        db.script("SET sqlmetrics.max_memory = 1000")
    return db.error(query)


@pytest.mark.parametrize("name", CLUSTERED)
def test_clusters_keep_to_each_hosts_limit(postgres, name):
    assert "hard_heap_limit" in in_child(clusters_past_the_limit, name)
    assert "max_memory of 1000 kB" in clusters_past_the_limit(name, postgres)


def end_queries_badly(ending):
    db = SQLite(cached_statements=0)
    db.load("sample", **random_sample(200, seed=3))
    db.connection.create_function("interrupt", 0, db.connection.interrupt)
    queries = [f"SELECT {every_call()}, {ending} FROM sample",
               f"SELECT {every_call()}, {ending} FROM sample GROUP BY id / 50",
               f"""SELECT {every_call('OVER w')}, {ending} OVER w FROM sample WHERE id > 140
                   WINDOW w AS (ORDER BY id ROWS 5 PRECEDING)""",
               f"""SELECT {ending}, max(bayes_decision(probabilities, '[[0], [1], [2]]'))
                   FROM sample,
                        threshold_table((SELECT binary_summary(label, score) FROM sample))"""]
    used = []
    for _ in range(2):
        for query in queries:
            with pytest.raises(sqlite3.OperationalError, match="got 2|interrupted"):
                db.rows(query)
        used.append(sqlite_heap())
    assert used[0] == used[1] > 0


@pytest.mark.parametrize("ending", ["roc_auc(CASE id WHEN 150 THEN 2 END, 1)",
                                    "count(CASE id WHEN 150 THEN interrupt() END)"])
def test_sqlite_holds_nothing_after_an_error_or_an_interrupt(ending):
    in_child(end_queries_badly, ending)
