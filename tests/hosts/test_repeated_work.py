"""What is kept from one row or group for the next must never stand in for something else."""

import numpy as np
import pytest
from databases import assert_same
from scipy.stats import ks_2samp, wasserstein_distance
from sklearn.metrics import f1_score, recall_score, roc_auc_score


def load_rows(db, count):
    rng = np.random.default_rng(7)
    label = rng.binomial(1, 0.3, count)
    score = rng.normal(label, 1)
    db.load("t", id=range(count), label=label, score=score)
    return label, score


def load_parts(db, count):
    label, score = load_rows(db, count)
    db.script("""CREATE TABLE parts AS SELECT id % 3 AS part, binary_summary(label, score) AS b
                 FROM t GROUP BY id % 3""")
    return label, score


@pytest.mark.parametrize("count", [300, 9000], ids=["in the row", "in a TOAST table"])
def test_repeated_calls_on_summaries_keep_apart_what_differs(db, count):
    label, score = load_parts(db, count)
    got = db.rows("""
        SELECT summary_metric(b, CASE id % 2 WHEN 0 THEN 'recall_score' ELSE 'f1_score' END,
                              id % 5 * 0.25),
               summary_metric(with_priors(b, 0.1 + id % 2 * 0.1), 'precision_score', -100)
        FROM t JOIN parts ON part = id % 3 WHERE id < 150 ORDER BY id""")
    metrics = [recall_score, f1_score]
    expected = [(metrics[i % 2](label[i % 3::3], score[i % 3::3] >= i % 5 / 4),
                 0.1 + i % 2 * 0.1) for i in range(30)]
    assert_same(got, expected * 5)


def test_functions_that_a_join_calls_on_the_same_summaries_keep_their_own_results(db):
    label, score = load_rows(db, 300)
    db.script("""CREATE TABLE pair AS SELECT value_summary(score) FILTER (WHERE label = 0) AS a,
                                             value_summary(score) FILTER (WHERE label = 1) AS b
                 FROM t""")
    a, b = score[label == 0], score[label == 1]
    assert_same(db.rows("""SELECT ks_distance(a, b), wasserstein_distance(a, b)
                           FROM pair, t WHERE id < 5"""),
                5 * [(ks_2samp(a, b).statistic, wasserstein_distance(a, b))])


def test_a_frame_that_stands_still_and_then_moves_gets_a_new_result(db):
    """Each step drops as many rows as it adds, so the count of rows does not show the change."""
    label, score = load_rows(db, 200)
    got = db.column("""SELECT roc_auc(label, score) OVER (ORDER BY id / 40 RANGE BETWEEN 1 PRECEDING
                       AND 1 FOLLOWING) FROM t ORDER BY id""")
    frames = [slice(max(0, 40 * (i - 1)), 40 * (i + 2)) for i in range(5)]
    assert_same(got, np.repeat([roc_auc_score(label[f], score[f]) for f in frames], 40))


def test_more_distinct_calls_than_are_kept(db):
    label, score = load_rows(db, 20000)
    db.script("CREATE TABLE total AS SELECT binary_summary(label, score) AS b FROM t WHERE id < 20")
    got = db.column("""SELECT summary_metric(b, 'recall_score', score) FROM t, total,
                       (SELECT 1 UNION ALL SELECT 2 UNION ALL SELECT 3) AS thrice ORDER BY id""")
    positives = score[:20][label[:20] == 1]
    assert_same(got, np.repeat((positives >= score[:, None]).mean(axis=1), 3))


def test_a_damaged_summary_is_refused_after_its_sound_twin_was_remembered(sqlite):
    load_rows(sqlite, 300)
    sound = sqlite.value("SELECT binary_summary(label, score) FROM t")
    sqlite.load("s", b=[sound] * 5 + [sound[:50] + bytes([sound[50] ^ 1]) + sound[51:]])
    assert "damaged" in sqlite.error("SELECT summary_metric(b, 'roc_auc') FROM s")


