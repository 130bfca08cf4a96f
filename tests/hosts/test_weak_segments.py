"""The search for weak segments. test_segment_simulations.py checks its error rates."""

import functools
import json

import numpy as np
import pandas as pd
import pytest
import search_oracle
from comparison_oracle import METRICS, Comparison
from databases import PValue, assert_same


def quoted(text, quote):
    return quote + text.replace(quote, 2 * quote) + quote


def names(db, *columns):
    pairs = ", ".join(quoted(column, "'") + ", " + quoted(column, '"') for column in columns)
    return f"json_{'' if db.name == 'sqlite' else 'build_'}object({pairs})"


def search(segment, name="accuracy", select="w.*", weight=""):
    metric = METRICS[name]
    return f"""
        SELECT {select}
        FROM (SELECT {metric.summary}_summary_by(y, p, {segment}{weight}) AS s FROM t) AS g,
             weak_segments(g.s, '{name}'{metric.parameters}) AS w"""


def assert_each_is_its_where(db, found, name="accuracy"):
    metric = METRICS[name]
    for row in found:
        where = f"FILTER (WHERE {row['segment']})"
        assert_same([row["n"], row["value"], row["rest"], row["summary"]], db.row(f"""
            SELECT count(y + p) {where}, {name}(y, p{metric.parameters}) {where},
                   {name}(y, p{metric.parameters}) FILTER (WHERE ({row['segment']}) IS NOT TRUE),
                   {metric.summary}_summary(y, p) {where} FROM t"""))


def load_wrong_where(db, column, wrong, copies=40):
    """A table whose decisions are wrong just where `column` has one of the values `wrong`."""
    db.load("t", y=[1] * len(column) * copies, p=[int(x not in wrong) for x in column] * copies,
            c=list(column) * copies)


def conditions_found(db, segment=None):
    found = db.dicts(search(segment or names(db, "c")))
    assert_each_is_its_where(db, found)
    return [row["segment"] for row in found]


@functools.cache
def tried_on_the_rows(name):
    """Made-up rows with two weak segments that overlap, and what the oracle finds in them."""
    rng, n = np.random.default_rng(3), 1500
    rows = pd.DataFrame({"a": rng.choice(["u", "v"], n), "b": rng.choice(["k", "l", "m"], n),
                         "x": rng.integers(0, 50, n), "y": rng.binomial(1, 0.5, n)})
    weak = (rows.a == "u") & (rows.b == "k") | (rows.x >= 40)
    rows["p"] = np.clip(rng.normal(0.2 + 0.6 * rows.y * ~weak, 0.15), 0.01, 0.99).round(3)
    return rows, list(search_oracle.weak_segments(name, rows, ["a", "b", "x"]))


@pytest.mark.checks("weak_segments")
@pytest.mark.parametrize("name", ["f1_score", "alert_rate", "mae", "calibration_bias", "roc_auc"])
def test_it_finds_what_trying_every_candidate_does(db, name):
    rows, expected = tried_on_the_rows(name)
    db.load("t", **rows)
    found = db.dicts(search(names(db, "x", "b", "a"), name))
    assert found
    assert_same([[row["place"], row["segment"], row["p_value"], row["gap"]] for row in found],
                [[i + 1, sql, PValue(pvalue), Comparison(name, rows, inside, ~inside).gap]
                 for i, (sql, pvalue, inside) in enumerate(expected)], 1e-8)
    assert_each_is_its_where(db, found, name)


@pytest.mark.parametrize("name", METRICS)
def test_every_metric_is_worse_in_its_own_direction(sqlite, name):
    y = np.arange(1200) % 2
    c = np.arange(1200) // 400
    p = np.where(c == 1, 1 - y, y)
    if not METRICS[name].worse:
        p = np.where(c == 1, 1, y)
    sqlite.load("t", y=y, c=c, p=p if name == "multiclass_accuracy" else 0.1 + 0.8 * p)
    assert sqlite.column(search(names(sqlite, "c"), name, "w.segment")) == ['"c" = 1']


@pytest.mark.parametrize("column", ["c", 'the "odd" one', "l'été", "select", "a\\b", "地域"])
@pytest.mark.parametrize("value", ["O'Brien", "'; DROP TABLE t; --", 'São "Paulo"', "a\\'b\n", "",
                                   " x ", "17", "NULL", "😀", None])
def test_a_condition_is_sql_whatever_the_names_and_values(db, column, value):
    load_wrong_where(db, ["x", "y", value], [value])
    identifier = quoted(column, '"')
    db.script(f"ALTER TABLE t RENAME c TO old; ALTER TABLE t RENAME old TO {identifier}")
    assert conditions_found(db, names(db, column)) == [
        f"{identifier} IS NULL" if value is None else f"{identifier} = " + quoted(value, "'")]


