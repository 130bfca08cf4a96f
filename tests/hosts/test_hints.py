"""A hint is a promise: each is followed here, on typed columns and on a table from `.import`."""

import json
import re

import numpy as np
import pytest
from databases import SQLite, assert_same
from hint_cases import AUC, CASES
from hint_rows import ROWS as R
from hint_rows import load_imported, load_typed
from sklearn import metrics

from tools.project import SAMPLE_SQL, read_catalogue

END_OF_SQL = re.compile(r"[,;:.] | (or|and|for|from|if|in|weighs|where|will) ")


def expression_at(start, message):
    """From there to the first word or punctuation of the sentence that is outside brackets."""
    text, depth = message[message.index(start):], 0
    for i, character in enumerate(text):
        depth += (character in "([{") - (character in ")]}")
        if depth == 0 and i >= len(start) and END_OF_SQL.match(text, i):
            return text[:i]
    return text


def following(remedy, message):
    sql = re.sub("<<(.*?)>>", lambda found: expression_at(found[1], message), remedy)
    return re.sub(r"\b(\w+)@f\(", r"\1(", sql)  # name@f( puts a metric in the hint's place for one


@pytest.fixture(scope="module")
def tables(connect_postgres, tmp_path_factory):
    databases = {"sqlite": SQLite(), "imported": SQLite(), "postgres": connect_postgres()}
    load_typed(databases["sqlite"])
    load_typed(databases["postgres"])
    load_imported(databases["imported"], tmp_path_factory.mktemp("imported"))
    yield databases
    for db in databases.values():
        db.connection.close()


@pytest.mark.parametrize("table, case", [
    pytest.param(table, case, id=f"{table}: {case.wrong}, {case.columns}")
    for case in CASES for table in ("sqlite", "imported", "postgres")
    if table != "postgres" or not case.only_sqlite])
def test_following_the_hint_gives_the_right_number(tables, table, case):
    db = tables[table]
    message = db.error(case.query(case.wrong))
    assert case.words in message and (case.words or "<<" in case.remedy)
    sql = re.sub(r"VECTOR\((.*)\)\)", r"ARRAY[\1])" if table == "postgres" else r"json_array(\1))",
                 following(case.remedy, message))
    assert_same(db.value(case.query(sql)), case.expected, 1e-9)


def test_the_imported_table_misleads_sqls_own_comparisons(tables):
    db = tables["imported"]
    assert db.value("SELECT sum(score >= 0.5) FROM sample") != sum(R.score >= 0.5) + 1
    assert db.value("SELECT roc_auc(outcome = 'fraud', score) FROM sample") != pytest.approx(AUC)


@pytest.mark.parametrize("function", [
    f for f in read_catalogue() if f.columns and "weak_segments" not in f.name],
    ids=lambda f: f.name)
def test_a_table_function_as_a_scalar_shows_its_query(sqlite, function):
    sqlite.script(SAMPLE_SQL.read_text())
    message = sqlite.error(f"SELECT {function.name}(label, score) FROM sample")
    assert "belongs in FROM" in message
    query = message[message.index("SELECT"):]
    assert sqlite.rows(f"{query} LIMIT 3") == sqlite.rows(function.example()) != []


@pytest.mark.parametrize("wrong, remedy", [
    ("weak_segments(score) FROM sample", "<<SELECT * FROM>>"),
    ("* FROM weak_segments(0, 'accuracy', 0.5)",
     "SELECT * FROM weak_segments(<<(SELECT>>, 'accuracy', 0.5)")])
def test_the_query_shown_for_a_search_takes_each_row_once(sqlite, wrong, remedy):
    sqlite.load("sample", label=[1] * 400, score=[0.1] * 100 + [0.9] * 300,
                region=["north"] * 100 + ["south"] * 300)
    [found] = sqlite.dicts(following(remedy, sqlite.error(f"SELECT {wrong}")))
    assert (found["n"], found["value"]) == (100, 0)


