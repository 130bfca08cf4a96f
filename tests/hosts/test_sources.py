"""How files, frames and databases become tables. tests/arrow has Parquet, Arrow and Polars."""

import datetime
import gzip
import io
import os
import socket
import sqlite3
import sys

import numpy as np
import openpyxl
import pandas as pd
import psycopg
import pytest

from sqlite_ext.python import sqlmetrics
from sqlite_ext.python.sqlmetrics.names import Problem, look_up
from sqlite_ext.python.sqlmetrics.sources import Kind, Reading, joined, open_source, workspace
from sqlite_ext.python.sqlmetrics.sources.copied import BATCHES_SAMPLED, ROWS_AT_ONCE
from sqlite_ext.python.sqlmetrics.sources.files import BYTES_SAMPLED
from tools.project import SQLITE_LIBRARY

SAMPLED = BATCHES_SAMPLED * ROWS_AT_ONCE
NAMES = ["label", "score", "région"]
ROWS = [(1, 0.9, "Zürich"), (0, 0.6, "Zürich"), (1, 0.5, "Genève"), (0, 0.1, "Genève"),
        (1, 0.125, "Zürich")]


def lines(pattern, rows=ROWS):
    return "".join(pattern.format(*row, i=i) + "\n" for i, row in enumerate(rows, 1))


HEADER = "label,score,région\n"
CLEAN = HEADER + lines("{},{},{}")
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlmetrics, "loadable_path", lambda: str(SQLITE_LIBRARY))
    monkeypatch.chdir(tmp_path)


def saved(content, name="my file.csv"):
    os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
    with open(name, "wb") as file:
        file.write(content if isinstance(content, bytes) else content.encode())
    return name


def loaded(source, names, **how):
    with workspace() as connection:
        columns = [look_up(name, source.columns, "column") for name in names]
        table = source.load(connection, "t", columns, **how)
        return table, connection.execute(f"SELECT * FROM {table.name}").fetchall()


def read(data, names=NAMES, **options):
    return loaded(open_source(data, Reading(**options), names), names)[1]


def refusal(data, names=NAMES, **options):
    with pytest.raises(Problem) as caught:
        read(data, names, **options)
    return str(caught.value)


SAVED = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "semicolons and decimal commas": SEMICOLONS,
    "a BOM before a quote": ('"label"' + CLEAN[5:]).encode("utf-8-sig"),
    "Windows-1252": SEMICOLONS.encode("cp1252"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "empty rows": "\n" + CLEAN.replace("\n0", "\n\n,,\n  \n0") + ",,\n",
    "a title": "Scores, as of May\n\n" + SEMICOLONS,
    "a title with the separator": "Scores, as of May\n" + CLEAN,
    "a padded title": "Scores;;\n;;\n" + SEMICOLONS,
    "a sep line": "sep=;\n" + SEMICOLONS,
    "another header": CLEAN.replace("label,score,région", " Label ,SCORE,Re\u0301gion"),
    "spaces": CLEAN.replace(",", ", ").replace("e\n", "e\xa0 \n"),
    "a row of totals": CLEAN + "Total,2.225,\n,,\n",
    "totals in every column": "id," + HEADER + lines("c{i},{},{},{}") + "Total,3,2.225,all\n",
    "a column called #": "#," + HEADER + lines("{i},{},{},{}"),
    "a header with spaces, twice": (HEADER + lines("{},{},{}") + HEADER).replace("n\n", "n \n"),
    "a last separator": HEADER + lines("{},{},{},"),
    "a last column with no name": "id;label;score;région;\n" + lines("{i};{};{};{};x"),
    "a last separator in the header": CLEAN.replace("\n", ",\n", 1),
    "comments": "# seed=1, n=5, by me\n# in May\n" + CLEAN,
    "pandas's index": "," + HEADER + lines("{i},{},{},{}"),
    "a long cell": CLEAN.replace("\n", ",a\n")[:-2] + '"' + "b,\n" * 50_000 + '"',
    "prose in a cell": CLEAN.replace("\n", ',"Sir,\nyes, no, 1, 2\nwell, so, be, it"\n'),
    "JSON in a cell": "label\tscore\trégion\tp, q\n" + lines("{}\t{}\t{}\t[0.5, 0.25, 0.25]"),
    "a quoted header": '"label";"score";"région";"p, q"\n' + lines("{};{};{};a, b"),
    "gzip": gzip.compress(SEMICOLONS.encode("cp1252")),
    "joined with cat": (HEADER + lines("{},{},{}", ROWS[:2])).encode("utf-8-sig")
    + (HEADER + lines("{},{},{}", ROWS[2:])).encode("utf-8-sig"),
    "R with tabs": "label\tscore\trégion\n" + lines("row{i}\t{}\t{}\t{}"),
    "R's defaults": '"label" "score" "région"\n' + lines('"{i}" {} {} "{}"'),
    "JSON Lines": lines('{{"label": {}, "score": {}, "région": "{}"}}') + "\n",
    "JSON of text": lines('{{"label": "{}", "score": "{}", "région": "{}"}}').encode("utf-16"),
}


