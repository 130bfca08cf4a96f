"""Aggregates whose rows are added elsewhere: by another build's workers, or as Citus does it."""

import os
import re
import subprocess
from pathlib import Path

import psycopg
import pytest
from databases import assert_same
from sklearn import metrics

from tools.cluster import pg_config
from tools.project import ROOT


def test_a_worker_of_another_build_is_refused(connect_postgres, postgres, request):
    query = "SELECT roc_auc(i > 50, i) FROM t"
    parallel = """SET parallel_setup_cost = 0; SET min_parallel_table_scan_size = 0;
                  SET parallel_tuple_cost = 0; SET parallel_leader_participation = off"""
    postgres.script(f"CREATE TABLE t AS SELECT generate_series(1, 1000) AS i; {parallel}")
    assert postgres.value(query) == 1

    # As a package manager does it, so that running processes keep the file that they have.
    folder = Path(postgres.value("SELECT setting FROM pg_config WHERE name = 'PKGLIBDIR'"))
    library, old = folder / "sqlmetrics.so", folder / "sqlmetrics.old"
    other_build, stamps = re.subn(rb"\xff\d(\d+ \d+\0)", b"\xffx\\1", library.read_bytes())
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
MCC = """'multiclass_mcc("any", anycompatible)'::regprocedure::oid"""


@pytest.fixture(scope="module")
def wrapped(cluster, connect_postgres):
    """Its aggregates add rows as Citus does, and end as multiclass_mcc and category_summary."""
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
        CREATE AGGREGATE wrapped_mcc(oid, anyelement) (
            STYPE = internal, SFUNC = wrapping_step, FINALFUNC = sqlmetrics_final_multiclass_mcc);
        CREATE AGGREGATE wrapped_categories(oid, anyelement) (
            STYPE = internal, SFUNC = wrapping_step, FINALFUNC = sqlmetrics_final_category_summary)
        """)
    yield db
    db.connection.close()


@pytest.mark.parametrize("cast", ["int2", "int8", "numeric", "text", "text::digit"])
def test_classes_of_any_type_in_a_call_that_has_no_expression(wrapped, cast):
    assert_same(wrapped.value(f"SELECT wrapped_mcc({MCC}, ROW(truth::{cast}, predicted)) FROM t"),
                metrics.matthews_corrcoef(TRUTH, PREDICTED))
    assert wrapped.value(f"""
        SELECT wrapped_categories('category_summary(anycompatible)'::regprocedure, truth::{cast})
               = category_summary(truth) FROM t""")


@pytest.mark.parametrize("arguments", [f"(SELECT {MCC}), ROW(truth, predicted)",
                                       f"{MCC}, ROW(truth, predicted, 1)"])
def test_types_that_cannot_be_known_name_the_setting(wrapped, arguments):
    [advice] = re.findall(r"`(SET citus\..*?)`", (ROOT / "docs/scaling.md").read_text())
    with pytest.raises(psycopg.errors.FeatureNotSupported, match=advice):
        wrapped.value(f"SELECT wrapped_mcc({arguments}) FROM t")
