"""gap_report and segment_report, against the same comparisons made from the rows."""

import numpy as np
import pandas as pd
import pytest
from comparison_oracle import METRICS, Comparison, against_its_rest
from databases import PValue, assert_same
from scipy import stats
from statsmodels.stats.multitest import multipletests


def made_up_rows(name):
    """Tied scores, and segments from one row to most of them. Segment 5 has no positives."""
    rng = np.random.default_rng(7)
    segment = np.repeat(range(7), [900, 120, 40, 9, 2, 12, 1])
    y = rng.binomial(1, 0.4, len(segment)) * (segment != 5)
    p = np.round(np.clip(rng.normal(0.3 + 0.25 * y * (segment != 1), 0.2), 0.01, 0.99), 2)
    if METRICS[name].summary == "class":
        p = (3 * p).astype(int)
    return pd.DataFrame({"y": y, "p": p, "segment": segment})


def gap_report(db, name, weight="", parameters=None):
    """Of segment 1, against segment 0."""
    metric = METRICS[name]
    summary = f"{metric.summary}_summary(y, p{weight}) FILTER (WHERE segment ="
    [row] = db.dicts(f"""
        SELECT r.* FROM (SELECT {summary} 0) AS a, {summary} 1) AS b FROM t) AS g,
        gap_report(g.a, g.b, '{name}'{parameters or metric.parameters}) AS r""")
    return row


def segment_report(db, name, weight="", parameters=None):
    metric = METRICS[name]
    return db.dicts(f"""
        SELECT r.*
        FROM (SELECT {metric.summary}_summary_by(y, p, segment{weight}) AS s FROM t) AS g,
        segment_report(g.s, '{name}'{parameters or metric.parameters}) AS r""")


def present(row):
    return [column for column, value in row.items() if value is not None]


def expected_gap_report(name, rows):
    c = Comparison(name, rows, rows.segment == 1, rows.segment == 0)
    return [c.b.n, c.other, c.a.n, c.a.value, c.gap, *c.bounds(),
            c.a.value / c.other, *c.ratio_bounds(), PValue(c.pvalue())]


@pytest.mark.checks("gap_report")
@pytest.mark.parametrize("name", METRICS)
def test_a_gap(db, name):
    rows = made_up_rows(name)
    db.load("t", **rows)
    assert_same(list(gap_report(db, name).values()), expected_gap_report(name, rows), 1e-7)


@pytest.mark.checks("segment_report")
@pytest.mark.parametrize("name", METRICS)
def test_each_segment_against_the_rest(db, name):
    rows = made_up_rows(name)
    db.load("t", **rows)
    each = [against_its_rest(name, rows, i) for i in range(7)]
    pvalues = np.array([c.pvalue() for c in each])
    adjusted, tested = pvalues.copy(), ~np.isnan(pvalues)
    adjusted[tested] = multipletests(pvalues[tested], method="holm")[1]
    assert_same([[int(row.pop("segment")), *row.values()] for row in segment_report(db, name)],
                [[i, c.a.n, c.a.value, *c.a.bounds(), c.other, c.gap, *c.bounds(),
                  PValue(pvalues[i]), PValue(adjusted[i])] for i, c in enumerate(each)], 1e-7)


def test_equal_aucs_have_no_gap_however_their_risks_differ(db):
    """In each segment 3 of the 4 pairs are in order. Pooled, the others always do better."""
    db.load("t", **pd.DataFrame(
        [(y, 10 * segment + p, segment) for segment, positives in enumerate([20, 60, 180])
         for y, p, copies in [(0, 1, 60), (1, 2, positives), (0, 3, 60), (1, 4, positives)]
         for _ in range(copies)], columns=["y", "p", "segment"]))
    assert_same([[row["value"], row["rest"], row["p_value"]]
                 for row in segment_report(db, "roc_auc")], 3 * [[0.75, 0.75, 1]], 1e-9)


def test_another_name_is_refused_with_a_list_of_those_served(db):
    db.load("t", y=[0, 1], p=[0.2, 0.7])
    message = db.error("""SELECT r.n FROM (SELECT binary_summary_by(y, p, y) AS s FROM t) AS g,
                          segment_report(g.s, 'average_precision') AS r""")
    assert set(message.split("(")[1].split(")")[0].split(", ")) == set(METRICS)