@pytest.mark.parametrize("name", SAVED)
@pytest.mark.parametrize("expected", [NAMES, []], ids=["with names", "with none"])
def test_a_file_as_people_save_it(name, expected):
    assert loaded(open_source(saved(SAVED[name]), expected=expected), NAMES)[1] == ROWS


@pytest.mark.parametrize("name, encoding", [("€9", "utf-8"), ("β", "utf-8"), ("Ñ", "cp1252")])
def test_a_few_accents_among_numbers(name, encoding):
    content = "p,g\n" + f"0.25,{name}\n" * 300
    assert set(read(saved(content.encode(encoding)), ["g"])) == {(name,)}


@pytest.mark.parametrize("header", ["g\n", "gg\n"])
def test_the_sample_for_the_encoding_may_end_inside_a_character(header):
    content = header + ("é" * 50 + "x\n") * (BYTES_SAMPLED // 100)
    source = open_source(saved(content))
    assert loaded(source, source.columns)[1][-1] == ("é" * 50 + "x",)


def test_a_table_of_words_from_r():
    source = open_source(saved('"truth"\t"guess"\n"a"\t"cat"\t"dog"\n"b"\t"dog"\t"dog"\n'))
    assert loaded(source, ["truth", "guess"])[1] == [("cat", "dog"), ("dog", "dog")]


STRAY = [(1, 0.9, '"so he said'), (0, 0.6, "x"), (1, 0.5, 'a screen of 15"')]
QUOTED_ROWS = "a\n0,0.2,b\n1,0.3,c"


@pytest.mark.parametrize("content, words, remedy, rows", [
    (HEADER + lines("{},{},{}", STRAY), "line 2 makes one row of 3", {"no_quotes": True}, STRAY),
    (HEADER + lines("{},{},{}", STRAY[::2]), "quote", {"no_quotes": True}, STRAY[::2]),
    (HEADER + 'a,b,"\nc,d,e\nf,g,"\n', "quote", {"no_quotes": True},
     [("a", "b", '"'), ("c", "d", "e"), ("f", "g", '"')]),
    (HEADER + f'1,0.5,"{QUOTED_ROWS}"\n', "quote", {"multiline": True}, [(1, 0.5, QUOTED_ROWS)]),
    (HEADER + '1,2,"Big" shop\n', "line 2", {"no_quotes": True}, [(1, 2, '"Big" shop')]),
    (CLEAN.replace(",", ":"), "one column", {"delimiter": ":"}, ROWS),
    (CLEAN.encode("mac_roman"), "not UTF-8", {"encoding": "mac_roman"}, ROWS),
    (CLEAN.encode("utf-16-le"), "utf-16-le", {"encoding": "utf-16-le"}, ROWS),
], ids=["stray quotes", "on two lines", "among words", "rows in a cell", "a quoted word", "colons",
        "an old Mac", "no BOM"])
def test_an_error_names_the_option_that_settles_it(content, words, remedy, rows):
    message = refusal(saved(content))
    assert words in message and "--" + next(iter(remedy)).replace("_", "-") in message
    assert read(saved(content), **remedy) == rows


def test_no_row_is_passed_over_in_silence():
    for name, words in [("a title", "'Scores, as of May'"), ("a row of totals", "'2.225'"),
                        ("joined with cat", "repeats of the header")]:
        [note] = loaded(open_source(saved(SAVED[name])), NAMES)[0].notes
        assert words in note
    assert read(saved("word,p\nthe,0.5\ntotal,0.25\n"), ["p"]) == [(0.5,), (0.25,)]


@pytest.mark.parametrize("count", [ROWS_AT_ONCE - 1, ROWS_AT_ONCE, 3 * ROWS_AT_ONCE])
def test_only_the_last_row_can_be_a_total(count):
    rows = "task,p\n" + "a,1\n" * count
    assert read(saved(f"{rows}Total,{count}\n" + ",\n" * ROWS_AT_ONCE), ["p"]) == [(1,)] * count
    assert len(read(saved(f"{rows}sum,\na,1\n"), ["p"])) == count + 2
    assert len(read(saved(f"{rows}sum,1\na,1\nsum,\n"), ["p"])) == count + 3


def test_what_is_passed_over_in_any_part_is_told():
    for name, ending in [("a", "id,p\n"), ("b", "id,p\n"), ("c", "Total,7\n")]:
        saved("id,p\n1,7\n" + ending, f"out/{name}.csv")
    repeats, total = loaded(open_source("out"), ["p"])[0].notes
    assert "1 more of the files" in repeats and "In c.csv, a row of totals" in total


@pytest.mark.parametrize("content", [
    '"p" "g"\n"1" 7 "a \\"b\\", C:\\d"\n', '"p"\t"g"\n"1"\t7\t"a \\"b\\", C:\\d"\n',
    'p,g\n7,"a \\"b\\", C:\\d"\n'], ids=["R", "R with tabs", "Spark"])
def test_a_backslash_before_a_quote(content):
    assert read(saved(content), ["p", "g"]) == [(7, 'a "b", C:\\d')]


def test_a_backslash_in_plain_csv_is_text():
    content = 'p\tg\n1\t"C:\\"\n2\t"x\\""y"\n3\t{"a": "x\\"y"}\n'
    assert read(saved(content), ["g"]) == [("C:\\",), ('x\\"y',), ('{"a": "x\\"y"}',)]


def test_a_table_from_r_with_no_quotes():
    assert read(saved("label score région\n" + lines("{i} {} {} {}"))) == ROWS


@pytest.mark.parametrize("option", [{"delimiter": 5}, {"encoding": 5}, {"encoding": "a\0"}])
def test_an_option_of_the_wrong_type(option):
    assert next(iter(option)) in refusal(saved(CLEAN), **option)


def test_a_file_of_one_column():
    assert read(saved("town\nNew York\nLe Mans\n"), ["town"]) == [("New York",), ("Le Mans",)]


def test_a_file_with_no_header():
    assert "--no-header" in refusal(saved(lines("{},{}")), ["1", "0.9"])
    assert "--no-header" in refusal(saved(lines("{},{},{}")))
    assert read(saved(lines("{},{},{}")), ["1", "2", "3"], no_header=True) == ROWS


@pytest.mark.parametrize("content, options, words", [
    ("A title\nlabel,score,town\n1,2,3\n", {}, "The columns are 'label', 'score', 'town'"),
    ("label,score,score,région\n1,2,3,4\n", {}, "More than one column"),
    (CLEAN, {"table": "t"}, "--table does not apply to a text file"),
    (CLEAN, {"encoding": "ascii"}, "cannot be decoded"),
    (CLEAN, {"encoding": "rot13"}, "not a text encoding"),
    (CLEAN, {"delimiter": "::"}, "one character"),
    (CLEAN.replace("0.5", "0,5"), {}, "row 4 has 4: '1', '0', '5', 'Genève'"),
    (HEADER + "1,0,9,a\n2,0,6,b\n", {}, "row 2 has 4"),
    (CLEAN + "score,label,région\n0.5,1,a\n", {}, "Row 7 of my file.csv is a second header"),
    (CLEAN.replace("ü", "\0"), {}, "NUL characters"),
    (CLEAN + "1", {}, "row 7 has 1"),
    (CLEAN.replace("Genève", '"Genève', 1), {}, "quote that is not closed"),
    ("", {}, "empty"),
    (gzip.compress(CLEAN.encode(), mtime=0)[:-9], {}, "cut short"),
    (SAVED["JSON Lines"][:-9], {}, "Line 5 of my file.csv is not a JSON object"),
    ('[{"label": 1}]', {}, "jq -c"),
    ("# a comment\n" + SAVED["JSON Lines"], {}, "Line 1 of my file.csv is not a JSON object"),
    ('{"label": 1, "score": 1, "région": "\\ud800"}', {}, "not Unicode"),
    (b"PK\3\4", {}, "Save it as CSV"),
    (b"\xd0\xcf\x11\xe0", {}, "Save it as .xlsx"),
    (b"SQLite format 3\0" + bytes(200), {}, "not a database"),
])
def test_bad_input_is_explained(content, options, words):
    assert words in refusal(saved(content), **options)


def column_of(cells, **options):
    source = open_source(saved("x;y\n" + "".join(f"{cell};1\n" for cell in cells)),
                         Reading(delimiter=";", **options))
    table, rows = loaded(source, ["x"])
    return table.columns["x"], [value for value, in rows]


@pytest.mark.parametrize("cells, options, values", [
    (["7", "-3", "NA", "", " 0 "], {}, [7, -3, None, None, 0]),
    (["9007199254740993", "9223372036854775807"], {}, [9007199254740993, 2 ** 63 - 1]),
    (["7", "0.5", "1e-05"], {}, [7.0, 0.5, 0.00001]),
    (["0,73", "73%", "1 234,5", "inf", "nan"], {}, [0.73, 0.73, 1234.5, float("inf"), None]),
    (["12.500", "1.250", "NA"], {}, [12.5, 1.25, None]),
    (["1.200", "950", "0.125"], {}, [1.2, 950.0, 0.125]),
    (["1.200", "950", "1,125"], {"decimal": ","}, [1200.0, 950.0, 1.125]),
    (["1.200", "950", "1,125"], {"decimal": "."}, [1.2, 950.0, 1125.0]),
    (["1"] * SAMPLED + ["0.5"], {}, [1.0] * SAMPLED + [0.5]),
])
def test_numbers_are_stored_as_numbers(cells, options, values):
    column, stored = column_of(cells, **options)
    assert column.is_number and list(map(repr, stored)) == list(map(repr, values))


@pytest.mark.parametrize("cells, options, words, is_ambiguous", [
    (["7", "07", "NA"], {}, "'07' has a leading zero", False),
    (["1", "9223372036854775808"], {}, "too many digits", False),
    (["1", "1_000"], {}, "'1_000' is not a number", False),
    (["1.50"] * SAMPLED + ["#DIV/0!"], {}, "'#DIV/0!' is not a number", False),
    (["1.200", "0.9"], {"decimal": ","}, "does not in '0.9'", False),
    (["7", "1,125"], {}, "the comma in '1,125'", True),
    (["1,125"] * SAMPLED + ["north"], {}, "'north' is not a number", False),
    (["1.200"] * SAMPLED + ["950"], {}, "beside '950', the point in '1.200'", True),
    (["1.200", "10,5"], {}, "beside '10,5'", True),
])
def test_any_other_column_keeps_its_spelling(cells, options, words, is_ambiguous):
    column, stored = column_of(cells, **options)
    assert (column.kind, column.is_ambiguous, stored) == (Kind.TEXT, is_ambiguous, cells)
    assert sorted(column.texts) == sorted(set(cells))
    assert words in column.why_text and ("--decimal ." in column.why_text) == is_ambiguous


def test_the_short_cut_reads_as_the_extension_does(sqlite):
    rng = np.random.default_rng(1)
    cells = [repr(float(x)) for x in rng.normal(size=300) * 10.0 ** rng.integers(-320, 300, 300)]
    cells += ["5.", ".5", "+1E5", "-.5e-3", "1e999", "0.1" + "3" * 60]
    assert column_of(cells)[1] == [sqlite.value(f"SELECT as_number('{x}')") for x in cells]


def test_codes_can_keep_their_spelling_and_a_condition_brings_its_columns():
    source = open_source(saved("code,Age,other\n250.10,7,a\n250.1,8,b\n"))
    assert loaded(source, ["code"], as_text=["code"], where="age > 7")[1] == [
        ("250.10", 7), ("250.1", 8)]


def test_nested_and_late_fields_of_json():
    file = saved('{"ok": true, "out": {"p": [0.25, 0.75]}}\n' * SAMPLED
                 + '{"ok": false, "out": null, "late": {"a": {"b": 0.5}}}\n')
    assert read(file, ["ok", "out.p", "out", "late.a.b"])[-2:] == [
        (1, "[0.25, 0.75]", '{"p": [0.25, 0.75]}', None), (0, None, None, 0.5)]


def test_standard_input_and_pipes(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(SAVED["gzip"])))
    assert read("-") == ROWS
    out, into = os.pipe()
    os.write(into, CLEAN.encode())
    os.close(into)
    assert read(f"/dev/fd/{out}") == ROWS
    os.close(out)


