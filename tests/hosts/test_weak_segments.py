"""Which segments the search lists. test_segment_conditions.py checks how they are written, and
test_segment_simulations.py the error rates.
"""

import functools
import itertools
import json

import numpy as np
import pandas as pd
import pytest
from comparison_oracle import METRICS, Comparison
from databases import PValue, assert_same
from search_oracle import largest_pvalue
from searching import assert_each_is_its_where, conditions_found, load_wrong_where, names, search


@functools.cache
def overlapping_rows():
    """Made-up rows with two weak segments that overlap."""
    rng, n = np.random.default_rng(3), 3000
    rows = pd.DataFrame({"a": rng.choice(["u", "v"], n), "b": rng.choice(["k", "l", "m"], n),
                         "x": rng.permutation(n) % 50, "y": rng.binomial(1, 0.5, n)})
    weak = (rows.a == "u") & (rows.b == "k") | (rows.x >= 40)
    rows["p"] = np.clip(rng.normal(0.2 + 0.6 * rows.y * ~weak, 0.15), 0.01, 0.99).round(3)
    return rows


@pytest.mark.checks("weak_segments")
@pytest.mark.parametrize("name", ["f1_score", "alert_rate", "mae", "calibration_bias", "roc_auc"])
def test_each_pvalue_is_the_largest_of_its_tests_times_its_tries(db, name):
    """Three numbers of conditions share the 5%, and then three sets of columns. A range of fifths
    counts as 30 tries, a value of two as 2, and a value of three, which also make sets, as 6.
    """
    rows = overlapping_rows()
    db.load("t", **rows)
    found = db.dicts(search(names(db, "x", "b", "a"), name))
    planted = {'"x" >= 40': (3 * 3 * 30, [(rows.x >= 40, rows.x)]),
               """"a" = 'u' AND "b" = 'k'""": (3 * 3 * 2 * 6, [(rows.a == "u", rows.a),
                                                               (rows.b == "k", rows.b)])}
    assert sorted(row["segment"] for row in found) == sorted(planted)
    left = np.ones(len(rows), bool)
    for row in found:
        tries, conditions = planted[row["segment"]]
        inside = np.all([mask for mask, _ in conditions], axis=0)
        assert_same([row["p_value"], row["gap"]],
                    [PValue(tries * largest_pvalue(name, rows, conditions, left)),
                     Comparison(name, rows, inside, ~inside).gap], 1e-8)
        left &= ~inside
    assert_each_is_its_where(db, found, name)


def load_accuracies(db, right_of_ten, copies=1, **columns):
    """Ten rows for each combination of the columns' values, times `copies`."""
    rows = pd.DataFrame(itertools.product(*columns.values(), range(10), range(copies)),
                        columns=[*columns, "k", "copy"])
    right = [right_of_ten(*values) for values in zip(*(rows[column] for column in columns))]
    db.load("t", y=[1] * len(rows), p=(rows.k < right).astype(int), **rows[list(columns)])
    return names(db, *columns)


def test_a_much_worse_part_of_a_finding_comes_after_it(db):
    columns = load_accuracies(
        db, lambda a, x: 0 if a == 1 and 30 <= x < 33 else 5 if x >= 20 else 9,
        copies=4, a=range(4), x=range(50))
    assert conditions_found(db, columns) == ['"x" >= 20', '"a" = 1 AND "x" >= 30 AND "x" < 33']


def test_a_part_that_is_as_bad_outside_a_finding_is_listed_once_and_whole(db):
    columns = load_accuracies(db, lambda a, b: 2 if b == 7 else 5 if a == 0 else 9,
                              copies=40, a=range(2), b=range(10))
    assert conditions_found(db, columns) == ['"a" = 0', '"b" = 7']


def test_a_part_that_lies_only_in_a_finding_needs_no_more_conditions(db):
    columns = load_accuracies(db, lambda a, b: 9 if a == 0 else 2 if b == 7 else 5,
                              copies=40, a=range(2), b=range(10))
    db.script("DELETE FROM t WHERE a = 0 AND b = 7")
    assert conditions_found(db, columns) == ['"a" = 1', '"b" = 7']


def test_a_part_of_a_finding_has_at_most_three_columns(db):
    columns = load_accuracies(db, lambda a, b, c, d: 9 if a or b or c else 2 if d else 5,
                              copies=40, a=range(2), b=range(2), c=range(2), d=range(2))
    assert conditions_found(db, columns) == ['"a" = 0 AND "b" = 0 AND "c" = 0']