@pytest.mark.parametrize("column, wrong, condition", [
    (range(10), [7], '"c" = 7'),
    (range(0, 200, 10), [0, 10, 20, 30], '"c" < 40'),
    (range(-20, 0), range(-16, -8), '"c" >= -16 AND "c" < -8'),
    ([*range(20), None], range(20), '"c" IS NOT NULL'),
    ([*range(20), None], [None], '"c" IS NULL'),
    ([*range(12), *[12] * 28, *range(13, 23)], [12], '"c" >= 12 AND "c" < 13'),
    ([*[0] * 30, *range(1, 13)], [0], '"c" < 1'),
    ([i / 7 for i in range(20)], [i / 7 for i in range(16, 20)], '"c" >= 2.2'),
    ([i * 1e-30 for i in range(20)], [i * 1e-30 for i in range(4)], '"c" < 3.5e-30'),
    ([2**62 + i for i in range(20)], [2**62 + i for i in range(4)], f'"c" < {2**62 + 4}'),
    ([0.5, 2.25, 3.0], [2.25], '"c" = 2.25'),
    ([0.1, 1 / 3, 0.9], [1 / 3], '"c" >= 0.2 AND "c" < 0.6'),
])
def test_numbers(db, column, wrong, condition):
    load_wrong_where(db, column, wrong)
    assert conditions_found(db) == [condition]


@pytest.mark.parametrize("wrong, condition", [(range(16, 20), '"c" >= 16 AND "c" < 20'),
                                              (range(4), '"c" >= 0 AND "c" < 4'),
                                              ([-1], "\"c\" = 'NaN'")])
def test_a_missing_value_in_words_is_in_no_bin(db, wrong, condition):
    """Both hosts order it above every number."""
    load_wrong_where(db, [float(c) for c in range(-1, 20)], wrong)
    db.script("UPDATE t SET c = 'NaN' WHERE c = -1")
    assert conditions_found(db) == [condition]


def test_a_value_whose_rows_were_all_skipped_moves_no_cut(db):
    load_wrong_where(db, range(0, 200, 10), range(160, 200))
    db.insert("t", [[None, 1, c] for c in (-5, 155, 165, 500)])
    assert conditions_found(db) == ['"c" >= 160']


@pytest.mark.parametrize("json_type", ["json", "jsonb"])
def test_the_types_of_postgres(postgres, json_type):
    load_wrong_where(postgres, range(12), [7], copies=60)
    postgres.script("""ALTER TABLE t ADD flag boolean, ADD day date, ADD dose numeric;
                       UPDATE t SET flag = c % 2 = 1, day = date '2025-01-30' + c::int / 6,
                                    dose = 0.10 * (c / 2 % 3 + 1)""")
    segment = f"{json_type}_build_object('flag', flag, 'day', day, 'dose', dose)"
    assert conditions_found(postgres, segment) == [
        """"day" = '2025-01-31' AND "dose" = 0.1 AND "flag" = true"""]
    assert "of type json" in postgres.error(f"SELECT multiclass_accuracy(y, {segment}) FROM t")


def through_a_view(db, expression):
    db.script(f"""ALTER TABLE t RENAME TO raw;
                  CREATE VIEW t AS SELECT y, p, {expression} AS c FROM raw""")


def test_numbers_imported_as_text_are_searched_through_a_view(db):
    ages = [str(age) for age in range(5, 205, 10)]
    load_wrong_where(db, [*ages, "NA", ""], ages[:4])
    assert sorted(conditions_found(db)) == [f"\"c\" = '{age}'" for age in sorted(ages[:4])]
    through_a_view(db, "as_number(c)")
    assert conditions_found(db) == ['"c" < 45']


def test_a_real_of_postgres_is_searched_through_a_view(postgres):
    load_wrong_where(postgres, [0.1, 0.2, 0.3], [0.1])
    postgres.script("ALTER TABLE t ALTER c TYPE real")
    assert postgres.value('SELECT count(*) FROM t WHERE "c" = 0.1') == 0
    through_a_view(postgres, "CAST(c AS numeric)")
    assert conditions_found(postgres) == ['"c" = 0.1']


def test_a_computed_fraction_of_sqlite_is_searched_through_a_view(sqlite):
    load_wrong_where(sqlite, [0.1, 0.2, 3 * 0.1], [3 * 0.1])
    assert sqlite.value('SELECT count(*) FROM t WHERE "c" = 0.3') == 0
    through_a_view(sqlite, "round(c, 9)")
    assert conditions_found(sqlite) == ['"c" = 0.3']


def test_text_without_case_is_searched_through_a_view(sqlite):
    load_wrong_where(sqlite, ["a", "A", "b"], ["a", "A"])
    through_a_view(sqlite, "lower(c COLLATE NOCASE)")
    assert conditions_found(sqlite) == ["\"c\" = 'a'"]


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
    db.load("t", **tried_on_the_rows("mae")[0])
    assert db.rows(f"""
        WITH parts AS (SELECT regression_summary_by(y, p, {names(db, "a", "b", "x")}) AS s
                       FROM t GROUP BY x % 7, y)
        SELECT w.* FROM (SELECT merge_summaries(s) AS s FROM parts) AS g,
                        weak_segments(g.s, 'mae') AS w
        """) == db.rows(search(names(db, "a", "b", "x"), "mae"))


def test_there_are_at_most_20(db):
    load_wrong_where(db, [f"v{i}" for i in range(100)], [f"v{i}" for i in range(25)])
    assert db.column(search(names(db, "c"), select="w.place")) == list(range(1, 21))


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
