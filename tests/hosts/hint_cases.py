"""Mistakes that get a hint, each with its remedy and the right number, for test_hints.py.

In a remedy, <<start>> stands for the SQL in the error's message that starts so. A remedy that the
message gives in words is written out, beside the words.
"""

import re
from dataclasses import dataclass

import numpy as np
from hint_rows import ROWS as R
from hint_rows import VECTORS
from scipy import special, stats
from scipy.spatial import distance
from sklearn import metrics
from sklearn.isotonic import IsotonicRegression


@dataclass
class Case:
    wrong: str
    remedy: str
    expected: float
    columns: str = ""  # gives ours the names that the hint uses
    words: str = ""
    only_sqlite: bool = False  # PostgreSQL refuses these types itself

    def query(self, call):
        given = re.findall(r" AS (\w+)", self.columns)
        columns = [*filter(None, [self.columns]), *(name for name in R if name not in given)]
        sql = call if call.startswith("SELECT") else f"SELECT {call} FROM t"
        return f"WITH t AS (SELECT {', '.join(columns)} FROM sample) {sql}"


def estimate(summary, metric, where=""):
    return (f"SELECT r.estimate FROM (SELECT {summary} AS s FROM t {where}) AS g, "
            f"cluster_interval(g.s, '{metric}', 0.9) AS r")


AUC = metrics.roc_auc_score(R.label, R.score)
BRIER = metrics.brier_score_loss(R.label, R.score)
FLAGGED_ACCURACY = metrics.accuracy_score(R.label, R.flagged)
ACCURACY_AT_HALF = metrics.accuracy_score(R.label, R.score >= 0.5)
CLASS_ACCURACY = metrics.accuracy_score(R.truth, R.decision)
LOG_LOSS = metrics.log_loss(R.truth, VECTORS)
ERRORS = (R.forecast - R.actual).values
USERS = [rows for _, rows in R.groupby("user_id")]
USER_ERRORS = [np.mean(rows.forecast - rows.actual) for rows in USERS]
USER_AUC = np.mean([metrics.roc_auc_score(rows.label, rows.score)
                    for rows in USERS if rows.label.nunique() == 2])
GAINED, LOST = (np.sum((R.flagged == R.label) & ((R.score >= 0.5) != R.label)),
                np.sum((R.flagged != R.label) & ((R.score >= 0.5) == R.label)))
AN_ERROR = "as_number(forecast) - as_number(actual) AS value"
COMPLETE = "WHERE as_number(label) + as_number(score) IS NOT NULL"
OF_SUMMARY = "FROM (SELECT binary_summary(label, {}) AS s FROM t) AS g"

LABELS = [
    Case("roc_auc(y, score)", "roc_auc(<<as_label(y, 'f>>, score)", AUC, "outcome AS y",
         only_sqlite=True),
    Case("roc_auc(y, score)", "roc_auc(<<as_label(y, 2>>, score)", AUC, "coded AS y"),
    Case("roc_auc(y, score)", "roc_auc(<<as_label(y, 1>>, score)", AUC, "signed AS y", "-1 and +1"),
    Case("roc_auc(score, label)", "roc_auc(label, score)", AUC, words="the label comes first"),
    Case("sum(as_label(y))", "roc_auc(<<as_label(y, 'f>>, score)", AUC, "outcome AS y"),
    Case("sum(as_label(y))", "roc_auc(<<as_label(y, 1>>, score)", AUC, "signed AS y"),
    Case("cohen_kappa(truth, decision)", "<<multiclass_kappa>>(truth, decision)",
         metrics.cohen_kappa_score(R.truth, R.decision)),
    Case("accuracy(animal, guess)", "<<multiclass_accuracy>>(animal, guess)", CLASS_ACCURACY,
         only_sqlite=True),
    Case("f1_score(label, decision)", "<<multiclass_f1>>(label, decision, 'macro')",
         metrics.f1_score(R.label, R.decision, average="macro")),
    Case("accuracy(label, y_hat)", "accuracy(label, <<as_label(y_hat>>)", FLAGGED_ACCURACY,
         "verdict AS y_hat", only_sqlite=True),
    Case("accuracy(label, y_hat)", "accuracy(label, <<as_label(y_hat>>)", FLAGGED_ACCURACY,
         "signed_verdict AS y_hat"),
    Case("accuracy(sick, score)", "accuracy(sick, score, 0.5)", ACCURACY_AT_HALF,
         words="pass a threshold after it"),
    Case("mcnemar_pvalue(label, flagged, score)", "mcnemar_pvalue(label, flagged, <<as_number(>>)",
         stats.binomtest(GAINED, GAINED + LOST).pvalue),
    Case("mcnemar_pvalue(label, y_hat, score)",
         "mcnemar_pvalue(label, <<as_label(>>, <<as_number(>>)",
         stats.binomtest(GAINED, GAINED + LOST).pvalue, "verdict AS y_hat", only_sqlite=True),
    Case("group_auc(rating, score, user_id)", "group_auc(<<as_number(>>, score, user_id)",
         USER_AUC),
    Case("concordance_index(0 * id, status, score)",
         "concordance_index(0 * id, <<as_label(>>, score)", AUC, "coded AS status"),
    Case("pass_at_k(status, 1)", f"SELECT pass_at_k(<<as_label(>>, 1) FROM t {COMPLETE}",
         R.label.mean(), only_sqlite=True),
]

