"""--reference: the change in the main metric, drift, and the estimate without labels."""

import sqlite3
from contextlib import closing

import numpy as np
import pandas as pd
import pytest
from report_command import SCORES, address_of, assert_has, assert_pasted, scored
from scipy import stats
from sklearn import metrics
from statsmodels.stats.proportion import confint_proportions_2indep

from sqlite_ext.python import sqlmetrics

BY = ["age", "shop", "kind", "loss", "gaps", "flag", "since"]


def month(rows=2000, seed=1, weak=False):
    rng = np.random.default_rng([seed, 1])
    frame = scored(rows, weak, seed)
    return frame.assign(
        guess=1 * (frame.p > 0.5), right=1 * ((frame.p > 0.5) == frame.y),
        age=rng.normal(40, 10, rows), shop=[f"s{k % 500}" for k in rng.zipf(1.5, rows)],
        kind=rng.choice(list("abcde"), rows), loss=rng.random(rows) * (rng.random(rows) < 0.03),
        gaps=rng.random(rows), flag=1 * (rng.random(rows) < 0.02), w=rng.integers(1, 4, rows),
        since=(np.datetime64("2020-01-01") + rng.integers(0, 400, rows)).astype(str),
        user=rng.integers(0, 50, rows))


@pytest.fixture
def saved(tmp_path):
    def save(frame):
        pd.DataFrame(frame).to_csv(tmp_path / "before.csv", index=False)
        return ["--reference", tmp_path / "before.csv"]
    return save


def moved(report):
    return {row["column"]: row["moved_in"] for row in report.drift if row["moved"]}


def drift_between(before, after, **options):
    return sqlmetrics.evaluate(after.drop(columns="y"), reference=before,
                               **{"score": "p", "by": BY, **options})


@pytest.mark.parametrize("column, change, where, words", [
    ("age", lambda x: x + 5, "values", "'age' (mean from "),
    ("age", lambda x: 3 * x - 80, "values", "'age' (spread or shape)"),
    ("age", lambda x: x.mask(x > 45, np.inf), "values", "'age' (spread or shape)"),
    ("kind", lambda x: x.mask(x.index % 10 == 0, "new"), "values", "of 'new' from 0% to 10%"),
    ("gaps", lambda x: x.mask(x.index % 10 == 0), "missing rate", "missing from 0% to 10%"),
    ("kind", lambda x: None, "missing rate", "missing from 0% to 100%"),
    ("loss", lambda x: 1000 * x, "other values", "mean of all but the 0s from"),
    ("since", lambda x: x.str.replace("202", "203"), "values", "days later on average"),
    ("p", lambda x: x ** 2, "values", "'p' (mean from "),
])
def test_a_change_moves_its_own_column_alone(command, column, change, where, words):
    after = month(seed=2)
    report = drift_between(month(), after.assign(**{column: change(after[column])}))
    assert moved(report) == {column: where} and report.drift[0]["column"] == column
    assert words in report.findings[-1]


def test_neither_size_nor_a_p_value_is_enough(command):
    few = drift_between(month(), month(30, seed=2))
    assert max(row["psi"] for row in few.drift) > 0.25 and not moved(few)
    assert "30 rows can show only a very large one" in few.findings[-1]
    ages = pd.DataFrame({"y": 1, "p": stats.norm.ppf(np.arange(1, 20_000) / 20_000)})
    many = drift_between(ages, ages.assign(p=ages.p + 0.15), by=None)
    assert many.drift[0]["p_value"] < 1e-20 and not moved(many)


def test_a_trifle_in_a_long_tail_has_not_moved(command):
    rng, shares = np.random.default_rng(0), 1 / np.arange(1, 3001)
    before, after = (
        pd.DataFrame({"y": 1, "p": 0.5, "shop": rng.choice(3000, 20_000, p=p / p.sum())})
        for p in (shares, shares * np.resize([1.15, 0.85], 3000)))
    [line, _] = drift_between(before, after, by=None, by_code="shop").drift
    assert line["psi"] > 0.2 and line["p_value"] < 1e-6 and not line["moved"]
    counts = pd.concat([before.shop.value_counts(), after.shop.value_counts()], axis=1).fillna(0)
    statistic, _, freedom, _ = stats.chi2_contingency(counts)
    assert_has(line, net_psi=(statistic - freedom) * 2 / 20_000)