def test_a_later_finding_must_be_worse_with_all_its_rows(db):
    """Where a is 0, b = 1 has few alerts. With its rows where a is 1 it has 50%, as b = 0 has."""
    rows = [(0, 0, 5, 3000), (0, 1, 4, 3000), (1, 1, 10, 620), (1, 0, 10, 60)]
    a, b, p = zip(*((a, b, int(i % 10 < alerts)) for a, b, alerts, n in rows for i in range(n)))
    db.load("t", y=[1] * len(p), p=p, a=a, b=b)
    assert db.column(search(names(db, "a", "b"), "alert_rate", "w.segment")) == ['"a" = 1']


def test_the_middle_of_a_slope_is_not_listed(db):
    x = np.arange(5000) % 50
    db.load("t", y=[0] * 5000, p=x + np.arange(5000) // 500, x=x)
    found = db.dicts(search(names(db, "x"), "mae"))
    assert found and all("<" not in row["segment"] and row["gap"] > 0 for row in found)


def test_a_pair_is_found_from_one_value_of_many(db):
    columns = load_accuracies(db, lambda a, shop: 1 if a == 2 and shop == 117 else 8,
                              copies=5, a=range(3), shop=range(200))
    assert conditions_found(db, columns) == ['"a" = 2 AND "shop" = 117']


def test_a_pair_is_found_though_no_coarse_candidate_passes(db):
    """Beside the rows of the first finding, the shop's fifth of its region does not look bad."""
    columns = load_accuracies(db, lambda a, shop: 1 if a == 0 else 2 if (a, shop) == (2, 17) else 8,
                              copies=20, a=range(8), shop=range(40))
    assert conditions_found(db, columns) == ['"a" = 0', '"a" = 2 AND "shop" = 17']


def test_a_set_can_be_made_of_values_with_few_rows(db):
    load_wrong_where(db, list("abcdefghij"), list("bdg"), copies=15)
    assert conditions_found(db) == ["\"c\" IN ('b', 'd', 'g')"]


def test_there_are_at_most_20(db):
    load_wrong_where(db, range(100), range(25))
    assert db.column(search("c", select="w.place")) == list(range(1, 21))


def test_a_weak_auc_is_found_though_the_screens_bins_hide_its_order(sqlite):
    """All the scores of segment 1 lie in one bin, where their AUC of 0.36 looks like 0.5."""
    rows = [(y, i + 280 * y, 0) for i in range(4000) for y in (0, 1)]
    rows += [(y, 2060.1 + (i - 6 * y) / 1000, 1) for i in range(40) for y in (0, 1)]
    sqlite.load("t", **pd.DataFrame(rows, columns=["y", "p", "c"]))
    assert sqlite.column(search("c", "roc_auc", "w.segment")) == ['"segment" = 1']


def test_values_that_differ_only_in_their_scores_make_no_set_with_a_low_auc(sqlite):
    """Pooled, any two of them have an AUC near 0.65, against 0.84 in each."""
    rng, n = np.random.default_rng(1), 6000
    y, c = rng.binomial(1, 0.5, n), rng.integers(0, 3, n)
    sqlite.load("t", y=y, p=rng.normal(1.4 * y + 10 * c), c=c)
    assert sqlite.rows(search(names(sqlite, "c"), "roc_auc")) == []


def load_risks(db, rng, risk, c):
    """The score knows each row's risk. Among rows of one risk, the AUC is always 0.76."""
    y = rng.binomial(1, 1 / (1 + np.exp(-risk)))
    db.load("t", y=y, p=rng.normal(risk + y), c=c)


@pytest.mark.parametrize("digits", [1, 12])
def test_a_number_that_sets_the_risk_has_no_range_with_a_low_auc(sqlite, digits):
    """Its outer fifths pool more risk than its middle one, and so have a higher AUC."""
    rng = np.random.default_rng(1)
    x = rng.lognormal(0, 0.7, 50_000).round(digits)
    load_risks(sqlite, rng, 3 * (x - 1.3), x)
    assert sqlite.rows(search(names(sqlite, "c"), "roc_auc", "w.segment")) == []


def test_a_few_lucky_pairs_in_the_tails_do_not_make_the_middle_weak(sqlite):
    """Each tail has almost only one label, so its few pairs may all be in order by chance."""
    rng, false_alarms = np.random.default_rng(1), 0
    for _ in range(40):
        x = rng.normal(size=2000)
        load_risks(sqlite, rng, 4 * x, x)
        false_alarms += bool(sqlite.rows(search(names(sqlite, "c"), "roc_auc", "w.segment")))
    assert false_alarms <= 2


@pytest.mark.parametrize("spell", [int, "shop {}".format])
def test_large_shops_are_not_weak_against_the_pooled_risks_of_small_ones(sqlite, spell):
    rng, n = np.random.default_rng(1), 10_000
    shop = np.where(rng.random(n) < 0.4, rng.integers(0, 3, n), rng.integers(3, 800, n))
    load_risks(sqlite, rng, rng.normal(0, 1.5, 800)[shop], [spell(x) for x in shop])
    assert sqlite.rows(search(names(sqlite, "c"), "roc_auc", "w.segment")) == []


def test_a_weak_auc_is_found_among_values_that_have_one_row_each(sqlite):
    rng, n = np.random.default_rng(1), 2000
    y, is_guest = rng.binomial(1, 0.5, n), np.arange(n) < 1200
    sqlite.load("t", y=y, p=rng.normal(2 * y * ~is_guest),
                c=[None if guest else f"user {i}" for i, guest in enumerate(is_guest)])
    assert sqlite.column(search(names(sqlite, "c"), "roc_auc", "w.segment")) == ['"c" IS NULL']


@pytest.mark.parametrize("name", METRICS)
def test_every_metric_is_worse_in_its_own_direction(sqlite, name):
    y = np.arange(1200) % 2
    c = np.arange(1200) // 400
    p = np.where(c == 1, 1 - y, y)
    if not METRICS[name].worse:
        p = np.where(c == 1, 1, y)
    sqlite.load("t", y=y, c=c, p=p if name == "multiclass_accuracy" else 0.1 + 0.8 * p)
    assert sqlite.column(search(names(sqlite, "c"), name, "w.segment")) == ['"c" = 1']


@pytest.mark.parametrize("name", ["recall_score", "log_loss", "mae", "roc_auc"])
def test_overlapping_conditions_on_awkward_columns(db, name):
    """Quotes, accents, NULLs, skipped rows and fractions that JSON rounds, all at once."""
    rng, n = np.random.default_rng(5), 4000
    town, size = rng.choice(["L'Haÿ", 'the "Ville"', None], n), rng.lognormal(size=n)
    kind, y = rng.choice(["é", "e", None], n), rng.binomial(1, 0.5, n)
    weak = (town == "L'Haÿ") & pd.isna(kind) | (town == 'the "Ville"') & (size > 1.3)
    p = np.clip(rng.normal(0.2 + 0.6 * y * ~weak, 0.1), 0.01, 0.99)
    db.load("t", y=np.where(rng.random(n) < 0.05, None, y), p=p, town=town, kind=kind,
            size=np.where(rng.random(n) < 0.1, None, size))
    db.script('''ALTER TABLE t RENAME town TO "l'été"; ALTER TABLE t RENAME size TO "m""²"''')
    found = db.dicts(search(names(db, "l'été", "kind", 'm"²'), name))
    assert """"kind" IS NULL AND "l'été" = 'L''Haÿ'""" in [row["segment"] for row in found]
    assert any('"m""²" >= ' in row["segment"] for row in found)
    assert_each_is_its_where(db, found, name)


def test_plain_names_are_one_column_that_is_never_cut(db):
    load_wrong_where(db, [*range(30), None], [17, None])
    db.script("ALTER TABLE t RENAME c TO segment")
    assert conditions_found(db, "segment") == ['"segment" IS NULL', '"segment" = 17']


def test_spacing_key_order_and_absent_keys_do_not_matter(db):
    wrong = ['{"a":1}', '{ "b": null, "a": 1.0 }', '{"\\u0061": 1e0, "b": null}']
    load_wrong_where(db, [*wrong, '{"a":1,"b":2}', '{"a":2}', "{}", None], wrong)
    assert db.rows(search("c", select="w.segment, w.n")) == [('"a" = 1 AND "b" IS NULL', 120)]


def test_merged_summaries_give_what_their_rows_do(db):
    db.load("t", **overlapping_rows())
    assert db.rows(f"""
        WITH parts AS (SELECT regression_summary_by(y, p, {names(db, "a", "b", "x")}) AS s
                       FROM t GROUP BY x % 7, y)
        SELECT w.* FROM (SELECT merge_summaries(s) AS s FROM parts) AS g,
                        weak_segments(g.s, 'mae') AS w
        """) == db.rows(search(names(db, "a", "b", "x"), "mae"))


@pytest.mark.parametrize("columns, conditions", [(16, [3]), (17, [2])])
def test_many_columns_allow_two_conditions(sqlite, columns, conditions):
    cells = [json.dumps({f"c{k}": i >> k & 1 for k in range(columns)}) for i in range(8)]
    load_wrong_where(sqlite, cells, cells[:1])
    assert sqlite.column(search("c", select="w.conditions"))[:1] == conditions


def test_weights_that_count_rows(db):
    db.load("t", y=[1] * 3, p=[1, 0, 1], c=["a", "b", "c"])
    assert "as_counts(summary)" in db.error(search("c", weight=", 40"))
    assert db.rows(search("c", select="w.segment, w.n", weight=", 40").replace(
        "(g.s", "(as_counts(g.s)")) == [("\"segment\" = 'b'", 40)]


def test_a_null_parameter_finds_nothing(db):
    load_wrong_where(db, range(3), [1])
    assert db.rows(search("c").replace("0.4", "CAST(NULL AS double precision)")) == []


@pytest.mark.parametrize("cells, words", [
    (['{"a": [1]}'], "a value is nested"),
    (['{"a": {"b": 1}}'], "a value is nested"),
    (['{"a": 1, "a": 2}'], "a key is repeated"),
    (['{"": 1}'], "a key is empty"),
    (['{"a": 1'], "segment"),
    (['{"a": 1}', "north"], "all JSON objects or all plain names"),
    ([f'{{"c{i}": 1}}' for i in range(33)], "limit of 32 columns"),
    ([json.dumps({"a": "x" * 1024})], "fewer or shorter columns"),
], ids=lambda x: x if isinstance(x, str) else "")
def test_names_that_cannot_be_searched(db, cells, words):
    load_wrong_where(db, cells, [], copies=1)
    assert words in db.error(search("c"))


def load_answers(db, *pairs):
    """(c, truth, predicted, copies), with an id that makes each row a cell of its own."""
    c, y, p = zip(*(row[:3] for row in pairs for _ in range(row[3])))
    db.load("t", c=c, y=y, p=p, id=[f"row {i}" for i in range(len(c))])
    return search(names(db, "c", "id"), "multiclass_accuracy", "w.segment, w.n, w.value, w.rest")


@pytest.mark.parametrize("truth, predicted", [("yes", "1"), ("None", "3"), ("1", "0.5")])
def test_among_words_no_cell_is_read_as_numbers(db, truth, predicted):
    query = load_answers(db, ("a", "0.5", "0.5", 90), ("a", truth, predicted, 10),
                         ("b", "Paris", "Paris", 40), ("b", truth, predicted, 60))
    assert_same(db.row(query), ["\"c\" = 'b'", 100, 0.4, 0.9])


def test_a_cell_with_no_integer_is_respelled_with_its_table(db):
    query = load_answers(db, ("a", "+1", "1e+00", 90), ("a", "1", "2", 10), ("a", "NA", "NA", 50),
                         ("b", "+1", "1e+00", 40), ("b", "1", "2", 60))
    assert_same(db.row(query), ["\"c\" = 'b'", 100, 0.4, 0.9])


def test_a_segment_that_is_weak_in_its_spelling_is_an_error(db):
    query = load_answers(db, ("a", "1", "1", 100), ("b", "1", "True", 100))
    message = db.error(query)
    assert "must read alike" in message and "('c' || truth, 'c' || predicted, segment)" in message
    as_written = query.replace("(y, p, ", "('c' || y, 'c' || p, ")
    assert_same(db.row(as_written), ["\"c\" = 'b'", 100, 0, 1])


def test_classes_that_never_match_are_an_error_and_not_an_even_accuracy_of_0(db):
    query = load_answers(db, ("a", "Cat", "cat", 100), ("b", "Dog", "dog", 100))
    assert "lower" in db.error(query)
