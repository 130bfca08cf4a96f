"""Summaries give what their rows give, at any grain."""

import numpy as np
import pytest
from databases import assert_same
from sklearn.metrics import roc_auc_score
from summary_format import Binary, write


@pytest.mark.checks("summary_segments")
def test_segments_unpack_to_what_group_by_gives(db):
    db.load_demo()
    assert db.rows("""SELECT g.segment, g.summary
                      FROM (SELECT binary_summary_by(label, score, health) AS s
                            FROM predictions) AS t, summary_segments(t.s) AS g""") == db.rows(
        "SELECT health, binary_summary(label, score) FROM predictions GROUP BY 1 ORDER BY 1")


def test_merged_parts_give_the_auc_of_the_whole(db):
    db.load("t", y=[0, 0, 1, 1], s=[0.1, 0.4, 0.35, 0.8])
    assert_same(db.value("""SELECT summary_metric(merge_summaries(part), 'roc_auc')
                            FROM (SELECT binary_summary(y, s) AS part FROM t GROUP BY y) AS g"""),
                3 / 4)


@pytest.mark.checks("binary_summary", "binary_summary_by", "merge_summaries", "summary_metric")
def test_a_rolling_week_by_segment_equals_its_rows(db):
    rng = np.random.default_rng(5)
    day, region = rng.choice([*range(9), *range(11, 20)], 900), rng.choice(["a", "b"], 900)
    y, w = rng.binomial(1, 0.4, 900), rng.choice([1, 0.1, 2.5], 900)
    s = rng.normal(y, 1).round(1)
    w[np.flatnonzero(day == 2)[0]] = 1e50  # must leave no trace
    db.load("t", day=day, region=region, y=y, s=s, w=w)
    week = "ORDER BY day RANGE 6 PRECEDING"
    grouped = db.rows(f"""
        SELECT day, region, summary_metric(merge_summaries(part) OVER (PARTITION BY region {week}),
                                           'roc_auc')
        FROM (SELECT day, region, binary_summary(y, s, w) AS part FROM t GROUP BY 1, 2) AS daily
        ORDER BY 1, 2""")
    assert len(grouped) == 36
    for last, name, auc in grouped:
        rows = (region == name) & (day <= last) & (day > last - 7)
        assert_same(auc, roc_auc_score(y[rows], s[rows], sample_weight=w[rows]))
    assert_same(db.rows(f"""
        SELECT day, g.segment, summary_metric(g.summary, 'roc_auc')
        FROM (SELECT day, merge_summaries(part) OVER ({week}) AS parts
              FROM (SELECT day, binary_summary_by(y, s, region, w) AS part
                    FROM t GROUP BY 1) AS daily) AS weekly, summary_segments(weekly.parts) AS g
        ORDER BY 1, 2"""), grouped)


@pytest.mark.parametrize("call", ["binary_summary(y, s, w)", "binary_summary_by(y, s, id, w)"])
def test_a_frame_forgets_weights_skipped_rows_and_segments(db, call):
    db.load("t", id=range(6), y=[1, None, 0, 1, 0, 1], s=[0.5, 0.1, 0.5, 0.2, 0.7, 0.2],
            w=[0.3, 1, 1, 1, 0, 1])
    assert db.column(f"""SELECT merge_summaries(part) OVER (ORDER BY id ROWS 1 PRECEDING)
                         FROM (SELECT id, {call} AS part FROM t GROUP BY id) AS g
                         ORDER BY id""") == [
        db.value(f"SELECT {call} FROM t WHERE id IN ({i - 1}, {i})") for i in range(6)]


def test_only_no_rows_at_all_give_null(db):
    db.load("t", y=[1, None], s=[0.5, 0.5], w=[0, 1])
    summaries = [db.value(f"SELECT binary_summary(y, s, w) FROM t WHERE w = {w}") for w in range(3)]
    assert summaries == [write(Binary()), write(Binary(skipped=1)), None]
    assert db.value("SELECT merge_summaries(NULL) FROM t") is None
    assert db.value("SELECT summary_metric(NULL, 'roc_auc')") is None


