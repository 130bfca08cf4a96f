"""Vectors as arguments and results, and the scalars that take them."""

import json

import pytest
from databases import assert_same


@pytest.mark.parametrize("vector, expected", [
    ("[0.2, 0.4, 0.4]", "1"),
    (' [ "0,2", "80%" ] ', "1"),
    ('["1,000", 0]', "0"),
    ("{0.2, 8e-1}", "1"),
    ('{"0.2","0.8"}', "1"),
    ("[0.5, 0.45]", "0"),
    ("[0.5, 0.55]", "1"),
    ('{"only": 1}', "only"),
    ('{"b": 0.4, "a": 0.2, "B": 0.4}', "B"),
    ('{"A": 0.3, "10": 0.3, " 9.0 ": 0.3, "z": 0.1}', "9"),
    ('{"\\ud83d\\ude00": 0.9, "a\\"b": 0.1}', "\U0001f600"),
    *[(missing, None) for missing in ["[null, 0.5]", "{NULL,1}", '["NA", 1]', '{"a": 1, "b": null}',
                                      "", "NA", "null"]],
])
@pytest.mark.checks("top_class")
def test_every_way_to_write_a_vector(db, vector, expected):
    assert db.value("SELECT CAST(top_class(CAST(? AS text)) AS text)", vector) == expected


@pytest.mark.parametrize("vector, words", [
    ("[-1.2, 2.2]", ["got -1.2", "logits"]),
    ("[20, 80]", ["got 20", "percentages"]),
    ("[null, 80]", ["got 80"]),
    ("[1e999, 0]", ["Infinity"]),
    ("[0.5, 0.3]", ["sum of 0.8 ", "normalize_probabilities"]),
    ("[0.5, 0.551]", ["sum of 1.051 "]),
    ("{}", ["sum of 0 "]),
    ("[1]", ["at least 2", "for two classes"]),
    ("[]", ["at least 2"]),
    ("0.7", ["an array", "'0.7'"]),
    ('[null, "x"]', ["got 'x'"]),
    ("[true, false]", ["got true"]),
    ("[[0.5, 0.5]]", ["got [0.5, 0.5]"]),
    ("[0.5, 0.5", ["position 10"]),
    ("{a: 1}", ["position 2", "double quotes"]),
    ("{0.5,,0.5}", ["an array"]),
    ("{0.5,0.5", ["an array"]),
    ("{", ["position 2"]),
    ('{"yes": 0.5, "no": null, " yes": 0.5}', ["duplicate key 'yes'"]),
    ('{"7": 0.5, "7.0": 0.5}', ["duplicate key 7"]),
    ('{" ": 1}', ["empty key"]),
    pytest.param(json.dumps({"x" * 1025: 1}), ["1024"], id="long key"),
    pytest.param(json.dumps([1] + [0] * 65536), ["65536", "likeliest"], id="long JSON"),
    pytest.param("{1" + ",0" * 65536 + "}", ["65536"], id="long braces"),
    pytest.param("[" * 100000, ["nested"], id="deep"),
])
def test_bad_probabilities_are_explained(db, vector, words):
    message = db.error("SELECT top_class(CAST(? AS text))", vector)
    assert all(word in message for word in ["probabilities", *words]), message


def test_the_longest_vector_and_key(db):
    sql = "SELECT CAST(top_class(CAST(? AS text)) AS text)"
    assert db.value(sql, json.dumps([0] * 65535 + [1])) == "65535"
    assert db.value(sql, json.dumps({"x" * 1024: 1})) == "x" * 1024


def test_sqlite_types(sqlite):
    assert sqlite.row("""SELECT top_class('{"7": 0.6, "x": 0.4}'), top_class(json_array(0.2, 0.8)),
                                json_array(normalize_probabilities('[1, 3]'))"""
                      ) == (7, 1, "[[0.25,0.75]]")
    for value in ("0.7", "x'00'"):
        assert "must be an array" in sqlite.error(f"SELECT top_class({value})")


