"""Aggregates whose rows are added elsewhere: by another build's workers, or as Citus does it."""

import json
import os
import re
import subprocess
from pathlib import Path

import psycopg
import pytest
from databases import assert_same
from every_call import CATALOGUE, assert_calls_agree
from sklearn import metrics

from tools.cluster import pg_config
from tools.project import ROOT, SAMPLE_SQL


def test_a_worker_of_another_build_is_refused(connect_postgres, postgres, request):
    query = "SELECT roc_auc(i > 50, i) FROM t"
    parallel = """SET parallel_setup_cost = 0; SET min_parallel_table_scan_size = 0;
                  SET parallel_tuple_cost = 0; SET parallel_leader_participation = off"""
    postgres.script(f"CREATE TABLE t AS SELECT generate_series(1, 1000) AS i; {parallel}")
    assert postgres.value(query) == 1

    # As a package manager does it, so that running processes keep the file that they have.
    folder = Path(postgres.value("SELECT setting FROM pg_config WHERE name = 'PKGLIBDIR'"))
    library, old = folder / "sqlmetrics.so", folder / "sqlmetrics.old"
    other_build, stamps = re.subn(rb"sources \d(\d+ \d+\0)", rb"sources x\1",
                                  library.read_bytes())
    assert stamps > 0
    library.rename(old)
    request.addfinalizer(lambda: old.replace(library))
    library.write_bytes(other_build)
    library.chmod(0o755)

    with pytest.raises(psycopg.Error, match="another build of sqlmetrics") as caught:
        postgres.value(query)
    assert "connect again, or SET max_parallel_workers_per_gather = 0" in str(caught.value)
    postgres.script("SET max_parallel_workers_per_gather = 0")
    assert postgres.value(query) == 1
    again = connect_postgres()
    again.script(f"SET search_path = {postgres.value('SHOW search_path')}; {parallel}")
    assert again.value(query) == 1
    again.connection.close()


TRUTH, PREDICTED = [1, 2, 3, 1, 2, 3, 1], [1, 2, 2, 3, 2, 3, 1]
AGGREGATES = [function for function in CATALOGUE if function.state]
MCC = """'multiclass_mcc("any", anycompatible)'::regprocedure::oid"""


@pytest.fixture(scope="module")
def wrapped(cluster, connect_postgres):
    """For each aggregate f, wrapped_f adds rows as Citus does, and combined_f merges partial()."""
    library = cluster.folder / "wrapping_aggregate.so"
    subprocess.run([os.environ.get("CC", "cc"), "-shared", "-fPIC", "-D_GNU_SOURCE",
                    "-isystem", pg_config("includedir-server"), "-o", library,
                    Path(__file__).with_name("wrapping_aggregate.c")], check=True, umask=0o022)
    db = connect_postgres()
    db.load("t", truth=TRUTH, predicted=PREDICTED)
    db.script(f"""
        CREATE TYPE digit AS ENUM ('3', '2', '1');
        CREATE FUNCTION wrapping_step(internal, oid, anyelement) RETURNS internal
            AS '{library}' LANGUAGE c;
        CREATE FUNCTION wrapping_combine(internal, oid, bytea) RETURNS internal
            AS '{library}' LANGUAGE c;
        CREATE AGGREGATE partial(oid, anyelement) (
            STYPE = internal, SFUNC = wrapping_step, FINALFUNC = sqlmetrics_serialize)""")
    db.script("".join(f"""
        CREATE AGGREGATE wrapped_{f.name}(oid, anyelement) (
            STYPE = internal, SFUNC = wrapping_step, FINALFUNC = sqlmetrics_final_{f.name});
        CREATE AGGREGATE combined_{f.name}(oid, bytea) (
            STYPE = internal, SFUNC = wrapping_combine, FINALFUNC = sqlmetrics_final_{f.name});
        """ for f in AGGREGATES))
    yield db
    db.connection.close()


@pytest.mark.parametrize("cast", ["int2", "int8", "numeric", "text", "text::digit"])
def test_classes_of_any_type_in_a_call_that_has_no_expression(wrapped, cast):
    call = f"wrapped_multiclass_mcc({MCC}, ROW(truth::{cast}, predicted))"
    assert_same(wrapped.value(f"SELECT {call} FROM t"), metrics.matthews_corrcoef(TRUTH, PREDICTED))
    assert wrapped.value(f"""
        SELECT wrapped_category_summary('category_summary(anycompatible)'::regprocedure,
                                        truth::{cast}) = category_summary(truth) FROM t""")


