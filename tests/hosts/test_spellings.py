"""Classes, probabilities and vectors as other tools write them give what clean ones give."""

import json
import math

import numpy as np
import pytest
from databases import assert_same
from sklearn import metrics

rng = np.random.default_rng(1)
COUNT = 40
TRUTH = rng.integers(0, 2, COUNT)
PREDICTED = np.where(rng.random(COUNT) < 0.7, TRUTH, 1 - TRUTH)
CHANCE = (0.5 * PREDICTED + rng.uniform(0.05, 0.45, COUNT)).round(2)

# How each side writes 0 and 1.
SPELLINGS = {
    "pandas": (["False", "True"], [0, 1]),
    "words predicted": ([0, 1], ["NO", "yes"]),
    "both imported": (["FALSE", "TRUE"], ["0", "1.0"]),
    "signs": (["0", "+1"], [0, 1]),
    "savetxt": ([0, 1], ["0.000000000000000000e+00", "1.000000000000000000e+00"]),
}
OF_SUMMARY = [
    "summary_metric(s, 'multiclass_f1', 'macro') FROM g",
    "summary_metric(s, 'multiclass_expected_cost', '[[0, 1], [5, 0]]') FROM g",
    "summary_metric(with_priors(s, '[0.9, 0.1]'), 'multiclass_accuracy') FROM g",
    "r.* FROM g, class_report(g.s) AS r", "r.* FROM g, confusion_table(g.s) AS r",
    "r.* FROM g, bootstrap_interval(g.s, 'multiclass_mcc', 0.9) AS r",
    "r.* FROM g, gap_report(g.s, g.s, 'multiclass_accuracy') AS r",
    "plot_svg(s, 'confusion') FROM g"]
OF_VECTORS = """multiclass_log_loss(y, p) {0}, multiclass_normalized_brier_score(y, p) {0},
    multiclass_ece(y, p, 4) {0}, top_k_accuracy(y, p, 1) {0}, multiclass_roc_auc(y, p, 'macro') {0},
    multiclass_calibration_loss(y, p, 'temperature', 'log_loss') {0}"""


def spelled(numbers, names):
    return [names[k] for k in numbers]


def load_pairs(db, truth, predicted):
    db.load("t", id=range(len(truth)), y=truth, p=predicted)


def accuracy(db, truth, predicted):
    load_pairs(db, truth, predicted)
    return db.value("SELECT multiclass_accuracy(y, p) FROM t")


def through_summaries(db):
    """Each row is a summary of its own, so only the merged whole can settle the spellings."""
    whole = """WITH g AS (SELECT merge_summaries(s) AS s
                          FROM (SELECT class_summary(y, p) AS s FROM t GROUP BY id) AS parts)"""
    by_segment = """SELECT r.segment, r.n, r.value, r.p_value
                    FROM (SELECT class_summary_by(y, p, id % 3) AS s FROM t) AS g,
                         segment_report(g.s, 'multiclass_accuracy') AS r"""
    return [*(db.rows(f"{whole} SELECT {query}") for query in OF_SUMMARY), db.rows(by_segment)]


@pytest.mark.parametrize("with_missing", [False, True], ids=["", "and NA"])
@pytest.mark.parametrize("tools", SPELLINGS)
def test_one_class_in_two_spellings(db, tools, with_missing):
    load_pairs(db, TRUTH, PREDICTED)
    clean = through_summaries(db)
    truths, predictions = SPELLINGS[tools]
    truth, predicted = spelled(TRUTH, truths), spelled(PREDICTED, predictions)
    if with_missing:
        truth, predicted = [*map(str, truth), "NA", "null"], [*predicted, *predictions]
    load_pairs(db, truth, predicted)
    assert_same(db.row("""SELECT multiclass_accuracy(y, p), multiclass_f1(y, p, 'macro'),
                                 ordinal_kappa(y, p, 'linear') FROM t"""),
                [metrics.accuracy_score(TRUTH, PREDICTED),
                 metrics.f1_score(TRUTH, PREDICTED, average="macro"),
                 metrics.cohen_kappa_score(TRUTH, PREDICTED)])
    assert_same(through_summaries(db), clean)


