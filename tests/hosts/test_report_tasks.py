"""Each task's numbers in the report, against scikit-learn, SciPy and statsmodels."""

import json
import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from databases import PValue
from report_command import SCORES, assert_has, scored
from scipy import stats
from sklearn import metrics
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

from sqlite_ext.python.sqlmetrics.cli import main

N = 1500
REGION = np.array(["east", "north", "south"])[np.arange(N) % 3]
NORTH = REGION == "north"
IN_THE_NORTH = "\"region\" = 'north'"
NUMBERS = ["--actual", "a", "--forecast", "f"]
CLASSES = ["--label", "y", "--predicted", "guess"]
CHANCES = ["p_car", "p_cat", "p_cow"]


def parts(report, rows):
    """Each line of the first model, with the rows that it is about."""
    model = report["overall"][0]["model"]
    return [(report["overall"][0], rows)] + [
        (line, rows[rows.region == line["segment"]]) for line in report["segments"]
        if line["model"] == model]


def paired_parts(report, rows):
    return [(report["comparisons"][0], rows)] + [
        (line, rows[rows.region == line["segment"]]) for line in report["segment_comparisons"]]


def student(values, prefix="{}_bound"):
    bounds = stats.t.interval(0.95, len(values) - 1, np.mean(values), stats.sem(values))
    return {prefix.format(end): bound for end, bound in zip(("lower", "upper"), bounds)}


@pytest.fixture(scope="module")
def scores():
    rows = scored(N, NORTH).assign(region=REGION, w=np.arange(N) % 5 / 2)
    return rows.assign(q=np.where(NORTH, scored(N).p, rows.p + scored(N, seed=2).p / 20))


@pytest.fixture(scope="module")
def guesses():
    rng, names = np.random.default_rng(3), np.array(["car", "cat", "cow"])
    truth = rng.integers(0, 3, N)
    odds = np.exp(rng.normal(size=(N, 3)) + np.where(NORTH, 0.5, 2)[:, None] * np.eye(3)[truth])
    rows = pd.DataFrame(odds / odds.sum(axis=1, keepdims=True), columns=CHANCES)
    guess = names[odds.argmax(axis=1)]
    return rows.assign(y=names[truth], guess=guess, region=REGION, w=np.arange(N) % 5 / 2,
                       other=np.where(rng.random(N) < 0.2, rng.choice(names, N), guess))