def test_a_new_category_in_few_rows_has_moved(command):
    after = month(100, seed=2)
    after.loc[:9, "shop"] = "new"
    assert moved(drift_between(month(), after)) == {"shop": "values"}


def test_a_flag_that_turns_over_in_few_rows_has_moved(command):
    """Chi-squared has only one bin left here."""
    report = drift_between(month(), month(30, seed=2).assign(flag=1))
    assert moved(report) == {"flag": "values"} and report.drift[0]["p_value"] is None


def test_drift_s_numbers_count_rows_whatever_the_weights(command, saved):
    before, after = month(), month(500, seed=2)
    after.loc[:49, "age"] = None
    arguments = [after, *SCORES, "--by", "age", "--weight", "w", *saved(before)]
    [line] = [row for row in command.json(*arguments)["drift"] if row["column"] == "age"]
    assert_has(line, reference_n=2000, n=450, missing_rate=0.1, mean=after.age.mean(),
               ks_distance=stats.ks_2samp(before.age, after.age.dropna()).statistic)
    assert "Drift's test counts rows" in command.json(*arguments)["notes"][0]


@pytest.mark.parametrize("before, after", [
    (["True", "True", "False"], [1, 1, 0]), (["7", "7", "8"] * 33 + ["many"], [7, 7, 8]),
    (["7.0", "7.0", "x"], ["7", "7", "x"]), (["7", "NA", "8"] * 33 + ["many"], [7, None, 8]),
    (["3.1", "3.9", "4"] * 33 + ["3.10"], [3.1, 3.9, 4]), ([None], [None])])
def test_a_column_that_each_side_spells_in_its_own_way_has_not_moved(command, before, after):
    before, after = (month(600, seed).assign(code=np.resize(np.array(cells, object), 600))
                     for seed, cells in ((1, before), (2, after)))
    assert not moved(drift_between(before, after, by="code"))
    assert not moved(drift_between(after, before, by="code"))


def test_classes_are_named_alike_with_and_without_labels(command):
    rows = month(300)
    rows = rows.assign(y=np.where(rows.y, "Cat", "Cow"), p_cat=rows.p, p_cow=1 - rows.p)
    report = drift_between(rows, rows, score=None, label="y", probabilities=["p_cat", "p_cow"])
    assert [row["psi"] for row in report.drift] == [0] * 8


CHANGES = [
    (SCORES, lambda t, w: metrics.roc_auc_score(t.y, t.p, sample_weight=w)),
    (["--label", "y", "--predicted", "guess"], lambda t, w: np.average(t.right, weights=w)),
    (["--actual", "y", "--forecast", "p"], lambda t, w: np.average(abs(t.y - t.p), weights=w)),
    (["--value", "right"], lambda t, w: np.average(t.right, weights=w))]


@pytest.mark.parametrize("design", [[], ["--weight", "w"], ["--weight", "w", "--cluster", "user"]])
@pytest.mark.parametrize("options, oracle", CHANGES)
def test_the_change_for_each_task(command, saved, options, oracle, design):
    before, after = month(600), month(500, seed=2, weak=True)
    report = command.json(after, *options, *design, *saved(before))
    old, new = (oracle(rows, rows.w if design else None) for rows in (before, after))
    [line] = report["change"]
    assert_has(line, reference_value=old, value=new, gap=new - old)
    assert line["lower_bound"] < new - old < line["upper_bound"]
    assert any("has got worse" in finding for finding in report["findings"])


@pytest.mark.parametrize("options", [CHANGES[1][0], CHANGES[3][0]])
def test_a_share_s_change_has_newcombe_s_interval(command, saved, options):
    before, after = month(600), month(500, seed=2)
    lower, upper = confint_proportions_2indep(after.right.sum(), 500, before.right.sum(), 600,
                                              method="newcomb")
    assert_has(command.json(after, *options, *saved(before))["change"][0],
               lower_bound=lower, upper_bound=upper)


