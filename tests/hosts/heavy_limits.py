"""The limits that take gigabytes to reach. `make test-limits` runs these."""

import psycopg
import pytest

# A class takes about a kilobyte in a state and in its bytes.
LONG_CLASS = "CAST('" + "x" * 1000 + "' || i AS text)"


def test_a_summary_past_500_mb(db):
    message = db.error(f"""
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 510000)
        SELECT class_summary({LONG_CLASS}, 1) IS NULL FROM n""")
    assert "limit of 500 MB" in message and "smaller groups" in message


def test_partial_states_too_large_to_ship(postgres):
    """The metrics share states, of 100 MB or more in one worker, and a copy travels for each."""
    postgres.script("""CREATE TABLE t AS SELECT generate_series(1, 200000) AS i;
                       ALTER TABLE t SET (parallel_workers = 2);
                       SET parallel_setup_cost = 0; SET parallel_leader_participation = off;
                       SET cpu_tuple_cost = 1; SET parallel_tuple_cost = 10""")
    names = ["multiclass_accuracy", "multiclass_balanced_accuracy", "multiclass_mcc",
             "multiclass_kappa", "rand_index", "adjusted_rand_index", "normalized_mutual_info"]

    def query(count):
        calls = [f"{name}({LONG_CLASS}, {other})" for other in (1, 2) for name in names]
        return f"SELECT {', '.join(calls[:count])} FROM t"

    postgres.script("SET max_parallel_workers_per_gather = 0")
    expected = postgres.row(query(12))
    postgres.script("SET max_parallel_workers_per_gather = 2")
    with pytest.raises(psycopg.errors.ProgramLimitExceeded, match="partial states") as error:
        postgres.row(query(12))
    assert "max_parallel_workers_per_gather = 0" in error.value.diag.message_hint
    assert "Partial" in "".join(postgres.column(f"EXPLAIN {query(4)}"))
    assert postgres.row(query(4)) == expected[:4]