@pytest.mark.parametrize("vector, top, normalized", [
    ("ARRAY[0.25, 0.75]", 1, [0.25, 0.75]),
    ("ARRAY[0, 1]", 1, [0, 1]),
    ("ARRAY[0.25, 0.75]::real[]", 1, [0.25, 0.75]),
    ("'[5:6]={0.25,0.75}'::float8[]", 1, [0.25, 0.75]),
    ("'[0.25, 0.75]'", "1", [0.25, 0.75]),
    ("'{0.25,0.75}'::varchar", "1", [0.25, 0.75]),
    ("json_build_array(0.25, 0.75)", "1", [0.25, 0.75]),
    ("jsonb_build_object('b', 0.75, 'a', 0.25)", "b", {"a": 0.25, "b": 0.75}),
    ("ARRAY[1, NULL]", None, None),
    ("ARRAY[1, 'NaN'::float8]", None, None),
    ("'null'::jsonb", None, None),
    ("NULL", None, None),
])
def test_postgres_finds_an_overload(postgres, vector, top, normalized):
    assert postgres.row(f"""
        SELECT top_class({vector}), normalize_probabilities({vector}),
               multiclass_adjust_prior({vector}, NULL, '[0.5, 0.5]'),
               multiclass_roc_auc(NULL::int, {vector}, 'macro', 2)
        """) == (top, normalized, None, None)


def test_postgres_arrays_are_checked(postgres):
    for array, words in [("ARRAY[[0.5, 0.5]]", "one dimension"), ("'{}'::float8[]", "at least 2"),
                         ("ARRAY[NULL, 20]", "got 20"), ("array_fill(0, ARRAY[65537])", "65536")]:
        assert words in postgres.error(f"SELECT top_class({array})")


@pytest.mark.parametrize("values, expected", [
    ("[1, 3, 4, -0]", [0.125, 0.375, 0.5, 0]),
    ("[1.5e308, 1.5e308]", [0.5, 0.5]),
    ("[5e-324, 1.5e-323]", [0.25, 0.75]),
    ('{"z\\"\\n\\\\.": 3, " 7.0": 1}', {"7": 0.25, 'z"\n\\.': 0.75}),
    ("[0, 0]", None),
    ("{}", None),
])
@pytest.mark.checks("normalize_probabilities")
def test_normalize_probabilities(db, values, expected):
    assert_same(db.json("SELECT normalize_probabilities(CAST(? AS text))", values), expected)


def test_values_that_cannot_be_normalized(db):
    for values, words in [("[-0.5, -1]", "softmax"), ('["inf", 1]', "finite"),
                          ('["1,234", 1]', "ambiguous")]:
        assert words in db.error(f"SELECT normalize_probabilities('{values}')")


@pytest.mark.parametrize("probabilities, old, new, expected", [
    ("[0.2, 0.8]", "[0.5, 0.5]", "[0.9, 0.1]", [9 / 13, 4 / 13]),
    ('{"b": 0.8, "a": 0.2}', '{"a": 0.25, "b": 0.25, "c": 0.5}', '{"b": 0.1, "a": 0.9}',
     {"a": 9 / 13, "b": 4 / 13}),
    ("[0, 0.5, 0.5]", '{"1": 0.2, "2": 0.8}', "[0, 0.5, 0.5]", [0, 0.8, 0.2]),
    ("[0.3, 0.3, 0.4]", "[5e-324, 1.5e-323, 1]", "[0.3, 0.3, 0.4]", [0.75, 0.25, 0]),
    ("[1e-200, 1]", "[0.5, 0.5]", "[1e-200, 1]", [0, 1]),
    ("[1e-200, 1, 0]", "[0.3, 0.3, 0.4]", "[1e-200, 0, 1]", [1, 0, 0]),
    ("[1, 0]", "[0.5, 0.5]", "[0, 1]", None),
    ("[0.2, 0.8]", "[0, 1]", "[0, 1]", None),
    ("[0, 1]", "[0, 1]", "[0.5, 0.5]", None),
])
@pytest.mark.checks("multiclass_adjust_prior")
def test_adjust_prior(db, probabilities, old, new, expected):
    assert_same(db.json(f"SELECT multiclass_adjust_prior('{probabilities}', '{old}', '{new}')"),
                expected)


