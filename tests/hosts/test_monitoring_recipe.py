"""Four weeks in the life of two models, as sql/recipes/monitoring sees them in each variant."""

import datetime
import itertools
import math
import re
import sqlite3
import subprocess

import jinja2
import numpy as np
import pandas as pd
import psycopg
import pytest
from databases import Postgres, SQLite, assert_same
from drift_oracle import drift
from hint_rows import cell
from oracles import ORACLES
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from tools.managed import MANAGED_SCRIPT
from tools.monitoring import EXAMPLE, daily_script, setup_script
from tools.project import ROOT

VIEWS = {"quality": "period, day", "curves": "week, x", "calibration": "week, x",
         "drift": "week, name", "checks": "week, id, name"}
schema_numbers = itertools.count()


def date(day):
    """Day 0 is a Monday, and the four weeks cross the end of February."""
    return str(datetime.date(2025, 2, 17) + datetime.timedelta(int(day)))


def four_weeks():
    """Week 1 is like the reference. In week 2 the amounts double and a segment appears. In week 3
    the inputs are as they were, but the logistic model has stopped predicting the labels."""
    rng = np.random.default_rng(0)
    day = np.repeat(np.arange(28), 120)
    score = (rng.beta(0.7, 10, len(day)) + 0.01).round(2)
    segment = rng.choice(["free", "shared"], len(day))
    rows = pd.DataFrame({
        "id": range(len(day)), "day": day, "scored_at": [f"{date(x)} 23:30:00" for x in day],
        "segment": np.where((day // 7 == 2) & (rng.random(len(day)) < 0.03), "trial", segment),
        "amount": rng.integers(10, 50, len(day)) * np.where(day // 7 == 2, 20, 10),
        "health": rng.choice(["good", "poor"], len(day)), "label": rng.binomial(1, score)})
    rows.loc[rows.segment == "trial", "label"] = rng.binomial(1, 0.3, sum(rows.segment == "trial"))
    return pd.concat([
        rows.assign(model="trees", score=score),
        rows.assign(model="logistic", score=np.where(day < 21, score, rng.permutation(score)))],
        ignore_index=True)


LOG = four_weeks()


class Monitor:
    def __init__(self, db, variant):
        self.db, self.variant = db, variant

    def start(self, log=LOG, weight="1"):
        self.db.script("""
            CREATE TABLE scored (id int, model text, scored_at timestamp, segment text, health text,
                                 amount double precision, score double precision);
            CREATE TABLE outcomes (id int, label boolean);"""
                       + setup_script(self.variant).replace("1 AS weight", f"{weight} AS weight")
                       + f"""UPDATE monitor_policy
                             SET reference_from = '{date(0)}', reference_to = '{date(6)}';
                             UPDATE monitor_rules SET ceiling = 0.5 WHERE id = 4""")
        self.log = log
        return self

    def arrive(self, today=27, labelled_until=27):
        def values(rows):
            return rows.astype(object).where(rows.notna(), None).values.tolist()
        self.db.script("DELETE FROM scored; DELETE FROM outcomes")
        self.db.insert("scored", values(self.log[self.log.day <= today][
            ["id", "model", "scored_at", "segment", "health", "amount", "score"]]))
        known = self.log[self.log.day <= labelled_until].drop_duplicates("id")
        self.db.insert("outcomes", values(known[["id", "label"]]))
        return self.refresh("ANALYZE scored; ANALYZE outcomes")

    def refresh(self, change=""):
        self.db.script(f"{change};\n{daily_script(self.variant)}")
        return self

    def lines(self, view, where="true"):
        rows = self.db.dicts(f"""SELECT * FROM monitor_{view} WHERE {where}
                                 ORDER BY model, segment, {VIEWS[view]}""")
        return [{name: str(x) if isinstance(x, datetime.date) else x for name, x in row.items()}
                for row in rows]

    def alerts(self, model="logistic"):
        return {(str(week), *rest) for week, *rest in self.db.rows("""
            SELECT week, segment, metric, name, verdict FROM monitor_alerts
            WHERE model = ? AND segment <> 'trial'""", model)}


@pytest.fixture(scope="module")
def edition_dsn(cluster):
    with psycopg.connect(cluster.dsn(), autocommit=True) as admin:
        admin.execute("CREATE DATABASE monitoring")
    with psycopg.connect(cluster.dsn("monitoring")) as connection:
        connection.execute(MANAGED_SCRIPT.read_text())
    return cluster.dsn("monitoring")


@pytest.fixture
def sql_only(edition_dsn):
    db, schema = Postgres(edition_dsn), f"test_{next(schema_numbers)}"
    db.script(f"CREATE SCHEMA {schema}; SET search_path = {schema}, public")
    yield db
    db.connection.close()


@pytest.fixture(params=["sqlite", "postgres", "sql_only"])
def monitor(request):
    return Monitor(request.getfixturevalue(request.param), request.param)


def rows_of(line, first, last):
    rows = LOG[(LOG.model == line["model"]) & LOG.scored_at.str[:10].between(first, last)]
    return rows if line["segment"] == "(all)" else rows[rows.segment == line["segment"]]


def quality_of(rows):
    y, p, flagged = rows.label.values, rows.score.values, rows.score.values >= 0.08
    likely = np.repeat([1, 0], len(p)), np.r_[p, p], {"sample_weight": np.r_[p, 1 - p]}
    return {
        "n": len(y), "labelled": len(y), "labelled_share": 1, "positives": y.sum(),
        "roc_auc": metrics.roc_auc_score(y, p), "brier_score": metrics.brier_score_loss(y, p),
        "average_precision": metrics.average_precision_score(y, p),
        "precision_score": y[flagged].mean(), "recall_score": flagged[y == 1].mean(),
        **{name: ORACLES[name](label=y, score=p)
           for name in ("roc_auc_lower", "roc_auc_upper", "roc_auc_tie_bound")},
        **{name: ORACLES[name](label=y, score=p, threshold=0.08)
           for name in ("precision_lower", "precision_upper", "recall_lower", "recall_upper")},
        "cost_per_row": np.where(y == 1, rows.amount * ~flagged, 100 * flagged).mean(),
        "alert_rate": flagged.mean(),
        "expected_auc": metrics.roc_auc_score(likely[0], likely[1], **likely[2]),
        "expected_precision": p[flagged].mean(), "expected_recall": p[flagged].sum() / p.sum()}


def assert_holds(line, expected):
    assert_same({name: line[name] for name in expected}, expected, 1e-9)


def test_the_story(monitor):
    assert monitor.start().arrive(today=13).alerts() == set()
    moved = {(date(14), "(all)", "psi", "amount", "alert"),
             (date(14), "(all)", "unseen_rate", "segment", "alert")}

    def failed(verdict):
        return {(date(21), "(all)", "roc_auc", None, verdict),
                *((date(21), segment, "roc_auc_upper", None, verdict)
                  for segment in ("(all)", "free", "shared"))}

    assert monitor.arrive(labelled_until=22).alerts() == moved | failed("too little data")
    monitor.arrive().db.script("UPDATE monitor_rules SET floor = 0.7 WHERE id = 7")
    assert monitor.alerts() == moved | failed("alert")
    assert monitor.alerts("trees") == moved


def test_the_views_give_what_the_rows_give(monitor):
    monitor.start().arrive()
    lines = monitor.lines("quality", f"model = 'trees' AND day = '{date(14)}'")
    assert [(line["first_day"], line["last_day"]) for line in lines[:3]] == [
        (date(14), date(14)), (date(8), date(14)), (date(14), date(20))]
    lines = [line for line in lines if line["segment"] != "trial" or line["period"] == "week"]
    assert len(lines) == 10
    for line in lines:
        assert_holds(line, quality_of(rows_of(line, line["first_day"], line["last_day"])))

    where = f"model = 'logistic' AND segment IN ('(all)', 'free') AND week = '{date(14)}'"
    curves, bins, columns = (monitor.lines(v, where) for v in ("curves", "calibration", "drift"))
    assert [line["x"] for line in curves] == [step / 100 for step in range(101)] * 2
    for line in curves[::10]:
        rows = rows_of(line, date(14), date(20))
        fpr, tpr, _ = metrics.roc_curve(rows.label, rows.score, drop_intermediate=False)
        precision, recall, _ = metrics.precision_recall_curve(rows.label, rows.score)
        assert_holds(line, {"recall_at_fpr": tpr[fpr <= line["x"]].max(),
                            "precision_at_recall": precision[:-1][recall[:-1] >= line["x"]].max()})
    assert sum(line["n"] for line in bins if line["segment"] == "(all)") == 7 * 120
    for line in bins:
        rows = rows_of(line, date(14), date(20))
        rows = rows[abs(rows.score - 0.001 - line["x"]) < 0.025]
        lower, upper = proportion_confint(rows.label.sum(), len(rows), method="wilson")
        assert_holds(line, {"n": len(rows), "mean_score": rows.score.mean(), "rate_lower": lower,
                            "positive_rate": rows.label.mean(), "rate_upper": upper})
    assert len(columns) == 8
    for line in columns:
        expected = drift(*(rows_of(line, date(i), date(i + 6))[line["name"]] for i in (0, 14)))
        assert_holds(line, {**expected, "p_value": None} if monitor.variant == "sql_only"
                     else expected)


def untidy_log():
    """Small segments, holes in every column, a day with no rows, and a model with no policy."""
    rng = np.random.default_rng(1)
    log = LOG[(LOG.id % 3 == 0) & (LOG.day != 9) & (LOG.day < 17)].astype({"label": object})
    log = pd.concat([log, log[log.id % 21 == 0].assign(model="new", id=lambda rows: rows.id + 1)])
    for name in ("segment", "score", "amount", "health", "label"):
        log[name] = log[name].where(rng.random(len(log)) > 0.05)
    log.loc[log.day.isin([3, 14, 15, 16]) & (log.model == "trees"), "amount"] = np.nan
    log.loc[log.day == 2, "score"] *= 0.987654  # more digits than are stored
    log.loc[log.day == 4, "score"] = 0.25
    log.loc[log.day == 5, "score"] = (log.label == 1)[log.day == 5] * 1.0
    log.loc[log.day == 12, "label"] = np.nan
    return log


@pytest.mark.parametrize("weight", ["1", "CASE WHEN label THEN 1 WHEN id % 7 = 0 THEN 0"
                                         " WHEN id > 900 THEN 2.5 WHEN id % 5 > 0 THEN 1 END"],
                         ids=["plain", "weighted"])
def test_the_variants_agree_column_for_column(sqlite, postgres, sql_only, weight):
    extension, on_sqlite, twin = (
        Monitor(db, variant).start(untidy_log(), weight).arrive()
        for db, variant in [(postgres, "postgres"), (sqlite, "sqlite"), (sql_only, "sql_only")])
    for db in (postgres, sql_only):
        db.script("SET DateStyle = German")
    for view in VIEWS:
        expected = extension.lines(view)
        assert all(math.isfinite(x) for line in expected for x in line.values()
                   if not isinstance(x, (str, type(None))))
        for name in expected[0]:
            assert any(line[name] is not None for line in expected), (view, name)
        for other, lacking in [(on_sqlite, set()), (twin, {"p_value"})]:
            for got, line in zip(other.lines(view), expected, strict=True):
                assert list(got) == list(line)
                assert_same(got, {**line, **dict.fromkeys(lacking & line.keys())}, 1e-9)

    types = """SELECT table_name, column_name, data_type FROM information_schema.columns
               WHERE table_schema = current_schema() AND table_name = ANY (?) ORDER BY 1, 2"""
    names = [f"monitor_{view}" for view in VIEWS]
    assert sql_only.rows(types, names) == postgres.rows(types, names)
    assert {row[2] for row in postgres.rows(types, names)} == {
        "date", "text", "integer", "double precision"}


def test_weights_count_and_leave_no_intervals(monitor):
    monitor.start(LOG[LOG.day < 7], "CASE WHEN label THEN 1 ELSE 5 END").arrive()
    [line] = monitor.lines("quality", "period = 'week' AND model = 'trees' AND segment = 'free'")
    rows = rows_of(line, date(0), date(6))
    weight, flagged = 5 - 4 * rows.label, rows.score >= 0.08
    assert_holds(line, {
        "precision_score": metrics.precision_score(rows.label, flagged, sample_weight=weight),
        "cost_per_row": np.average(np.where(rows.label, rows.amount * ~flagged, 100 * flagged),
                                   weights=weight),
        "precision_lower": None, "roc_auc_upper": None})


def test_a_drift_rule_on_each_segment_sees_a_rare_category_go(monitor):
    log = LOG[(LOG.day < 14) & (LOG.model == "trees")].assign(segment="free")
    log = pd.concat([log, log])  # so that one row is under a thousandth of a week
    log.iloc[0, log.columns.get_loc("health")] = "rare"
    monitor.start(log).arrive().db.script("UPDATE monitor_rules SET segment = NULL")
    expected = drift(log.health[log.day < 7], log.health[log.day >= 7])["psi"]
    assert_same([[line["segment"], line["value"]] for line in monitor.lines(
        "checks", "id = 1 AND name = 'health'")], [["(all)", expected], ["free", expected]], 1e-9)


FEW = LOG[LOG.id % 20 == 0]


def stored(monitor):
    return [monitor.lines("quality", "period = 'week'"), monitor.lines("drift")]


def test_a_refresh_is_safe_to_repeat_also_when_the_rows_have_gone(monitor):
    before = stored(monitor.start(FEW).arrive())
    for purge in ["", f"DELETE FROM scored WHERE scored_at < '{date(20)}'",
                  "DELETE FROM scored WHERE model = 'trees'", "DELETE FROM scored"]:
        monitor.refresh(purge).refresh()
    assert_same(stored(monitor), before)


def test_a_corrected_row_counts_once_and_the_future_waits(monitor):
    monitor.start(FEW).arrive().refresh("""
        UPDATE scored SET segment = 'moved';
        INSERT INTO scored (model, scored_at, score) VALUES ('trees', '2999-01-01', 0.5)""")
    assert [(str(day), segment, n) for day, segment, n in monitor.db.rows("""
        SELECT min(day), segment, sum(n) FROM monitor_days WHERE model = 'trees' AND day >= ?
        GROUP BY segment ORDER BY segment""", date(14))] == [
        (date(14), "(all)", 14 * 6), (date(14), "moved", 14 * 6)]


@pytest.mark.parametrize("change, words", [
    ("UPDATE scored SET scored_at = NULL WHERE id = 0", "day"),
    ("UPDATE scored SET score = 73", "probability"),
    ("UPDATE scored SET segment = '(all)'", "(?i)unique"),
    ("UPDATE monitor_policy SET threshold = 0.08125", "three_digits"),
    ("UPDATE monitor_rules SET metric = 'pis' WHERE id = 1", "has_such_a_metric")])
def test_what_would_give_a_wrong_number_is_an_error(monitor, change, words):
    monitor.start(FEW[FEW.day < 2]).arrive()
    with pytest.raises((sqlite3.Error, psycopg.Error), match=words):
        monitor.refresh(change)


@pytest.mark.parametrize("day", ["5", "'03/17/2025'"])
def test_sqlite_refuses_a_day_that_is_no_iso_date(sqlite, day):
    with pytest.raises(sqlite3.Error, match="day"):
        Monitor(sqlite, "sqlite").start().refresh(
            f"INSERT INTO scored (scored_at, score) VALUES ({day}, 0.5)")


def test_what_cannot_be_judged_does_not_pass(monitor):
    monitor.start(LOG[LOG.day < 14]).arrive().refresh(f"""
        UPDATE scored SET amount = NULL WHERE scored_at >= '{date(7)}';
        INSERT INTO monitor_rules VALUES (8, 'drift', 'mean', 'amuont', '(all)', 0, NULL, 1),
                                         (9, 'observed', 'roc_auc', NULL, 'fere', 0, NULL, 1);
        UPDATE monitor_policy SET model = 'silent' WHERE model = 'trees'""")
    assert monitor.alerts() == {(date(7), "(all)", "psi", "amount", "too little data"),
                                (date(7), "(all)", "missing_rate", "amount", "alert"),
                                (date(7), "(all)", "mean", "amuont", "too little data"),
                                (date(7), "fere", "roc_auc", None, "too little data")}
    assert [line["verdict"] for line in monitor.lines("checks", "model = 'silent'")] == [
        "too little data"] * 9
    assert monitor.alerts("trees") == {(date(i), "(all)", None, None, "no policy") for i in (0, 7)}


def test_the_example_alerts_on_its_two_faults(db):
    db.load_demo()
    monitor = Monitor(db, db.name).refresh(EXAMPLE + setup_script(db.name))
    doubled = {("2025-03-24", "(all)", "psi", "amount", "alert")}
    assert monitor.alerts("trees") == doubled
    assert monitor.alerts() == doubled | {
        (week, "free", "roc_auc_upper", None, "alert") for week in ("2025-03-17", "2025-03-24")}


def test_imported_text_gives_what_typed_columns_give(sqlite, tmp_path):
    typed = Monitor(sqlite, "sqlite").start(untidy_log()).arrive()
    for table in ("scored", "outcomes"):
        rows = [{name: cell(bool(x) if name == "label" and x is not None else x)
                 for name, x in row.items()} for row in sqlite.dicts(f"SELECT * FROM {table}")]
        pd.DataFrame(rows).to_csv(tmp_path / f"{table}.csv", index=False)
        subprocess.run(["sqlite3", "-init", "/dev/null", "-bail", "imported.db",
                        f".import --csv {table}.csv {table}"], cwd=tmp_path, check=True)
    imported = Monitor(SQLite(path=str(tmp_path / "imported.db")), "sqlite")
    imported.refresh(setup_script("sqlite") + f"""
        UPDATE monitor_policy SET reference_from = '{date(0)}', reference_to = '{date(6)}'""")
    assert_same(stored(imported), stored(typed), 1e-9)
    imported.db.connection.close()


@pytest.mark.parametrize("variant", ["postgres", "sql_only"])
def test_its_tables_can_be_replicated_and_its_views_need_no_search_path(request, variant):
    monitor = Monitor(request.getfixturevalue(variant), variant).start(FEW)
    db, schema = monitor.db, monitor.db.value("SELECT current_schema()")
    tables = db.column("""SELECT tablename FROM pg_tables
                          WHERE schemaname = current_schema() AND tablename LIKE 'monitor%'""")
    db.script(f"CREATE PUBLICATION monitoring FOR TABLE {', '.join(tables)}")
    monitor.arrive(labelled_until=20).arrive()  # a delete is refused where a table has no key
    before = db.rows("SELECT * FROM monitor_checks ORDER BY 1, 2, 3, 4, name")
    db.script("DROP PUBLICATION monitoring; SET search_path = pg_catalog")
    assert db.rows(f"SELECT * FROM {schema}.monitor_checks ORDER BY 1, 2, 3, 4, name") == before


def test_the_manuals_dbt_model_takes_in_late_labels(postgres):
    [model] = re.findall(r"```jinja\n(.*?)```", (ROOT / "docs/bi.md").read_text(), re.DOTALL)

    def query(incremental):
        return jinja2.Template(model).render(config=lambda **_: "", ref=str, this="daily",
                                             is_incremental=lambda: incremental)

    monitor = Monitor(postgres, "postgres").start().arrive(today=20, labelled_until=10)
    postgres.script(f"""
        CREATE VIEW labelled_scores AS SELECT * FROM scored LEFT JOIN outcomes USING (id);
        CREATE TABLE daily AS {query(False)}""")
    monitor.arrive()
    postgres.script(f"""CREATE TABLE fresh AS {query(True)};
                        DELETE FROM daily WHERE day IN (SELECT day FROM fresh);
                        INSERT INTO daily TABLE fresh""")
    assert_same(postgres.value("SELECT summary_metric(merge_summaries(summary), 'roc_auc') "
                               "FROM daily"), metrics.roc_auc_score(LOG.label, LOG.score))
