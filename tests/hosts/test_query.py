"""`sqlmetrics query`. test_sources has how its files are read."""

import csv
import gzip
import io
import json
import re
import shlex
import sqlite3
from pathlib import Path
from xml.etree import ElementTree

import pytest

from sqlite_ext.python.sqlmetrics.cli import main
from tools.project import ROOT

RUN = "age;y;p\n7;0;0,9\n100;0;0,1\n100;0;0,4\n100;1;0,35\n100;1;0,8\nNA;1;0,2\n"


@pytest.fixture
def query(command, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("run.csv").write_text(RUN)

    def run(*arguments, status=0):
        assert main(["query", *arguments]) == status
        return capsys.readouterr()
    return run


def test_the_example_in_the_manual(query, monkeypatch):
    command, shown = re.search(r"```sh\n(.*?)```\s*```text\n(.*?)```",
                               (ROOT / "docs/files.md").read_text(), re.DOTALL).groups()
    monkeypatch.chdir(ROOT / "sql/demo")
    assert query(*shlex.split(command.replace("\\\n", ""))[2:]) == (shown, "")


def test_numbers_compare_as_numbers(query):
    out, _ = query("SELECT roc_auc(y, p) AS auc FROM run WHERE age >= 65", "run.csv", "--json")
    assert json.loads(out) == [{"auc": 0.75}]


def test_each_file_is_a_table(query):
    Path("old ages.jsonl.gz").write_bytes(gzip.compress(b'{"age": 100, "name": "old"}\n'))
    sqlite3.connect("one.db").executescript("CREATE TABLE t AS SELECT 2 AS a")
    sqlite3.connect("two.db").executescript("CREATE TABLE b AS SELECT 3 AS b; CREATE TABLE c (c)")
    out, _ = query('SELECT name, count(*), a, b FROM run NATURAL JOIN "old ages", one, b',
                   "run.csv", "old ages.jsonl.gz", "one.db", "two.db", "--json")
    assert json.loads(out) == [{"name": "old", "count(*)": 4, "a": 2, "b": 3}]


def test_a_column_is_read_whether_or_not_it_is_named(query):
    assert query("SELECT count(*) AS n FROM run", "run.csv").out.split() == ["n", "6"]
    assert query("SELECT * FROM run LIMIT 1", "run.csv").out == "age  y    p\n  7  0  0.9\n"


def test_true_and_false_add_up(query):
    Path("t.csv").write_text("ok,hard,said\nTrue,TRUE,True\nFalse,NA,Unsure\nTrue,FALSE,False\n")

    def answer(sql):
        out, err = query(sql, "t.csv", "--csv")
        return out.split()[-1], "as_label" in err

    assert answer("SELECT sum(ok), count(hard) FROM t") == ("2,2", False)
    assert answer("SELECT count(*) FROM t WHERE ok AND hard = false") == ("1", False)
    assert answer("SELECT count(*) FROM t WHERE ok = 'True'") == ("2", True)
    assert answer("SELECT sum(ok = said), sum(as_label(ok)) FROM t") == ("1,2", True)


def test_a_misspelt_name_in_double_quotes_is_no_text(query):
    assert "no such column: aeg" in query('SELECT y FROM run WHERE "aeg" > 65', "run.csv",
                                          status=1).err
    out, _ = query("""SELECT "age" AS "a""`", '"b' AS [c"] /* " */ FROM run -- " """, "run.csv",
                   "--json")
    assert json.loads(out)[0] == {'a"`': 7, 'c"': '"b'}


def test_values_that_json_lacks(query):
    assert json.loads(query("SELECT 9e999 AS a, NULL AS b, x'ff' AS c", "--json").out) == [
        {"a": "Infinity", "b": None, "c": "\\xff"}]
    assert json.loads(query("SELECT 1 WHERE 0", "--json").out) == []


def test_csv_is_safe_in_a_spreadsheet(query):
    out, _ = query("""SELECT '=1+1' AS "@a", '-2+3', ' +cmd', char(9, 61), -0.5, '-7', 'a,"b"',
                      NULL""", "--csv")
    header, row = csv.reader(io.StringIO(out))
    assert header[0] == "'@a"
    assert row == ["'=1+1", "'-2+3", "' +cmd", "'\t=", "-0.5", "-7", 'a,"b"', ""]


def test_a_terminal_obeys_no_cell(query):
    assert query("SELECT char(27) || '[2J' AS a").out == "a\n\\x1b[2J\n"


def test_a_picture_is_printed_alone(query):
    out, _ = query("SELECT plot_svg(s, 'roc') FROM (SELECT binary_summary(y, p) AS s FROM run)",
                   "run.csv")
    assert ElementTree.fromstring(out).tag.endswith("svg")


def test_numbers_that_are_text_are_pointed_out_only_where_they_are_read(query):
    Path("t.csv").write_text("sum;summit;price\n1;1,200;7\n2;950;#DIV/0!\n3;1;8\n")
    assert query("SELECT sum AS summit_price FROM t", "t.csv").err == ""
    assert "'#DIV/0!' is not a number" in query("SELECT max(price) FROM t", "t.csv").err
    assert "--decimal ." in query("SELECT max(summit) FROM t", "t.csv", status=1).err
    assert query("SELECT max(summit) FROM t", "t.csv", "--decimal", ".").out.split()[1] == "1200"


@pytest.mark.parametrize("arguments, words", [
    (["SELECT score FROM run", "run.csv"], "The table \"run\" has 'age', 'y', 'p'"),
    (["SELECT roc_auc(age, p) FROM run", "run.csv"], "roc_auc: label"),
    (["SELECT 1; SELECT 2"], "one statement"),
    (["SELECT 1 AS a, 2 AS a", "--json"], "more than one column 'a'"),
    (["SELECT 1", "run.csv", "./run.csv"], "both be the table 'run'"),
    (["SELECT 1", "none.csv"], "no file 'none.csv'"),
    (["run.csv", "SELECT 1"], "SQL comes first"),
])
def test_a_mistake_is_explained(query, arguments, words):
    out, err = query(*arguments, status=1)
    assert words in err and not out
