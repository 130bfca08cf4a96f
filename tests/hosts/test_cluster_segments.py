"""cluster_segment_report and cluster_weak_segments. The simulations check their error rates."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from comparison_oracle import METRICS, Sample, against_its_rest
from databases import PValue, assert_same
from scipy import stats
from searching import assert_each_is_its_where, names
from statsmodels.stats.proportion import proportion_confint


def call(db, function, columns, name, weight="", cluster="'id'"):
    metric = METRICS[name]
    return f"""
        SELECT r.*
        FROM (SELECT {metric.summary}_summary_by(y, p, {names(db, *columns)}{weight}) AS s
              FROM t) AS g, {function}(g.s, {cluster}, '{name}'{metric.parameters}) AS r"""


def report(db, name, weight=""):
    return db.dicts(call(db, "cluster_segment_report", ["segment", "id"], name, weight))


def users(count=400, rows_each=6):
    """Each user has a skill of their own. Segment 1 is worse, and a user's rows are in several."""
    rng, n = np.random.default_rng(11), count * rows_each
    user = np.arange(n) % count
    segment = np.where(rng.random(n) < 0.7, user % 3, rng.integers(0, 3, n))
    y = rng.binomial(1, 0.5, n)
    skill = rng.normal(0.5, 0.15, count)[user] - 0.45 * (segment == 1)
    p = np.clip(rng.normal(0.4 + skill * (y - 0.5), 0.15), 0.01, 0.99).round(2)
    return pd.DataFrame({"y": y, "p": p, "segment": segment, "id": user, "w": 1 + user % 4})


@pytest.mark.checks("cluster_segment_report")
@pytest.mark.parametrize("name", METRICS)
def test_the_values_are_those_of_the_rows(db, name):
    rows = users(60)
    if METRICS[name].summary == "class":
        rows["p"] = (rows.p > 0.4).astype(int)
    db.load("t", **rows)
    copies = rows.loc[rows.index.repeat(rows.w)]
    each = [against_its_rest(name, copies, segment) for segment in range(3)]
    found = report(db, name, ", w")
    assert_same([[int(r["segment"]), r["n"], r["value"], r["rest"], r["gap"]] for r in found],
                [[i, c.a.n, c.a.value, c.other, c.gap] for i, c in enumerate(each)], 1e-9)
    assert all(r["value_lower"] < r["value"] < r["value_upper"]
               and r["gap_lower"] < r["gap"] < r["gap_upper"] for r in found)


def effective_clusters(rows):
    weights = rows.groupby("id").w.sum()
    return weights.sum() ** 2 / (weights ** 2).sum()


def test_a_gap_in_a_mean_has_the_sandwich_of_statsmodels(db):
    """Segment 1 is small and varies most, so its own variance is larger than the model's."""
    rng, user = np.random.default_rng(2), np.arange(1500) % 150
    segment = (user < 25) & (rng.random(1500) < 0.8)
    p = 30 + (1 + rng.normal(0, 1, 150)[user] + rng.normal(0, 0.5, 1500)) * (1 + 3 * segment)
    rows = pd.DataFrame({"y": 0, "p": p, "segment": segment * 1, "id": user, "w": 1 + user % 3})
    db.load("t", **rows)

    def sandwich(rows, design):
        return sm.WLS(rows.p, design, weights=rows.w).fit(
            cov_type="cluster", cov_kwds={"groups": rows.id, "use_correction": False})

    inside = rows[segment]
    clusters = effective_clusters(inside)
    t, unbiased = stats.t(clusters - 1), np.sqrt(clusters / (clusters - 1))
    own = sandwich(inside, np.ones(len(inside)))
    gap = sandwich(rows, sm.add_constant(rows.segment))
    error, row = gap.bse["segment"] * unbiased, report(db, "mae", ", w")[1]
    assert_same([row["value_upper"], row["gap_upper"], row["p_value"]],
                [own.params.iloc[0] + t.ppf(0.975) * own.bse.iloc[0] * unbiased,
                 gap.params["segment"] + t.ppf(0.975) * error,
                 PValue(2 * t.sf(gap.params["segment"] / error))], 1e-7)


def test_an_aucs_gap_adds_each_clusters_placements_over_both_labels(db):
    rng, user = np.random.default_rng(4), np.arange(2000) % 100
    y, segment = np.arange(2000) // 100 % 2, user < 20
    skill = np.where(segment, rng.normal(1, 1.5, 100)[user], 3)
    rows = pd.DataFrame({"y": y, "p": rng.normal(skill * y).round(1), "segment": segment * 1,
                         "id": user})
    db.load("t", **rows)
    variance = 0
    for side in segment, ~segment:
        sample = Sample("roc_auc", rows, side)
        variance += np.sum(sum(np.bincount(user[side & (y == label)], terms - sample.value, 100)
                               / len(terms) for label, terms in zip([1, 0], sample.groups)) ** 2)
    row = report(db, "roc_auc")[1]
    assert_same(row["gap_upper"] - row["gap"],
                stats.t.ppf(0.975, 19) * np.sqrt(variance * 20 / 19), 1e-7)


def test_users_who_all_agree_get_the_variance_of_the_whole_table(db):
    """12 users who are always wrong, and 88 of whom half are: 0.56 x 0.44 x (1/12 + 1/88)."""
    user = np.arange(5000) % 100
    db.load("t", y=[1] * 5000, p=(user >= 56) * 1, segment=(user < 12) * 1, id=user)
    row, t = report(db, "accuracy")[1], stats.t(11)
    worth = 12 * (stats.norm.ppf(0.975) / t.ppf(0.975)) ** 2
    assert_same([row["p_value"], row["value_upper"]],
                [PValue(2 * t.sf(0.5 / np.sqrt(0.56 * 0.44 * (1 / 12 + 1 / 88)))),
                 proportion_confint(0, worth, method="wilson")[1]], 1e-7)