def test_a_workbook():
    book = openpyxl.Workbook()
    for row in [["Scores"], [], [None, *NAMES, "day"],
                *([None, bool(y), p, g, datetime.date(2025, 1, 6)] for y, p, g in ROWS)]:
        book.active.append(row)
    book.active["H5"] = "a remark beside the table"
    book.create_sheet("Empty")
    book.save("a.xlsx")
    assert read("a.xlsx", [*NAMES, "day"]) == [(*row, "2025-01-06") for row in ROWS]
    book.create_sheet("About").append(["Made in May"])
    book.save("a.xlsx")
    assert read("a.xlsx") == ROWS
    book.create_sheet("Old").append(NAMES)
    book.save("a.xlsx")
    assert "--table. The sheets are 'Sheet', 'Old'" in refusal("a.xlsx")
    assert read("a.xlsx", table="sheet") == read("a.xlsx#Sheet") == ROWS


def test_a_folder_as_spark_writes_it():
    saved("label,score\n" + lines("{},{}", ROWS[:2]), "out/région=Z%C3%BCrich/part-0.csv")
    saved(gzip.compress(b"score,label\n0.5,1\n"), "out/région=__HIVE_DEFAULT_PARTITION__/1.csv.gz")
    for name, content in {"_SUCCESS": "", ".part-0.csv.crc": "crc\0", "part-2.csv": ""}.items():
        saved(content, f"out/{name}")
    assert read("out") == [*ROWS[:2], (1, 0.5, None)]
    saved("{}", "out/_delta_log/0.json")
    assert "Delta" in refusal("out")