@pytest.mark.parametrize("truth, predicted, expected", [
    ("1e+05 2 3", "100000 2 2", 2 / 3), ("+1 -1 -1.0e+00", "1 -1 -1", 1), ("1 +1", "+1 1", 1),
    ("1200e-02 5", "12 5", 1), ("+9007199254740993 1", "9007199254740992 1", 1 / 2),
    ("1E5 2", "100000 2", 1 / 2), ("07 2", "7 2", 1 / 2), ("7. 2", "7 2", 1 / 2),
    ("+07 2", "7 2", 1 / 2), ("+1 cat", "1 cat", 1 / 2), ("1e+30 1", "1e+30 +1", 1 / 2),
    ("+1 +2", "1e+00 +2", 1 / 2),
    ("yes cat 2", "1 cat 3", 1 / 3), ("yes no", "1 2", 0), ("t f", "1 0", 0),
    ("True 0", "1 0", 1 / 2), ("True False", "true False", 1 / 2),
    ("1 2 NA N/A", "1 2 1 NA", 1), ("1 2 2", "1 NA 2", 2 / 3), ("True False", "1 NA", 1 / 2),
    ("NA EU NA", "EU EU NA", 2 / 3), ("NA", "1", math.nan),
    ("1 #N/A \\N NaN None", "1 1 1 1 1", 1), ("1 0", "abstain abstain", 0),
    ("LABEL_1 LABEL_0", "LABEL_1 LABEL_1", 1 / 2), ("0.5 1 2", "0.5 0.5 2", 2 / 3),
    ("1 2", "1.5 2", 1 / 2)])
def test_the_whole_group_decides(db, truth, predicted, expected):
    assert_same(accuracy(db, truth.split(), predicted.split()), expected)


@pytest.mark.parametrize("odd, cause", [
    ("LABEL_1", "default names"), ("__label__0", "default names"), ("0.73", "a score"),
    ("9e-05", "a score")])
def test_integers_against_what_cannot_be_their_classes(db, odd, cause):
    load_pairs(db, [1, 0], [odd, "0"])
    for call in ("multiclass_accuracy(y, p)", "multiclass_mcc(p, y)",
                 "summary_metric(class_summary(y, p), 'multiclass_kappa')",
                 "multiclass_log_loss(p, '[0.5, 0.5]')",
                 """multiclass_log_loss(y, '{"' || p || '": 1}')"""):
        assert cause in db.error(f"SELECT {call} FROM t")
    assert db.value("SELECT multiclass_accuracy(y, p, id) FROM t") == 1


def test_clusterings_stored_bytes_and_keys_stay_as_written(db):
    truth, predicted = ["1", "+1", "NA", "NA", "2", "2"], [1, 1, 1, 2, 2, 2]
    load_pairs(db, truth, predicted)
    expected = metrics.adjusted_rand_score(truth, predicted)
    assert_same(db.row("""SELECT adjusted_rand_index(y, p),
                                 summary_metric(class_summary(y, p), 'adjusted_rand_index'),
                                 multiclass_accuracy(y, p) FROM t"""), [expected, expected, 1])
    stored = db.value("SELECT class_summary(y, p) FROM t")
    assert b"+1" in stored and b"NA" in stored
    assert db.value("SELECT count(DISTINCT kfold(y, 1000000)) FROM t") == 4


def test_costs_and_priors_may_be_keyed_as_the_truth_is_written(db):
    load_pairs(db, ["True", "True", "False", "False"], [1, 0, 0, 0])
    costs = json.dumps({"True": {"0": 5, "1": 0}, "False": {"0": 0, "1": 1}})
    assert_same(db.row(f"""
        SELECT multiclass_expected_cost(y, p, '{costs}'),
               summary_metric(with_priors(class_summary(y, p), '{{"True": 0.2, "False": 0.8}}'),
                              'multiclass_accuracy') FROM t"""), [5 / 4, 0.9])


