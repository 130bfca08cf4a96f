"""What `sqlmetrics report` reads, and what it says where it cannot. tests/dist has Parquet."""

import re
import socket
import sqlite3

import psycopg
import pytest

CLEAN = ("label,score,région\n1,0.9,Zürich\n0,0.6,Zürich\n1,0.5,Genève\n0,0.1,Genève\n"
         "1,0.125,Zürich\n")
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")
COLUMNS = ["--label", "label", "--score", "score"]
BY = [*COLUMNS, "--by", "région"]
BY_HAND = [("all", 5, 0, 4 / 6), ("Genève", 2, 0, 1), ("Zürich", 3, 0, 1 / 2)]


def aucs(report):
    return [(line.get("segment", "all"), line["n"], line["skipped"], line["roc_auc"])
            for line in report["overall"] + report["segments"]]


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "my file.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path
    return save


SAVED = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons and decimal commas": SEMICOLONS,
    "a BOM before a quote": ('"label"' + CLEAN[5:]).encode("utf-8-sig"),
    "Windows-1252": SEMICOLONS.encode("cp1252"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "empty rows": "\n" + CLEAN.replace("\n0", "\n\n,,\n  \n0") + ",,\n",
    "a title": "Scores, as of May\n\n" + SEMICOLONS,
    "a padded title": "Scores;;\n;;\n" + SEMICOLONS,
    "a sep line": "sep=;\n" + SEMICOLONS,
    "another header": CLEAN.replace("label,score,région", " Label ,SCORE,Re\u0301gion"),
    "spaces": CLEAN.replace(",", ", "),
    "a last separator": CLEAN.replace("\n", ",\n").replace(",\n", "\n", 1),
    "words for labels": CLEAN.replace("\n1", "\nTRUE").replace("\n0", "\nFALSE"),
    "a long cell": CLEAN.replace("\n", ",a\n")[:-2] + '"' + "b,\n" * 50_000 + '"',
}


@pytest.mark.parametrize("name", SAVED)
def test_a_file_as_people_save_it(command, saved, name):
    assert aucs(command.json(saved(SAVED[name]), *BY)) == BY_HAND


@pytest.mark.parametrize("content, words, remedy", [
    (CLEAN.replace("\n1", "\nbad").replace("\n0", "\nok"), "'bad', 'ok'", ["--positive", "bad"]),
    (CLEAN.replace("\n0", "\n-1"), "'1', '-1'", ["--positive", "1"]),
    (SEMICOLONS.replace(";0,", ";1,"), "'1,125'", ["--decimal", ","]),
    (SEMICOLONS.replace("0,9", "1.200").replace("0,6", "950"), "'1.200'", ["--decimal", ","]),
    (re.sub(r"0\.(\d)\d*", r"\1", CLEAN).replace(",1,Z", ",1.125,Z"), "'1.125'",
     ["--decimal", "."]),
    (CLEAN.replace("\n", ',"Big" shop\n').replace(',"Big" shop', ",name", 1), "line 2",
     ["--no-quotes"]),
    (CLEAN.replace(",", ":"), "one column", ["--delimiter", ":"]),
    (CLEAN.encode("mac_roman"), "not UTF-8", ["--encoding", "mac_roman"]),
    (CLEAN.encode("utf-16-le"), "utf-16-le", ["--encoding", "utf-16-le"]),
], ids=["words", "signs", "thousands", "points for thousands", "points for decimals", "quotes",
        "colons", "an old Mac", "no BOM"])
def test_an_error_names_the_option_that_settles_it(command, saved, content, words, remedy):
    message = command.error(saved(content), *BY)
    assert words in message and remedy[0] in message
    assert aucs(command.json(saved(content), *BY, *remedy)) == BY_HAND


def test_a_decimal_mark_serves_segments_and_spoils_no_date(command, saved):
    file = saved("label;score;sum;day\n" + "".join(
        f"{i % 2};{i}.000,5;{i},125;{i}.05.2024\n" for i in range(1, 21)))
    arguments = [file, *COLUMNS, "--by", "sum", "day"]
    assert "column 'sum'" in command.error(*arguments)
    report = command.json(*arguments, "--decimal", ",")
    assert report["gains"][0]["min_score"] == 19000.5
    segments = {line["segment"]: line["n"] for line in report["segments"]}
    assert (segments["< 5.125"], segments["1.05.2024"]) == (4, 1)


def test_rows_between_stray_quotes_are_pointed_out(command, saved):
    file = saved('label\tscore\tsame\n1\t4\t"\n0\t3\tno\n1\t2\t"\n0\t1\tno\n')
    assert "5 lines into 3 rows" in command.json(file, *COLUMNS)["notes"][0]
    report = command.json(file, *COLUMNS, "--no-quotes")
    assert aucs(report) == [("all", 4, 0, 0.75)] and not report["notes"]


def test_three_decimals_throughout_are_decimals(command, saved):
    report = command.json(saved("label,score\n1,12.500\n0,1.250\n0,NA\n"), *COLUMNS)
    assert report["overall"][0]["threshold"] == 12.5


def test_numbers_that_cannot_be_cut_into_ranges_are_pointed_out(command, saved):
    file = saved("label,score,weight,name,price\n" + "".join(
        f"{i % 2},{i},{i}{' kg' * (i == 7)},shop {i},${i}\n" for i in range(12)))
    weight, price = command.json(file, *COLUMNS, "--by", "weight", "name", "price")["notes"]
    assert "'weight' is not cut into ranges" in weight and "'7 kg'" in weight and "'$0'" in price


