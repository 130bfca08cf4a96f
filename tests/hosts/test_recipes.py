"""Runs each file of sql/recipes as it stands, and checks its answer with pandas and its kin."""

from contextlib import closing

import numpy as np
import pandas as pd
import pytest
from comparison_oracle import Comparison
from databases import assert_same
from oracles import uncertainty
from scipy import special
from sklearn import metrics
from sklearn.isotonic import IsotonicRegression
from statsmodels.api import Logit

from tools.project import ROOT, connect_sqlite

RECIPES = ROOT / "sql/recipes"
PREDICTIONS = pd.read_csv(ROOT / "sql/demo/predictions.csv", nrows=2000)


def recipe(name):
    return (RECIPES / f"{name}.sql").read_text()


def frame(db, source):
    return pd.DataFrame(db.dicts(f"SELECT * FROM {source}"))


@pytest.fixture
def rows(db):
    """The first of the demo's rows, which are loaded along with the example tables."""
    db.load("predictions", **PREDICTIONS.to_dict("list"))
    db.script(recipe("example_data"))
    return PREDICTIONS


def folds(db, k):
    return np.array(db.column(f"SELECT kfold(id, {k}) FROM predictions ORDER BY id"))


def bootstrap_weights(db, ids):
    """A row for each of the 1,000 replicates, with a column for each id that the query gives."""
    keys = sorted(db.column(ids))
    with closing(connect_sqlite()) as own:
        return np.array([[weight for [weight] in own.execute(
            "SELECT bootstrap_weight(value, ?) FROM json_each(?)", (b, str(keys)))]
            for b in range(1, 1001)])


def cost(label, flagged, weight=None):
    return np.average(np.where(label == 1, 1200 * ~flagged, 100 * flagged), weights=weight)


def cheapest(label, score, weight=None):
    label, score = np.array(label), np.array(score)
    return min([np.inf, *np.unique(score)[::-1]],
               key=lambda cut: round(cost(label, score >= cut, weight), 9))


def calibrator(method, rows):
    if method == "isotonic":
        return IsotonicRegression(out_of_bounds="clip").fit(rows.score, rows.label).predict

    def design(score):
        logit = special.logit(np.atleast_1d(score))
        return np.column_stack([logit, np.ones_like(logit)] if method == "affine" else [logit])
    fit = Logit(rows.label.values, design(rows.score)).fit(disp=0)
    return lambda score: fit.predict(design(score))


def test_champion_challenger(db, rows):
    validation, test = (rows[folds(db, 2) == half] for half in (0, 1))
    old, new = (test[model] >= cheapest(validation.label, validation[model])
                for model in ("score", "challenger"))
    weights = bootstrap_weights(db, "SELECT id FROM predictions WHERE kfold(id, 2) = 1")
    label = test.label.values
    wins = [uncertainty.pairs_in_order(label, test[model].values)
            for model in ("score", "challenger")]
    measures = {
        "roc_auc": (wins, lambda pairs, w: w[label == 1] @ pairs @ w[label == 0]
                    / (w @ label * (w @ (1 - label)))),
        "recall_score": ([old.values, new.values],
                         lambda flagged, w: np.average(flagged, weights=w * label)),
        "expected_cost": ([old.values, new.values], lambda flagged, w: cost(label, flagged, w))}
    expected = []
    for name, ((a, b), measure) in measures.items():
        before, after = (measure(model, np.ones(len(label))) for model in (a, b))
        gaps = sorted(measure(b, w) - measure(a, w) for w in weights)
        expected.append([name, before, after, after - before, gaps[24], gaps[-25]])
    assert_same(db.rows(recipe("champion_challenger")), expected, 1e-9)


def test_fairness_audit(db, rows):
    criteria = {"calibration": "calibration_bias", "demographic parity": "alert_rate",
                "equal opportunity": "recall_score", "predictive equality": "false_positive_rate",
                "predictive parity": "precision_score"}

    def line(plan, criterion):
        is_rate, inside = criterion != "calibration", rows.plan == plan
        given = rows.assign(y=rows.label, p=1.0 * (rows.score >= 0.08) if is_rate else rows.score)
        c = Comparison(criteria[criterion], given, inside, rows.plan == "free")
        return [plan, criterion, criteria[criterion], inside.sum(), c.a.value, c.other, c.gap,
                *c.bounds(), c.a.value / c.other if is_rate else None, *c.ratio_bounds(),
                "yes" if c.pvalue() <= 0.05 / 10 else "not shown"]

    expected = [line(plan, name) for plan in ("deductible", "shared") for name in criteria]
    assert {row[-1] for row in expected} == {"yes", "not shown"}
    assert_same(db.rows(recipe("fairness_audit")), expected, 1e-9)


def test_fairness_audit_without_its_reference_group(db, rows):
    db.script("UPDATE predictions SET plan = NULL WHERE plan = 'free'")
    assert [(row["plan"], row["differs"]) for row in db.dicts(recipe("fairness_audit"))
            if row["metric"] == "recall_score"] == [
        (plan, "too little data") for plan in ("(unknown)", "deductible", "shared")]