@pytest.mark.parametrize("truth, decision", [("NA", "1"), ("1", "0.5")])
def test_what_the_costs_list_is_a_class(db, truth, decision):
    load_pairs(db, ["0", "0", "0", truth], ["0", "0", decision, "0"])
    costs = json.dumps({"0": {"0": 0, decision: 4}, truth: {"0": 8, decision: 0}})
    assert_same(db.row(f"""
        SELECT multiclass_expected_cost(y, p, '{costs}'),
               multiclass_normalized_cost(y, p, '{costs}'),
               summary_metric(class_summary(y, p), 'multiclass_expected_cost', '{costs}')
        FROM t"""), [12 / 4, 12 / 8, 12 / 4])


def test_priors_leave_a_fraction_to_the_costs(db):
    load_pairs(db, [0, 0, 1], ["0", "0.5", "0"])
    assert_same(db.value("""
        SELECT summary_metric(with_priors(class_summary(y, p), '[0.9, 0.1]'),
                              'multiclass_expected_cost',
                              '{"0": {"0": 0, "0.5": 4}, "1": {"0": 8}}')
        FROM t"""), 0.9 * 2 + 0.1 * 8)


@pytest.mark.parametrize("method", ["affine", "temperature"])
@pytest.mark.parametrize("truths, keys", [(["-1", "+1"], ["-1", "+1"]), ([0, 1], ["no", "Yes"]),
                                          ([0, 1], ["0.0e+00", "1.0e+00"])])
def test_a_calibrator_applies_to_the_keys_that_it_was_fitted_on(db, truths, keys, method):
    def calibrated(truths, keys):
        load_pairs(db, spelled(TRUTH, truths),
                   [json.dumps(dict(zip(keys, [1 - p, p]))) for p in CHANCE])
        return db.json(f"""
            SELECT multiclass_calibrate((SELECT multiclass_fit_calibrator(y, p, '{method}') FROM t),
                                        p) FROM t WHERE id = 0""")

    plain, found = calibrated("ab", "ab"), calibrated(truths, keys)
    assert set(found) == set(keys)
    assert_same([found[key] for key in keys], [plain["a"], plain["b"]], 1e-7)


@pytest.mark.parametrize("tools", [*SPELLINGS, "array"])
def test_a_truth_against_the_keys_of_a_vector(db, tools):
    arrays = [json.dumps([1 - p, p]) for p in CHANCE]
    load_pairs(db, TRUTH, arrays)
    clean = db.row(f"SELECT {OF_VECTORS.format('')} FROM t")
    assert_same(clean[0], metrics.log_loss(TRUTH, CHANCE))
    truths, keys = SPELLINGS.get(tools, (["no", "yes"], None))
    vectors = [json.dumps(dict(zip(keys, [1 - p, p]))) for p in CHANCE] if keys else arrays
    load_pairs(db, [*map(str, spelled(TRUTH, truths)), "NA"], [*vectors, vectors[0]])
    assert_same(db.row(f"SELECT {OF_VECTORS.format('')} FROM t"), clean, 1e-7)


def test_an_array_needs_one_spelling_of_its_positions(db):
    load_pairs(db, ["True", "0"], ["[0.2, 0.8]"] * 2)
    assert "as_label(y)" in db.error("SELECT multiclass_log_loss(y, p) FROM t")
    assert_same(db.value("SELECT multiclass_log_loss(as_label(y), p) FROM t"), -math.log(0.16) / 2)


