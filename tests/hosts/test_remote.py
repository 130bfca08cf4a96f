"""The recipe that reads a server without the extension, and the query for Citus."""

import re

import numpy as np
import pytest
from databases import Postgres, assert_same
from oracles import ORACLES
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from tools.project import ROOT
from tools.remote import REPORT, two_servers

random = np.random.default_rng(19)
REGION = random.choice(["east", "west"], 6000)
LABEL = random.random(6000) < 0.2
THOUSANDTHS = random.integers(250, 330, 6000) + 20 * LABEL
# On a thousandth, a hair below the next, or anywhere between.
SCORE = np.choose(np.arange(6000) % 3, [THOUSANDTHS / 1000,
                                        np.nextafter((THOUSANDTHS + 1) / 1000, 0),
                                        (THOUSANDTHS + random.random(6000)) / 1000])


@pytest.fixture(scope="module")
def local():
    with two_servers() as servers:
        remote, database = Postgres(servers.remote.dsn()), Postgres(servers.local.dsn())
        remote.insert("predictions", zip(REGION.tolist(), LABEL.tolist(), SCORE.tolist()))
        assert remote.column("SELECT extname FROM pg_extension") == ["plpgsql"]
        yield database
        remote.connection.close()
        database.connection.close()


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