def test_only_a_cluster_that_is_named_pairs_rows_across_the_sides(command):
    rows = month(400).assign(w=1, id=range(400))

    def width(data, **design):
        [line] = sqlmetrics.evaluate(data, value="p", reference=data.assign(p=data.p ** 1.01),
                                     **design).change
        return line["upper_bound"] - line["lower_bound"]

    plain = 2 * 1.96 * rows.p.std() * np.sqrt(2 / 400)
    assert width(rows, weight="w") == pytest.approx(plain, rel=0.15)
    assert width(rows.assign(id=None), cluster="id") == pytest.approx(plain, rel=0.15)
    assert width(rows, cluster="id") < plain / 10


def test_models_in_a_log_are_matched_by_name(command):
    def log(**means):
        return pd.DataFrame([(name, item, mean + item % 2) for name, mean in means.items()
                             for item in range(40)], columns=["name", "item", "grade"])

    report = sqlmetrics.evaluate(log(c=0, b=5, a=2), value="grade", model="name", item="item",
                                 reference=log(a=2, b=3))
    assert [(row["model"], row["gap"]) for row in report.change] == [("b", 2), ("a", 0)]
    assert moved(report) == {"b": "values"} and "'c' does not have rows" in report.notes[0]


@pytest.mark.parametrize("stored", [lambda x: x.round(10), lambda x: x.astype("f4").astype("f8")])
def test_the_same_few_numbers_with_other_last_digits_have_not_moved(command, stored):
    votes = month().assign(p=lambda t: (t.p * 7).round() / 7)
    [line] = drift_between(votes.assign(p=stored(votes.p)), votes, by=[]).drift
    assert line["psi"] == 0 and not line["moved"]


def test_one_earlier_row_shows_no_drift(command):
    report = drift_between(month(1), month(), by=[])
    assert not moved(report) and "too few rows" in report.findings[-1]


@pytest.mark.parametrize("later_models", ["abcdefghij", "klmnopqrst"])
def test_an_item_of_a_log_counts_once_however_many_models_answer_it(command, later_models):
    def log(seed, names):
        items = month(100, seed).rename_axis("item").reset_index()
        return pd.concat(items.assign(name=name) for name in names)

    report = sqlmetrics.evaluate(log(2, later_models), value="right", model="name", item="item",
                                 by=["age", "gaps"], reference=log(1, "abcdefghij"))
    assert not moved(report)
    assert {(row["reference_n"], row["n"]) for row in report.drift} == {(100, 100)}


@pytest.mark.parametrize("without", [lambda t: t.drop(columns="y"), lambda t: t.assign(y=None)])
def test_without_labels_there_is_drift_and_an_estimate(command, saved, without):
    before, after = month(), month(500, seed=2)
    report = command.json(without(after), *SCORES, "--by", "age", *saved(before))
    assert (report["overall"], report["change"], len(report["drift"])) == ([], [], 2)
    assert_has(report["estimates"][0], estimated_positive_rate=after.p.mean(),
               reference_roc_auc=metrics.roc_auc_score(before.y, before.p),
               estimated_roc_auc=metrics.roc_auc_score([1] * 500 + [0] * 500, [*after.p] * 2,
                                                       sample_weight=[*after.p, *(1 - after.p)]))
    assert "is estimated at" in report["findings"][0]


def test_an_estimate_that_failed_on_the_reference_is_disowned(command):
    rows = month(weak=True)
    assert "do not rely on that" in drift_between(rows, rows, label="y").findings[0]
    assert not hasattr(drift_between(rows, rows, score="age"), "estimates")


def test_the_last_period_is_set_against_the_first_half(command):
    rows = month(2500, weak=np.arange(2500) >= 2000)
    rows["at"] = np.datetime64("2025-01-06") + np.arange(2500) // 500 * 7
    rows.loc[2000:, "age"] += 10
    report = sqlmetrics.evaluate(rows, label="y", score="p", by=["age", "kind", "at"], time="at")
    assert set(moved(report)) == {"age", "p"}
    assert_has(report.drift[0], reference_n=1000, n=500, reference_mean=rows.age[:1000].mean())
    assert_has(report.change[0], value=metrics.roc_auc_score(rows.y[2000:], rows.p[2000:]))
    assert "From the first 2 weeks to the week of 2025-02-03" in report.findings[-1]
    assert sqlmetrics.evaluate(rows, score="p", by=["age", "kind"], time="at").drift == report.drift