PARAMETERS = [
    Case("recall_score(label, as_label(predicted), weight)", "recall_score@<<f(label, as_label>>",
         metrics.recall_score(R.label, R.flagged, sample_weight=R.weight), "flagged AS predicted"),
    Case("accuracy(label, score, cut)", "accuracy@<<f(label, as_number>>",
         metrics.accuracy_score(R.label, R.score >= R.cut)),
    Case("precision_at_recall(label, score, 90)", "precision_at_recall(label, score, <<0.9>>)",
         max(p for p, r in zip(*metrics.precision_recall_curve(R.label, R.score)[:2]) if r >= 0.9)),
    Case("absolute_error_quantile(actual, forecast, 90)",
         "absolute_error_quantile(actual, forecast, <<0.9>>)",
         np.quantile(abs(ERRORS), 0.9, method="averaged_inverted_cdf")),
    Case("wilson_lower(9, 10, 95)", "SELECT wilson_lower(9, 10, <<0.95>>)",
         stats.binomtest(9, 10).proportion_ci(method="wilson").low),
    Case("adjust_prior(0.5, 0.5, 2)", "SELECT adjust_prior(0.5, 0.5, <<0.02>>)", 0.02),
    Case("mean_lower(value, user_id)", "<<mean_lower(value, 0>>",
         stats.ttest_1samp(USER_ERRORS, 0).confidence_interval().low, AN_ERROR),
    Case("mean_pvalue(value, user_id)", "<<mean_pvalue(value, 0>>",
         stats.ttest_1samp(USER_ERRORS, 0).pvalue, AN_ERROR),
    Case("mean_pvalue(a, b)", "<<mean_pvalue(as_number>>",
         stats.ttest_rel(R.actual, R.forecast).pvalue, "actual AS a, forecast AS b"),
    Case("mean_pvalue(as_label(a), as_label(b))", "<<mean_pvalue(as_label>>",
         stats.ttest_rel(1.0 * R.sick, 1.0 * R.flagged).pvalue, "sick AS a, flagged AS b"),
    Case("pass_at_k(correct, task)", f"SELECT <<pass_at_k(correct>> FROM t {COMPLETE}",
         R.label.mean(), "sick AS correct, user_id AS task"),
    Case("ndcg(relevance, score, query)", f"SELECT <<ndcg(relevance>> FROM t {COMPLETE}",
         np.mean([metrics.ndcg_score([rows.truth], [rows.score]) for rows in USERS]),
         "truth AS relevance, user_id AS query"),
    Case("ndcg(truth, score, 0)", f"SELECT ndcg(truth, score, <<NULL>>) FROM t {COMPLETE}",
         metrics.ndcg_score([R.truth], [R.score])),
    Case("top_k_accuracy(truth, vector, weight)", "top_k_accuracy(truth, vector, 2, weight)",
         metrics.top_k_accuracy_score(R.truth, VECTORS, sample_weight=R.weight),
         words="a weight goes after k"),
    Case("tweedie_deviance(actual, forecast, weight)",
         "tweedie_deviance(actual, forecast, 2, weight)",
         metrics.mean_gamma_deviance(R.actual, R.forecast, sample_weight=R.weight),
         words="a weight goes after the power"),
    Case("multiclass_f1(truth, decision, weight)",
         "multiclass_f1(truth, decision, 'macro', weight)",
         metrics.f1_score(R.truth, R.decision, average="macro", sample_weight=R.weight),
         words="before a weight", only_sqlite=True),
]

