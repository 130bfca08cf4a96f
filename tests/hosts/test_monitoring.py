"""expected_summary, the top share of the scores, gains_table and calibration_report."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from databases import PValue, assert_same
from scipy import special, stats
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from tools.project import ROOT


def draw(seed, size, weighted):
    rng = np.random.default_rng(seed)
    logit = rng.normal(-1, 1.3, size)
    score = special.expit(logit)
    tied = score.round(1) * 0.9 + 0.05
    return pd.DataFrame({"label": rng.binomial(1, special.expit(0.3 + 0.7 * logit)),
                         "score": np.where(rng.random(size) < 0.3, tied, score),
                         "weight": rng.choice([0.5, 1, 3], size) if weighted else np.ones(size)})


def table(db, name, rows, bins=""):
    db.load("t", **rows)
    weight = ", weight" if "weight" in rows else ""
    return db.dicts(f"""SELECT r.* FROM (SELECT binary_summary(label, score{weight}) AS s FROM t)
                        AS g, {name}(g.s{bins and f', {bins}'}) AS r""")


@pytest.mark.checks("expected_summary")
def test_an_expected_summary_has_each_row_twice(db):
    rows = draw(0, 200, weighted=True).assign(p=np.linspace(0, 1, 200))
    db.load("t", **rows)
    label, score = np.repeat([1, 0], 200), np.tile(rows.score, 2)
    weights = {"sample_weight": np.r_[rows.p * rows.weight, (1 - rows.p) * rows.weight]}
    assert_same(db.row("""SELECT r.n, r.roc_auc, r.average_precision, r.f1_score, r.brier_score
                          FROM (SELECT expected_summary(p, score, weight) AS s FROM t) AS g,
                               binary_report(g.s, 0.4) AS r"""),
                [rows.weight.sum(), metrics.roc_auc_score(label, score, **weights),
                 metrics.average_precision_score(label, score, **weights),
                 metrics.f1_score(label, score >= 0.4, **weights),
                 metrics.brier_score_loss(label, score, **weights)])


def test_an_expected_summary_never_gives_intervals(db):
    db.load("t", y=[1, 1, 0, 0, 1, 0], s=[0.9, 0.4, 0.5, 0.1, 0.7, 0.2])
    certain, skipped, labelled = db.row(
        "SELECT expected_summary(y, s), expected_summary(y + NULL, s), binary_summary(y, s) FROM t")
    merged = db.value("SELECT merge_summaries(s) FROM (SELECT ? AS s UNION ALL SELECT ?) AS t",
                      skipped, labelled)
    for summary in (certain, merged):
        assert_same(db.row("SELECT roc_auc, roc_auc_lower FROM binary_report(?, 0.5)", summary),
                    [8 / 9, None])
    assert "probability must be" in db.error("SELECT expected_summary(s * 2, s) FROM t")


def simulate(sqlite, centre, spread, true_slope):
    """The estimated and the true AUC and precision of a model that takes its input for a logit."""
    rng = np.random.default_rng(0)
    x = rng.normal(centre, spread, 50_000)
    p, label = special.expit(x), rng.binomial(1, special.expit(true_slope * (x + 1) - 1))
    sqlite.load("t", p=p)
    return (sqlite.row("""SELECT summary_metric(s, 'roc_auc'),
                                 summary_metric(s, 'precision_score', 0.5)
                          FROM (SELECT expected_summary(p, p) AS s FROM t)"""),
            [metrics.roc_auc_score(label, p), metrics.precision_score(label, p >= 0.5)])


def test_estimates_follow_a_shift_of_the_inputs_but_not_of_the_relation(sqlite):
    """The simulation of docs/monitoring.md, whose table it checks."""
    before, shifted, changed = runs = [simulate(sqlite, *world) for world in [
        (-1, 1.5, 1), (-0.5, 0.7, 1), (-1, 1.5, 0.3)]]
    assert np.allclose(*before, atol=0.01, rtol=0) and np.allclose(*shifted, atol=0.01, rtol=0)
    assert np.all(np.subtract(before[1], shifted[1]) > 0.08)
    assert changed[0] == before[0] and np.all(np.subtract(*changed) > 0.15)
    page = (ROOT / "docs/monitoring.md").read_text()
    for estimated, true in runs:
        line = " | ".join(f"{x:.3f}" for pair in zip(estimated, true) for x in pair)
        assert line in page, line


def test_the_top_share_keeps_ties_together(db):
    db.load("t", y=[1, 0, 1, 1, 0, None], s=[np.inf, 0.7, 0.7, 0.2, 0.1, 0.9])

    def at(rate):
        return db.row(f"""SELECT threshold_at_alert_rate(s + 0 * y, {rate}),
                                 precision_at_alert_rate(y, s, {rate}),
                                 recall_at_alert_rate(y, s, {rate}) FROM t""")

    assert_same([at(rate) for rate in (0.1, 0.5, 0.6, 1)], [
        [None, None, None], [np.inf, 1, 1 / 3], [0.7, 2 / 3, 2 / 3], [0.1, 0.6, 1]])
    db.script("DELETE FROM t WHERE s > 1")
    assert at(0) == (np.inf, None, 0)
    assert "write 0.1 for the top 10%" in db.error("SELECT recall_at_alert_rate(y, s, 10) FROM t")


@pytest.mark.checks("gains_table")
@pytest.mark.parametrize("weighted, bins", [(False, ""), (True, 7), (False, 1), (False, 150)])
def test_gains_table(db, weighted, bins):
    rows = draw(1, 120, weighted)
    rows["score"] = special.logit(rows.score)
    above = np.array([rows.weight[rows.score > x].sum() for x in rows.score])
    hits, misses = rows.weight * rows.label, rows.weight * (1 - rows.label)
    base_rate, expected = hits.sum() / rows.weight.sum(), []
    for number, part in rows.groupby(1 + (bins or 10) * above // rows.weight.sum()):
        n, positives = part.weight.sum(), hits[part.index].sum()
        flagged = rows.score >= part.score.min()
        recall = hits[flagged].sum() / hits.sum()
        expected.append([
            number, part.score.min(), part.score.max(), n, positives, positives / n,
            *([None] * 2 if weighted else proportion_confint(positives, n, method="wilson")),
            positives / n / base_rate, np.average(flagged, weights=rows.weight), recall,
            hits[flagged].sum() / rows.weight[flagged].sum() / base_rate,
            recall - misses[flagged].sum() / misses.sum(),
            np.log((n - positives) / misses.sum() / (positives / hits.sum()))
            if 0 < positives < n else None])
    assert_same([list(row.values()) for row in table(db, "gains_table", rows, bins)], expected)


def test_gains_of_one_class_or_none(db):
    rows = table(db, "gains_table", {"label": [0] * 10, "score": range(10), "weight": [0.1] * 10})
    assert [row["bin"] for row in rows] == list(range(1, 11))
    assert {row[name] for row in rows
            for name in ("lift", "cumulative_recall", "cumulative_lift", "ks", "woe")} == {None}
    assert table(db, "gains_table", {"label": [None], "score": [1]}) == []


@pytest.mark.checks("calibration_report")
@pytest.mark.parametrize("weighted, bins", [(False, ""), (False, 45), (True, 4)])
def test_calibration_report(db, weighted, bins):
    rows = draw(2, 900, weighted)
    y, p, x = rows.label, rows.score, special.logit(rows.score).values
    model = {"family": sm.families.Binomial(), "freq_weights": rows.weight}
    shift = sm.GLM(y.values, np.ones(900), offset=x, **model).fit(tol=1e-13)
    line = sm.GLM(y.values, sm.add_constant(x), **model).fit(tol=1e-13)
    z = np.sum((y - p) * (1 - 2 * p)) / np.sqrt(np.sum((1 - 2 * p)**2 * p * (1 - p)))
    groups = rows.groupby((p.rank(method="min") - 1) * (bins or 10) // 900).sum()
    statistic = np.sum((groups.label - groups.score)**2
                       / (groups.score * (1 - groups.score / groups.weight)))
    inference = {"intercept_se": shift.bse[0], "slope_se": line.bse[1], "spiegelhalter_z": z,
                 "spiegelhalter_pvalue": PValue(2 * stats.norm.sf(abs(z))),
                 "hosmer_lemeshow": statistic,
                 "hosmer_lemeshow_pvalue": PValue(stats.chi2.sf(statistic, len(groups)))
                 if min(*groups.score, *(groups.weight - groups.score)) >= 1 else None}
    assert_same(table(db, "calibration_report", rows, bins), [{
        "n": rows.weight.sum(), "observed_to_expected": (y @ rows.weight) / (p @ rows.weight),
        "intercept": shift.params[0], "slope": line.params[1],
        **(dict.fromkeys(inference) if weighted else inference)}], 1e-8)


@pytest.mark.parametrize("label, score, expected", [
    ([1, 0], [0.2, 0.2], {"intercept": np.log(4), "intercept_se": 2**0.5, "slope": None}),
    ([0, 0], [0.2, 0.4], {"observed_to_expected": 0, "intercept": None, "slope_se": None}),
    ([1, 0], [0.0, 0.0], {"observed_to_expected": None, "intercept": np.log(2.0**52 - 1),
                          "spiegelhalter_z": None, "hosmer_lemeshow": None}),
    ([1, 0], [0.8, 0.2], {"intercept": 0, "slope": None}),
    # The two mistakes cancel, and the tails of 2^-52 place the intercept.
    ([0, 1, 1, 1, 0], [1.0, 1.0, 1.0, 0.0, 0.0], {"intercept": np.log(3 / 2) / 2}),
    ([None], [0.5], {"n": 0, "intercept": None, "spiegelhalter_z": None, "hosmer_lemeshow": None}),
])
def test_calibration_at_the_edges(db, label, score, expected):
    [row] = table(db, "calibration_report", {"label": label, "score": score})
    assert_same({name: row[name] for name in expected}, expected, 1e-9)


@pytest.mark.parametrize("score, rows, tested", [(0.1, 10, True), (0.1, 9, False), (0.9, 10, True),
                                                 (0.9, 9, False)])
def test_hosmer_and_lemeshow_need_a_bin_to_expect_one_row_of_each_label(db, score, rows, tested):
    [row] = table(db, "calibration_report", {"label": np.arange(rows) % 2, "score": [score] * rows})
    assert row["hosmer_lemeshow"] > 0 and tested == (row["hosmer_lemeshow_pvalue"] is not None)


def test_calibration_needs_probabilities_but_no_bins(db):
    [row] = table(db, "calibration_report", draw(3, 50, weighted=False), "NULL")
    assert [name for name in row if row[name] is None] == ["hosmer_lemeshow",
                                                           "hosmer_lemeshow_pvalue"]
    logits = db.value("SELECT binary_summary(label, score * 9, 2) FROM t")
    assert "probability must be" in db.error("SELECT * FROM calibration_report(?)", logits)