@pytest.fixture(scope="module")
def forecasts():
    rng = np.random.default_rng(2)
    a = rng.gamma(4, 25, N)
    return pd.DataFrame({"a": a, "f": a + rng.normal(1, np.where(NORTH, 25, 10)),
                         "g": a + rng.normal(0, 12, N), "region": REGION,
                         "w": np.arange(N) % 5 / 2, "user": np.arange(N) // 10})


@pytest.mark.parametrize("weighted", [False, True])
def test_scores(command, scores, weighted):
    report = command.json(scores, *SCORES, "--by", "region", "--threshold", "0,4",
                          *["--weight", "w"] * weighted)
    for line, t in parts(report, scores):
        w = {"sample_weight": t.w if weighted else None}
        assert_has(line, n=t.w.sum() if weighted else len(t),
                   roc_auc=metrics.roc_auc_score(t.y, t.p, **w),
                   average_precision=metrics.average_precision_score(t.y, t.p, **w),
                   precision_score=metrics.precision_score(t.y, t.p >= 0.4, **w),
                   recall_score=metrics.recall_score(t.y, t.p >= 0.4, **w),
                   calibration_bias=np.average(t.p - t.y, weights=w["sample_weight"]))
        assert line["roc_auc_lower"] < line["roc_auc"] < line["roc_auc_upper"]
    inside, outside = scores[NORTH], scores[~NORTH]
    assert_has(report["weak_segments"][0], segment=IN_THE_NORTH, metric="roc_auc", **{
        key: metrics.roc_auc_score(t.y, t.p, sample_weight=t.w if weighted else None)
        for key, t in (("value", inside), ("rest", outside))})


def test_scores_are_compared_by_delong_and_holm(command, scores):
    def placements(t, score):
        wins = np.sign(score[t.y == 1].values[:, None] - score[t.y == 0].values) / 2 + 0.5
        return wins.mean(axis=1), wins.mean(axis=0)

    report = command.json(scores, *SCORES, "--score", "q", "--by", "region")
    for line, t in paired_parts(report, scores):
        gaps = [a - b for a, b in zip(placements(t, t.q), placements(t, t.p))]
        gap, se = gaps[0].mean(), np.sqrt(sum(each.var(ddof=1) / len(each) for each in gaps))
        lower, upper = stats.norm.interval(0.95, gap, se)
        assert_has(line, model="q", baseline="p", gap=gap, roc_auc_diff=gap, lower_bound=lower,
                   upper_bound=upper, p_value=PValue(2 * stats.norm.sf(abs(gap) / se)))
    lines = report["segment_comparisons"]
    differs, adjusted, *_ = multipletests([line["p_value"] for line in lines], method="holm")
    for line, is_found, p in zip(lines, differs, adjusted):
        assert_has(line, adjusted_p_value=PValue(p), differs=int(is_found))
    assert "'q' is better than 'p'" in report["findings"][1]


def test_a_segment_in_which_the_better_model_is_worse_is_a_finding(command, forecasts):
    rows = forecasts.assign(g=forecasts.a + 2 * (forecasts.f - forecasts.a) * (REGION == "east"))
    findings = command.json(rows, *NUMBERS, "--forecast", "g", "--by", "region")["findings"]
    assert "'g' is better than 'f'" in findings[1] and len(findings) <= 6
    assert "Where region is east, 'g' is worse than 'f'" in " ".join(findings)


def test_models_are_measured_on_the_rows_that_all_have(command, scores):
    report = command.json(scores.assign(q=scores.p.mask(NORTH)), *SCORES, "--score", "q")
    for line in report["overall"]:
        assert_has(line, n=1000, skipped=500,
                   roc_auc=metrics.roc_auc_score(scores.y[~NORTH], scores.p[~NORTH]))
    assert "leaves out 500" in report["notes"][0] and "same on every row" in report["notes"][1]


@pytest.mark.parametrize("y, p, threshold", [
    ([1, 0, 1, 0], [0.9, 0.6123, 0.5, 0.1], 0.6), ([1, 0, 1, 0], [0.9, 0.6123, 0.61, 0.1], 0.612),
    ([1, 0, 0, 0], [1, 1, 1, 0], 1), ([1, 1, 1, 0, 0], [3, 2, 2, 2, 1], 2),
    ([1, 1, 0, 0, 0], [3, 2, 2, 2, 2], 3), ([1, 0], [-1.25, -7], -2), ([1, 1], [5, 17], 5)])
def test_the_threshold_flags_as_many_rows_as_are_positive(command, y, p, threshold):
    assert command.json({"y": y, "p": p}, *SCORES)["overall"][0]["threshold"] == threshold


def test_a_class_with_its_confidence_is_a_score(command, scores):
    rows = scores.assign(y=np.where(scores.y, "spam", "ham"),
                         sure=np.maximum(scores.p, 1 - scores.p),
                         guess=np.where(scores.p > 0.5, "spam", "ham"))
    report = command.json(rows, *CLASSES, "--confidence", "sure", "--positive", "spam")
    assert_has(report["overall"][0], roc_auc=metrics.roc_auc_score(scores.y, scores.p),
               brier_score=metrics.brier_score_loss(scores.y, scores.p))
    mistaken = command.json(rows, "--label", "y", "--score", "sure", "--positive", "spam")
    assert "--confidence" in mistaken["findings"][0] and "AUC" in report["findings"][0]
    mistaken = command.json(rows, *CLASSES, "--confidence", "p", "--positive", "spam")
    assert "needs --score" in mistaken["findings"][0]


@pytest.mark.parametrize("weighted", [False, True])
def test_classes_with_probabilities(command, guesses, weighted):
    report = command.json(guesses, "--label", "y", "--probabilities", *CHANCES[::-1], "--by",
                          "region", *["--weight", "w"] * weighted)
    for line, t in parts(report, guesses):
        w = {"sample_weight": t.w if weighted else None}
        assert_has(line, accuracy=metrics.accuracy_score(t.y, t.guess, **w),
                   macro_f1=metrics.f1_score(t.y, t.guess, average="macro", **w),
                   mcc=metrics.matthews_corrcoef(t.y, t.guess, **w),
                   log_loss=metrics.log_loss(t.y, t[CHANCES], **w),
                   roc_auc=metrics.roc_auc_score(t.y, t[CHANCES], multi_class="ovr", **w))
    assert report["weak_segments"][0]["segment"] == IN_THE_NORTH


def test_vectors_and_many_classes(command):
    rng = np.random.default_rng(0)
    chances, y = rng.dirichlet(np.ones(130), 300), np.arange(300) % 130
    rows = pd.DataFrame(chances).add_prefix("p").assign(
        y=y.astype(float), v=[json.dumps(list(row)) for row in chances])
    for columns in (["v"], rows.columns[:130]):
        assert_has(command.json(rows, "--label", "y", "--probabilities", *columns)["overall"][0],
                   log_loss=metrics.log_loss(y, chances), accuracy=np.mean(chances.argmax(1) == y))


def test_classes(command, guesses):
    report = command.json(guesses, *CLASSES, "--predicted", "other", "--by", "region")
    for line, t in parts(report, guesses):
        lower, upper = proportion_confint(sum(t.y == t.guess), len(t), method="wilson")
        assert_has(line, accuracy=np.mean(t.y == t.guess), accuracy_lower=lower,
                   accuracy_upper=upper)
    for line, t in paired_parts(report, guesses):
        gains = 1.0 * (t.y == t.other) - (t.y == t.guess)
        assert_has(line, gap=gains.mean(), **student(gains),
                   p_value=PValue(stats.binomtest(sum(gains > 0), sum(gains != 0)).pvalue))
    expected = metrics.precision_recall_fscore_support(guesses.y, guesses.guess)
    for line, (precision, recall, f1, support) in zip(report["classes"], zip(*expected)):
        assert_has(line, precision_score=precision, recall_score=recall, f1_score=f1,
                   support=support)
    wrong = guesses[guesses.y != guesses.guess].value_counts(["y", "guess"])
    assert report["confusions"][0]["n"] == wrong.max()
    assert f"{guesses.y.value_counts(normalize=True).max():.3f} of always" in report["findings"][0]


def test_classes_are_compared_as_the_extension_reads_them(command):
    rows = {"y": ["1", "0", "1", "NA", "0"], "guess": ["1.0", "NA", "0.0", "1.0", "0.0"],
            "other": ["true", "false", "true", "true", "true"]}
    report = command.json(rows, *CLASSES, "--predicted", "other")
    assert [(line["n"], line["accuracy"]) for line in report["overall"]] == [(4, 0.5), (4, 0.75)]
    assert report["comparisons"][0]["gap"] == 0.25
    codes = {"y": ["250.1", "250.10", "401.9"], "guess": ["250.1", "250.1", "401.9"]}
    assert_has(command.json(codes, *CLASSES)["overall"][0], accuracy=2 / 3)


def test_numbers(command, forecasts):
    report = command.json(forecasts, *NUMBERS, "--forecast", "g", "--by", "region")
    for line, t in parts(report, forecasts):
        assert_has(line, mae=metrics.mean_absolute_error(t.a, t.f), mean_error=np.mean(t.f - t.a),
                   rmse=metrics.mean_squared_error(t.a, t.f) ** 0.5,
                   r2_score=metrics.r2_score(t.a, t.f), wape=abs(t.f - t.a).sum() / t.a.sum(),
                   **student(abs(t.f - t.a), "mae_{}"))
    for line, t in paired_parts(report, forecasts):
        new, old = abs(t.g - t.a), abs(t.f - t.a)
        assert_has(line, gap=np.mean(new - old), **student(new - old),
                   p_value=PValue(stats.ttest_rel(new, old).pvalue))
    assert_has(report["weak_segments"][0], segment=IN_THE_NORTH, metric="mae", n=500)
    smallest = forecasts.nsmallest(N // 10, "f")
    assert_has(report["bias"][0], n=N // 10, mean_error=np.mean(smallest.f - smallest.a))


def test_a_mean_allows_for_clusters_and_weights(command, forecasts):
    t = forecasts.assign(user=forecasts.user.mask(forecasts.user < 3))
    groups = t.user.fillna(-1 - t.index.to_series()).astype(int)
    report = command.json(t, *NUMBERS, "--forecast", "g", "--cluster", "user")
    for line, keys, values in [
            (report["overall"][0], ("mae_lower", "mae_upper"), abs(t.f - t.a)),
            (report["comparisons"][0], ("lower_bound", "upper_bound"),
             abs(t.g - t.a) - abs(t.f - t.a))]:
        fit = sm.OLS(values.values, np.ones(N)).fit(
            cov_type="cluster", cov_kwds={"groups": pd.factorize(groups)[0]}, use_t=True)
        assert_has(line, **dict(zip(keys, fit.conf_int()[0])))
    [line] = command.json(t, *NUMBERS, "--forecast", "g", "--weight", "w")["comparisons"]
    gains = abs(t.g - t.a) - abs(t.f - t.a)
    gap = np.average(gains, weights=t.w)
    se = np.sqrt(sum((t.w * (gains - gap)) ** 2)) / t.w.sum()
    assert_has(line, gap=gap, differs=1)
    assert line["upper_bound"] - line["lower_bound"] == pytest.approx(2 * 1.96 * se, rel=0.1)


def test_many_weighted_rows_are_resampled_in_pools(command):
    rng = np.random.default_rng(0)
    rows = pd.DataFrame({"v": rng.normal(size=6000), "w": rng.exponential(size=6000)})
    [line] = command.json(rows, "--value", "v", "--weight", "w")["overall"]
    se = np.sqrt(sum((rows.w * (rows.v - line["mean"])) ** 2)) / rows.w.sum()
    assert line["mean_upper"] - line["mean_lower"] == pytest.approx(2 * 1.96 * se, rel=0.1)


def test_copies_of_a_row_are_no_more_evidence(command):
    once = scored(300).assign(user=range(300), g=np.arange(300) % 5)
    alone = command.json(once, *SCORES)["overall"][0]
    copies = command.json(pd.concat([once] * 10), *SCORES, "--cluster", "user", "--by", "g")
    widths = [line["roc_auc_upper"] - line["roc_auc_lower"] for line in (alone, *copies["overall"])]
    assert widths[1] == pytest.approx(widths[0], rel=0.2) and not copies["weak_segments"]
    assert "taken as independent" in command.words(once, *SCORES)


def test_a_small_segment_has_no_interval_for_a_mean(command, forecasts):
    arguments = [forecasts[:59].assign(region=["a"] * 29 + ["b"] * 30), *NUMBERS, "--by", "region"]
    small, enough = command.json(*arguments)["segments"]
    assert small["mae_lower"] is None and enough["mae_lower"] > 0
    assert f"a 29 {small['mae']:.3f} cannot tell" in command.words(*arguments)
    assert command.page(*arguments).pictures[0]["alt"].count("a (no interval)") == 1


def test_graded_answers(command):
    rng = np.random.default_rng(4)
    rows = pd.DataFrame({"old": rng.integers(1, 6, N) - 2 * NORTH, "region": REGION})
    rows["new"] = rows.old + rng.integers(-1, 2, N) + 3 * (REGION == "south")
    report = command.json(rows, "--value", "old", "--value", "new", "--by", "region")
    for line, t in parts(report, rows):
        assert_has(line, mean=t.old.mean(), **student(t.old, "mean_{}"))
    for line, t in paired_parts(report, rows):
        assert_has(line, p_value=PValue(stats.ttest_rel(t.new, t.old).pvalue))
    assert_has(report["weak_segments"][0], segment=IN_THE_NORTH, value=rows.old[NORTH].mean(),
               rest=rows.old[~NORTH].mean())
    assert not [line for line in report["weak_segments"] if line["value"] > line["rest"]]


def test_a_log_is_paired_by_item(command):
    rng = np.random.default_rng(4)
    ease = rng.random(400)
    old, new = ease > 0.4, ease + rng.normal(0.05, 0.1, 400) > 0.4
    log = pd.DataFrame({"item": [*range(400), *range(400), 400], "ok": [*old, *new, True],
                        "name": ["b"] * 400 + ["a"] * 401})
    options = ["--value", "ok", "--model", "name", "--item", "item"]
    report = command.json(pd.concat([log[:1], log[1:].sample(frac=1, random_state=0)]), *options)
    lower, upper = proportion_confint(new.sum(), 400, method="wilson")
    assert_has(report["overall"][1], model="a", n=400, skipped=1, mean=new.mean(), mean_lower=lower,
               mean_upper=upper)
    assert_has(report["comparisons"][0], baseline="b", gap=new.mean() - old.mean(),
               p_value=PValue(stats.binomtest(sum(new > old), sum(new != old)).pvalue))
    twice = pd.concat([log, log])
    assert "use --cluster item" in command.error(twice, *options)
    [line] = command.json(twice, *options, "--cluster", "item")["comparisons"]
    assert_has(line, gap=new.mean() - old.mean())
    assert line["lower_bound"] == pytest.approx(report["comparisons"][0]["lower_bound"], abs=0.005)


@pytest.mark.parametrize("table, options, advice", [
    ("forecasts", "--label a --score f", "--actual a --forecast f"),
    ("forecasts", "--label user --score f --positive 1", "--actual user --forecast f"),
    ("forecasts", "--label a --predicted f", "--actual a --forecast f"),
    ("forecasts", "--label a --probabilities f", "--actual a --forecast f"),
    ("guesses", "--label y --score guess", "--label y --predicted guess"),
    ("guesses", "--actual y --forecast guess", "--label y --predicted guess"),
    ("scores", "--label p --score y", "--label y --score p"),
    ("scores", "--label y --predicted p", "--label y --score p"),
    ("scores", "--label y --probabilities p", "--label y --score p")])
def test_a_file_for_another_task_shows_options_that_work(command, request, table, options, advice):
    rows = request.getfixturevalue(table)[:500]
    assert f"use {advice}." in command.error(rows, *options.split())
    assert command.json(rows, *advice.split())["overall"][0]["n"] == 500


@pytest.mark.parametrize("options, words", [
    ("--label y", "--actual and --forecast, for"),
    ("--label y --predicted guess --threshold 1", "--threshold cannot go with"),
    ("--label y --predicted y", "is the truth"),
    ("--label y --probabilities p_cat p_cow", "named after the label 'car'"),
    ("--label y --predicted guess --confidence p_cat --positive cat --negative cow", "two classes"),
    ("--label y --predicted guess --confidence w --positive cat --negative cow", "from 0 to 1"),
    ("--label number --score guessed --positive 1 --negative rest", "--predicted guessed"),
    ("--label number --score p_cat", "--predicted or --probabilities"),
    ("--value y", "--positive"), ("--value w --model y", "--item")])
def test_options_that_would_mislead_are_refused(command, guesses, options, words):
    numbers = {"car": 0, "cat": 1, "cow": 2}
    rows = guesses[:50].assign(number=guesses.y.map(numbers), guessed=guesses.guess.map(numbers))
    assert words in command.error(rows, *options.split())


def test_a_weighted_log_is_still_paired_by_item(command):
    old = np.arange(N) % 3 == 0
    wide = pd.DataFrame({"old": old, "new": old | (np.arange(N) % 50 == 1), "item": range(N),
                         "w": 1 + np.arange(N) % 4})
    log = wide.melt(["item", "w"], var_name="name")
    [line] = command.json(log, "--value", "value", "--model", "name", "--item", "item",
                          "--weight", "w")["comparisons"]
    assert_has(line, gap=np.average(1 * wide.new - wide.old, weights=wide.w), differs=1)
    assert line["upper_bound"] - line["lower_bound"] < 0.02  # unpaired, it is 0.07


@pytest.mark.parametrize("nobody", ["", "NA", "NULL"])
def test_a_row_with_no_user_is_a_cluster_by_itself(command, forecasts, nobody):
    users = [f"u{row % 40}" if row % 3 == 0 else None for row in range(N)]
    own = forecasts.assign(user=[user or f"alone {row}" for row, user in enumerate(users)])
    [expected] = command.json(own, *NUMBERS, "--cluster", "user")["overall"]
    [line] = command.json(own.assign(user=[user or nobody for user in users]), *NUMBERS,
                          "--cluster", "user")["overall"]
    assert_has(line, mae_lower=expected["mae_lower"], mae_upper=expected["mae_upper"])


def test_classes_that_are_named_in_two_ways_do_not_pass_for_a_poor_model(command, guesses):
    number = {"car": 0, "cat": 1, "cow": 2}
    rows = guesses.assign(y=guesses.y.map(number))
    assert "Spell the classes alike" in command.error(rows, *CLASSES)
    rows["guess"] = rows.guess.map(number)
    assert "another way" not in command.words(rows, *CLASSES)
    first = command.json(rows.assign(guess=rows.guess + 1), *CLASSES)["findings"][0]
    assert "predicts '3', which no row has as its label, and never '0'" in first


def test_a_class_that_is_no_label_does_not_make_the_others_scores(command):
    rows = {"y": [0, 1, 2, 0, 1, 2], "p": [0, 1, 2, 3, 1, 1]}
    assert "--label y --predicted p" in command.error(rows, *SCORES, "--positive", 1,
                                                      "--negative", "rest")


@pytest.mark.parametrize("header, name", [("{}", "probabilities"), ("p_{}", "p_*"),
                                          ("P({})", "P(*)")])
def test_a_model_is_named_after_its_columns(command, guesses, header, name):
    headers = {column: header.format(column[2:]) for column in CHANCES}
    report = command.json(guesses.rename(columns=headers), "--label", "y", "--probabilities",
                          *headers.values(), headers["p_cat"])
    assert_has(report["overall"][0], model=name, accuracy=(guesses.y == guesses.guess).mean())


@pytest.mark.parametrize("spoil, function", [(np.log, "softmax"),
                                             (lambda p: 100 * p, "normalize_probabilities")])
def test_the_hint_for_columns_that_are_no_probabilities_works(command, guesses, spoil, function):
    rows = guesses.assign(**spoil(guesses[CHANCES]))
    hint = command.error(rows, "--label", "y", "--probabilities", *CHANCES)
    assert f"write {function}(x)" in hint or f", {function}(x)" in hint
    x = re.search(r"x is (json_object\(.*\)),", hint)[1]
    main(["query", f"SELECT y, {function}({x}) AS v FROM rows", str(command.folder / "rows.csv"),
          "--csv"])
    (mended := command.folder / "mended.csv").write_text(command.capsys.readouterr().out)
    assert_has(command.json(mended, "--label", "y", "--probabilities", "v")["overall"][0],
               log_loss=metrics.log_loss(guesses.y, guesses[CHANCES]))


def test_two_columns_of_vectors_are_two_models(command):
    rows = {"y": [0, 1], "old": ["[1, 0]"] * 2, "new": ["[0, 1]"] * 2}
    assert "a --probabilities of its own" in command.error(rows, "--label", "y", "--probabilities",
                                                           "old", "new")


def test_a_prediction_is_not_searched_for_what_it_gets_wrong(command, scores, guesses):
    rows = scores.assign(guess=1 * (scores.p > 0.5), sure=np.maximum(scores.p, 1 - scores.p))
    assert not command.json(rows, *CLASSES, "--confidence", "sure", "--by", "guess",
                            "sure")["weak_segments"]
    found = command.json(guesses, "--label", "y", "--probabilities", *CHANCES, "--by", "y", "p_cat")
    assert not any('"y"' in line["segment"] for line in found["weak_segments"])


@pytest.mark.parametrize("label", ["fraud", "ok"])
def test_rows_of_one_label_have_no_auc_to_compare_or_search(command, scores, label):
    rows = scores.assign(y=np.where(scores.y, "fraud", "ok"))
    report = command.json(rows, *SCORES, "--score", "q", "--positive", "fraud", "--negative", "ok",
                          "--where", f"y = '{label}'", "--by", "w")
    assert_has(report["overall"][0], n=(rows.y == label).sum(), roc_auc=None)
    assert [text for text in report["findings"] if "AUC" in text] == [
        "'p' has no AUC, since all rows have the same label."]


def test_rounding_makes_no_figure_perfect_or_nothing(command, forecasts):
    rows = pd.DataFrame({"y": np.arange(5000) % 2}).assign(guess=lambda rows: rows.y)
    rows.loc[0, "guess"] = 1
    assert "an accuracy of 0.9998 " in command.words(rows, *CLASSES)
    assert "over 99.9% less" in command.words(forecasts.assign(f=forecasts.a + 0.01), *NUMBERS)


def test_a_name_cannot_reverse_the_numbers_beside_it(command, scores):
    text = command.text(scores.assign(region="north\u202e"), *SCORES, "--by", "region")
    assert "north\\u202e" in text and "\u202e" not in text


@pytest.mark.parametrize("positives, differs", [(9, 0), (10, 1)])
def test_a_few_positives_do_not_tell_two_models_apart(command, positives, differs):
    y, noise = 1 * (np.arange(100) < positives), scored(100).p
    report = command.json({"y": y, "p": noise, "q": y + noise}, *SCORES, "--score", "q")
    [line] = report["comparisons"]
    assert line["p_value"] < 0.01 and line["differs"] == differs
    assert ("'q' is better" if differs else "too few") in report["findings"][1]