WEIGHTS = [
    Case("mean_lower(value, weight / 5.0)", estimate("<<regression_summary_by(>>", "mean_error"),
         np.average(ERRORS, weights=R.weight), AN_ERROR),
    Case("ece(label, score, weight)", "ece(label, score, 1, weight)",
         abs(np.average(R.score - R.label, weights=R.weight)), words="after the bins"),
    Case("pinball_loss(actual, forecast, weight)",
         "pinball_loss(actual, forecast, <<0.9>>, weight)",
         metrics.mean_pinball_loss(R.actual, R.forecast, alpha=0.9, sample_weight=R.weight)),
    Case("adjusted_r2(actual, forecast, weight)", "adjusted_r2(actual, forecast, 0, weight)",
         metrics.r2_score(R.actual, R.forecast, sample_weight=R.weight),
         words="after the predictors"),
    Case("group_auc(label, score, user_id, weight)",
         "group_auc(label, score, user_id, <<'weighted'>>)", USER_AUC, only_sqlite=True),
]

NUMBERS = [
    Case("value_summary(x)", "summary_metric(value_summary(<<CASE WHEN>>), 'n')", len(R) + 1,
         "CASE WHEN as_number(id) = 3 THEN as_number('-inf') ELSE 1 END AS x"),
    Case("brier_score(label, x)", "brier_score(label, <<as_number(x) />>)", BRIER, "percent AS x"),
    Case("brier_score(label, x)", "brier_score(label, <<1 / (>>)",
         metrics.brier_score_loss(R.label, special.expit(R.logit)), "logit AS x"),
    Case(f"SELECT count(*) {OF_SUMMARY.format('points')}, calibration_table(g.s)",
         f"SELECT sum(n * positive_rate) {OF_SUMMARY.format('points')}, gains_table(g.s)",
         R.label.sum(), words="gains_table gives"),
    Case("mae(actual, as_number(x))", "mae(actual, <<as_number(x, ',')>>)",
         metrics.mean_absolute_error(R.actual, R.grouped.str.replace(",", ".").astype(float)),
         "grouped AS x"),
    Case("mae(actual, as_number(x))", "mae(actual, <<as_number(x, '.')>>)",
         metrics.mean_absolute_error(R.actual, R.grouped.str.replace(",", "").astype(float)),
         "grouped AS x"),
]

