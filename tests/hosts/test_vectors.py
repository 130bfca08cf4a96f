"""Aggregates of (truth, probabilities): sparse objects, odd weights and changing lengths."""

import json
import math

import numpy as np
import pytest
from databases import assert_same
from oracles import ORACLES

METRICS = [("multiclass_log_loss",), ("multiclass_brier_score",),
           ("multiclass_normalized_log_loss",), ("multiclass_normalized_brier_score",),
           ("multiclass_ece", 5), ("top_k_accuracy", 1), ("top_k_accuracy", 4),
           ("multiclass_roc_auc", "macro"), ("multiclass_average_precision", "weighted")]
CALLS = [f"{name}(truth, p, {''.join(f'{x!r}, ' for x in parameters)}w)"
         for name, *parameters in METRICS]
CLASSES = [-3, 0, 1, 2, 10, "B", "a", "b", "é"]  # in class order


def sparse_rows(count, seed):
    """Objects with a few keys each, that often lack the truth, and now and then an array."""
    rng = np.random.default_rng(seed)
    rows = []
    for _ in range(count):
        is_array = rng.random() < 0.15
        few = rng.permutation(len(CLASSES))[:rng.integers(1, 4)]
        keys = [0, 1, 2] if is_array else [CLASSES[i] for i in few]
        values = (rng.multinomial(8, np.ones(len(keys)) / len(keys)) / 8).tolist()
        truths = keys if is_array or rng.random() < 0.6 else CLASSES
        rows.append((truths[rng.integers(len(truths))], dict(zip(keys, values)), is_array,
                     float(rng.choice([1, 1, 2, 0.3]))))
    return rows


def load(db, rows):
    db.load("t", id=range(len(rows)), truth=[str(row[0]) for row in rows],
            p=[json.dumps(list(p.values()) if is_array else p) for _, p, is_array, _ in rows],
            w=[row[3] for row in rows])


def dense_values(rows):
    """The oracles' values, on a matrix with a column for each class of these rows."""
    classes = [c for c in CLASSES if any(c == truth or c in p for truth, p, _, _ in rows)]
    truth = np.array([classes.index(row[0]) for row in rows])
    matrix = np.array([[row[1].get(c, 0) for c in classes] for row in rows])
    weight = np.array([row[3] for row in rows])
    return [None if len(set(truth)) < 2 and ("normalized" in name or parameters[:1] in
                                             (["macro"], ["weighted"]))
            else ORACLES[name](truth, matrix, *parameters, weight=weight)
            for name, *parameters in METRICS]


def partition(postgres):
    postgres.script("""
        CREATE TABLE parts (LIKE t) PARTITION BY LIST ((id % 3));
        CREATE TABLE part_0 PARTITION OF parts FOR VALUES IN (0);
        CREATE TABLE part_1 PARTITION OF parts FOR VALUES IN (1);
        CREATE TABLE part_2 PARTITION OF parts FOR VALUES IN (2);
        INSERT INTO parts SELECT * FROM t;
        SET enable_partitionwise_aggregate = on;
        SET cpu_tuple_cost = 1""")
    assert "Partial" in str(postgres.column(f"EXPLAIN SELECT {', '.join(CALLS)} FROM parts"))


def test_an_object_is_a_vector_with_zeros_left_out(db):
    rows = sparse_rows(90, seed=1)
    load(db, rows)
    assert_same(db.row(f"SELECT {', '.join(CALLS)} FROM t"), dense_values(rows))
    if db.name == "postgres":
        partition(db)
        assert_same(db.row(f"SELECT {', '.join(CALLS)} FROM parts"), dense_values(rows))


def test_classes_leave_a_frame_with_their_rows(db):
    rows = sparse_rows(30, seed=2)
    rows[3] = (*rows[3][:3], 1e50)
    load(db, rows)
    got = db.rows(f"""SELECT {', '.join(f'{call} OVER last' for call in CALLS)} FROM t
                      WINDOW last AS (ORDER BY id ROWS 3 PRECEDING) ORDER BY id""")
    assert_same(got[7:], [dense_values(rows[end - 3:end + 1]) for end in range(7, 30)])


@pytest.mark.parametrize("scale", [1e-300, 1e49])
def test_the_scale_of_weights_does_not_matter(db, scale):
    rows = sparse_rows(30, seed=3)
    load(db, [(*row[:3], row[3] * scale) for row in rows])
    assert_same(db.row(f"SELECT {', '.join(CALLS)} FROM t"), dense_values(rows))