@pytest.mark.parametrize("days, words", [(28, "to the week of"), (23, "to the unfinished week of")])
def test_a_last_period_that_ends_early_is_called_unfinished(command, days, words):
    rows = month(days * 50)
    rows["at"] = np.datetime64("2025-01-06") + np.arange(len(rows)) // 50
    report = sqlmetrics.evaluate(rows, label="y", score="p", time="at", every="week")
    assert f"{words} 2025-01-27" in report.findings[-1]


@pytest.mark.parametrize("before, cause", [
    (month(50).drop(columns="age"), "In the reference: There is no column 'age'"),
    (month(50)[:0], "In the reference: There are no rows in before.csv"),
    (month(50).assign(p="high"), "In the reference: In the score column 'p'"),
    (month(50).assign(age="old"), "the reference holds names, such as 'old', and the new rows"),
])
def test_a_reference_that_does_not_fit(command, saved, before, cause):
    assert cause in command.error(month(50), *SCORES, "--by", "age", *saved(before))


def test_a_label_that_neither_side_has_is_a_slip(command, saved):
    assert "no column 'why'" in command.error(month(50), "--label", "why", "--score", "p",
                                              *saved(month(50)))


def test_where_and_join_apply_to_the_reference(command):
    rows = month(600).assign(id=range(600))
    report = sqlmetrics.evaluate(
        rows[300:].drop(columns="y"), reference=rows[:300].drop(columns="y"), label="y", score="p",
        join=rows[["id", "y"]], on="id", where="age > 40")
    before = rows[:300].query("age > 40")
    assert_has(report.change[0], reference_value=metrics.roc_auc_score(before.y, before.p))


def test_a_reference_in_a_file_with_several_tables(command, tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "a.db")) as db:
        month(60).to_sql("old", db)
        month(70).to_sql("new", db)
    assert "as SOURCE#NAME" in command.error(month(50), *SCORES, "--reference", file)
    for reference, size in ((f"{file}#old", 60), (file, 70)):
        report = command.json(file, "--table", "new", *SCORES, "--reference", reference)
        assert_has(report["drift"][0], reference_n=size, n=70)


@pytest.mark.parametrize("options", [
    "--label y --score p", "--score p", "--label y --predicted guess --weight w",
    "--actual y --forecast p --cluster user --time since --where age>20", "--value right"])
def test_the_sql_gives_the_same_numbers(command, db, saved, options):
    before, after = month(300), month(300, seed=2).assign(kind="z", since="2021-05-01")
    if db.name == "sqlite":
        for name, rows in (("reference", before), ("predictions", after)):
            db.load(name, **rows.astype(str).to_dict("list"))
        arguments = [after, *saved(before)]
    else:
        for name, rows in (("earlier", before), ("scored", after)):
            db.load(name, **rows.to_dict("list"))
        url, _, table = arguments = address_of(db)
        arguments += ["--reference", f"{url}#{table.replace('scored', 'earlier')}"]
    arguments += [*options.split(), "--by", "kind", "loss", "since"]
    assert_pasted(db, command.text(*arguments, "--sql"), command.json(*arguments))


def test_a_file_and_a_server_s_table_may_be_each_other_s_reference(command, postgres, saved):
    before, after = month(300), month(200, seed=2)
    postgres.load("scored", **after.to_dict("list"))
    url, _, table = address_of(postgres)
    options = [*SCORES, "--by", "since", "kind", "--where", "age > 30"]
    forward = command.json(url, "--table", table, *options, *saved(before))
    backward = command.json(before, *options, "--reference", f"{url}#{table}")
    old, new = (metrics.roc_auc_score(*rows[rows.age > 30][["y", "p"]].T.values)
                for rows in (before, after))
    assert_has(forward["change"][0], gap=new - old)
    assert_has(backward["change"][0], gap=old - new)