CLASSES = [
    Case("multiclass_brier_score(y, p)", "multiclass_brier_score(<<CASE as_label>>, p)", 2 * BRIER,
         """label AS y, '{"fraud": ' || as_number(score) || ', "ok": ' || (1 - as_number(score))
            || '}' AS p"""),
    Case("multiclass_accuracy(y, x)", "multiclass_accuracy(<<as_label(y, 'f>>, x)",
         FLAGGED_ACCURACY, "outcome AS y, as_label(flagged) AS x"),
    Case("multiclass_accuracy(animal, x)", "multiclass_accuracy(animal, <<lower(>>)",
         CLASS_ACCURACY, "upper(guess) AS x"),
    Case("roc_auc(as_label(y, 'fraud'), score)", "roc_auc(<<as_label(lower>>, score)", AUC,
         "upper(outcome) AS y"),
    Case("multiclass_accuracy(y, CAST(as_number(score) AS text))",
         "multiclass_accuracy@<<f(as_label>>", ACCURACY_AT_HALF,
         "CASE as_label(label) WHEN 1 THEN 'TRUE' WHEN 0 THEN 'FALSE' END AS y"),
    Case("multiclass_accuracy(y, score)", "multiclass_accuracy@<<f(as_label>>", ACCURACY_AT_HALF,
         "label AS y"),
    Case("multiclass_accuracy(y, as_number(score))", "multiclass_accuracy@<<f(as_label>>",
         ACCURACY_AT_HALF, "sick AS y"),
    Case("multiclass_accuracy(as_number(score), label)",
         "multiclass_accuracy(<<as_number(>>, label)", ACCURACY_AT_HALF),
    Case("multiclass_accuracy(truth, x)", "multiclass_accuracy(truth, <<replace(replace>>)",
         CLASS_ACCURACY, "default_name AS x"),
    Case("ordinal_kappa(grade, coded, 'linear')",
         "ordinal_kappa(<<CASE grade>>, as_label(flagged) + 1, 'linear')",
         metrics.cohen_kappa_score(R.label, R.flagged)),
    Case("multiclass_expected_cost(label, flagged, '[0, 1]')",
         "multiclass_expected_cost(label, flagged, '<<[[0>>')",
         np.mean(np.where(R.label, 5 * ~R.flagged, R.flagged))),
    Case("multiclass_expected_cost(x, x, '[[2, 1], [5, 3]]')",
         "multiclass_expected_cost(<<as_number(>>, <<as_number(>>, '[[2, 1], [5, 3]]')",
         np.mean(2 + R.label), "CASE WHEN as_number(score) IS NOT NULL THEN coded END AS x"),
    Case("SELECT plot_svg(s, 'confusion') " + OF_SUMMARY.format("score"),
         "summary_metric(<<class_summary(>>, 'multiclass_accuracy')", ACCURACY_AT_HALF,
         "sick AS label"),
]

VECTOR_CASES = [
    Case("multiclass_log_loss(truth, x)", "multiclass_log_loss(truth, <<softmax(>>)", LOG_LOSS,
         "logits AS x"),
    Case("count(normalize_probabilities(x))", "multiclass_log_loss(truth, <<softmax(>>)", LOG_LOSS,
         "logits AS x"),
    *(Case("multiclass_log_loss(truth, x)", "multiclass_log_loss(truth, <<normalize_p>>)", LOG_LOSS,
           f"{column} AS x") for column in ("percentages", "scaled")),
    Case("multiclass_log_loss(truth, vector)", "multiclass_log_loss(<<as_number(>>, vector)",
         LOG_LOSS, "from_1 AS truth"),
    Case("multiclass_log_loss(label, '[1]')", "multiclass_log_loss(label, VECTOR(<<1 - >>, p))",
         metrics.log_loss(R.label, R.score), "score AS p"),
    Case("multiclass_log_loss(label, b)", "multiclass_log_loss(label, <<json_array(>>)",
         metrics.log_loss(R.label, R.score), "1 - as_number(score) AS a, score AS b",
         only_sqlite=True),
    Case("multiclass_log_loss(truth, x)",
         f"SELECT multiclass_log_loss(truth, <<x -> '>>) FROM t {COMPLETE}",
         LOG_LOSS, "spark AS x"),
    Case("count(top_class(x))", f"SELECT <<multiclass_accuracy(>> FROM t {COMPLETE}",
         CLASS_ACCURACY, "truth AS y, record AS x"),
]

