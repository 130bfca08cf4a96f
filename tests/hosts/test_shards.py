"""The postgres_fdw recipe, on a coordinator and two shard servers."""

import numpy as np
import psycopg
import pytest
from databases import Postgres, assert_same
from sklearn import metrics

from tools.shards import report_statements, sharded_servers

SETTING, REPORT = report_statements()

random = np.random.default_rng(9)
REGION = random.choice(["east", "north", "west"], 3000)
# North spans both shards, and its scores run higher on the second, so averaging AUCs would fail.
SHARD = np.select([REGION == "east", REGION == "west"], [1, 2], random.integers(1, 3, 3000))
LABEL = random.random(3000) < 0.2
SCORE = 0.2 * LABEL + 0.1 * SHARD + 0.5 * random.random(3000)
SCORE[::2] = SCORE[::2].round(2)  # ties across shards


@pytest.fixture(scope="module")
def servers():
    with sharded_servers() as running:
        database = Postgres(running.coordinator.dsn())
        database.insert("predictions", zip(*(c.tolist() for c in (SHARD, REGION, LABEL, SCORE))))
        database.connection.close()
        yield running


@pytest.fixture
def coordinator(servers):
    database = Postgres(servers.coordinator.dsn())
    database.script(SETTING)
    yield database
    database.connection.close()


def expected_row(region):
    chosen = REGION == region if region else slice(None)
    label, score = LABEL[chosen], SCORE[chosen]
    cost = np.mean(np.where(label, 20 * (score < 0.3), score >= 0.3))
    return (not region, region, metrics.roc_auc_score(label, score),
            metrics.average_precision_score(label, score), cost)


def test_the_report_equals_one_server_and_scikit_learn(coordinator):
    report = coordinator.rows(REPORT)
    assert_same(report, [expected_row(region) for region in ("east", "north", "west", None)])
    coordinator.script("CREATE TEMPORARY TABLE local_copy AS TABLE predictions")
    assert_same(report, coordinator.rows("""
        SELECT grouping(region) = 1, region, roc_auc(label, score), average_precision(label, score),
               expected_cost(label, score, 0.3, 1, 20)
        FROM local_copy GROUP BY ROLLUP (region) ORDER BY 1, 2"""))


@pytest.mark.parametrize("statistics", ["SELECT", "ANALYZE predictions"], ids=["before", "after"])
def test_the_shards_build_the_summaries_before_and_after_analyze(coordinator, statistics):
    coordinator.script(statistics)
    plan = coordinator.column(f"EXPLAIN VERBOSE {REPORT}")
    remote = [line for line in plan if "Remote SQL" in line]
    assert len(remote) == 2
    assert all("binary_summary(label, score)" in line and "GROUP BY" in line for line in remote)
    if coordinator.connection.info.server_version >= 140000:
        assert sum("Async Foreign Scan" in line for line in plan) == 2


def test_a_stopped_shard_is_an_error_and_never_a_partial_answer(servers, coordinator):
    """Last, since the shard stays down."""
    assert len(coordinator.rows(REPORT)) == 4
    servers.shards[2].stop()
    for _ in ("on the connection that was open", "on a new one"):
        with pytest.raises(psycopg.OperationalError):
            coordinator.rows(REPORT)
    assert coordinator.value("SELECT count(*) FROM predictions WHERE shard = 1") == sum(SHARD == 1)