def test_a_search_of_rows_that_were_grouped(db):
    db.load("t", score=[0.1, 0.9], region=["north", "south"], n=[100, 300])
    sql = """WITH g AS (SELECT binary_summary_by(1, score, region, n) AS summary FROM t)
             SELECT n FROM weak_segments((SELECT {} FROM g), 'accuracy', 0.5)"""
    assert db.value(following(sql.format("<<as_counts(>>"), db.error(sql.format("summary")))) == 100


@pytest.mark.parametrize("prefix, case", [("", str.upper), ("\\x", str.lower)])
def test_a_summary_in_hexadecimal(tables, prefix, case):
    db = tables["sqlite"]
    text = prefix + case(db.value("SELECT binary_summary(label, score) FROM sample").hex())
    message = db.error("SELECT summary_metric(?, 'roc_auc')", text)
    if db.value("SELECT count(*) FROM pragma_function_list WHERE name = 'unhex'"):
        call = following("summary_metric(<<unhex(>>, 'roc_auc')", message)
        assert_same(db.value(f"SELECT {call} FROM (SELECT ? AS x)", text), AUC)
    assert "bytes.fromhex" in message
    assert_same(db.value("SELECT summary_metric(?, 'roc_auc')",
                         bytes.fromhex(text.removeprefix("\\x"))), AUC)


def test_a_summary_in_hexadecimal_cast_to_bytes(tables):
    db = tables["postgres"]
    source = "FROM (SELECT encode(binary_summary(label, score)::bytea, 'hex') x FROM sample) g"
    message = db.error(f"SELECT summary_metric(x::bytea, 'roc_auc') {source}")
    call = following("summary_metric(<<decode(>>, 'roc_auc')", message)
    assert_same(db.value(f"SELECT {call} {source}"), AUC)


@pytest.mark.parametrize("table", ["sqlite", "imported", "postgres"])
def test_the_reference_says_how_to_count_unlabelled_alerts(tables, table):
    [note] = (f.note for f in read_catalogue() if f.name == "alert_rate")
    flagged = R.score >= 0.5
    assert_same(tables[table].row(f"""SELECT alert_rate(label, score, 0.5),
                                      {expression_at("avg(", note)} FROM sample"""),
                [flagged.mean(), np.mean([*flagged, flagged[1]])])


@pytest.mark.parametrize("call, x, remedy, expected", [
    ("brier_score(?, 0.25)", np.int64(1), "x.item()", 0.75 ** 2),
    ("brier_score(1, ?)", np.float32(0.25), "x.item()", 0.75 ** 2),
    ("multiclass_accuracy(?, 2)", np.int32(2), "x.item()", 1),
    ("top_class(?)", np.float32([0.25, 0.75]), "json.dumps(", 1)])
def test_numpys_values_are_stored_as_blobs(sqlite, call, x, remedy, expected):
    message = sqlite.error(f"SELECT {call}", x)
    assert "NumPy" in message
    converted = eval(expression_at(remedy, message), {"x": x, "json": json})
    assert_same(sqlite.value(f"SELECT {call}", converted), expected)


def test_a_long_array_that_numpy_cut_short(db):
    x = np.eye(2000)[1234]
    message = db.error("SELECT top_class(CAST(? AS text))", str(x))
    converted = eval(expression_at("json.dumps(", message), {"x": x, "json": json})
    assert int(db.value("SELECT top_class(CAST(? AS text))", converted)) == 1234


def test_an_id_in_bytes(sqlite):
    source = "FROM (SELECT x'00ff' AS x)"
    call = expression_at("hex(", sqlite.error(f"SELECT kfold(x, 1000) {source}"))
    assert sqlite.value(f"SELECT kfold({call}, 1000) = kfold('00FF', 1000) {source}")


