"""Value and category summaries, and the functions that compare two distributions."""

import numpy as np
import pytest
import summary_format
from databases import PValue, assert_same
from drift_oracle import drift, edges_of
from scipy import stats

from tools.project import read_catalogue

TABLES_OF_LABELS = [f for f in read_catalogue() if f.columns and f.name != "drift_report"
                    and "summary" in f.forms[0][0].takes]
DISTANCES = ["psi", "js_distance", "wasserstein_distance", "ks_distance"]
SHAPES = {
    "distinct": lambda rng, n: rng.normal(rng.random(), 1, n),
    "tied": lambda rng, n: rng.poisson(2 + rng.random(), n).astype(float),
    "mostly zero": lambda rng, n: rng.exponential(9, n) * (rng.random(n) < 0.3),
    "a flag": lambda rng, n: 1.0 * (rng.random(n) < 0.9),
    "categories": lambda rng, n: rng.choice(["a", "B", "7", "10", "-1", "é", f"only {n}"], n),
    "a long tail": lambda rng, n: np.char.add("c", rng.zipf(1.5, n).astype(str)),
}


def summarize(db, values, weights=None):
    db.load("t", x=values, w=np.ones(len(values)) if weights is None else weights)
    kind = "category" if isinstance(values[0], str) else "value"
    return db.value(f"SELECT {kind}_summary(x, w) FROM t")


def report(db, reference, summary, bins=10):
    [row] = db.dicts(f"SELECT * FROM drift_report(?, ?, {bins})", reference, summary)
    return row


@pytest.mark.checks("value_summary", "category_summary", "drift_report", *DISTANCES)
@pytest.mark.parametrize("weighted", [False, True])
def test_agrees_with_numpy_and_scipy(db, weighted):
    rng = np.random.default_rng(weighted)
    for shape, draw in SHAPES.items():
        for size, bins in [(300, 10), (40, 4), (7, 25), (30, 1)]:
            sides = [draw(rng, size), draw(rng, size + 11)]
            weights = [rng.choice([0.1, 0.3, 1, 2], len(x)) if weighted else None for x in sides]
            summaries = list(map(summarize, [db, db], sides, weights))
            expected = drift(*sides, *weights, bins=bins)
            rates = dict.fromkeys(["reference_missing_rate", "missing_rate"],
                                  None if weighted else 0)
            assert_same(report(db, *summaries, bins), expected | rates)
            for name in DISTANCES[:2 if isinstance(sides[0][0], str) else 4]:
                call = f"{name}(?, ?, {bins})" if name in DISTANCES[:2] else f"{name}(?, ?)"
                assert_same(db.value(f"SELECT {call}", *summaries), expected[name])


def test_the_oracle_is_numpys_quantile_and_scipys_ks():
    rng = np.random.default_rng(2)
    a, b = rng.poisson(9, 203), rng.poisson(10, 90)
    assert_same(edges_of(a, np.ones(203), 8).tolist(),
                np.quantile(a, np.arange(1, 8) / 8, method="inverted_cdf"))
    assert_same(drift(a, b)["ks_distance"], stats.ks_2samp(a, b).statistic)


def test_a_flag_that_is_nearly_constant_can_drift(db):
    for usual in (0.0, 1.0):
        sides = [summarize(db, [usual] * k + [1 - usual] * (100 - k)) for k in (95, 50)]
        assert_same(db.value("SELECT psi(?, ?)", *sides), 0.45 * np.log(0.95 / 0.05))


def test_psi_sees_rows_move_to_many_new_categories(db):
    sides = [summarize(db, ["a"] * 5000 + [f"{age} {i}" for i in range(5000)])
             for age in ("old", "new")]
    assert_same(db.value("SELECT psi(?, ?)", *sides), 0.9 * np.log(10))


@pytest.mark.parametrize("names, past, recent, tested", [
    ("abcd", [30, 20, 2, 0], [20, 20, 0, 3], [[30, 22], [20, 23]]),
    ("abcd", [30, 20, 6, 0], [20, 20, 0, 6], [[30, 20, 6], [20, 20, 6]]),
    ([1.0, 2.0, 3.0, 4.0], [2, 30, 4, 14], [3, 20, 1, 26], [[36, 14], [24, 26]]),
    ("ab", [9, 0], [0, 9], None),
])
def test_rare_bins_are_merged_for_the_p_value(db, names, past, recent, tested):
    sides = [summarize(db, np.repeat(list(names), counts)) for counts in (past, recent)]
    assert_same(report(db, *sides, bins=100)["p_value"],
                tested and PValue(stats.chi2_contingency(tested, correction=False)[1]))