def test_a_score_of_the_other_label_is_pointed_out(command, saved):
    file = saved("label,score\n1,0.1\n1,0.2\n0,0.8\n0,0.9\n")
    assert "other label" in command.json(file, *COLUMNS)["notes"][0]
    assert "other label" not in str(command.json(file, *COLUMNS, "--positive", "0")["notes"])


def test_an_empty_label_is_no_negative(command, saved):
    report = command.json(saved("label,score\nyes,3\nno,2\n,4\nmaybe,1\n"), *COLUMNS,
                          "--positive", "yes")
    assert aucs(report) == [("all", 3, 1, 1)] and "'no', 'maybe'" in report["notes"][0]


@pytest.mark.parametrize("content, options, words", [
    ("A title\n" + CLEAN, ["--by", "town"], "no column 'town'. The columns are 'label', 'score',"),
    ("label,score,score\n1,2,3\n", [], "More than one column"),
    (CLEAN, ["--by", "LABEL"], "is the label"),
    (CLEAN, ["--positive", "yep"], "Its values are '1', '0'"),
    ("label,score\nBad,1\nbad,2\n", ["--positive", "bad"], "both 'bad' and 'Bad'"),
    ("label,score\nraté,1\nrate\u0301.,2\n", ["--positive", "raté"], "Spell them alike"),
    ("label,score\n", ["--positive", "bad"], "no rows"),
    (CLEAN, ["--threshold", "high"], "not 'high'"),
    (CLEAN, ["--threshold", "nan"], "not 'nan'"),
    (CLEAN, ["--table", "t"], "only for SQLite"),
    (CLEAN, ["--encoding", "ascii"], "cannot be decoded"),
    (CLEAN, ["--encoding", "rot13"], "not a text encoding"),
    (CLEAN, ["--html", "no such folder/a.html"], "no folder"),
    (CLEAN.replace("0.5", "#DIV/0!"), [], "score column 'score'"),
    (CLEAN.replace("0.5", "0,5"), [], "row 4 has 4: '1', '0', '5', 'Genève'"),
    (CLEAN, ["--decimal", ","], "does not in '0.9'"),
    ('label,score\n1,"1,234.567"\n', ["--decimal", ","], "does not in '1,234.567'"),
    ("label,score,Score\n1,2,3\n", ["--score", "Score"], "only in letter case"),
    (CLEAN + "3,2.2,Total", [], "such as a total"),
    (CLEAN.replace("ü", "\0"), [], "NUL characters"),
    (CLEAN + "1", [], "row 7 has 1"),
    (CLEAN.replace("Genève", '"Genève', 1), [], "quote that is not closed"),
    ("label,score\n", [], "no rows"),
    ("label,score\n,0.5\n1,\n", [], "No row has both"),
    ("", [], "empty"),
    (b"PK\3\4", [], "Save it as CSV"),
    (b"SQLite format 3\0" + bytes(200), [], "not a database"),
])
def test_bad_input_is_explained(command, saved, content, options, words):
    assert words in command.error(saved(content), *COLUMNS, *options)


def test_the_page_never_replaces_the_source(command, saved):
    file = saved(CLEAN)
    assert "overwrite" in command.error(file, *COLUMNS, "--html", file)
    assert file.read_bytes() == CLEAN.encode()


TABLE = 'CREATE TABLE "My rows" (label boolean, score double precision, "région" text);' + "".join(
    "INSERT INTO \"My rows\" VALUES ({} = 1, {}, '{}');".format(*line.split(","))
    for line in CLEAN.splitlines()[1:])


def test_a_sqlite_file_is_only_read(command, tmp_path):
    path = tmp_path / "what? #1.data"
    sqlite3.connect(path).executescript(TABLE)
    assert aucs(command.json(path, *BY)) == BY_HAND
    sqlite3.connect(path).execute('CREATE VIEW report_rows AS SELECT * FROM "My rows"')
    before = path.read_bytes()
    assert "--table. The tables are 'My rows', 'report_rows'" in command.error(path, *BY)
    assert aucs(command.json(path, *BY, "--table", "report_rows")) == BY_HAND
    assert path.read_bytes() == before


def test_a_server_needs_no_extension_and_is_only_read(command, cluster):
    with psycopg.connect(cluster.dsn(), autocommit=True) as admin:
        admin.execute("CREATE DATABASE bare TEMPLATE template0")
        url = (f"postgresql://{admin.info.user}:s3cret@/bare"
               f"?host={admin.info.host}&port={admin.info.port}")
    with psycopg.connect(url, autocommit=True) as bare:
        bare.execute(TABLE + """CREATE SEQUENCE visits;
            CREATE VIEW writing AS SELECT label, nextval('visits') AS score FROM "My rows" """)
    assert aucs(command.json(url, *BY, "--table", "public.My rows")) == BY_HAND
    assert "read-only" in command.error(url, *COLUMNS, "--table", "writing")
    for options in (["--table", "my rows"], ["--table", "my rows", "--sql"], []):
        assert "s3cret" not in str(command.run(url, *BY, *options))


@pytest.mark.parametrize("url", [
    "postgresql://me:s3cret@{server}/db", "postgresql://me:a@s3cret@{server}/db",
    "postgresql://me:a/s3cret@{server}/db", "postgresql://me:s3cret%zz@{server}/db",
    "postgresql://{server}/db?password=s3cret&colour=1", "mysql://me:s3cret@{server}/db",
    "postgresql://127.0.0.1:s3cret/db", "postgresql:/me:s3cret@{server}/db", "me:s3cret@{server}",
    "host=127.0.0.1 password = s3cret"])
def test_a_password_is_never_printed(command, url):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = url.format(server=f"127.0.0.1:{deaf.getsockname()[1]}")
        assert "s3cret" not in command.error(url, *COLUMNS)
        assert "s3cret" not in command.error("a.csv", url, *COLUMNS)