@pytest.mark.parametrize("call, words", [
    ("gap_report(b, r, 'mae')", "must be of one kind"),
    ("gap_report(b, b, 'mae')", "mae needs a regression summary"),
    ("gap_report(b, b, 'recall_score')", "needs the parameter threshold"),
    ("gap_report(b, b, 'roc_auc', 0.5)", "takes 0 parameters"),
    ("gap_report(b, b, 'log_loss')", "probability must be a number from 0 to 1, got 7"),
    ("gap_report(s, b, 'roc_auc')", "summary_segments"),
    ("segment_report(b, 'roc_auc')", "binary_summary_by"),
    ("weak_segments(b, 'roc_auc')", "binary_summary_by"),
])
def test_a_wrong_call(db, call, words):
    db.load("t", y=[0, 1], p=[0.2, 7.0])
    assert words in db.error(f"""
        SELECT f.n FROM (SELECT binary_summary(y, p) AS b, regression_summary(y, p) AS r,
                                binary_summary_by(y, p, y) AS s FROM t) AS g, {call} AS f""")


@pytest.mark.parametrize("name", ["recall_score", "mae", "log_loss", "roc_auc"])
def test_weights_leave_the_values_and_no_uncertainty(db, name):
    rows = made_up_rows(name).assign(w=lambda rows: 1 + rows.index % 3)
    db.load("t", **rows)
    copies = rows.loc[rows.index.repeat(rows.w)]
    c = Comparison(name, copies, copies.segment == 1, copies.segment == 0)
    assert_same([x for x in gap_report(db, name, ", w").values() if x is not None],
                [c.b.n, c.other, c.a.n, c.a.value, c.gap, c.a.value / c.other])
    c = against_its_rest(name, copies, 1)
    row = segment_report(db, name, ", w")[1]
    assert_same({column: row[column] for column in present(row)[1:]},
                {"n": c.a.n, "value": c.a.value, "rest": c.other, "gap": c.gap})


def test_a_null_parameter_leaves_the_sizes(db):
    db.load("t", **made_up_rows("accuracy"))
    null = ", CAST(NULL AS double precision)"
    assert present(gap_report(db, "accuracy", parameters=null)) == ["reference_n", "n"]
    assert [present(row) for row in segment_report(db, "expected_cost", parameters=f", 1{null}, 2")
            ] == 7 * [["segment", "n"]]


@pytest.mark.parametrize("name", ["mae", "mean_error"])
def test_variances_keep_their_digits_beside_a_large_error(db, name):
    rows = pd.DataFrame({"y": 0.0, "p": [1.0, 2, 3, 2, 4, 6, 7], "segment": [0, 0, 0, 1, 1, 1, 1]})
    db.load("t", **rows.assign(p=rows.p + 1e9))
    c = Comparison(name, rows, rows.segment == 1, rows.segment == 0)
    for row in gap_report(db, name), segment_report(db, name)[1]:
        assert_same([row["gap"], row["gap_lower"], row["gap_upper"], row["p_value"]],
                    [c.gap, *c.bounds(), c.pvalue()], 1e-7)


def test_a_huge_loss_leaves_no_trace_in_its_rest(db):
    db.load("t", y=[0.0] * 5, p=[1.0, 2, 1e90, 4, 5], segment=[0, 0, 1, 2, 2])
    assert segment_report(db, "mae")[1]["rest"] == 3


def test_a_segment_whose_rows_were_all_skipped_has_a_row(db):
    db.load("t", y=[0, 1, 0, 1, None], p=[0.1, 0.9, 0.6, 0.3, 0.5], segment=[0, 0, 1, 1, 2])
    for name in "accuracy", "brier_score", "mae", "roc_auc":
        row = segment_report(db, name)[2]
        assert present(row) == ["segment", "n", "rest"] and row["n"] == 0


@pytest.mark.parametrize("counts", [(0, 5, 4, 1), (3, 40_000, 90, 2e6), (5e5, 5e5, 5.03e5, 5e5),
                                    (200, 1, 3, 900), (1, 1e9, 14, 1e9)])
def test_fishers_test_from_tiny_tables_to_huge_ones(db, counts):
    db.load("t", p=[1, 0, 1, 0], segment=[1, 1, 0, 0], w=[float(count) for count in counts])
    table = np.reshape(counts, (2, 2)).astype(int)
    tail = min(stats.fisher_exact(table, side).pvalue for side in ("less", "greater"))
    summary = "as_counts(binary_summary(1, p, w) FILTER (WHERE segment ="
    assert_same(db.value(f"""
        SELECT r.p_value FROM (SELECT {summary} 0)) AS a, {summary} 1)) AS b FROM t) AS g,
        gap_report(g.a, g.b, 'recall_score', 0.5) AS r"""), PValue(2 * tail), 1e-6)