BY_USER = "FROM (SELECT binary_summary_by(label, score, user_id) AS s FROM t) AS u"
SUMMARIES = [
    Case("SELECT count(*) FROM t, threshold_table(label, score)",
         "SELECT roc_auc FROM binary_report(<<(SELECT>>, 0.5)", AUC, only_sqlite=True),
    Case("summary_metric(label, 'roc_auc')", "SELECT summary_metric(<<(SELECT>>, 'roc_auc')", AUC,
         only_sqlite=True),
    Case("summary_metric(x'00', 'roc_auc')",
         "summary_metric(<<binary_summary>>(label, score), 'roc_auc')", AUC, only_sqlite=True),
    Case(f"SELECT summary_metric(s, 'roc_auc') {BY_USER}",
         f"SELECT avg(summary_metric(<<g.summary>>, 'roc_auc')) {BY_USER}, <<summary_segments(s)>>",
         USER_AUC),
    Case(f"SELECT count(*) {OF_SUMMARY.format('score')}, summary_segments(g.s)",
         "SELECT count(*) FROM (SELECT <<binary_summary_by>>(label, score, user_id) AS s FROM t) "
         "AS g, summary_segments(g.s)", len(USERS)),
    Case("SELECT psi(s, s) FROM (SELECT regression_summary(actual, forecast) AS s FROM t) AS g",
         f"SELECT ks_distance(<<value_summary(>>, value_summary(forecast)) FROM t {COMPLETE}",
         stats.ks_2samp(R.actual, R.forecast).statistic, "actual AS x"),
    Case(estimate("regression_summary_by(0, id, user_id)", "mean_error"),
         estimate("regression_summary_by(0, id, user_id)", "mean_error",
                  "<<WHERE trim(CAST(user_id AS text)) <> ''>>"),
         np.mean([*R.id, 2]), "truth AS user_id"),
    Case("as_counts(weight)", "SELECT n FROM binary_report(as_counts(<<(SELECT>>), 0.5)",
         R.weight.sum(), only_sqlite=True),
    Case(estimate("binary_summary(label, score)", "roc_auc"),
         estimate("<<binary_summary_by(>>", "roc_auc"), AUC),
    Case(estimate("regression_summary(actual, forecast)", "mae").replace("cluster", "bootstrap"),
         estimate("<<regression_summary_by(>>", "mae"), np.mean(abs(ERRORS))),
    Case("summary_metric(with_priors(binary_summary(label, score), 10), 'alert_rate', 0.3)",
         "summary_metric(with_priors(binary_summary(label, score), <<0.01>>), 'alert_rate', 0.3)",
         R.groupby("label").flagged.mean() @ [0.99, 0.01]),
]

OTHER_FUNCTIONS = [
    Case("rmsle(actual, logit)", "<<rmse>>(actual, logit)",
         np.sqrt(metrics.mean_squared_error(R.actual, R.logit))),
    Case("mase(actual, forecast, logit)", "<<relative_mae>>(actual, forecast, logit)",
         np.mean(abs(ERRORS)) / metrics.mean_absolute_error(R.actual, R.logit)),
    Case("ndcg_exp(100 * as_number(rating), score)",
         f"SELECT ndcg(100 * as_number(rating), score) FROM t {COMPLETE}",
         metrics.ndcg_score([R.rating], [R.score]), words="dcg or ndcg"),
    Case("ordinal_kappa(truth, decision, 'none')", "<<multiclass_kappa>>(truth, decision)",
         metrics.cohen_kappa_score(R.truth, R.decision)),
    Case("multilabel_f1(truth, decision, 'macro')", "<<multiclass_f1>>(truth, decision, 'macro')",
         metrics.f1_score(R.truth, R.decision, average="macro")),
    Case("value_summary(animal)", "js_distance(<<category_s>>(animal), category_summary(animal))",
         0, only_sqlite=True),
    Case("category_summary(as_number(actual))",
         f"SELECT ks_distance(<<value_s>>(actual), value_summary(forecast)) FROM t {COMPLETE}",
         stats.ks_2samp(R.actual, R.forecast).statistic),
    Case("calibrate(multiclass_fit_calibrator(0, '[0.5, 0.5]', 'temperature'), 0.5)",
         "CAST(top_class(<<multiclass_calibrate>>("
         "multiclass_fit_calibrator(truth, vector, 'temperature'), '[0.2, 0.7, 0.1]')) AS int)", 1),
]