def test_clustered_bootstrap(db, rows):
    users = frame(db, "user_predictions")
    draws = sorted(
        metrics.roc_auc_score(users.label, users.score, sample_weight=w[users.user_id])
        for w in bootstrap_weights(db, "SELECT DISTINCT user_id AS id FROM user_predictions"))
    db.script("INSERT INTO user_predictions (user_id, label, score) VALUES (NULL, 1, 0)")
    assert_same(db.row(recipe("clustered_bootstrap")),
                [metrics.roc_auc_score(users.label, users.score), draws[24], draws[-25]])


def test_per_user_auc(db, rows):
    db.script("DELETE FROM user_predictions WHERE score < 0.04")  # so that users differ in size
    users = frame(db, "user_predictions")
    sizes, aucs = zip(*((len(user), metrics.roc_auc_score(user.label, user.score))
                        for _, user in users.groupby("user_id") if user.label.nunique() == 2))
    assert_same(db.row(recipe("per_user_auc")),
                [users.user_id.nunique(), len(aucs), np.mean(aucs), np.average(aucs, weights=sizes),
                 metrics.roc_auc_score(users.label, users.score)])


def test_cross_validated_calibration(db, rows):
    fold = folds(db, 5)
    expected = []
    for method in ("affine", "isotonic", "temperature"):
        held_out = np.empty(len(rows))
        for k in range(5):
            held_out[fold == k] = calibrator(method, rows[fold != k])(rows.score[fold == k])
        expected.append([method, 0, *(loss(rows.label, p)
                                      for loss in (metrics.log_loss, metrics.brier_score_loss)
                                      for p in (rows.score, held_out))])
    assert_same(db.rows(recipe("cross_validated_calibration")), expected, 1e-7)


def test_deployment_priors(db, rows):
    flagged, rate = rows.score >= 0.08, rows.label.mean()
    expected = []
    for prior in (0.01, 0.05, 0.2):
        weight = np.where(rows.label == 1, prior / rate, (1 - prior) / (1 - rate))
        expected.append([prior, metrics.precision_score(rows.label, flagged, sample_weight=weight),
                         1000 * np.average(flagged, weights=weight),
                         cost(rows.label, flagged, weight) / min(1200 * prior, 100 * (1 - prior)),
                         cheapest(rows.label, rows.score, weight)])
    assert_same(db.rows(recipe("deployment_priors")), expected, 1e-9)


def test_implied_cost_ratio(db, rows):
    fpr, recall, cuts = metrics.roc_curve(rows.label, rows.score, drop_intermediate=False)
    expected = []
    for target in (0.5, 0.8, 0.9, 0.95):
        i = np.argmax(recall >= target)
        [risk] = calibrator("affine", rows)(cuts[i])
        expected.append([target, cuts[i], 1 - fpr[i], (1 - risk) / risk])
    assert_same(db.rows(recipe("implied_cost_ratio")), expected, 1e-7)


def test_decision_curve(db, rows):
    expected = []
    for t in np.arange(1, 31) / 100:
        benefit = np.where(rows.label == 1, 1, -t / (1 - t))
        expected.append([t, np.mean(benefit * (rows.score >= t)), benefit.mean()])
    assert_same(db.rows(recipe("decision_curve")), expected)


def test_forecast_backtest(db, rows):
    history = frame(db, "actuals").pivot(index="period", columns="series", values="actual")
    forecasts = frame(db, "forecasts").astype({"forecast": float})
    expected = []
    for key, made in forecasts.groupby(["model", "horizon"]):
        made = made[made.origin + made.horizon <= history.index.max()]
        actual, last, scale = np.transpose([
            (history[f.series][f.origin + f.horizon], history[f.series][f.origin],
             history[f.series].loc[:f.origin].diff().abs().mean()) for f in made.itertuples()])
        error = made.forecast - actual
        expected.append([*key, len(made), error.abs().sum() / actual.sum(), error.mean(),
                         (error.abs() / scale).mean(),
                         error.abs().mean() / metrics.mean_absolute_error(actual, last)])
    assert_same(db.rows(recipe("forecast_backtest")), expected, 1e-9)


def test_retrieval(db, rows):
    def grid(table, column):
        return (table.pivot(index="query", columns="item", values=column)
                .reindex(columns=range(1, 51)))

    relevance = grid(frame(db, "judgements"), "relevance").fillna(0)
    expected = []
    for model, results in frame(db, "results").groupby("model"):
        top = grid(results[results.place <= 5], "place")
        exposure = (1 / np.log2(top + 1)).sum().values
        hits = top.loc[relevance.index][relevance > 0]
        expected.append([
            model, metrics.ndcg_score(relevance, -top.loc[relevance.index].fillna(99), k=5),
            (hits.count(axis=1) / (relevance > 0).sum(axis=1)).mean(),
            (1 / hits.min(axis=1)).fillna(0).mean(), np.mean(exposure > 0),
            np.abs(exposure - exposure[:, None]).mean() / (2 * exposure.mean())])
    assert_same(db.rows(recipe("retrieval")), expected)