def mixed_rows(db):
    """Runs of rows whose spellings differ, so that a frame's reading changes as it slides."""
    names = [["False", "True"], ["0", "1"], ["NA", "+1"], ["cat", "1"], ["no", "NA"]]
    db.load("t", id=range(COUNT), y=[names[i // 8][k] for i, k in enumerate(TRUTH)], d=PREDICTED,
            p=[json.dumps({0: 1 - p, 1: p}) for p in CHANCE])
    return OF_VECTORS + ", multiclass_f1(y, d, 'macro') {0}"


def test_each_frame_of_a_window_is_a_group(db):
    calls = mixed_rows(db)
    frames = db.rows(f"""SELECT {calls.format('OVER w')} FROM t
                         WINDOW w AS (ORDER BY id ROWS 4 PRECEDING) ORDER BY id""")
    group = f"SELECT {calls.format('')} FROM t WHERE id BETWEEN ? AND ?"
    assert_same(frames, [db.row(group, i - 4, i) for i in range(COUNT)], 1e-7)


@pytest.mark.parametrize("rows", ["id < 8", "id BETWEEN 8 AND 23", "true"])
def test_partial_aggregates_settle_it_together(postgres, rows):
    calls = mixed_rows(postgres).format("")
    postgres.script("""
        CREATE TABLE parts (LIKE t) PARTITION BY HASH (id);
        CREATE TABLE part_0 PARTITION OF parts FOR VALUES WITH (MODULUS 2, REMAINDER 0);
        CREATE TABLE part_1 PARTITION OF parts FOR VALUES WITH (MODULUS 2, REMAINDER 1);
        INSERT INTO t SELECT t.* FROM t, generate_series(1, 4); -- enough to be worth two parts
        INSERT INTO parts TABLE t; ANALYZE parts;
        SET enable_partitionwise_aggregate = on; SET cpu_tuple_cost = 1""")
    sql = f"SELECT {calls} FROM parts WHERE {rows}"
    assert any("Partial" in line for line in postgres.column(f"EXPLAIN {sql}"))
    assert_same(postgres.row(sql), postgres.row(sql.replace("parts", "t")), 1e-7)


def test_probabilities_just_outside_their_range(db):
    label = [*TRUTH, 1, 1, 0, 0, 0, 1]
    rounded = [*CHANCE, 1.0001, 1.0, -1e-4, -1e-9, 1.00001, 0.0]
    summary = "FROM (SELECT binary_summary(y, p) AS s FROM t) AS g"
    queries = [
        """SELECT brier_score(y, p), log_loss(y, p), ece(y, p), sum(adjust_prior(p, 0.5, 0.1)),
                  calibration_loss(y, p, 'isotonic', 'brier_score'), expected_summary(p, id),
                  multiclass_brier_score(y, '[' || (1 - p) || ',' || p || ']') FROM t""",
        f"""SELECT summary_metric(s, 'log_loss'), summary_metric(s, 'ece', 3),
                   summary_metric(s, 'calibration_loss', 'isotonic', 'log_loss'), r.brier_score
            {summary}, binary_report(g.s, 0.5) AS r""",
        f"SELECT plot_svg(s, 'calibration') {summary}",
        *(f"SELECT r.* {summary}, {table} AS r" for table in (
            "calibration_table(g.s)", "calibration_table(g.s, 20, 'quantile')",
            "calibration_report(g.s)", "gap_report(g.s, g.s, 'brier_score')"))]
    load_pairs(db, label, np.clip(rounded, 0, 1))
    clean = [db.rows(sql) for sql in queries]
    assert_same(clean[0][0][0], metrics.brier_score_loss(label, np.clip(rounded, 0, 1)))
    load_pairs(db, label, rounded)
    for sql, expected in zip(queries, clean):
        assert_same(db.rows(sql), expected, 1e-9)
    # As scores they keep their order.
    assert_same(db.value(f"SELECT r.roc_auc {summary}, binary_report(g.s, 0.5) AS r"),
                metrics.roc_auc_score(label, rounded))


@pytest.mark.parametrize("p", [1.00011, -0.00011])
def test_probabilities_further_out_are_errors(db, p):
    for call in (f"brier_score(1, {p})", f"summary_metric(binary_summary(1, {p}), 'brier_score')",
                 f"top_class('[{p}, {1 - p}]')"):
        assert "from 0 to 1" in db.error(f"SELECT {call}")


def test_rounding_leaves_an_sql_array_as_it_is(postgres):
    assert postgres.row("""SELECT multiclass_brier_score(1, p), max(p[2])
                           FROM (SELECT ARRAY[0, 1.00001]::float8[] AS p) AS t""") == (0, 1.00001)


WIDE = np.append(np.full(39, 2.0 ** -7), 1 - 39 * 2.0 ** -7)


@pytest.mark.parametrize("text, meant", [
    (str(np.array([0.25, 0.75])), [0.25, 0.75]), (str(np.eye(2)[1]), [0, 1]),
    (str(np.array([1e-5, 1 - 1e-5])), [1e-5, 1 - 1e-5]), (str(WIDE), WIDE.tolist()),
    (str(np.array([np.nan, 1])), None), (json.dumps([math.nan, 1]), None), (str([None, 1]), None),
    (str({"neg": 0.25, "pos": 0.75}), {"neg": 0.25, "pos": 0.75}),
    (str({-1: 0.25, 1: 0.75}), {"-1": 0.25, "1": 0.75}),
    (str({False: 0.25, True: 0.75}), {"False": 0.25, "True": 0.75}),
    (str({"it's": 0.5, "'\"\x7f": 0.25, "é": 0.25}), {"it's": 0.5, "'\"\x7f": 0.25, "é": 0.25}),
    (json.dumps([{"label": "b", "score": 0.75}, {"score": 0.25, "label": "a", "rank": 2}]),
     {"a": 0.25, "b": 0.75}),
    (str([{"label": 1, "prob": 0.75}, {"label": 0, "probability": "25%"}]), {"0": 0.25, "1": 0.75}),
    (json.dumps([{"label": None, "score": 1}]), None),
    (json.dumps([None, {"label": "a", "score": 1}]), None)], ids=lambda x: repr(x)[:40])
def test_vectors_as_python_prints_them(db, text, meant):
    assert_same(db.json("SELECT normalize_probabilities(CAST(? AS text))", text), meant)


@pytest.mark.parametrize("text, cause", [
    ('{"label": "0", "score": 0.97}', "one record"), ("{'label': 'a', 'prob': 1}", "one record"),
    ('{"type":1,"values":[0.25,0.75]}', "Spark"),
    ('{"type":0,"size":2,"indices":[1],"values":[1.0]}', "vector_to_array"),
    ("[np.float32(0.25), np.float32(0.75)]", "tolist"), ("{np.str_('a'): 1}", "NumPy"),
    ("array([0.25, 0.75])", "NumPy"), ("tensor([0.25, 0.75])", "tolist"),
    ("[0.1 0.2 ... 0.1]", "cut short"), ("[0,25 0,75]", "position"),
    ("[0.5 0.25, 0.25]", "position"),
    ('[{"label": "a"}]', "each record"), ('[{"label": "a", "score": 1, "prob": 1}]', "each record"),
    ('[{"label": "a", "score": 1}, 0]', "each record"),
    ('[{"label": "a", "score": 0.5}, {"label": "a", "score": 0.5}]', "duplicate")])
def test_what_is_no_vector_is_named(db, text, cause):
    assert cause in db.error("SELECT top_class(CAST(? AS text))", text)


def test_costs_and_calibrators_stay_strict_json(db):
    assert "position" in db.error("SELECT multiclass_expected_cost(0, 0, '[[0 1] [1 0]]')")
    assert "position" in db.error("SELECT calibrate(CAST(? AS text), 0.5)",
                                  str({"version": 1, "method": "temperature", "slope": 2}))


def test_a_fraction_that_is_an_answer_has_a_remedy(db):
    db.load("t", truth=["1", "2", "2", None], predicted=["1", "0.5", "2", "2"])
    remedy = "('c' || truth, 'c' || predicted)"
    assert remedy in db.error("SELECT multiclass_accuracy(truth, predicted) FROM t")
    assert db.value(f"SELECT multiclass_accuracy{remedy} FROM t") == 2 / 3