@pytest.mark.parametrize("arguments", [f"(SELECT {MCC}), ROW(truth, predicted)",
                                       f"{MCC}, ROW(truth, predicted, 1)"])
def test_types_that_cannot_be_known_name_the_setting(wrapped, arguments):
    [advice] = re.findall(r"`(SET citus\..*?)`", (ROOT / "docs/scaling.md").read_text())
    with pytest.raises(psycopg.errors.FeatureNotSupported, match=advice):
        wrapped.value(f"SELECT wrapped_multiclass_mcc({arguments}) FROM t")


def as_citus_passes(db, function, form):
    """The OID of the overload that the example call means, and its arguments with their casts."""
    db.script(f"CREATE TEMPORARY VIEW chosen AS SELECT {function.call(form)} FROM many")
    oid, types = db.row("""
        SELECT p.oid, ARRAY(SELECT unnest(proargtypes)::regtype::text)
        FROM pg_rewrite AS r JOIN pg_depend ON objid = r.oid JOIN pg_proc AS p ON p.oid = refobjid
        WHERE ev_class = 'chosen'::regclass AND proname = ?""", function.name)
    db.script("DROP VIEW chosen")
    arguments = ", ".join(argument.example if "any" in name else f"({argument.example})::{name}"
                          for argument, name in zip(form, types))
    return f"{oid}::oid", arguments if len(form) == 1 else f"ROW({arguments})"


def test_every_aggregate_gives_the_same_when_citus_splits_it(wrapped):
    wrapped.script(f"""{SAMPLE_SQL.read_text()};
        CREATE TABLE many AS SELECT * FROM sample, generate_series(1, 20) AS copy,
                                           (SELECT binary_summary(label, score) AS part
                                            FROM sample) AS summarized""")
    for function in AGGREGATES:
        # A plot of intervals has a line for each row, and a limit on them.
        rows = "many WHERE copy = 1" if function.name == "plot_intervals" else "many"
        # Only unweighted summaries promise the same bytes in any plan.
        for form in function.forms[:1] if function.result == "summary" else function.forms:
            call = function.call(form)
            oid, arguments = as_citus_passes(wrapped, function, form)
            split = wrapped.rows(f"""
                SELECT wrapped_{function.name}({oid}, {arguments}) FROM {rows}
                UNION ALL
                SELECT combined_{function.name}({oid}, state)
                FROM (SELECT partial({oid}, {arguments}) AS state FROM {rows}
                      GROUP BY id, copy % 3 ORDER BY id) AS parts""")
            assert_calls_agree(split, 2 * wrapped.rows(f"SELECT {call} FROM {rows}"), [call])


@pytest.mark.parametrize("kind", ["text", "jsonb"])
@pytest.mark.parametrize("hashed", ["on", "off"])
def test_a_cost_matrix_outlasts_the_row_that_brought_it(wrapped, kind, hashed):
    costs = json.dumps([[abs(i - j) for j in range(31)] for i in range(31)])
    oid = f"""'multiclass_expected_cost("any", anycompatible, {kind})'::regprocedure::oid"""
    arguments = f"{oid}, ROW(i % 31, i / 31 % 31, '{costs}'::{kind})"
    rows = "generate_series(0, 1999) AS i"
    expected = [sum(abs(i % 31 - i // 31 % 31) for i in range(g, 2000, 2)) / 1000 for g in (0, 1)]
    wrapped.script(f"SET enable_hashagg = {hashed}")
    assert_same(wrapped.column(f"""SELECT wrapped_multiclass_expected_cost({arguments})
                                   FROM {rows} GROUP BY i % 2 ORDER BY i % 2"""), expected)
    assert_same(wrapped.column(f"""
        SELECT combined_multiclass_expected_cost({oid}, state)
        FROM (SELECT i % 200 AS g, partial({arguments}) AS state FROM {rows} GROUP BY 1) AS parts
        GROUP BY g % 2 ORDER BY g % 2"""), expected)