@pytest.mark.parametrize("clusters, tested", [(9, False), (10, True)])
def test_each_side_needs_ten_clusters(db, clusters, tested):
    user = np.arange(2000) % 50
    db.load("t", y=[1] * 2000, p=(user % 3 > 0) * 1, segment=(user < clusters) * 1, id=user)
    large, small = report(db, "accuracy")
    assert large["value_lower"] is not None
    assert {x is not None for x in (small["value_lower"], small["gap_lower"], small["p_value"],
                                    large["gap_upper"], large["p_value"])} == {tested}


def test_segments_are_named_and_ordered_as_in_segment_report(db):
    db.load("t", y=[1] * 6, p=[1] * 6, segment=["b", "10", None, " 9", "", "a"], id=range(6))
    assert [(r["segment"], r["n"]) for r in report(db, "accuracy")] == [
        ("9", 1), ("10", 1), ("a", 1), ("b", 1), (None, 2)]


@pytest.mark.checks("cluster_weak_segments")
@pytest.mark.parametrize("name", ["recall_score", "f1_score", "log_loss", "mae", "roc_auc"])
def test_a_clear_gap_is_found_and_the_cluster_is_not_searched(db, name):
    rows = users()
    db.load("t", **rows.assign(x=rows.index % 37))
    found = db.dicts(call(db, "cluster_weak_segments", ["id", "x", "segment"], name))
    assert [row["segment"] for row in found] == ['"segment" = 1']
    assert_each_is_its_where(db, found, name)


@pytest.mark.parametrize("name", ["accuracy", "mae", "roc_auc"])
@pytest.mark.parametrize("scale", ["1e-300", "1e-30", "0.001", "1e30"])
def test_the_scale_of_the_weights_changes_no_conclusion(db, name, scale):
    db.load("t", **users())
    for function, columns in [("cluster_weak_segments", ["segment", "value", "p_value"]),
                              ("cluster_segment_report", ["value_lower", "gap_upper", "p_value"])]:
        plain, scaled = ([[PValue(row[c]) if c == "p_value" else row[c] for c in columns]
                          for row in db.dicts(call(db, function, ["id", "segment"], name, weight))]
                         for weight in (", w", f", w * CAST({scale} AS double precision)"))
        assert plain
        assert_same(scaled, plain, 1e-6)
        query = call(db, function, ["id", "segment"], name, f", CAST({scale} AS double precision)")
        assert db.dicts(query)[0]["n"] / float(scale) == pytest.approx(
            db.dicts(call(db, function, ["id", "segment"], name))[0]["n"])


@pytest.mark.parametrize("name", ["accuracy", "mae", "roc_auc"])
def test_a_segment_with_nearly_all_the_weight_keeps_its_interval(db, name):
    """Its rest is the same rows however heavy it is, so the interval settles as it grows."""
    db.load("t", **users())
    rows = [report(db, name, f", CASE segment WHEN 1 THEN {factor} ELSE 1 END")[1]
            for factor in ("1e5", "1e9", "1e30")]
    heavy, *heavier = ([row["gap_lower"], row["gap_upper"]] for row in rows)
    assert_same(heavier, [heavy, heavy], 1e-3)


def test_the_plain_search_sends_sampling_weights_here(db):
    db.load("t", **users().assign(id=lambda rows: rows.index))
    query = call(db, "cluster_weak_segments", ["id", "segment"], "accuracy", ", w")
    message = db.error(query.replace("cluster_weak", "weak").replace("g.s, 'id',", "g.s,"))
    assert "sampling weights, put a row id" in message and "cluster_weak_segments" in message
    assert [row["segment"] for row in db.dicts(query)] == ['"segment" = 1']


def test_many_rows_of_a_few_users_are_no_finding(db):
    """Of 20 users in each region, 8 are always wrong in one, and 4 in the others."""
    user = np.arange(10_000) % 100
    db.load("t", y=[1] * 10_000, p=(user // 5 >= np.where(user % 5 == 0, 8, 4)) * 1,
            region=user % 5, id=user)
    query = call(db, "cluster_weak_segments", ["id", "region"], "accuracy")
    assert db.rows(query) == []
    assert db.rows(query.replace("cluster_weak", "weak").replace("g.s, 'id',", "g.s,"))


@pytest.mark.parametrize("function", ["cluster_weak_segments", "cluster_segment_report"])
def test_each_row_needs_a_cluster(db, function):
    db.load("t", y=[1, 1, None], p=[1, 0, 1], segment=[1, 2, 3], id=[1, 2, None])
    db.rows(call(db, function, ["id", "segment"], "accuracy"))
    assert "'user'" in db.error(call(db, function, ["id", "segment"], "accuracy", cluster="'user'"))
    db.script("UPDATE t SET y = 1")
    assert "coalesce(user, row id)" in db.error(call(db, function, ["id", "segment"], "accuracy"))


@pytest.mark.parametrize("columns", [["id"], ["id", "y", "p"]])
def test_the_report_needs_one_other_key(db, columns):
    db.load("t", y=[1, 1], p=[1, 0], id=[1, 2])
    assert "one key beside" in db.error(call(db, "cluster_segment_report", columns, "accuracy"))