WORDS_AND_ORDERS = [
    Case("calibration_loss(label, score, 'pav', 'brier_score')",
         "calibration_loss(label, score, <<'isotonic'>>, 'brier_score')",
         BRIER - metrics.brier_score_loss(
             R.label, IsotonicRegression().fit_transform(R.score, R.label))),
    Case("threshold_at_alert_rate(score, 10)",
         f"SELECT threshold_at_alert_rate(score, <<0.1>>) FROM t {COMPLETE}", sorted(R.score)[-6]),
    Case("interval_score(actual, 0, 100, 90)", "interval_score(actual, 0, 100, <<0.9>>)", 100),
    Case("interval_coverage(actual, forecast, 0)", "interval_coverage(actual, 0, forecast)",
         np.mean(ERRORS >= 0), words="actual, lower_bound, upper_bound"),
    Case("wilson_lower(10, 9)", "SELECT wilson_lower(9, 10)",
         stats.binomtest(9, 10).proportion_ci(method="wilson").low, words="successes come first"),
    Case("tweedie_deviance(label, forecast, 2)", "tweedie_deviance(label, forecast, <<1.5>>)",
         metrics.mean_tweedie_deviance(R.label, R.forecast, power=1.5)),
    Case("silhouette(vector, truth)", "silhouette(truth, vector)",
         metrics.silhouette_score(VECTORS, R.truth), words="cluster comes first", only_sqlite=True),
    Case("multilabel_f1('[0, 1, 1]', '[0, 1, 0]', 'micro')",
         "multilabel_f1('<<[1, 2]>>', '[1]', 'micro')", metrics.f1_score([0, 1, 1], [0, 1, 0])),
]

PLACES = [
    Case("kfold(5, score)", "count(DISTINCT <<kfold(id>>)", 5),
    Case("roc_auc_lower(label, score, weight / 5.0)", "roc_auc(label, score, weight)",
         metrics.roc_auc_score(R.label, R.score, sample_weight=R.weight), words="takes no weight"),
    Case("absolute_error_quantile(actual, forecast, weight / 5.0)",
         "absolute_error_quantile(actual, forecast, 0.5, weight)",
         np.median(np.repeat(abs(ERRORS), R.weight)), words="a weight goes after q"),
    Case("interval_score(actual, 0, 10, weight / 5.0)",
         f"SELECT interval_score(actual, 0, 10, 0.5, weight) FROM t {COMPLETE}",
         np.average(10 + 4 * np.maximum(R.actual - 10, 0), weights=R.weight),
         words="a weight goes after the level"),
    Case("multilabel_f1('[1]', '[1, 2]', weight)",
         "multilabel_f1('[1]', '[1, 2]', 'micro', weight)", 2 / 3, words="before a weight",
         only_sqlite=True),
    Case("expected_summary(points, score)",
         f"SELECT summary_metric(expected_summary(score, points), 'precision_score', 0) FROM t "
         f"{COMPLETE}", R.score.mean(), words="probability comes first"),
    Case("calibrate(0.5, fit_calibrator(label, score, 'isotonic'))",
         "calibrate(fit_calibrator(label, score, 'isotonic'), 0.5)",
         IsotonicRegression().fit(R.score, R.label).predict([0.5])[0],
         words="calibrator comes first", only_sqlite=True),
    Case("net_benefit(label, score, 30)", "net_benefit(label, score, 0.3)",
         np.mean(R.flagged * np.where(R.label, 1, -3 / 7)), words="as a probability"),
    Case(f"SELECT count(*) {OF_SUMMARY.format('score')}, threshold_table(g.s, 0)",
         f"SELECT count(*) {OF_SUMMARY.format('score')}, threshold_table(g.s)",
         R.score.nunique() + 1, words="leave it out"),
]

NAMED_COSTS = "multiclass_expected_cost(x, y, '{}')"
A_OR_B = ("CASE as_label(label) WHEN 0 THEN 'a' WHEN 1 THEN 'b' END AS x, "
          "CASE as_label(flagged) WHEN 0 THEN 'a' WHEN 1 THEN 'b' END AS y")