def test_several_files():
    first, second = saved(CLEAN, "a.csv"), saved(SEMICOLONS, "b.csv")
    assert read([first, second]) == ROWS * 2
    assert "named twice" in refusal([first, "./a.csv"])
    assert "only one has 'région'" in refusal([first, saved("label,score\n1,2\n", "c.csv")])


def join(left, right, on=("id",)):
    return loaded(joined(open_source(saved(left, "a.csv")), open_source(saved(right, "b.csv")), on),
                  ["p", "y"])


def test_labels_in_another_file():
    table, rows = join("id,p\n7,0.1\n07,0.2\n,0.3\n8,0.4\n7,0.5\n", "ID,y\n8.0,0\n 7 ,1\n,1\n,0\n")
    assert rows == [(0.1, 1, 1), (0.2, None, 0), (0.3, None, 0), (0.4, 0, 1), (0.5, 1, 1)]
    assert table.notes == ["2 of 5 rows have no match in b.csv, and are skipped."]
    _, rows = join("id,day,p\n1,2,0.1\n", "day,id,y\n1,1,0\n2,1,1\n", ["id", "day"])
    assert rows == [(0.1, 1, 1)]


@pytest.mark.parametrize("right, words", [
    ("id,y\n1,0\n1.0,1\n", "the key '1' of 'id' is repeated"), ("id,y\n2,0\n", "No row of a.csv"),
    ("id,y,p\n1,0,0.5\n", "Both a.csv and b.csv have 'p'"), ("key,y\n1,0\n", "In b.csv")])
