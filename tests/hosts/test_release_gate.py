"""sql/recipes/release_gate: its numbers against scikit-learn, and what must never pass."""

import sqlite3
import subprocess

import numpy as np
import pandas as pd
import psycopg
import pytest
from databases import assert_same
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from tools.project import ROOT, SQLITE_LIBRARY

STEPS = sorted((ROOT / "sql/recipes/release_gate").glob("*.sql"))
ROWS, RULES, THRESHOLD, CHECKS, VERDICT = (step.read_text() for step in STEPS)


def is_released(db):
    try:
        db.script(VERDICT)
    except (sqlite3.IntegrityError, psycopg.errors.CheckViolation) as error:
        assert "every_release_rule_must_pass" in str(error)
        return False
    return True


def best_threshold(rows, min_precision, capacity):
    precision, recall, cuts = metrics.precision_recall_curve(rows.label, rows.score)
    too_low = rows.groupby("day").score.apply(lambda day: np.sort(day)[-capacity - 1]).max()
    return max((r, cut) for p, r, cut in zip(precision, recall, cuts)
               if p >= min_precision and cut > too_low)[1]


def rate_line(hits):
    return [len(hits), hits.mean(), *proportion_confint(hits.sum(), len(hits), method="wilson")]


def expected_lines(test, threshold):
    """n, value and interval, in the order of the demo's rules."""
    def cost(flagged):
        _, fp, fn, _ = metrics.confusion_matrix(test.label, flagged).ravel()
        return 100 * fp + 1200 * fn

    def plain(value):
        return [len(test), value, None, None]

    test = test.assign(flagged=test.score >= threshold)
    positives = test[test.label == 1]
    bands = test.groupby((test.score.rank(method="min") - 1) * 4 // len(test))
    trivial = min(cost(np.zeros(len(test))), cost(np.ones(len(test))))
    return [rate_line(positives.flagged),
            *(rate_line(positives.flagged[positives.segment == name])
              for name in ("excellent", "good", "fair", "poor")),
            rate_line(test.label[test.flagged]),
            plain(test.groupby("day").flagged.sum().max()), plain(0),
            *([len(band), *np.array(rate_line(band.label)[1:]) / band.score.mean()]
              for _, band in bands),
            plain(cost(test.flagged) / cost(test.flagged_now)), plain(cost(test.flagged) / trivial),
            *(rate_line(week.flagged) for _, week in positives.groupby(positives.day // 7))]


@pytest.mark.parametrize("model, failures", [("challenger", []),
                                             ("score", [("recall_score", "excellent", "fail")])])
def test_demo_models(db, model, failures):
    db.load_demo()
    db.script(f"UPDATE predictions SET score = {model};" + ROWS + RULES + THRESHOLD + CHECKS)
    rows = pd.DataFrame(db.dicts("SELECT * FROM gate_rows"))
    threshold = best_threshold(rows[rows.split == "validation"], 0.13, 100)
    assert db.value("SELECT threshold FROM gate_threshold") == threshold
    assert_same(db.rows("SELECT n, value, lower_95, upper_95 FROM gate_checks "
                        "ORDER BY id, week, band"),
                expected_lines(rows[rows.split == "test"], threshold), 1e-9)
    assert db.rows("SELECT metric, slice, verdict FROM gate_report "
                   "WHERE verdict <> 'pass'") == failures
    assert is_released(db) == (not failures)


def small_gate(db, *changes, **rule):
    """Runs one rule, by default recall >= 0.5, and gives each line's value and verdict.

    Both splits have the same six rows. Precision from the top is 1, 1/2, 2/3, 3/4, 3/5 and 3/6, so
    the threshold for a floor of 0.7 is 0.6.
    """
    db.load("gate_rows", split=["validation"] * 6 + ["test"] * 6, day=[0] * 12,
            segment=list("aaaabb") * 2, label=[1, 0, 1, 1, 0, 0] * 2,
            score=[0.9, 0.8, 0.7, 0.6, 0.5, 0.4] * 2, flagged_now=[1, 0, 0, 0, 0, 1] * 2)
    db.script(RULES + "DELETE FROM gate_rules; UPDATE gate_policy SET min_precision = 0.7")
    rule = {"id": 1, "metric": "recall_score", "at_threshold": True, "floor": 0.5, "min_n": 0,
            **rule}
    db.execute(f"INSERT INTO gate_rules ({', '.join(rule)}) VALUES ({', '.join('?' * len(rule))})",
               list(rule.values()))
    db.script(";".join([*changes, THRESHOLD + CHECKS]))
    lines = db.rows("SELECT value, verdict FROM gate_checks ORDER BY id, week, band")
    assert is_released(db) == ({verdict for _, verdict in lines} == {"pass"})
    return lines


def add_row(split, day, label, score):
    return f"INSERT INTO gate_rows VALUES ('{split}', {day}, 'a', {label}, {score}, 0)"


@pytest.mark.parametrize("rule, value, verdict", [
    (dict(floor=1), 1, "pass"),
    (dict(min_n=3), 1, "pass"),
    (dict(min_n=4), 1, "too little data"),
    (dict(metric="precision_score", floor=0.76), 0.75, "fail"),
    (dict(metric="precision_score", floor=None, ceiling=0.74), 0.75, "fail"),
    (dict(metric="fbeta_score", a=2), 15 / 16, "pass"),
    (dict(metric="roc_auc", at_threshold=False), 7 / 9, "pass"),
    (dict(metric="recall_at_fpr", at_threshold=False, a=0), 1 / 3, "fail"),
    (dict(metric="min_expected_cost", at_threshold=False, a=6, b=100), 1, "pass"),
    (dict(metric="cost_to_current", a=1, b=2, floor=None, ceiling=1), 1 / 5, "pass"),
])
def test_a_rule_is_a_row(db, rule, value, verdict):
    assert_same(small_gate(db, **rule), [(value, verdict)])


@pytest.mark.parametrize("rule", [
    dict(segment="b"), dict(segment="b", floor=None, ceiling=1),
    dict(segment="b", metric="roc_auc", at_threshold=False),
    dict(metric="cost_to_current", a=None, b=None),
])
def test_a_null_metric_never_passes(db, rule):
    assert small_gate(db, **rule) == [(None, "too little data")]


@pytest.mark.parametrize("rule", [
    {}, dict(per="week"), dict(metric="false_negatives"), dict(metric="busiest_day_alerts"),
    dict(metric="unscored_rows"), dict(metric="observed_to_expected", a=2),
])
def test_an_empty_declared_group_never_passes(db, rule):
    assert small_gate(db, segment="absent", floor=0, **rule) == [(None, "too little data")]


@pytest.mark.parametrize("changes", [
    [add_row("validation", 0, 0, 0.95)],
    # The top two fit the queue but are too imprecise; the top five are precise but do not fit.
    [add_row("validation", 0, 0, 0.95), "UPDATE gate_policy SET min_precision = 0.6, "
                                        "daily_capacity = 4"],
    ["UPDATE gate_policy SET daily_capacity = 0"],
    ["UPDATE gate_policy SET min_precision = NULL"],
    ["DELETE FROM gate_rows WHERE split = 'validation'"],
])
def test_an_infeasible_threshold_never_passes(db, changes):
    assert_same(small_gate(db, *changes, metric="roc_auc", at_threshold=False),
                [(None, "fail"), (7 / 9, "pass")])
    assert db.column("SELECT metric FROM gate_report") == ["threshold_policy", "roc_auc"]
    assert db.column("SELECT threshold FROM gate_threshold") == [None]


@pytest.mark.parametrize("rule, line", [
    ({}, (None, "no threshold")),
    (dict(metric="busiest_day_alerts", at_threshold=False), (None, "no threshold")),
    (dict(metric="cost_to_current", at_threshold=False, a=1, b=2), (None, "no threshold")),
    (dict(metric="roc_auc", at_threshold=False, floor=0.8, min_n=6), (7 / 9, "fail")),
    (dict(metric="unscored_rows", at_threshold=False, floor=None, ceiling=0), (0, "pass")),
    (dict(metric="observed_to_expected", at_threshold=False, a=1, min_n=6), (0.5 / 0.65, "pass")),
])
def test_with_no_threshold_a_rule_that_needs_none_is_judged_by_itself(db, rule, line):
    assert_same(small_gate(db, "UPDATE gate_policy SET daily_capacity = 0", **rule),
                [(None, "fail"), line])


@pytest.mark.parametrize("change", ["DELETE FROM gate_rules",
                                    "DELETE FROM gate_rows WHERE split = 'test'"])
def test_nothing_to_check_is_no_release(db, change):
    assert "pass" not in [verdict for _, verdict in small_gate(db, change)]


def test_the_threshold_keeps_both_limits_at_once(db):
    """The queue alone would allow 0.8, where precision is only 1/2."""
    small_gate(db, "UPDATE gate_policy SET daily_capacity = 2")
    assert db.value("SELECT threshold FROM gate_threshold") == 0.9


def test_unlabelled_rows_fill_the_queue(db):
    lines = small_gate(db, add_row("validation", 0, "NULL", 1), add_row("test", 0, "NULL", 1),
                       add_row("test", 1, "NULL", 1), "UPDATE gate_policy SET daily_capacity = 4",
                       metric="busiest_day_alerts", floor=None, ceiling=1)
    assert db.value("SELECT threshold FROM gate_threshold") == 0.9
    assert lines == [(2, "fail")]


def test_unscored_rows_are_counted(db):
    assert small_gate(db, add_row("test", 0, 1, "NULL"), metric="unscored_rows", floor=None,
                      ceiling=0) == [(1, "fail")]


def test_one_bad_week_fails(db):
    assert small_gate(db, add_row("test", 7, 1, 0.1), per="week") == [(1, "pass"), (0, "fail")]


@pytest.mark.parametrize("model, released", [("challenger", True), ("score", False)])
def test_exit_status_of_psql(postgres, cluster, model, released):
    postgres.load_demo()
    schema = postgres.value("SELECT current_schema()")
    done = subprocess.run(
        ["psql", "-X", "-v", "ON_ERROR_STOP=1"], env=cluster.environment, text=True,
        capture_output=True,
        input=f"SET search_path = {schema}, public; UPDATE predictions SET score = {model};"
              + ROWS + RULES + THRESHOLD + CHECKS + VERDICT)
    assert done.returncode == (0 if released else 3), done.stderr
    assert "observed_to_expected" in done.stdout


def test_demo_refuses_the_more_accurate_model():
    output = subprocess.check_output([ROOT / "sql/recipes/demo_gate", SQLITE_LIBRARY], text=True)
    released, refused = (float(line.split()[-1]) for line in output.splitlines()
                         if " locked " in line)
    assert refused > released
    assert output.index("Exit status 0") < output.index("fail") < output.index("Exit status 1")
