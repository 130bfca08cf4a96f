"""PostgreSQL's type metric_summary: its equality, and its input."""

import time

import pytest
from databases import Postgres

from tools.cluster import throwaway_cluster

# Six rows, with three different summaries. The last of those is stored out of line.
KEPT = """CREATE TABLE kept AS
          SELECT day, binary_summary(i % 2, i) AS summary
          FROM generate_series(1, 6) AS day, generate_series(1, (20 ^ (day % 3 + 1))::int) AS i
          GROUP BY day"""


@pytest.mark.parametrize("without", ["enable_sort", "enable_hashagg, enable_hashjoin"])
def test_equal_summaries_are_found_by_hashing_and_by_sorting(postgres, without):
    postgres.script(KEPT + "".join(f"; SET {name} = off" for name in without.split(", ")))
    postgres.script("SET enable_nestloop = off")
    for rows, count in [("SELECT DISTINCT summary FROM kept", 3),
                        ("TABLE kept UNION TABLE kept", 6),
                        ("SELECT summary FROM kept EXCEPT SELECT summary FROM kept WHERE day = 2",
                         2),
                        ("SELECT FROM kept AS a JOIN kept AS b USING (summary)", 12)]:
        assert postgres.value(f"SELECT count(*) FROM ({rows}) AS rows") == count


@pytest.mark.parametrize("operator", ["<", "<=", "=", ">=", ">", "<>"])
def test_summaries_compare_as_their_bytes(postgres, operator):
    postgres.script(KEPT)
    assert postgres.row(f"""
        SELECT count(*) FILTER (WHERE a.summary {operator} b.summary),
               count(*) FILTER (WHERE NOT b.summary {operator} a.summary),
               bool_and((a.summary {operator} b.summary)
                        = (a.summary::bytea {operator} b.summary::bytea))
        FROM kept AS a, kept AS b""") == (
            (12, 24, True) if operator in ("<", "=", ">") else (24, 12, True))


def test_the_operator_classes_are_whole(postgres):
    assert postgres.column("SELECT amvalidate(oid) FROM pg_opclass"
                           " WHERE opcintype = 'metric_summary'::regtype") == [True, True]


def test_logical_replication_of_a_table_with_no_key():
    """The subscriber finds the row to change by comparing every column."""
    def replica_becomes(expected):
        deadline = time.monotonic() + 60
        while replica.rows(contents) != expected:
            assert time.monotonic() < deadline
            time.sleep(0.05)

    contents = "SELECT day, summary::text FROM kept ORDER BY day"
    with throwaway_cluster({"wal_level": "logical"}) as cluster:
        origin = Postgres(cluster.dsn())
        origin.script("CREATE DATABASE replica")
        replica = Postgres(cluster.dsn("replica"))
        for db in (origin, replica):
            db.script(f"CREATE EXTENSION sqlmetrics; {KEPT}")
        origin.script("ALTER TABLE kept REPLICA IDENTITY FULL; CREATE PUBLICATION p FOR TABLE kept")
        # Within one server, a subscription that made its own slot would wait for itself.
        origin.script("SELECT pg_create_logical_replication_slot('s', 'pgoutput')")
        replica.script(f"""CREATE SUBSCRIPTION s CONNECTION '{cluster.dsn()}' PUBLICATION p
                           WITH (create_slot = false, copy_data = false)""")
        origin.script("""DELETE FROM kept WHERE day = 2;
                         UPDATE kept SET summary = with_priors(summary, 0.1) WHERE day > 4""")
        replica_becomes(origin.rows(contents))


@pytest.mark.parametrize("text, words", [(r"\x00ff", "summary"), (r"\xzz", "hexadecimal")])
def test_bad_input_is_a_soft_error(postgres, text, words):
    if postgres.connection.info.server_version < 160000:
        pytest.skip("soft errors came in PostgreSQL 16")
    assert words in postgres.value("SELECT message FROM pg_input_error_info(?, 'metric_summary')",
                                   text)
    assert postgres.value("SELECT pg_input_is_valid(?, 'metric_summary')", text) is False
    assert postgres.value("SELECT pg_input_is_valid(binary_summary(1, 1)::text, 'metric_summary')")
    assert words in postgres.error("SELECT ?::text::metric_summary", text)


def test_a_soft_error_leaves_nothing_behind_for_the_next_value(postgres):
    """Calls in one expression share a memory context, and so a fault record."""
    if postgres.connection.info.server_version < 160000:
        pytest.skip("soft errors came in PostgreSQL 16")
    sound = postgres.value("SELECT binary_summary(1, 1)::text")
    postgres.load("t", bad=[r"\x00ff"], sound=[sound], damaged=[sound[:-16] + 16 * "0"])
    assert postgres.row("""
        SELECT pg_input_is_valid(bad, 'metric_summary'), pg_input_is_valid(sound, 'metric_summary')
        FROM t""") == (False, True)
    assert "damaged" in postgres.error("""
        SELECT pg_input_is_valid(bad, 'metric_summary'), damaged::metric_summary FROM t""")