def test_a_join_that_would_mislead_is_refused(right, words):
    with pytest.raises(Problem, match=words):
        join("id,p\n1,0.1\n", right)


def test_a_pandas_frame():
    frame = pd.DataFrame({
        "y": pd.array([True, None], "boolean"), "p": np.array([0.7, np.nan], "float32"),
        "q": pd.array([0.7, None], "Float32"), 3: pd.Categorical(["a", None]),
        "at": pd.to_datetime(["2025-01-06 09:30", None]), "n": pd.array([7, None], "Int64"),
        "v": [np.array([0.3, 0.7], "float32"), None]}, pd.Index(["u", "v"], name="user"))
    assert read(frame, ["user", "y", "p", "q", "3", "at", "n", "v"]) == [
        ("u", 1, 0.7, 0.7, "a", "2025-01-06 09:30:00", 7, "[0.3, 0.7]"), ("v", *[None] * 7)]
    assert "not Series" in refusal(frame.p)


TABLE = 'CREATE TABLE "My rows" (label int, score real, "région" text);' + lines(
    "INSERT INTO \"My rows\" VALUES ({}, {}, '{}');")


def test_a_sqlite_file_is_only_read(tmp_path):
    path = tmp_path / "what? #1.data"
    sqlite3.connect(path).executescript(TABLE)
    assert read(path) == ROWS
    sqlite3.connect(path).execute('CREATE VIEW t AS SELECT * FROM "My rows"')
    assert "--table. The tables are 'My rows', 't'" in refusal(path)
    assert read(path, table="t") == ROWS
    with workspace() as connection, pytest.raises(sqlite3.OperationalError, match="readonly"):
        table = open_source(f"{path}#my rows").load(connection, "t", NAMES)
        connection.execute(f"DELETE FROM {table.name}")