def test_labelled_summaries_stand_for_their_scores_and_predictions(db):
    db.load("t", y=[1, 0, 0, 1, None, 1], s=[0.2, 0.2, 0.5, 0.9, 0.7, 0.1],
            said=["true", "false", "true", "true", "false", "true"])
    for labelled, plain in [("binary_summary(y, s)", "value_summary(s + 0 * y)"),
                            ("class_summary(y, said)",
                             "category_summary(CASE WHEN y IS NOT NULL THEN said END)")]:
        a, b, other = db.row(f"SELECT {labelled}, {plain}, {plain} FILTER (WHERE s > 0.3) FROM t")
        assert report(db, a, b)["psi"] == 0 < report(db, a, other)["psi"]
        assert report(db, a, other) == report(db, b, other)
        assert report(db, other, a) == report(db, other, b)


def test_a_condition_is_a_value_or_a_category(db):
    db.load("t", x=[1, 2, 3, 4])
    for kind in ("value", "category"):
        assert_same(db.value(f"SELECT psi({kind}_summary(x > 2), {kind}_summary(x > 1)) FROM t"),
                    np.log(3) / 4)


def test_text_among_values_is_sent_to_categories(sqlite):
    assert "use category_summary" in sqlite.error("SELECT value_summary('north')")


def test_two_spellings_are_two_categories(db):
    assert db.value("SELECT unseen_rate FROM drift_report(?, ?)", summarize(db, ["1", "0"]),
                    summarize(db, ["true", "false"])) == 1


@pytest.mark.parametrize("categories", [2, 3, 31, 34, 2000])
def test_p_values_keep_their_digits(sqlite, categories):
    def counted(counts):
        entries = (b"\1" + summary_format.varint(2 * k) + summary_format.varint(int(count))
                   for k, count in enumerate(counts))
        return summary_format.sealed(b"\0\0" + b"".join(entries) + b"\0", kind=5)

    rng = np.random.default_rng(categories)
    for excess in [0, 1, 10, 100, 1000]:
        lean = np.sqrt(2 * excess / (categories * 1e4)) * (-1) ** np.arange(categories)
        counts = rng.poisson([np.full(categories, 1e4), 1e4 * (1 + lean)])
        assert_same(report(sqlite, *map(counted, counts))["p_value"],
                    PValue(stats.chi2_contingency(counts, correction=False)[1]), 1e-10)


def test_nearly_equal_shares_have_a_distance_and_no_noise(db):
    tilt = 2.0**-30
    sides = [summarize(db, ["a", "b"], weights) for weights in ([1.0, 1.0], [1 + tilt, 1 - tilt])]
    assert_same(db.value("SELECT js_distance(?, ?)", *sides), PValue(tilt / 8**0.5), 1e-6)


@pytest.mark.parametrize("scale", [1e-300, 0.1, 1e50])
def test_the_scale_of_the_weights_changes_nothing(db, scale):
    a, b = np.arange(30.0), np.arange(30.0)**2 % 41
    row = report(db, *(summarize(db, x, np.full(30, scale)) for x in (a, b)))
    names = [*DISTANCES, "mean", "unseen_rate"]
    assert_same([row[name] for name in names], [drift(a, b)[name] for name in names])


def test_far_values(db):
    for far in (-1e90, 1e90):
        sides = summarize(db, [0.0]), summarize(db, [0.0, far], [1, 1e-20])
        assert_same(db.value("SELECT wasserstein_distance(?, ?)", *sides), 1e70)
    db.load("t", a=[1.7e308, 1.7e308], b=[1.7e308, -1.7e308], c=[np.inf, np.inf])
    a, b, c = db.row(f"SELECT {', '.join(f'binary_summary(1, {x})' for x in 'abc')} FROM t")
    names = ["reference_mean", "mean", "wasserstein_distance", "ks_distance", "unseen_rate"]
    for sides, expected in [((a, b), [1.7e308, 0, 1.7e308, 0.5, 0.5]),
                            ((a, c), [1.7e308, None, None, 1, 1]),
                            ((c, c), [None, None, None, 0, 0])]:
        assert_same([report(db, *sides)[name] for name in names], expected)


@pytest.mark.parametrize("kind, mean", [("value", 1.5), ("category", None)])
def test_missing_values_and_null_bins(db, kind, mean):
    db.load("t", x=[1, 2, None, None, None] * 5)
    some, none = db.row(f"SELECT {kind}_summary(x), {kind}_summary(x + NULL) FROM t")

    def known(*arguments):
        return {name: x for name, x in report(db, *arguments).items() if x is not None}

    assert known(some, none) == {"reference_n": 10, "n": 0, "reference_missing_rate": 0.6,
                                 "missing_rate": 1} | ({"reference_mean": mean} if mean else {})
    assert known(none, some).keys() - {"mean"} == known(none, none).keys()
    assert known(some, some).keys() - known(some, some, "NULL").keys() == {
        "psi", "js_distance", "p_value"}
    assert db.value("SELECT psi(?, ?)", none, some) is None
    assert db.value("SELECT js_distance(?, ?, NULL)", some, some) is None


