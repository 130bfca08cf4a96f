"""PostgreSQL as it is used: its plans, its storage, its roles and its dumps."""

import json
import re
import subprocess
from xml.etree import ElementTree

import psycopg
import pytest
from databases import Postgres, assert_same
from every_call import CALLS, assert_calls_agree, every_call
from random_sample import random_sample

from tools.project import SAMPLE_SQL


@pytest.fixture
def loaded(sqlite, postgres):
    """PostgreSQL, with the same `sample` as the fixture `sqlite`, whose plans are plain."""
    for db in (sqlite, postgres):
        db.load("sample", **random_sample(400, seed=2))
    postgres.script("ANALYZE sample")
    return postgres


def plan(db, query):
    return "\n".join(db.column(f"EXPLAIN (ANALYZE, TIMING off) {query}"))


def test_hash_aggregation_that_spills(sqlite, loaded):
    loaded.script("SET work_mem = 64; SET enable_sort = off")
    query = f"SELECT id % 40, {every_call()} FROM sample GROUP BY 1"
    assert "Disk Usage" in plan(loaded, query)
    assert_calls_agree(sorted(loaded.rows(query)), sorted(sqlite.rows(query)), ["key", *CALLS])


@pytest.mark.parametrize("setting", ["enable_sort", "enable_hashagg"])
def test_grouping_sets(sqlite, loaded, setting):
    loaded.script(f"SET {setting} = off")
    expected = [row for keys in ("id % 2, id % 3", "id % 2", "id % 3", "id * 0") for row in
                sqlite.rows(f"SELECT {every_call()} FROM sample GROUP BY {keys} ORDER BY {keys}")]
    assert_calls_agree(loaded.rows(f"""SELECT {every_call()} FROM sample
                                       GROUP BY CUBE (id % 2, id % 3)
                                       ORDER BY GROUPING(id % 2, id % 3), id % 2, id % 3"""),
                       expected)


@pytest.mark.parametrize("work_mem", ["64MB", "1MB"])
def test_grouping_sets_and_rescans_of_very_many_groups(postgres, work_mem):
    """In so many groups, rows wait in a queue, which a spill or a rescan must not lose."""
    postgres.script(f"""SET work_mem = '{work_mem}'; SET enable_sort = off;
                        CREATE TABLE t AS SELECT generate_series(1, 20011) AS i; ANALYZE t""")
    assert postgres.rows("""
        SELECT wrong, groups FROM generate_series(2, 3) AS m, LATERAL (
            SELECT count(*) FILTER (WHERE ours <> theirs) AS wrong, count(*) AS groups FROM (
                SELECT true_positives(i % m = 0, i, 900) AS ours,
                       count(*) FILTER (WHERE i % m = 0 AND i >= 900) AS theirs
                FROM t GROUP BY GROUPING SETS (i % 5003, i % 7, ())) AS g) AS checked
        """) == [(0, 5011)] * 2


@pytest.mark.parametrize("label", ["i % 3 = 0", "(i % 3 = 0)::int"])
def test_a_row_that_waits_in_the_queue_may_be_incomplete_or_wrong(postgres, label):
    postgres.script("SET enable_sort = off; CREATE TABLE t AS SELECT generate_series(1, 20011) i")
    assert postgres.row(f"""
        SELECT count(*) FILTER (WHERE ours = theirs), count(*) FROM (
            SELECT true_positives({label}, nullif(i % 7, 6) - 3, -2) AS ours,
                   count(*) FILTER (WHERE i % 3 = 0 AND i % 7 BETWEEN 1 AND 5) AS theirs
            FROM t GROUP BY i % 5003) AS g""") == (5003, 5003)
    assert "from 0 to 1, got 7" in postgres.error(f"""
        SELECT log_loss({label}, CASE i WHEN 20011 THEN 7 ELSE 0.5 END) FROM t GROUP BY i % 5003""")


def test_order_by_inside_the_call(sqlite, loaded):
    ordered = [f"{call[:-1]} ORDER BY amount DESC)" for call in CALLS]
    rest = "FROM sample GROUP BY id % 2 ORDER BY id % 2"
    assert_calls_agree(loaded.rows(f"SELECT {every_call(calls=ordered)} {rest}"),
                       sqlite.rows(f"SELECT {every_call()} {rest}"))