def test_a_light_class_is_not_lost_beside_a_heavy_one(db):
    db.load("t", truth=["a", "b"], p=['{"a": 1}', '{"b": 0.5, "c": 0.5}'], w=[1e14, 1.0])
    assert_same(db.row("""SELECT multiclass_normalized_brier_score(truth, p, w),
                                 multiclass_normalized_log_loss(truth, p, w),
                                 multiclass_roc_auc(truth, p, 'macro', w * w) FROM t"""),
                [0.25, math.log(2) / (math.log(1e14) + 1), 1])


def test_by_hand(db):
    assert_same(db.row("""SELECT multiclass_log_loss(0, '[0, 1]'),
                                 multiclass_brier_score(0, '[0, 1]'),
                                 multiclass_log_loss(0, '[0.5, 0.47]'),
                                 multiclass_brier_score('c', '{"a": 0.5, "b": 0.5}'),
                                 top_k_accuracy(3, '[0.4, 0.2, 0.2, 0.2]', 3),
                                 top_k_accuracy(3, '[1, 0, 0, 0, 0]', 2),
                                 top_k_accuracy(1, '[1, 0]', 1000),
                                 multiclass_ece(1, '[0.4, 0.4, 0.2]')"""),
                [52 * math.log(2), 2, math.log(2), 1.5, 2 / 3, 1 / 4, 1, 0.4])


@pytest.mark.parametrize("call", CALLS)
def test_a_change_of_length_is_an_error_in_any_order_or_plan(db, call):
    db.load("t", id=[0, 1, 2], truth=[0, 0, 0], p=["[1, 0]", '{"0": 1}', "[1, 0, 0]"], w=[1, 1, 1])
    sources = ["t", "(SELECT * FROM t ORDER BY id DESC LIMIT 9) AS s"]
    if db.name == "postgres":
        partition(db)
        sources.append("parts")
    for source in sources:
        assert "probabilities must have the same length" in db.error(f"SELECT {call} FROM {source}")
    assert len(db.rows(f"SELECT {call} FROM t GROUP BY id")) == 3


@pytest.mark.parametrize("call", CALLS)
def test_the_truth_of_an_array_is_a_position(db, call):
    for truth, words in [("2", "(truth) - 1"), ("-1", "got -1"), ("'cat'", "keyed by class")]:
        message = db.error(f"""SELECT {call} FROM (SELECT {truth} AS truth,
                               CAST('[0.5, 0.5]' AS text) AS p, 1 AS w) AS t""")
        assert "truth must be from 0 to 1" in message and words in message


@pytest.mark.parametrize("truth, p, w, words", [
    (None, "[1, 0, 0]", 1, "same length"), (0, "[1, 0, 0]", 0, "same length"),
    (2, "[1, 0]", 0, "truth must be"), (2, "[1, 0]", None, "truth must be")])
def test_rows_that_do_not_count_are_checked_too(db, truth, p, w, words):
    db.load("t", id=[0, 1], truth=[truth, 0], p=[p, "[1, 0]"], w=[w, 1])
    sources = ["t"]
    if db.name == "postgres":
        partition(db)
        sources.append("parts")
    for source in sources:
        for call in [*CALLS, "top_k_accuracy(truth, p, NULL, w)"]:
            assert words in db.error(f"SELECT {call} FROM {source}")


def test_an_array_of_weight_0_adds_no_classes(db):
    db.load("t", truth=[0, "b"], p=["[1, 0, 0]", '{"a": 1}'], w=[0, 1])
    assert db.value("SELECT top_k_accuracy(truth, p, 2, w) FROM t") == 1


def test_bad_parameters(db):
    assert "average must be" in db.error("SELECT multiclass_roc_auc(0, '[1, 0]', 'micro')")
    for k in (0, 1.5):
        assert "k must be" in db.error(f"SELECT top_k_accuracy(0, '[1, 0]', {k})")


def test_many_classes_that_few_rows_name(sqlite):
    """Each class is right on its own row, and beaten on the one before."""
    count = 20000
    sqlite.load("t", truth=range(count),
                p=[json.dumps({i: 0.4, (i + 1) % count: 0.6}) for i in range(count)])
    assert_same(sqlite.row("""SELECT multiclass_roc_auc(truth, p, 'macro'),
                                     multiclass_average_precision(truth, p, 'macro') FROM t"""),
                [1 - 1 / (count - 1), 0.5])