def test_counts_pass_2_to_the_32(db):
    part = write(Binary({0.9: 2**40, 0.1: 1}, {0.5: 2**40}, skipped=2**40))
    db.load("t", part=[part] * 3)
    assert db.row("""SELECT n, skipped, tp, fn FROM (SELECT merge_summaries(part) AS s FROM t) AS g,
                     binary_report(g.s, 0.5)""") == (6 * 2**40 + 3, 3 * 2**40, 3 * 2**40, 3)


def test_names_and_parameters_may_be_text_from_columns(db):
    db.load("t", y=[0, 0, 1, 1], s=[0.1, 0.4, 0.35, 0.8])
    db.load("rules", name=[" Recall_Score", "alert_rate", None, "true_positives"],
            cut=["0.5", "0.2", "0.5", None])
    assert db.column("""SELECT summary_metric((SELECT binary_summary(y, s) FROM t), name, cut)
                        FROM rules""") == [0.5, 0.75, None, None]


@pytest.mark.parametrize("arguments, words", [
    ("'roc_acu'", "did you mean 'roc_auc'"),
    ("'f1'", "did you mean 'f1_score'"),
    ("'auc'", "did you mean 'roc_auc'"),
    ("'roc_auc_score'", "did you mean 'roc_auc'"),
    ("'expected_calibration_error'", "did you mean 'ece'"),
    ("'FPR'", "did you mean 'false_positive_rate'"),
    ("'observed_to_expected'", "a column of the table function calibration_report"),
    ("'true_positive_rate'", "name an aggregate"),
    ("'positive_predictive_value'", "name an aggregate"),
    ("'f2_score'", "name an aggregate"),
    ("'prc_auc'", "name an aggregate"),
    ("'mce'", "name an aggregate"),
    ("''", "name an aggregate"),
    ("'n', 0.5", "takes 0 parameters, got 1"),
    ("'recall_score'", "needs the parameter threshold"),
    ("'roc_auc', 0.5", "takes 0 parameters, got 1"),
    ("'fbeta_score', 0.5, -1", "beta must be"),
    ("'confusion_matrix', 0.5", "returns a number"),
    ("'log_loss'", "probability must be a number from 0 to 1, got 7"),
])
def test_summary_metric_says_what_is_wrong(db, arguments, words):
    assert words in db.error(f"SELECT summary_metric(binary_summary(1, 7), {arguments})")


@pytest.mark.parametrize("summary", [
    "binary_summary(y, 0.5{})", "class_summary(y, 1{})", "regression_summary(y, 2{})",
    "value_summary(y{})", "category_summary(y{})"])
def test_every_summary_counts_its_rows(db, summary):
    db.load("t", y=[1, 0, None, 0], w=[0.5, 2, 7, 3])
    for weight, n in [("", 3), (", w", 5.5)]:
        part = summary.format(weight)
        assert db.row(f"""SELECT summary_metric({part}, 'n'), summary_metric({part}, ' Skipped')
                          FROM t""") == (n, 1)
    assert db.value(f"SELECT summary_metric({part}, 'n') FROM t WHERE y IS NULL") == 0


def test_a_binary_summary_counts_its_positives(db):
    db.load("t", y=[1, 0, None, 0], w=[1, 2, 7, 5])
    sql = """SELECT summary_metric(s, 'positives'), summary_metric(s, 'positive_rate')
             FROM (SELECT {}_summary(y, 1, w) AS s FROM t WHERE {}) AS g"""
    assert db.row(sql.format("binary", "true")) == (1, 1 / 8)
    assert db.row(sql.format("binary", "y IS NULL")) == (0, None)
    assert "positives needs a binary summary" in db.error(sql.format("class", "true"))


def test_a_truth_spelled_as_missing_counts_as_skipped(db):
    db.load("t", y=["1", "0", "NA", None])
    assert db.row("""SELECT summary_metric(class_summary(y, 1), 'n'),
                            summary_metric(class_summary(y, 1), 'skipped') FROM t""") == (2, 2)


def test_plain_and_segmented_summaries_do_not_mix(db):
    plain, segmented = write(Binary({0.5: 1})), write({"a": Binary({0.5: 1})})
    db.load("t", part=[plain, segmented])
    assert "different kinds" in db.error("SELECT merge_summaries(part) FROM t")
    assert "summary_segments" in db.error("SELECT summary_metric(?, 'roc_auc')", segmented)
    assert "binary_summary_by" in db.error("SELECT * FROM summary_segments(?)", plain)