def test_distinct_inside_the_call(sqlite, loaded):
    distinct = [call.replace("(", "(DISTINCT ", 1) for call in CALLS]
    sample_columns = set(sqlite.column("SELECT name FROM pragma_table_info('sample')"))
    expected = []
    for call in CALLS:
        columns = set(re.findall(r"\w+", call)) & sample_columns
        expected.append(sqlite.value(
            f"SELECT {call} FROM (SELECT DISTINCT {', '.join(sorted(columns))} FROM sample)"))
    assert_calls_agree(loaded.rows(f"SELECT {every_call(calls=distinct)} FROM sample"), [expected])


@pytest.mark.parametrize("suffix, rest", [
    ("", ""), ("", "GROUP BY id * 0"), ("OVER (ROWS BETWEEN CURRENT ROW AND 999 FOLLOWING)", "")])
def test_rescans_start_afresh(sqlite, loaded, suffix, rest):
    assert_calls_agree(
        loaded.rows(f"""SELECT inside.* FROM generate_series(0, 3) AS part, LATERAL (
            SELECT {every_call(suffix)} FROM sample WHERE id % 4 = part {rest}
            LIMIT 1) AS inside"""),
        sqlite.rows(f"SELECT {every_call()} FROM sample GROUP BY id % 4 ORDER BY id % 4"))


def test_a_table_function_that_is_left_halfway_and_rescanned(postgres):
    postgres.script(SAMPLE_SQL.read_text())
    assert postgres.column("""
        SELECT (SELECT (threshold_table(s)).threshold OFFSET 1 LIMIT 1)
        FROM (SELECT binary_summary(label, score) AS s FROM sample GROUP BY region ORDER BY region)
        AS g""") == [0.9, 0.85]


def test_cursors_take_turns_and_outlast_errors_and_commits(sqlite, loaded):
    query = f"""SELECT {every_call('OVER w')} FROM sample WHERE id <= 12
                WINDOW w AS (ORDER BY id ROWS 5 PRECEDING) ORDER BY id"""
    expected = sqlite.rows(query)
    with loaded.connection.transaction():
        loaded.script(f"DECLARE a SCROLL CURSOR FOR {query}")
        loaded.script(f"DECLARE b CURSOR WITH HOLD FOR {query}")
        for first in (0, 4):
            for cursor in "ab":
                assert_calls_agree(loaded.rows(f"FETCH 4 FROM {cursor}"), expected[first:first + 4])
            with pytest.raises(psycopg.DataError), loaded.connection.transaction():
                loaded.rows("SELECT roc_auc(id, score) FROM sample")
        assert_calls_agree(loaded.rows("FETCH ABSOLUTE 3 FROM a"), expected[2:3])
    assert_calls_agree(loaded.rows("FETCH ALL FROM b"), expected[8:])


@pytest.mark.parametrize("storage", ["external", "extended"])
def test_toasted_inputs(postgres, storage):
    """Out of line, or compressed. Row k has all its probability on class k."""
    postgres.script(f"""
        CREATE TABLE t (k int, vector float8[], words text, tree jsonb, costs text,
                        summary metric_summary, bytes bytea, padded text);
        ALTER TABLE t {', '.join(f'ALTER {column} SET STORAGE {storage}' for column in (
            'vector', 'words', 'tree', 'costs', 'summary', 'bytes', 'padded'))};
        INSERT INTO t SELECT k, v, to_json(v), to_jsonb(v),
                             '[[0, 1, 2],' || repeat(' ', 9000) || '[3, 0, 4], [5, 6, 0]]',
                             s, s::bytea, repeat(' ', 9000) || k
        FROM generate_series(0, 2) AS k,
             LATERAL (SELECT array_agg((i = k)::int) FROM generate_series(0, 2999) AS i) AS a(v),
             LATERAL (SELECT binary_summary(i % 2, i + k * 1e4)
                      FROM generate_series(0, 9999) AS i) AS b(s)""")
    assert_same(postgres.row("""
        SELECT top_k_accuracy(k, vector, 1), multiclass_brier_score(k, words),
               multiclass_log_loss(padded, tree), sum(top_class(vector)),
               multiclass_expected_cost(k, 0, costs), multiclass_accuracy(padded, k),
               min(summary_metric(summary, 'roc_auc')), max(summary_metric(bytes, 'roc_auc')),
               summary_metric(merge_summaries(summary), 'true_positives', 0) FROM t"""),
                [1, 0, 0, 3, 8 / 3, 1, 0.5001, 0.5001, 15000])
    assert postgres.value("SELECT count(*) FROM t, threshold_table(summary)") == 30003