@pytest.mark.parametrize("kind", ["value", "category"])
def test_counts_stand_for_their_rows(db, kind):
    db.load("t", x=[1, 1, 1, 2, 2])
    db.load("cells", x=[1, 2], n=[3, 2])
    assert db.value(f"SELECT as_counts({kind}_summary(x, n)) FROM cells") == db.value(
        f"SELECT {kind}_summary(x) FROM t")
    assert "whole" in db.error(f"SELECT as_counts({kind}_summary(x, n / 2.0)) FROM cells")


@pytest.mark.parametrize("kind", ["value", "category"])
def test_merged_days_have_the_bytes_of_their_rows(db, kind):
    rng = np.random.default_rng(3)
    values = [None if x == 0 else x for x in rng.integers(-150, 150, 900).tolist()]
    db.load("t", day=np.arange(900) % 30, x=values)
    assert summary_format.read_distribution(db.value(f"SELECT {kind}_summary(x) FROM t")) == {
        "weighted": 0, "skipped": values.count(None),
        "weights": {x: values.count(x) for x in values if x}}
    assert db.column(f"""SELECT merge_summaries(part) OVER (ORDER BY day ROWS 2 PRECEDING)
                         FROM (SELECT day, {kind}_summary(x) AS part FROM t GROUP BY day) AS days
                         ORDER BY day""") == [
        db.value(f"SELECT {kind}_summary(x) FROM t WHERE day BETWEEN {day - 2} AND {day}")
        for day in range(30)]


@pytest.mark.parametrize("call, words", [
    ("psi(value_summary(x), category_summary(x))", "got a value summary and a category summary"),
    ("psi(class_summary(x, x), binary_summary(x, x))", "both hold numbers or both categories"),
    ("ks_distance(value_summary(x), class_summary(x, x))", "categories have no order"),
    ("wasserstein_distance(category_summary(x), category_summary(x))", "reference must be a value"),
    ("js_distance(value_summary(x), regression_summary(x, x))", "got a regression summary"),
    ("psi(binary_summary_by(x, x, x), value_summary(x))", "summary_segments"),
    ("psi(category_summary(x), category_summary(x), 10001)", "limit of 10000"),
    ("value_summary(INFINITY)", "value must be a finite number"),
    ("category_summary(x + 0.5)", "category must be an integer or text"),
])
def test_errors(db, call, words):
    db.load("t", x=[0, 1])
    assert words in db.error(f"SELECT {call} FROM t")


@pytest.mark.parametrize("kind", ["value", "category"])
def test_whatever_needs_labels_names_the_kind_that_it_got(db, kind):
    summary = db.value(f"SELECT {kind}_summary(1)")
    for sql in ["SELECT summary_metric(?, 'roc_auc')", "SELECT summary_metric(?, 'mean')",
                "SELECT with_priors(?, 0.1)", "SELECT plot_svg(?, 'roc')",
                "SELECT plot_svg(?, 'confusion')",
                "SELECT merge_summaries(s) FROM (SELECT binary_summary(1, 1) AS s "
                "UNION ALL SELECT ?) AS t"]:
        assert f"a {kind} summary" in db.error(sql, summary)
    for function in TABLES_OF_LABELS:
        values = ["?" if "summary" in a.takes else a.example for a in function.forms[0]]
        assert f"a {kind} summary" in db.error(
            f"SELECT * FROM {function.name}({', '.join(values)})", *[summary] * values.count("?"))


@pytest.mark.parametrize("kind, contents", [
    (5, "00 00  01 04 01  01 02 01  00"),  # out of order
    (5, "00 00  01 02 01  01 02 01  00"),  # a category twice
    (5, "00 00  01 02 00 0000000000000000  00"),  # a weight of 0
    (5, "00 00  01 02 01"),  # no end
    (5, "00 00  00 00"),  # bytes after the end
    (4, "00 00  01 00 00 ffffffffffff1740"),
    (4, "00 00  00 00"),
    (4, "00 00  01 00 00 ffffffffffffffff  00"),  # NaN
])
def test_damaged_contents_are_refused(db, kind, contents):
    summary = summary_format.sealed(bytes.fromhex(contents), kind=kind)
    assert "damaged" in db.error("SELECT psi(?, ?)", summary, summary)
    assert "damaged" in db.error("SELECT merge_summaries(?)", summary)
