"""The SQL-only edition: an ordinary user installs it, and it answers as the extension does."""

import itertools
import json
import re
import subprocess
from pathlib import Path

import numpy as np
import psycopg
import pytest
from databases import Postgres, assert_same
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from tools.managed import MANAGED_SCRIPT, managed_functions
from tools.project import ROOT, SAMPLE_SQL, VERSION, read_catalogue

CATALOGUE = read_catalogue()
FUNCTIONS = [function for function in managed_functions(CATALOGUE) if function.state]
NAMES = [*(function.name for function in managed_functions(CATALOGUE)), "sqlmetrics_version"]
UNINSTALL = MANAGED_SCRIPT.with_name("uninstall.sql")
database_numbers = itertools.count()


def call_of(function, form, **replaced):
    replaced["probability"] = "probability"
    values = ", ".join(replaced.get(argument.name, argument.example) for argument in form)
    return f"{function.name}({values}{' ORDER BY score DESC' * (function.state == 'scores')})"


CALLS = [call_of(function, form) for function in FUNCTIONS for form in function.forms]
UNORDERED_CALLS = [call for call in CALLS if "ORDER BY" not in call]


def psql(cluster, database, script):
    return subprocess.run(["psql", "-Xq", "-v", "ON_ERROR_STOP=1", "-U", "owner", "-d", database,
                           "-f", script], env=cluster.environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def new_database(cluster):
    """Makes a database, and connects as its owner, who has no other privilege."""
    admin, opened = Postgres(cluster.dsn()), []
    admin.script("CREATE ROLE owner LOGIN")

    def connect():
        name = f"managed_{next(database_numbers)}"
        admin.script(f"CREATE DATABASE {name} OWNER owner")
        opened.append(Postgres(cluster.dsn(name, "owner")))
        return name, opened[-1]
    yield connect
    for db in (admin, *opened):
        db.connection.close()


@pytest.fixture(scope="module")
def edition(cluster, new_database):
    name, db = new_database()
    assert psql(cluster, name, MANAGED_SCRIPT).returncode == 0
    return db


def random_rows(seed, weights):
    rng = np.random.default_rng(seed)
    count = 300

    def draw(usual, *odd):
        values = np.where(rng.random(count) < 0.3, rng.choice(odd, count), usual).tolist()
        return [None if x < 0.02 else np.nan if x < 0.04 else value
                for x, value in zip(rng.random(count), values)]

    label, chance = rng.binomial(1, 0.4, count) * 1.0, rng.random(count)
    return {"id": range(count), "g": rng.integers(0, 30, count) ** 2 // 30,
            "label": draw(label, 0, 1), "predicted": draw(rng.binomial(1, 0.2 + label / 2), 0.0),
            "score": draw((chance + label / 3).round(1), np.inf, -np.inf, -0.0, 0.5, 1e-300),
            "probability": draw(chance, 0, 1, 1e-200, 1 - 1e-16, 1.00001, -1e-5),
            "amount": draw(rng.gamma(2, 3, count), 0, 1e90),
            "actual": draw(rng.normal(5, 3, count), 0, -1e3, 1e-200),
            "forecast": draw(rng.normal(6, 3, count), 0, 1e3),
            "weight": draw(rng.choice(weights, count), 0, weights[0])}


def on_both(edition, postgres, sql):
    got, expected = edition.rows(sql), postgres.rows(sql)
    assert any(value is not None for row in expected for value in row)
    for row, expected_row in zip(got, expected, strict=True):
        for place, (a, b) in enumerate(zip(row, expected_row)):
            assert_same({place: a}, {place: b}, 1e-9)


@pytest.mark.parametrize("weights", [[1.0, 2, 0.1, 7.5], [1e-300, 3e-300, 1e-290], [1e50, 1e45],
                                     [1.0, 1e-200, 1e50]], ids=["usual", "tiny", "huge", "mixed"])
def test_it_agrees_with_the_extension(edition, postgres, weights):
    for db in (edition, postgres):
        db.load("t", **random_rows(len(weights), weights))
    on_both(edition, postgres, f"SELECT {', '.join(CALLS)} FROM t GROUP BY ROLLUP (g) ORDER BY g")
    # Functions that share a state differ only in what the line above has compared.
    calls = [call for call in UNORDERED_CALLS
             if re.match("confusion_matrix|fbeta|normalized_cost|brier|log_loss|precision|m[ae]",
                         call)]
    frames = ", ".join(f"{call} OVER w" for call in calls)
    on_both(edition, postgres,
            f"SELECT {frames} FROM t WINDOW w AS (ORDER BY id ROWS 20 PRECEDING) ORDER BY id")


def test_booleans_no_rows_and_null_parameters_agree(edition, postgres):
    for db in (edition, postgres):
        db.load("t", **random_rows(0, [1.0, 2]))
    for replaced in [{"label": "label = 1"}, {"predicted": "predicted = 1"},
                     {"label": "label = 1", "predicted": "predicted = 1"},
                     {"threshold": "NULL::float8"}, {"beta": "'NaN'::float8"}, {"beta": "1e-200"},
                     {"cost_fp": "0"}, {"cost_fp": "NULL::float8"},
                     {"cost_fn": "CASE label WHEN 1 THEN amount END"}]:
        calls = [call_of(f, form, **replaced) for f in FUNCTIONS for form in f.forms]
        on_both(edition, postgres, f"SELECT {', '.join(calls)} FROM t WHERE id < 60")
    for rows in ("false", "label IS NULL", "weight = 0"):
        on_both(edition, postgres, f"SELECT {', '.join(CALLS)} FROM t WHERE {rows}")


def test_it_gives_what_scikit_learn_gives(edition):
    rng = np.random.default_rng(4)
    label, weight = rng.binomial(1, 0.3, 500), rng.gamma(2, 1, 500)
    score = rng.beta(1 + label, 2).round(2).clip(0.01, 0.99)
    edition.load("t", label=label, score=score, weight=weight)
    assert_same(edition.row("""
        SELECT roc_auc(label, score, weight ORDER BY score DESC),
               average_precision(label, score, weight ORDER BY score DESC),
               log_loss(label, score, weight), mcc(label, score, 0.4, weight) FROM t"""), [
        metrics.roc_auc_score(label, score, sample_weight=weight),
        metrics.average_precision_score(label, score, sample_weight=weight),
        metrics.log_loss(label, score, sample_weight=weight),
        metrics.matthews_corrcoef(label, score >= 0.4, sample_weight=weight)], 1e-9)


def test_its_errors_of_forecasts_are_scikit_learns(edition):
    actual, forecast, weight = np.random.default_rng(6).gamma(2, 3, (3, 200))
    edition.load("t", a=actual, f=forecast, w=weight)
    assert_same(edition.row("SELECT mae(a, f, w), rmse(a, f, w), mean_error(a, f, w) FROM t"), [
        metrics.mean_absolute_error(actual, forecast, sample_weight=weight),
        metrics.mean_squared_error(actual, forecast, sample_weight=weight) ** 0.5,
        np.average(forecast - actual, weights=weight)])


def test_a_row_needs_only_its_own_cost(edition):
    edition.load("t", label=[1, 1, 0, 0], flagged=[0, 0, 1, 0], amount=[70, None, None, None])
    assert_same(edition.row("""SELECT expected_cost(label, flagged, 5, amount),
                                      expected_cost(label, flagged, amount, 5) FROM t"""),
                [(70 + 5) / 3, None])


@pytest.mark.parametrize("level", [1e-300, 1e-9, 0.5, 0.9, 0.95, 0.9973, 0.998, 1 - 1e-15])
def test_its_wilson_bounds_are_statsmodels(edition, level):
    for counts in [(0, 7), (7, 7), (9, 10), (0.5, 2.5), (1e-200, 1), (3, 1e12), (1e150, 3e150)]:
        assert_same(edition.row("SELECT wilson_lower(?, ?, ?), wilson_upper(?, ?, ?)",
                                *(*counts, level) * 2),
                    proportion_confint(*np.array(counts), 1 - level, "wilson"))


def test_its_other_scalars_are_the_extensions(edition, postgres):
    rng = np.random.default_rng(7)
    scores = [*rng.normal(size=100) * 10.0 ** rng.integers(-300, 300, 100), 0.29, -0.29, 0.0, 1e3,
              np.nextafter(0.29, 0), np.nextafter(1, 0), -0.9999, np.inf, -np.inf, np.nan, None,
              1.7976931348623157e308, -1.7976931348623157e308]
    for db in (edition, postgres):
        db.load("t", id=range(len(scores)), score=scores)
    sql = """SELECT coarse_score(score, digits), wilson_lower(0, 0), wilson_upper(NULL, 2)
             FROM t, generate_series(1, 9) AS digits ORDER BY id, digits"""
    assert edition.rows(sql) == postgres.rows(sql)
    on_both(edition, postgres, "SELECT wilson_lower(successes => 9, trials => 10)")
    assert edition.value("SELECT sqlmetrics_version()") == VERSION


def test_partial_aggregates_combine(edition, postgres):
    for db in (edition, postgres):
        db.load("t", **random_rows(5, [1.0, 0.1]))
        db.script("""DROP TABLE IF EXISTS parts;
            CREATE TABLE parts (LIKE t) PARTITION BY RANGE (id);
            CREATE TABLE part_0 PARTITION OF parts FOR VALUES FROM (0) TO (100);
            CREATE TABLE part_1 PARTITION OF parts FOR VALUES FROM (100) TO (300);
            CREATE TABLE part_2 PARTITION OF parts DEFAULT;
            INSERT INTO parts TABLE t; ANALYZE parts;
            SET enable_partitionwise_aggregate = on; SET cpu_tuple_cost = 1""")
    changing = "SELECT accuracy(label, score, (id >= 100)::int) FROM parts"
    for sql in (changing, f"SELECT {', '.join(UNORDERED_CALLS)} FROM parts"):
        assert any("Partial" in line for line in edition.column(f"EXPLAIN {sql}"))
    on_both(edition, postgres, sql)
    assert "threshold must be the same" in edition.error(changing)


def refusal(db, sql):
    with pytest.raises(psycopg.Error) as caught:
        db.rows(sql)
    return caught.value.sqlstate, caught.value.diag.message_primary


@pytest.mark.parametrize("call", [
    "accuracy(x + 1, 1)", "accuracy(1, x / 2)", "accuracy(-x, NULL::float8, 0.5)",
    "recall_score(1, 0.5, x)", "recall_score(1, 0.5, nullif(x, 1))", "recall_score(1, 0.5, 0, -x)",
    "recall_score(1, 0.5, 0, x * 1e51)", "recall_score(1, 0.5, 0, 'Infinity'::float8)",
    "fbeta_score(1, 1, 0)", "fbeta_score(1, 0.5, 0.5, x + 1)", "net_benefit(1, 0.5, 1)",
    "total_cost(1, 1, -x, 1)", "total_cost(1, 0.5, 0.5, 1, 1e101, 0)", "log_loss(1, x * 1.001)",
    "brier_score(true, -x)", "roc_auc(2 * x, 0.5 ORDER BY x)", "mae(x * -1e101, 0)",
    "rmse(0, x * 1e101)", "mean_error(x, '-Infinity')", "wilson_lower(x + 2, 2)",
    "wilson_upper(-x, 2)", "wilson_upper(x, 2, 95)", "coarse_score(x, 2.5)", "coarse_score(x, 10)",
])
def test_its_errors_are_the_extensions(edition, postgres, call):
    sql = f"SELECT {call} FROM (VALUES (0::float8), (1)) AS t (x)"
    assert refusal(edition, sql) == refusal(postgres, sql)


def test_no_hint_names_a_function_that_it_lacks():
    lacking = {f.name for f in CATALOGUE} - set(NAMES)
    assert not lacking & set(re.findall(r"\w+", MANAGED_SCRIPT.read_text()))


@pytest.mark.parametrize("name, expected", [("roc_auc", 3 / 4), ("average_precision", 5 / 6)])
def test_rows_out_of_order_are_an_error_whose_hint_works(edition, name, expected):
    edition.load("t", label=[0, 0, 1, 1], score=[0.1, 0.4, 0.35, 0.8], segment=[1] * 4)
    for order in ("", "ORDER BY score"):
        plain, windowed = re.findall(r"roc_auc(\(.*?\)(?: OVER \(.*?\))?)",
                                     edition.error(f"SELECT {name}(label, score {order}) FROM t"))
        assert_same(edition.value(f"SELECT {name}{plain} FROM t"), expected)
        assert_same(edition.column(f"SELECT {name}{windowed} FROM t"), [expected] * 4)


def test_it_has_every_decision_with_the_extensions_signatures(edition, postgres):
    assert {f.name for f in CATALOGUE if f.section == CATALOGUE[0].section} <= {
        f.name for f in FUNCTIONS}
    signatures = """SELECT proname, pg_get_function_arguments(oid), prorettype FROM pg_proc
                    WHERE proname = ANY (?) ORDER BY 1, 2"""
    assert edition.rows(signatures, NAMES) == postgres.rows(signatures, NAMES)


def test_it_installs_again_under_a_view_and_outlives_the_search_path(cluster, new_database):
    name, db = new_database()
    db.script(f'''CREATE SCHEMA "My metrics"; ALTER DATABASE {name} SET search_path = "My metrics";
                  SET search_path = "My metrics"; {SAMPLE_SQL.read_text()}''')
    assert psql(cluster, name, MANAGED_SCRIPT).returncode == 0
    db.script("""CREATE VIEW report AS
                 SELECT roc_auc(label, score ORDER BY score DESC),
                        brier_score(label, score, weight),
                        expected_cost(nullif(label, 0), score, 0.5, 1, amount) FROM sample;
                 CREATE VIEW rolling AS
                 SELECT accuracy(label, predicted) OVER (ORDER BY id ROWS 3 PRECEDING)
                 FROM sample""")
    before = db.row("TABLE report"), db.rows("TABLE rolling")
    assert_same(before[0][0], 63 / 70)
    assert psql(cluster, name, MANAGED_SCRIPT).returncode == 0
    db.script("SET search_path = pg_catalog")
    assert (db.row('TABLE "My metrics".report'), db.rows('TABLE "My metrics".rolling')) == before

    routines = """SELECT count(*) FROM pg_proc WHERE pronamespace = '"My metrics"'::regnamespace"""
    installed = db.value(routines)
    assert "view report depends on" in psql(cluster, name, UNINSTALL).stderr
    assert db.value(routines) == installed
    db.script('''DROP VIEW "My metrics".report, "My metrics".rolling;
                 CREATE FUNCTION "My metrics".lift() RETURNS int LANGUAGE sql AS 'SELECT 1' ''')
    assert psql(cluster, name, UNINSTALL).returncode == 0
    assert db.value(routines) == 1


@pytest.mark.parametrize("schema", ['"a $$ b"', '"it\'s %s $install$"'])
def test_its_schema_may_have_any_name_and_be_renamed(new_database, postgres, schema):
    _, db = new_database()
    db.script(f"CREATE SCHEMA {schema}; SET search_path = {schema}")
    db.script(MANAGED_SCRIPT.read_text())
    db.script(f"ALTER SCHEMA {schema} RENAME TO renamed; SET search_path = public")
    for each in (db, postgres):
        each.load("t", **random_rows(3, [1.0, 2]))
    for calls in ([*CALLS, "wilson_lower(1, 2)", "coarse_score(0.25, 1)"],
                  ["log_loss(label, probability) OVER (ORDER BY id ROWS 5 PRECEDING)"]):
        assert_same(db.rows(f"SELECT renamed.{', renamed.'.join(calls)} FROM t"),
                    postgres.rows(f"SELECT {', '.join(calls)} FROM t"), 1e-9)


def test_it_drops_a_helper_that_nothing_uses(edition):
    edition.script("CREATE FUNCTION sqlmetrics_sql_old() RETURNS int LANGUAGE sql AS 'SELECT 1'")
    edition.script(MANAGED_SCRIPT.read_text())
    assert edition.value("SELECT to_regproc('sqlmetrics_sql_old')") is None


@pytest.mark.parametrize("obstacle, words", [
    ("CREATE SCHEMA other; CREATE EXTENSION sqlmetrics SCHEMA other",
     "has the sqlmetrics extension"),
    ("CREATE AGGREGATE mcc(float8, float8) (SFUNC = float8_regr_accum, STYPE = float8[],"
     " INITCOND = '{}')",
     "already has a function mcc(float8, float8) of its own"),
    ("CREATE FUNCTION wilson_lower(float8, float8) RETURNS float8 LANGUAGE sql AS 'SELECT $1'",
     "already has a function wilson_lower(float8, float8) of its own"),
])
def test_it_replaces_nothing_that_is_not_its_own(cluster, new_database, obstacle, words):
    name, db = new_database()
    db.script(obstacle)
    assert words in psql(cluster, name, MANAGED_SCRIPT).stderr
    assert db.value(r"SELECT count(*) FROM pg_proc WHERE proname LIKE 'sqlmetrics\_sql%'") == 0


def test_it_also_serves_as_the_script_of_an_extension(postgres, new_database, request):
    """That is how pg_tle runs it: with no transaction control, and no commands of psql."""
    folder = Path(postgres.value("SELECT setting FROM pg_config WHERE name = 'SHAREDIR'"))
    for name, text in [(".control", "default_version = '1'\nsuperuser = false\n"),
                       ("--1.sql", MANAGED_SCRIPT.read_text())]:
        path = folder / f"extension/sqlmetrics_sql{name}"
        path.write_text(text)
        path.chmod(0o644)
        request.addfinalizer(path.unlink)
    _, db = new_database()
    db.script("CREATE EXTENSION sqlmetrics_sql")
    assert json.dumps(db.value("SELECT confusion_matrix(1, 0)")) == (
        '{"fn": 1, "fp": 0, "tn": 0, "tp": 0}')


def test_the_manuals_example_runs_on_it(edition):
    edition.load_demo()
    [(sql, shown)] = re.findall(r"```sql\n-- PostgreSQL, with either edition\n(.*?;)\n(.*?)```",
                                (ROOT / "docs/managed.md").read_text(), re.DOTALL)
    assert [f"-- => {name} | {auc:.3f} | {recall:.3f}" for name, auc, recall in edition.rows(sql)
            ] == [" ".join(line.split()) for line in shown.splitlines()]
