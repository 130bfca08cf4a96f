"""Windows wide enough to be indexed, and results that are kept because they are asked for again."""

import numpy as np
import pytest
from databases import assert_same
from sklearn.metrics import roc_auc_score

ROWS = 260
CALLS = ["roc_auc(label, score, w)", "gini(label, score, w)", "average_precision(label, score, w)",
         "max_mcc_threshold(label, score, w)", "specificity_at_recall(label, score, 0.7, w)",
         *(f"threshold_at_recall(label, score, {recall}, w)" for recall in (0, 0.01, 0.5, 0.9, 1)),
         *(f"threshold_at_capacity(score, {most}, w)" for most in (0, 1, 20.5, 40, "INFINITY")),
         "threshold_at_alert_rate(score, 0.3, w)", "median_absolute_error(actual, 0, w)",
         *(f"absolute_error_quantile(actual, 0, {q}, w)" for q in (0, 0.07, 0.9, 1))]
FRAMES = {"sliding": (99, 0), "running": (ROWS, 0), "shrinking": (0, ROWS)}


def load_rows(db, scores="distinct", weights="none"):
    rng = np.random.default_rng(7)
    label = rng.binomial(1, 0.3, ROWS)
    label[120:180] = 0
    score = {"distinct": rng.normal(label, 1),
             "tied": rng.choice([-np.inf, -1, -0.0, 0, 0.5, 2, np.inf], ROWS),
             "rising": np.arange(ROWS) // 2 + label * 1.0}[scores]
    w = {"none": np.ones(ROWS), "whole": rng.choice([0, 1, 2, 1000.0], ROWS),
         "one fraction": np.where(np.arange(ROWS) == 110, 0.1, 1),
         "one huge": np.where(np.arange(ROWS) == 110, 2.0 ** 53, 1)}[weights]
    db.load("t", id=range(ROWS), label=label, score=score, actual=np.clip(score, -9, 999), w=w)
    return label, score


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("scores, weights", [
    ("distinct", "none"), ("tied", "whole"), ("rising", "none"), ("distinct", "one fraction"),
    ("rising", "one huge")])
def test_a_window_gives_the_very_number_that_its_rows_give_as_a_group(db, frame, scores, weights):
    load_rows(db, scores, weights)
    before, after = FRAMES[frame]
    windows = db.rows(f"""
        SELECT {', '.join(call + ' OVER f' for call in CALLS)} FROM t
        WINDOW f AS (ORDER BY id ROWS BETWEEN {before} PRECEDING AND {after} FOLLOWING)
        ORDER BY id""")
    groups = db.rows(f"""
        SELECT {', '.join(CALLS)} FROM (SELECT id AS at FROM t WHERE id % 3 = 0) AS a
        JOIN t ON id BETWEEN at - {before} AND at + {after} GROUP BY at ORDER BY at""")
    assert windows[::3] == groups


def test_sliding_auc_and_median_are_those_of_scikit_learn_and_numpy(db):
    label, score = load_rows(db)
    got = db.rows("""SELECT roc_auc(label, score) OVER f, median_absolute_error(score, 0) OVER f
                     FROM t WINDOW f AS (ORDER BY id ROWS 99 PRECEDING) ORDER BY id""")
    frames = [slice(end - 100, end) for end in range(100, ROWS + 1, 8)]
    assert_same(got[99::8], [(roc_auc_score(label[f], score[f]), np.median(abs(score[f])))
                             for f in frames])


def test_a_summary_may_share_an_indexed_state(db):
    load_rows(db)
    rows = db.rows("""SELECT roc_auc(label, score) OVER f,
                             summary_metric(binary_summary(label, score) OVER f, 'roc_auc')
                      FROM t WINDOW f AS (ORDER BY id ROWS 99 PRECEDING)""")
    assert len({auc for auc, _ in rows}) > 100 and all(auc == again for auc, again in rows)


@pytest.mark.parametrize("call", ["roc_auc(label, score)", "binary_summary(label, score)"])
def test_a_result_is_kept_only_while_the_frame_stands_still(db, call):
    load_rows(db)
    db.script("UPDATE t SET score = NULL WHERE id % 20 > 9")
    kept = db.column(f"""
        SELECT {call} FILTER (WHERE id % 10 < 5) OVER (ORDER BY id ROWS 49 PRECEDING)
        FROM t ORDER BY id""")
    assert kept == db.column(f"""
        SELECT {call} FROM (SELECT id AS at FROM t) AS a
        JOIN t ON id BETWEEN at - 49 AND at AND id % 10 < 5 GROUP BY at ORDER BY at""")