BY_HALF = "FROM (SELECT binary_summary_by(label, score, CAST(id AS int) % 2) AS s FROM t) AS g"
OTHER_WAYS = [
    Case(NAMED_COSTS.format("[[0, 1], [5, 0]]"), NAMED_COSTS.format('<<{"a">>'),
         np.mean(np.where(R.label, 5 * ~R.flagged, R.flagged)), A_OR_B),
    Case("SELECT bayes_decision('[0.7, 0.3]', '[[-1, 0], [3, 0]]')",
         "SELECT CAST(bayes_decision('[0.7, 0.3]', '[[0, 1], [3, 0]]') AS int)",
         np.argmin(np.dot([0.7, 0.3], [[-1, 0], [3, 0]])), words="same amount to its whole row"),
    Case("multilabel_f1(a, b, 'micro')", "multilabel_f1(<<json_array(>>, json_array(b), 'micro')",
         2 / 3, "'x' AS a, 'y' AS b", only_sqlite=True),
    Case("interval_score(actual, 10, INFINITY, 0.9)",
         f"SELECT interval_coverage(actual, 10, INFINITY) FROM t {COMPLETE}",
         np.mean(R.actual >= 10), words="only interval_coverage"),
    Case("tweedie_deviance(actual, logit, 1)", "tweedie_deviance(actual, exp(as_number(logit)), 1)",
         metrics.mean_poisson_deviance(R.actual, np.exp(R.logit)), words="not its logarithm"),
    Case("tweedie_deviance(logit, forecast, 1)",
         f"SELECT tweedie_deviance(logit, forecast, <<0>>) FROM t {COMPLETE}",
         metrics.mean_squared_error(R.logit, R.forecast)),
    Case("ks_distance(category_summary(truth), category_summary(decision))",
         f"SELECT <<js_distance>>(category_summary(truth), category_summary(decision)) FROM t "
         f"{COMPLETE}", distance.jensenshannon(np.bincount(R.truth), np.bincount(R.decision))),
    Case("js_distance(value_summary(truth), category_summary(decision))",
         f"SELECT js_distance(<<category_summary>>(truth), category_summary(decision)) FROM t "
         f"{COMPLETE}", distance.jensenshannon(np.bincount(R.truth), np.bincount(R.decision))),
    Case("summary_metric(regression_summary(actual, forecast), 'median_absolute_error')",
         "median_absolute_error(actual, forecast)", np.median(abs(ERRORS)), words="on the rows"),
    Case(f"SELECT count(*) {BY_HALF}, segment_report(g.s, 'average_precision')",
         f"SELECT min(<<summary_metric>>(e.summary, 'average_precision')) {BY_HALF}, "
         "<<summary_segments>>(g.s) AS e",
         min(metrics.average_precision_score(rows.label, rows.score)
             for _, rows in R.groupby(R.id % 2))),
    Case("SELECT r.n FROM (SELECT regression_summary_by(actual, forecast, id % 2) AS s FROM t) "
         "AS g, segment_report(g.s, 'rmse') AS r",
         estimate("regression_summary_by(actual, forecast, id)", "rmse", "WHERE id % 2 = 0"),
         np.sqrt(np.mean(ERRORS[R.id % 2 == 0] ** 2)), words="cluster_interval on a segment's"),
    Case("SELECT r.n FROM (SELECT regression_summary(actual, forecast) AS s FROM t) AS g, "
         "gap_report(g.s, g.s, 'rmse') AS r",
         "SELECT r.value FROM (SELECT regression_summary_by(actual, forecast, id) AS s FROM t) "
         "AS g, <<cluster_gap>>(g.s, g.s, 'rmse', 0.9) AS r", np.sqrt(np.mean(ERRORS ** 2))),
    Case("as_counts(binary_summary(label, score, weight / 3.0))",
         estimate("<<binary_summary_by(>>", "roc_auc"),
         metrics.roc_auc_score(R.label, R.score, sample_weight=R.weight)),
    Case("with_priors(class_summary(truth, decision), '[0.5, 0.5]')",
         """summary_metric(with_priors(class_summary(truth, decision), '{"0": 0.5, "1": 0.5}'),
                           'multiclass_accuracy')""",
         metrics.recall_score(R.truth, R.decision, labels=[0, 1], average="macro"),
         words="or write an object"),
]

CASES = [*LABELS, *PARAMETERS, *WEIGHTS, *NUMBERS, *CLASSES, *VECTOR_CASES, *SUMMARIES,
         *OTHER_FUNCTIONS, *WORDS_AND_ORDERS, *PLACES, *OTHER_WAYS]