@pytest.mark.parametrize("lost", [10, 4096])
def test_a_sqlite_file_that_is_cut_short(lost):
    sqlite3.connect("a.db").executescript(TABLE)
    os.truncate("a.db", os.path.getsize("a.db") - lost)
    assert ("cut short" if lost == 10 else "malformed") in refusal("a.db")


def test_a_full_disk_is_named():
    source = open_source(saved(HEADER + lines("{},{},{}") * 500))
    with pytest.raises(Problem, match="full.*SQLITE_TMPDIR"), workspace() as connection:
        connection.execute("PRAGMA max_page_count = 3")
        source.load(connection, "t", NAMES)


@pytest.fixture(scope="module")
def server(cluster):
    """The URL of a database with no extension, which prints dates in the German way."""
    with psycopg.connect(cluster.dsn(), autocommit=True) as admin:
        admin.execute("CREATE DATABASE plain TEMPLATE template0")
        admin.execute("ALTER DATABASE plain SET DateStyle = German")
        admin.execute("ALTER DATABASE plain SET search_path = public, app")
        url = (f"postgresql://{admin.info.user}:s3cret@/plain"
               f"?host={admin.info.host}&port={admin.info.port}")
    with psycopg.connect(url, autocommit=True) as plain:
        plain.execute(TABLE + """CREATE SEQUENCE visits; CREATE SCHEMA app;
            CREATE VIEW writing AS SELECT nextval('visits') AS score;
            CREATE TABLE app.scores AS
            SELECT date '2025-01-06' AS day, '7'::text AS code, ARRAY[0.25, 0.75] AS p""")
    return url


def test_a_server_needs_no_extension_and_is_only_read(server):
    assert read(server, table="public.My rows") == read(server, table='"My rows"') == ROWS
    assert "read-only" in refusal(server, ["score"], table="writing")
    table, rows = loaded(open_source(server, Reading("my rows")), NAMES, where="région ~ '^G' --%")
    assert rows == ROWS[2:4] and table.is_filtered and "s3cret" not in repr(table)
    assert table.columns["score"].postgres_type == "real"


def test_a_schema_that_is_named_is_the_one_that_is_read(server):
    assert "no table 'public.scores'" in refusal(server, table="public.scores")
    for name in ("app.scores", "scores"):
        assert read(server, ["day", "code", "p"], table=name) == [
            ("2025-01-06", "7", "[0.25,0.75]")]


@pytest.mark.parametrize("url", [
    "postgresql://me:s3cret@{server}/db", "postgresql://me:a@s3cret@{server}/db",
    "postgresql://me:a/s3cret@{server}/db", "postgresql://me:s3cret%zz@{server}/db",
    "postgresql://{server}/db?password=s3cret&colour=1", "mysql://me:s3cret@{server}/db",
    "postgresql://{server}/db?password=a#s3cret", "postgresql://me:a#s3cret@{server}/db",
    "postgresql://127.0.0.1:s3cret/db", "postgresql:/me:s3cret@{server}/db", "me:s3cret@{server}",
    "host=127.0.0.1 password = s3cret"])
def test_a_password_is_never_printed(url):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = url.format(server=f"127.0.0.1:{deaf.getsockname()[1]}")
        assert "s3cret" not in refusal(url) + refusal([saved(CLEAN), url])