@pytest.mark.parametrize("value, start", [
    ("to_jsonb(decision::text)", "x #>> "), ("to_json(decision)", "x #>> "),
    ("decision::money", "x::numeric"), ("(decision = 1)::int::bit(1)", "x::bit"),
    ("translate(vector, '[]', '{}')::float8[]", "top_class(")])
def test_postgresqls_other_types_as_classes(tables, value, start):
    db, source = tables["postgres"], f"FROM (SELECT truth, {value} AS x FROM sample) AS t"
    call = expression_at(start, db.error(f"SELECT multiclass_accuracy(truth, x) {source}"))
    assert_same(db.value(f"SELECT multiclass_accuracy(truth, {call}) {source}"),
                metrics.accuracy_score(R.truth, R.decision == 1 if "bit" in value else R.decision))


def test_named_decisions_from_an_sql_array(postgres):
    source = """FROM (SELECT ARRAY[0.9, 0.1]::float8[] AS probabilities,
                '{"0": {"allow": 0, "block": 1}, "1": {"allow": 20, "block": 0}}' AS costs) AS t"""
    message = postgres.error(f"SELECT bayes_decision(probabilities, costs) {source}")
    sql = following(f"SELECT bayes_decision(<<to_jsonb(>>, costs) {source}", message)
    assert postgres.value(sql) == "block"


def test_a_type_like_pgvectors_as_a_class(postgres):
    postgres.script("""
        CREATE TYPE vector;
        CREATE FUNCTION vector_in(cstring) RETURNS vector STRICT LANGUAGE internal AS 'textin';
        CREATE FUNCTION vector_out(vector) RETURNS cstring STRICT LANGUAGE internal AS 'textout';
        CREATE TYPE vector (INPUT = vector_in, OUTPUT = vector_out);
        CREATE TABLE t AS SELECT 1 AS y, '[0.25,0.75]'::vector AS x""")
    call = expression_at("top_class(", postgres.error("SELECT multiclass_accuracy(y, x) FROM t"))
    assert postgres.value(f"SELECT multiclass_accuracy(y, {call}) FROM t") == 1


def test_postgresqls_array_as_text_among_sets(postgres):
    call = "SELECT multilabel_f1(x{}, ARRAY['a'], 'micro') FROM (SELECT '{{a,b}}'::text AS x) AS t"
    cast = expression_at("text[", postgres.error(call.format("")))
    assert_same(postgres.value(call.format(f"::{cast}")), 2 / 3)


def test_too_many_intervals_to_plot(db):
    db.load("t", value=range(100))
    plot = "SELECT plot_intervals('row ' || value, value, NULL, NULL) FROM (SELECT * FROM t {}) t"
    svg = db.value(following(plot.format("<<ORDER BY>>"), db.error(plot.format(""))))
    assert ">row 59<" in svg and "row 60" not in svg


def test_too_many_scores_to_resample(sqlite):
    sqlite.script("""CREATE TABLE t AS WITH RECURSIVE n(i) AS (
                       SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 1000001)
                     SELECT i % 2 AS label, 1 + i / 1e7 AS score FROM n""")
    sql = """SELECT estimate
             FROM bootstrap_interval((SELECT binary_summary(label, {}) FROM t), 'roc_auc', 0.9)"""
    remedy = following(sql.format("<<coarse_score(>>"), sqlite.error(sql.format("score")))
    assert sqlite.value(remedy) == pytest.approx(0.5, abs=1e-5)


def test_too_many_points_for_a_silhouette(db):
    """Each cluster is one spot, so every point's silhouette is 1."""
    db.script(f"""CREATE TABLE t AS WITH RECURSIVE n(id) AS (
                    SELECT 0 UNION ALL SELECT id + 1 FROM n WHERE id < 40000)
                  SELECT id, id % 2 AS cluster, '[' || (id % 2) || '{", 0" * 63}]' AS point
                  FROM n""")
    sql = "SELECT silhouette(cluster, point) FROM t"
    assert_same(db.value(following(f"{sql} <<WHERE kfold(>>", db.error(sql))), 1)
