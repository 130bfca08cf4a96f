"""Four weeks in the life of a model, as the numbered files of sql/recipes/monitoring see them."""

import numpy as np
import pandas as pd
import pytest
from databases import assert_same
from drift_oracle import drift
from sklearn import metrics

from tools.project import ROOT

TABLES, RULES, REPORTS, REFRESH, ALERTS = (
    path.read_text() for path in sorted(ROOT.glob("sql/recipes/monitoring/[1-5]_*.sql")))


def four_weeks():
    """Week 1 is like the reference. In week 2 the amounts double and a segment appears. In week 3
    the inputs are as they were, but the scores have stopped predicting the labels."""
    rng = np.random.default_rng(0)
    day = np.repeat(np.arange(28), 150)
    score = (rng.beta(1.2, 22, len(day)) + 0.001).round(3)
    segment = rng.choice(["free", "shared"], len(day))
    return pd.DataFrame({
        "id": range(len(day)), "day": day, "score": score,
        "segment": np.where((day // 7 == 2) & (rng.random(len(day)) < 0.02), "trial", segment),
        "amount": rng.integers(100, 500, len(day)) * np.where(day // 7 == 2, 2, 1),
        "label": rng.binomial(1, np.where(day < 21, score, rng.permutation(score))), "weight": 1})


LOG = four_weeks()


def arrive(db, today, labelled_until):
    db.load("scored", **LOG[LOG.day <= today].drop(columns=["label", "weight"]))
    db.load("outcomes", **LOG[LOG.day <= labelled_until][["id", "label", "weight"]])
    db.script(REFRESH)


def alerts(db):
    return [(*line[:4], line[-1]) for line in db.rows(ALERTS)]


def stored(db):
    return [db.rows(f"SELECT * FROM monitor_{name} ORDER BY 1, 2")
            for name in ("columns", "labels")]


@pytest.fixture
def monitored(db):
    db.script(TABLES + RULES + REPORTS)
    arrive(db, today=13, labelled_until=13)
    return db


def test_the_story(monitored):
    db = monitored
    assert alerts(db) == []

    arrive(db, today=27, labelled_until=22)
    moved = [(2, "drift", "psi", "amount", "alert"),
             (2, "drift", "unseen_rate", "segment", "alert")]
    assert alerts(db) == [(3, "observed", "roc_auc", None, "too little data"), *moved]
    arrive(db, today=27, labelled_until=27)
    assert alerts(db) == [(3, "observed", "roc_auc", None, "alert"), *moved]

    lines = db.dicts("SELECT * FROM monitor_drift")
    assert len(lines) == 9
    for line in lines:
        expected = drift(*(LOG[line["name"]][LOG.day // 7 == week] for week in (0, line["week"])))
        assert_same({name: line[name] for name in expected}, expected, 1e-10)

    def quality(week):
        p = week.score
        views = [(np.repeat([1, 0], len(p)), np.r_[p, p], np.r_[p, 1 - p]), (week.label, p, None)]
        return [*(metrics.roc_auc_score(y, s, sample_weight=w) for y, s, w in views),
                *(metrics.precision_score(y, s >= 0.08, sample_weight=w) for y, s, w in views)]

    assert_same(db.rows("SELECT * FROM monitor_quality ORDER BY week"),
                [[week, 1050, 1, *quality(LOG[LOG.day // 7 == week])] for week in (1, 2, 3)])


def test_a_refresh_is_safe_to_repeat_also_when_the_rows_have_gone(monitored):
    before = stored(monitored)
    for purge in ["", "DELETE FROM scored WHERE day < 10;", "DELETE FROM scored;"]:
        monitored.script(purge + REFRESH * 2)
        assert stored(monitored) == before


def test_what_cannot_be_judged_does_not_pass(monitored):
    monitored.script("UPDATE scored SET amount = NULL WHERE day > 6;" + REFRESH + """
        INSERT INTO monitor_rules VALUES (7, 'drift', 'mean', 'amuont', false, 0, NULL, 1)""")
    assert alerts(monitored) == [(1, "drift", "psi", "amount", "too little data"),
                                 (1, "drift", "missing_rate", "amount", "alert"),
                                 (1, "drift", "mean", "amuont", "too little data")]
    with pytest.raises(Exception, match="drift_has_such_a_metric"):
        monitored.script("UPDATE monitor_rules SET metric = 'pis' WHERE id = 1")


def test_it_runs_on_the_example_data(db):
    db.load_demo()
    db.script((ROOT / "sql/recipes/example_data.sql").read_text()
              + TABLES + RULES + REPORTS + REFRESH)
    assert alerts(db) == [(3, "observed", "roc_auc", None, "too little data")]


def test_its_tables_can_be_published_for_replication(postgres):
    postgres.script(TABLES + RULES + REPORTS + """CREATE PUBLICATION monitoring
        FOR TABLE monitor_columns, monitor_labels, monitor_policy, monitor_rules""")
    for labelled_until in (5, 13):  # an update is refused where a table has no key
        arrive(postgres, 13, labelled_until)
    postgres.script("DROP PUBLICATION monitoring")
    assert postgres.value("SELECT labelled_share FROM monitor_quality") == 1