@pytest.mark.parametrize("old, new, words", [
    ('{"1": 1}', "[0, 1]", "from_priors must have a share for each class in probabilities"),
    ("[0.5, 0.5]", '{"0": 0.5, "one": 0.5}', "in to_priors, but lacks 'one'"),
    ("[0.5, 0.3, 0.2]", "[0.5, 0.5]", "from_priors must have the length"),
    ("[0.5, 0.5]", "[0.5, 0.5, 0]", "to_priors must have the length"),
    ("[0.5, 0.5]", "[90, 10]", "to_priors must hold numbers from 0 to 1"),
    ("[0.5, 0.1]", "[0.5, 0.5]", "from_priors must sum to 1"),
])
def test_priors_that_do_not_fit(db, old, new, words):
    assert words in db.error(f"SELECT multiclass_adjust_prior('[0.2, 0.8]', '{old}', '{new}')")


PETS = json.dumps({"cat": {"cat": 0, "dog": 1, "ask": 0.25},
                   "dog": {"cat": 5, "dog": 0, "ask": 0.25}})


@pytest.mark.parametrize("probabilities, costs, expected", [
    ("[0.96, 0.04]", "[[0, 1, 0.25], [5, 0, 0.25]]", "0"),
    ("[0.94, 0.06]", "[[0, 1, 0.25], [5, 0, 0.25]]", "2"),
    ('{"1": 0.8, "0": 0.2}', "[[0, 1, 0.25], [5, 0, 0.25]]", "1"),
    ("[0.1, 0.2, 0.3, 0.4]", "[[1, 0], [1, 0], [0, 1], [0, 0]]", "0"),  # 0.1 + 0.2 ties with 0.3
    ("[0.5, 0.5]", "[[2e-200, 1e-200], [0, 0]]", "1"),
    ("[0.3, 0.7]", '{"0": {"keep": 0, "drop": 1}, "1": {"keep": 1, "drop": 0}}', "drop"),
    ('{"cat": 1, "fox": 0}', PETS, "cat"),
    ('{"cat": 0.25, "dog": 0.75}', PETS, "ask"),
    ('{"cat": null, "dog": 0.75}', PETS, None),
])
@pytest.mark.checks("bayes_decision")
def test_bayes_decision(db, probabilities, costs, expected):
    decision = db.value(f"SELECT CAST(bayes_decision('{probabilities}', '{costs}') AS text)")
    assert decision == expected


@pytest.mark.parametrize("probabilities, costs, words", [
    ('{"cat": 0.9, "fox": 0.1}', PETS, "no cost for the true class 'fox'"),
    ('{"a": 0.9, "b": 0.1}', '{"a": {"b": 1}, "b": {"a": 5, "b": 0}}', "'a' and the decision 'a'"),
    ("[0.5, 0.5]", "[[0, 1], [1, 0], [0.1, 0.1]]", "abstaining is a column"),
    ("[0.5, 0.5, 0]", "[[0, 1], [1, 0]]", "each of the 3 probabilities"),
])
def test_costs_that_do_not_fit(db, probabilities, costs, words):
    assert words in db.error(f"SELECT bayes_decision('{probabilities}', '{costs}')")


def test_a_postgres_array_needs_costs_in_an_array(postgres):
    for cast in ("", "::json", "::jsonb"):
        assert postgres.value(f"SELECT bayes_decision(ARRAY[0.3, 0.7], '[[0,1],[1,0]]'{cast})") == 1
    assert "to_jsonb" in postgres.error(
        """SELECT bayes_decision(ARRAY[0.3, 0.7], '{"0": {"0": 0}, "1": {"0": 1}}')""")
