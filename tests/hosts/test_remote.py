"""The recipe that reads a server without the extension, and the query for Citus."""

import os
import re
import shutil
import subprocess
import time

import numpy as np
import pytest
from databases import Postgres, assert_same
from oracles import ORACLES
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from tools.cluster import as_server_user
from tools.project import ROOT
from tools.remote import RECIPE, REPORT, two_servers
from tools.shards import LOOPBACK, free_port, run_psql

random = np.random.default_rng(19)
REGION = random.choice(["east", "west"], 6000)
LABEL = random.random(6000) < 0.2
THOUSANDTHS = random.integers(250, 330, 6000) + 20 * LABEL
# On a thousandth, a hair below the next, or anywhere between.
SCORE = np.choose(np.arange(6000) % 3, [THOUSANDTHS / 1000,
                                        np.nextafter((THOUSANDTHS + 1) / 1000, 0),
                                        (THOUSANDTHS + random.random(6000)) / 1000])


@pytest.fixture(scope="module")
def servers():
    with two_servers() as running:
        yield running


@pytest.fixture(scope="module")
def local(servers):
    remote, database = Postgres(servers.remote.dsn()), Postgres(servers.local.dsn())
    remote.insert("predictions", zip(REGION.tolist(), LABEL.tolist(), SCORE.tolist()))
    assert remote.column("SELECT extname FROM pg_extension") == ["plpgsql"]
    yield database
    remote.connection.close()
    database.connection.close()


@pytest.fixture
def connect(servers):
    """Runs connect.sql in a new database, and returns its errors."""
    def run(**variables):
        given = {"host": LOOPBACK, "port": servers.remote.port, "database": "postgres",
                 "user": "reader", **variables}
        return subprocess.run(
            ["psql", "-Xq", "-d", "fresh", "-f", RECIPE / "connect.sql",
             *(f"--set={name}={value}" for name, value in given.items())], text=True,
            env={**servers.local.environment, "REMOTE_PASSWORD": servers.password},
            capture_output=True).stderr
    run_psql(servers.local, "CREATE DATABASE fresh")
    yield run
    run_psql(servers.local, "DROP DATABASE fresh")


@pytest.fixture
def pooler(servers):
    """The port of a PgBouncer in transaction mode, in front of the remote server."""
    port, folder = free_port(), servers.remote.folder / "home"
    (folder / "users").write_text(f'"reader" "{servers.password}"\n')
    (folder / "pooler.ini").write_text("\n".join([
        "[databases]", f"postgres = host={LOOPBACK} port={servers.remote.port}", "[pgbouncer]",
        f"listen_addr = {LOOPBACK}", f"listen_port = {port}", "unix_socket_dir =",
        "pool_mode = transaction", "auth_type = scram-sha-256", "auth_file = users", ""]))
    for name in ("users", "pooler.ini"):
        (folder / name).chmod(0o644)
    program = shutil.which("pgbouncer", path=os.environ["PATH"] + ":/usr/sbin")
    process = subprocess.Popen([program, "pooler.ini"], cwd=folder, **as_server_user())
    while subprocess.run(["pg_isready", "-q", "-h", LOOPBACK, "-p", port],
                         env=servers.remote.environment).returncode:
        assert process.poll() is None
        time.sleep(0.05)
    yield port
    process.terminate()
    process.wait()


def test_it_requires_tls_unless_told_otherwise(connect):
    assert "SSL was required" in connect()
    assert connect(sslmode="disable") == ""


def test_it_refuses_a_pooler_and_leaves_its_other_clients_working(servers, connect, pooler):
    assert "a connection pooler answers" in connect(port=pooler, sslmode="disable", direct="yes")
    other = Postgres(f"host={LOOPBACK} port={pooler} dbname=postgres user=reader "
                     f"password={servers.password}")
    assert other.value("SELECT to_regclass('predictions')::text") == "predictions"
    other.connection.close()
    assert connect(sslmode="disable") == ""


def test_it_doubts_an_address_that_looks_like_a_poolers(servers, connect):
    """A link to the remote server's socket stands in for such a host name."""
    host = servers.remote.folder / "ep-1-pooler"
    host.symlink_to("home")
    assert "add -v direct=yes" in connect(host=host)
    assert connect(host=host, direct="yes") == ""


def test_the_report_equals_that_of_the_rows(local):
    report = local.rows(REPORT)
    assert [row[0] for row in report] == ["east", "west"]
    for region, *counted, auc, lower, upper, bound in report:
        label, score = LABEL[REGION == region], SCORE[REGION == region]
        caught = (score[label] >= 0.3).sum()
        assert_same(counted, [len(label), caught / label.sum(),
                              *proportion_confint(caught, label.sum(), method="wilson")])
        rounded = {"label": label * 1, "score": THOUSANDTHS[REGION == region] / 1000}
        assert_same([auc, lower, upper], [ORACLES[name](**rounded) for name in (
            "roc_auc", "roc_auc_lower", "roc_auc_upper")])
        assert 0 < abs(auc - metrics.roc_auc_score(label, score)) <= bound


@pytest.mark.parametrize("statistics", ["SELECT", "ANALYZE remote.predictions"],
                         ids=["before", "after"])
def test_the_remote_server_does_the_grouping_before_and_after_analyze(local, statistics):
    local.script(statistics)
    [remote_sql] = [line for line in local.column(f"EXPLAIN VERBOSE {REPORT}")
                    if "Remote SQL" in line]
    assert "count(*)" in remote_sql and "GROUP BY" in remote_sql and "summary" not in remote_sql


def test_the_query_for_citus_gives_what_the_rows_give(postgres):
    postgres.load_demo()
    page = (ROOT / "docs/scaling.md").read_text()
    [sql] = re.findall(r"## Citus.*?```sql\n(.*?;)", page, re.DOTALL)
    assert_same(postgres.rows(sql), postgres.rows("""
        SELECT health, recall_score(label, score, 0.1), roc_auc(label, coarse_score(score, 3)),
               roc_auc_lower(label, coarse_score(score, 3))
        FROM predictions GROUP BY health ORDER BY health"""))