def test_support_functions_cannot_be_called_from_sql(postgres):
    """A NULL passes for the type `internal` in some versions."""
    for call in ["step_roc_auc(NULL, true, 0.5)", "undo_roc_auc(NULL, true, 0.5)",
                 "final_roc_auc(NULL)", "combine(NULL, NULL)", "serialize(NULL)",
                 "deserialize('', NULL)"]:
        try:
            assert postgres.value(f"SELECT sqlmetrics_{call} IS NULL")
        except psycopg.Error:
            assert postgres.value("SELECT accuracy(1, 1)") == 1


def test_a_database_that_is_not_in_utf8(cluster, postgres, sqlite):
    postgres.script("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    latin = Postgres(cluster.dsn("latin") + " client_encoding=UTF8")
    latin.script("CREATE EXTENSION sqlmetrics")
    summary = "(SELECT class_summary('café'::text, 'thé'::text))"
    assert latin.value(f"SELECT {summary}::bytea") == sqlite.value(
        f"SELECT {summary.replace('::text', '')}")
    assert latin.row(f"SELECT * FROM confusion_table({summary})") == ("café", "thé", 1)
    assert latin.json("SELECT normalize_probabilities(?::jsonb)", json.dumps({"é": 2})) == {"é": 1}
    assert "'moyenné'" in latin.error("SELECT multiclass_f1(1, 1, 'moyenné')")
    assert "éé" in latin.error("SELECT multiclass_f1(1, 1, repeat('é', 999))")
    picture = latin.value("""SELECT convert_to(plot_svg(s, 'roc', 'Zürich'::text), 'LATIN1')
                             FROM (SELECT binary_summary(i, i) AS s
                                   FROM generate_series(0, 1) AS i) AS one""")
    assert "Zürich" in "".join(ElementTree.fromstring(picture).itertext())
    latin.connection.close()


def test_an_owner_installs_it_in_another_schema_and_a_dump_restores(cluster, postgres):
    def client(*command, **options):
        return subprocess.run(command, env=cluster.environment, check=True, stdout=subprocess.PIPE,
                              **options).stdout

    postgres.script("CREATE ROLE analyst LOGIN")
    for name in ("original", "restored"):
        postgres.script(f"CREATE DATABASE {name} OWNER analyst")
    original = Postgres(cluster.dsn("original", "analyst"))
    original.script(f"""
        CREATE SCHEMA first; CREATE SCHEMA "Our metrics";
        CREATE EXTENSION sqlmetrics SCHEMA first;
        SET search_path = public, first;
        {SAMPLE_SQL.read_text()}
        CREATE VIEW everything({', '.join(f'c{i}' for i in range(len(CALLS)))}) AS
            SELECT {every_call()} FROM sample;
        CREATE TABLE kept AS SELECT region, binary_summary(label, score) FROM sample GROUP BY 1;
        ALTER TABLE kept ADD auc float8
            GENERATED ALWAYS AS (summary_metric(binary_summary, 'roc_auc')) STORED;
        CREATE INDEX ON sample (kfold(id, 5));
        CREATE MATERIALIZED VIEW curves AS SELECT * FROM kept, threshold_table(binary_summary);
        CREATE VIEW literals AS
            SELECT multiclass_f1('a'::text, region, 'macro'), max(kfold('a', 5)) FROM sample;
        RESET search_path""")
    client("psql", "-X", "original", "-c", 'ALTER EXTENSION sqlmetrics SET SCHEMA "Our metrics"')
    client("pg_restore", "--exit-on-error", "--no-comments", "-U", "analyst", "-d", "restored",
           input=client("pg_dump", "-Fc", "-U", "analyst", "original"))
    restored = Postgres(cluster.dsn("restored", "analyst"))
    for name in ("everything", "kept", "curves", "literals"):
        assert restored.rows(f"TABLE {name}") == original.rows(f"TABLE {name}")
    assert_same(restored.column("SELECT auc FROM kept ORDER BY region"), [8 / 9, 7 / 8])
    assert restored.value('SELECT "Our metrics".roc_auc(label, score) FROM sample') == 31.5 / 35
    for db in (original, restored):
        db.connection.close()


def test_the_planner_is_told_which_states_have_no_bound(postgres):
    space = dict(postgres.rows("""SELECT proname, max(aggtransspace) FROM pg_aggregate
                                  JOIN pg_proc ON pg_proc.oid = aggfnoid GROUP BY proname"""))
    assert space["roc_auc"] == space["binary_summary_by"] == -1 and space["recall_score"] > 0
