"""Truths and predictions that can never match are refused, and a model that is only bad is not."""

import pytest

ACCURACY = "SELECT multiclass_accuracy(y, p{}) FROM t"
OF_SUMMARY = "SELECT {} FROM (SELECT class_summary(y, p) AS s FROM t) AS g{}"


def load(db, truths, predictions, rows=12):
    db.load("t", id=range(rows), y=(truths * rows)[:rows], p=(predictions * rows)[:rows])


@pytest.mark.parametrize("truths, predictions, words", [
    (["fraud", "ok"], [0, 1, 1], "'fraud' and 'ok' against 0 and 1"),
    ([0, 1], ["Y", "N"], "as_label"),
    (["Cat", "Dog", "Eel"], ["cat", "DOG"], "another letter case"),
    (["TRUE", "FALSE"], ["true", "false"], "lower("),
    (["yes", "no"], ["0.25", "0.5"], "probably a score"),
])
def test_sides_that_can_never_match(db, truths, predictions, words):
    load(db, truths, predictions)
    for sql in [ACCURACY.format(""), "SELECT multiclass_f1(y, p, 'macro') FROM t",
                OF_SUMMARY.format("summary_metric(s, 'multiclass_mcc')", ""),
                OF_SUMMARY.format("plot_svg(s, 'confusion')", ""),
                OF_SUMMARY.format("*", ", class_report(g.s)"),
                OF_SUMMARY.format("*", ", bootstrap_interval(g.s, 'multiclass_accuracy', 0.9)"),
                OF_SUMMARY.format("*", ", gap_report(g.s, g.s, 'multiclass_accuracy')"),
                """SELECT * FROM (SELECT class_summary_by(y, p, id) AS s FROM t) AS g,
                                 cluster_interval(g.s, 'multiclass_accuracy', 0.9)"""]:
        assert words in db.error(sql)
    assert db.row(OF_SUMMARY.format("sum(c.n), max(summary_metric(s, 'n'))",
                                    ", confusion_table(g.s) AS c")) == (12, 12)
    assert db.value("SELECT rand_index(y, p) FROM t") > 0


@pytest.mark.parametrize("truths, predictions", [
    ([0, 1], [1, 0]), ([0, 1], ["a", "b", "c"]), ([1], ["a", "b"]), ([1], ["a", "b", "c"]),
    ([0, 2], ["a", "b"]), ([0, 1], ["a", "NA"]), ([0, 1], ["a", "2"]), (["Cat", "Dog"], ["cat"]),
    (["Cat", "Dog"], ["cat", "dog", "eel"]), (["Cat", "dog"], ["dog", "cat"]),
])
def test_a_model_may_get_every_row_wrong(db, truths, predictions):
    load(db, truths, predictions)
    assert db.value(ACCURACY.format("")) == 0


def test_it_takes_ten_rows_by_weight(db):
    load(db, ["fraud", "ok"], [0, 1], rows=100)
    assert db.value(ACCURACY.format("") + " WHERE id < 9") == 0
    assert db.value(ACCURACY.format(", 0.09")) == 0
    assert "as_label" in db.error(ACCURACY.format(", 0.1"))


def test_a_cost_matrix_may_list_such_pairs(db):
    load(db, ["fraud", "ok"], [0, 1])
    assert db.value("""SELECT multiclass_expected_cost(y, p, '{"fraud": {"0": 9}, "ok": {"1": 1}}')
                       FROM t""") == 5


def test_a_replicate_or_a_cell_is_not_judged_as_a_group(db):
    """Only the first row shows that the sides can match, and many replicates leave it out."""
    db.load("t", id=range(40), y=["cat"] + ["Cat", "Dog", "Dog"] * 13, p=["cat", "dog"] * 20)
    for function, summary in [("bootstrap_interval", "class_summary(y, p)"),
                              ("cluster_interval", "class_summary_by(y, p, id)")]:
        assert db.value(f"""SELECT estimate FROM (SELECT {summary} AS s FROM t) AS g,
                            {function}(g.s, 'multiclass_accuracy', 0.9)""") == 1 / 40
    assert db.rows("""SELECT * FROM (SELECT class_summary_by(y, p, id % 2) AS s FROM t) AS g,
                      weak_segments(g.s, 'multiclass_accuracy')""") == []


@pytest.mark.parametrize("truths, vectors, words", [
    (["fraud", "ok"], ['{"0": 0.25, "1": 0.75}'], "as_label"),
    ([0, 1], ['{"fraud": 0.25, "ok": 0.75}'], "'fraud' and 'ok' against 0 and 1"),
    (["Cat", "Dog"], ['{"cat": 1}', '{"dog": 1}'], "another letter case"),
    (["yes", "no"], ['{"0.5": 1}'], "words such as true against fractions"),
])
def test_keys_that_can_never_match(db, truths, vectors, words):
    load(db, truths, vectors)
    for call in ["multiclass_log_loss(y, p)", "multiclass_ece(y, p)", "top_k_accuracy(y, p, 1)",
                 "multiclass_roc_auc(y, p, 'macro')"]:
        assert words in db.error(f"SELECT {call} FROM t")


def test_keys_are_judged_on_the_rows_of_the_frame(db):
    db.load("t", id=range(12), y=["cat", "eel"] + ["Cat", "Dog"] * 5,
            p=['{"cat": 1}', '{"ant": 1}'] + ['{"cat": 1}', '{"dog": 1}'] * 5)
    brier = """SELECT multiclass_brier_score(y, p) OVER (ORDER BY id ROWS {} PRECEDING)
               FROM t ORDER BY id""".format
    assert [db.column(brier(before))[-1] for before in (11, 10, 8)] == [22 / 12, 2, 2]
    assert "another letter case" in db.error(brier(9))