def test_groups_may_have_more_cost_matrices_than_they_can_share(db):
    db.load("t", g=[i // 3 for i in range(180)],
            costs=[f"[[0, {10 + i // 3 % 20}], [1, 0]]" for i in range(180)])
    assert db.rows("""SELECT multiclass_expected_cost(0, 1, costs),
                             multiclass_expected_cost(0, 1, '[[0, 7], [1, 0]]')
                      FROM t GROUP BY g ORDER BY g""") == [(10 + g % 20, 7) for g in range(60)]


@pytest.mark.parametrize("last", ["[[0, 2], [1, 0]]", "[[0, 1], [1, 0]] ", None])
@pytest.mark.parametrize("over", ["", "OVER (ROWS 5 PRECEDING)"])
def test_a_cost_matrix_that_changes_on_a_late_row_is_refused(db, last, over):
    db.load("t", costs=["[[0, 1], [1, 0]]"] * 50 + [last])
    assert "same on every row" in db.error(
        f"SELECT multiclass_expected_cost(0, 1, costs) {over} FROM t")


@pytest.mark.parametrize("over", ["", "OVER (ROWS BETWEEN CURRENT ROW AND 3 FOLLOWING)"])
def test_a_cost_matrix_from_an_outer_query_changes_with_it(db, over):
    db.load("t", truth=[0, 0, 0, 1])
    db.load("m", id=range(12), costs=[f"[[0, {4 * i}], [1, 0]]" for i in range(12)])
    assert db.column(f"""SELECT (SELECT multiclass_expected_cost(truth, 1, m.costs) {over}
                                 FROM t LIMIT 1)
                        FROM m ORDER BY id""") == [3 * i for i in range(12)]


def test_a_trigger_may_fail_while_its_groups_share_a_cost_matrix(sqlite):
    sqlite.load("t", g=[1, 1, 2, 2], truth=[0, 1, 0, b"?"])
    sqlite.script("""CREATE TABLE runs (id); CREATE TABLE costs (cost);
        CREATE TRIGGER each AFTER INSERT ON runs BEGIN
            INSERT INTO costs SELECT multiclass_expected_cost(truth, 1, '[[0, 4], [1, 0]]')
            FROM t WHERE g <= new.id GROUP BY g;
        END; INSERT INTO runs VALUES (1), (1)""")
    assert "truth must be" in sqlite.error("INSERT INTO runs VALUES (2)")
    assert sqlite.column("SELECT cost FROM costs") == [2, 2]


@pytest.mark.parametrize("segment", ["g", "g * 1000", "'segment ' || g"])
def test_rows_that_wait_for_their_segment_are_not_lost(db, segment):
    """So many segments that rows are queued, and so many rows in one that its tray fills."""
    rng = np.random.default_rng(3)
    g = np.concatenate([rng.permutation(2600) - 1300, rng.integers(-5, 5, 9000), [0] * 30000])
    label, score = rng.binomial(1, 0.4, len(g)), rng.random(len(g))
    weight = rng.choice([1, 1, 0.25], len(g))
    db.load("t", g=g, label=label, score=[None if x < 0.02 else x for x in score], weight=weight)
    unpacked = dict(db.rows(f"""SELECT segment, summary FROM summary_segments(
        (SELECT binary_summary_by(label, score, {segment}, weight) FROM t))"""))
    assert len(unpacked) == 2600 and unpacked == dict(db.rows(
        f"SELECT CAST({segment} AS text), binary_summary(label, score, weight) FROM t GROUP BY g"))
    busy = (g == 0) & (score >= 0.02)
    assert_same(db.value(f"""SELECT summary_metric(summary, 'roc_auc') FROM summary_segments(
                             (SELECT binary_summary_by(label, score, {segment}, weight) FROM t))
                             WHERE segment IN ('0', 'segment 0')"""),
                roc_auc_score(label[busy], score[busy], sample_weight=weight[busy]))


def test_rows_that_wait_for_their_segment_may_leave_a_frame(db):
    db.load("t", id=range(7000), block=[i // 1000 for i in range(7000)])
    call = "summary_metric(summary, 'roc_auc')"
    by = "binary_summary_by(id % 2, id % 7, id / 2 - 1000 * (id % 5))"
    got = db.rows(f"""
        SELECT segment, {call} FROM (SELECT id, {by} OVER (ORDER BY block RANGE 3 PRECEDING) AS s
                                     FROM t) AS w, summary_segments(w.s)
        WHERE id = 6000""")
    assert len(got) > 2048 and got == db.rows(f"""SELECT segment, {call} FROM summary_segments(
        (SELECT {by} FROM t WHERE block >= 3))""")


@pytest.mark.parametrize("count", [300, 9000], ids=["in the row", "in a TOAST table"])
def test_a_report_that_a_join_asks_for_again_follows_its_arguments(db, count):
    label, score = load_parts(db, count)
    got = db.column("""
        SELECT tp FROM t JOIN parts ON part = id % 3
        LEFT JOIN binary_report(b, nullif(id % 4, 0) * 0.25) ON true WHERE id < 48 ORDER BY id""")
    assert got == 4 * [label[i % 3::3] @ (score[i % 3::3] >= i % 4 / 4) if i % 4 else None
                       for i in range(12)]


def test_a_report_in_a_select_list_is_one_row_beside_a_longer_set(postgres):
    postgres.script("CREATE TABLE total AS SELECT binary_summary(1, 0.7) AS b")
    assert postgres.rows("""
        SELECT (report).tp, i
        FROM (SELECT binary_report(b, 0.5) AS report, generate_series(1, 2) AS i
              FROM total, generate_series(1, 3)) AS s
        """) == [(1, 1), (None, 2)] * 3
