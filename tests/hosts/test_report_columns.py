"""How the report reads labels, cuts segments and chooses rows, and what it says where it cannot."""

import sqlite3

import numpy as np
import pytest
from report_command import SCORES, assert_has, scored
from sklearn import metrics

from sqlite_ext.python.sqlmetrics.conditions import in_words, translated
from sqlite_ext.python.sqlmetrics.sections import weak

P = [0.9, 0.6, 0.5, 0.1, 0.7]


@pytest.mark.parametrize("y, options, n, auc", [
    ("TRUE,FALSE,true,f,NA", "", 4, 3 / 4), ("bad,ok,bad,ok,", "--positive bad", 4, 3 / 4),
    ("1,-1,1.0,-1.0,NA", "--positive 1", 4, 3 / 4),
    ("bad,ok,bad,ok,open", "--positive bad --negative ok", 4, 3 / 4),
    ("bad,ok,bad,OK,open", "--positive bad --negative ok OK", 4, 3 / 4),
    ("bad,ok,bad,ok,open", "--positive bad --negative rest", 5, 4 / 6),
    ("run,rest,run,rest,walk", "--positive run --negative rest", 4, 3 / 4)])
def test_labels(command, y, options, n, auc):
    report = command.json({"y": y.split(","), "p": P}, *SCORES, *options.split())
    assert_has(report["overall"][0], n=n, skipped=5 - n, roc_auc=auc)


@pytest.mark.parametrize("y, options, words", [
    ("bad,ok,bad,ok,ok", "", "'bad', 'ok'. Name the positive one with --positive"),
    ("1,0,1,0,3", "", "its values are '1', '0', '3'"),
    ("1,0,1,0,0", "--positive yep", "values are '1', '0'"),
    ("bad,ok,bad,ok,open", "--positive bad", "'open'. Name the negative ones with --negative"),
    ("bad,ok,bad,ok,open", "--positive bad --negative okay", "No label in 'y' is 'okay'"),
    ("bad,ok,bad,OK,open", "--positive bad --negative ok", "one would be skipped"),
    ("bad,ok,bad,ok,ok", "--positive bad --negative bad", "both positive and negative"),
    ("bad,ok,Bad,ok,ok", "--positive bad --negative rest", "both 'bad' and 'Bad'"),
    ("raté,ok,rate\u0301.,ok,ok", "--positive raté", "Spell them alike"),
    ("1,0,1,0,0", "--negative 0", "needs --positive"), (",,,,", "", "No row has both"),
    ("1,0,1,0,0", "--by Y", "is the label"), ("1,0,1,0,0", "--by town", "columns are 'y', 'p'"),
    ("1,0,1,0,0", "--threshold high", "not 'high'"), ("1,0,1,0,0", "--threshold nan", "not 'nan'"),
    ("1,0,1,0,0", "--where y=2", "No row meets"), ("1,0,1,0,0", "--where z=2", "--where: no such"),
    ("1,0,1,0,0", "--where p>=avg(p)", "--where: misuse of aggregate"),
    ("1,0,1,0,0", '--where "z">2', '"z" is no column')])
def test_bad_input_is_explained(command, y, options, words):
    assert words in command.error({"y": y.split(","), "p": P}, *SCORES, *options.split())


def test_a_bad_number_is_named(command):
    options = ["--actual", "a", "--forecast", "f"]
    assert "column 'f' holds infinity" in command.error({"a": [1], "f": ["inf"]}, *options)
    message = command.error({"a": ["$7.50"], "f": [7]}, *options)
    assert "'$7.50'" in message and "--label" not in message


def test_a_bad_score_is_named(command):
    assert "score column 'p'" in command.error({"y": [1, 0], "p": [1, "#DIV/0!"]}, *SCORES)
    assert "--decimal" in command.error({"y": [1, 0], "p": ["1,125", "3"]}, *SCORES)
    assert "letter case" in command.error({"y": [1], "p": [1], "P": [1]}, *SCORES, "--score", "P")
    assert "no rows" in command.error({"y": [], "p": []}, *SCORES)


@pytest.mark.parametrize("options, words", [
    ("--threshold 30", "flags no row of 'p', whose scores are from"),
    ("--threshold -1", "flags every row"), ("--score P", "'p' was given twice"),
    ("--by p", "'p' is a prediction"), ("--positive 0", "other label")])
def test_what_is_odd_is_pointed_out(command, options, words):
    report = command.json(scored(300), *SCORES, *options.split())
    assert words in " ".join(report["notes"]) and not report["weak_segments"]


@pytest.mark.parametrize("cells, where, n", [
    ("7,100,65,NA", "x >= 65", 2), ("7,100,65,NA", "x = '65'", 1), ("7,100,65,NA", "x IS NULL", 1),
    ("07,7,8,9", "x = '07'", 1), ("7,100,65,?", "x >= 65 AND x <> '?'", 2),
    ("a,b,a,b", "x = 'a' -- and no b", 2), ("true,false,true,true", "NOT x", 1),
    ("True,False,True,True", "x = 'True'", 3), ("2025-01-09,2025-01-10,,", "x > '2025-01-09'", 1),
    ("9007199254740993,9007199254740992,1,2", "x = 9007199254740993", 1)])
def test_a_condition_compares_what_text_spells(command, tmp_path, cells, where, n):
    rows = scored(4).assign(x=cells.split(","))
    with sqlite3.connect(tmp_path / "a.db") as database:
        rows.to_sql("t", database)
    for source in (rows, tmp_path / "a.db"):
        assert command.json(source, *SCORES, "--where", where)["overall"][0]["n"] == n


def test_a_word_is_not_compared_as_a_number(command):
    rows = scored(4).assign(x=[7, 100, 65, "unknown"])
    assert "'unknown'" in command.error(rows, *SCORES, "--where", "x >= 65")


def sizes(report):
    return {line["segment"]: line["n"] for line in report["segments"]}


FIFTHS = dict.fromkeys(["< 4", "4 to < 8", "8 to < 12", "12 to < 16", ">= 16"], 4)


@pytest.mark.parametrize("cells, expected", [
    (range(20), FIFTHS), ([f"${i}" for i in range(20)], FIFTHS),
    ([f"R$ {i}" for i in range(20)], FIFTHS),
    ([2 ** 60, 2 ** 60 + 1], {str(2 ** 60): 1, str(2 ** 60 + 1): 1}),
    ([*range(20), "#DIV/0!", "NA"], {**FIFTHS, None: 2}),
    (["7", "NA", "", "nan", "7.0", "0.5"], {"0.5": 1, "7": 2, None: 3}),
    (["EU", "NA", ""], {"EU": 1, "NA": 1, None: 1}),
    (["07", "7", "NA"], {"7": 1, "07": 1, None: 1}),
    ([0] * 80 + list(range(1, 21)), {"< 1": 80, ">= 1": 20}),
    ([48.8510 + i * 0.0001 for i in range(15)],
     dict.fromkeys(["< 48.85125", "48.85125 to < 48.85155", "48.85155 to < 48.85185",
                    "48.85185 to < 48.85215", ">= 48.85215"], 3)),
    ([f"2025-01-{10 + i}T09:30" for i in range(15)] + ["NA"],
     {**dict.fromkeys(["< 2025-01-13", "2025-01-13 to < 2025-01-16", "2025-01-16 to < 2025-01-19",
                       "2025-01-19 to < 2025-01-22", ">= 2025-01-22"], 3), None: 1})])
def test_segments(command, cells, expected):
    rows = scored(len(cells)).assign(g=cells)
    assert sizes(command.json(rows, *SCORES, "--by", "g")) == expected
    assert sizes(command.json(rows, "--actual", "y", "--forecast", "p", "--by", "g")) == expected


def test_codes_stay_whole(command):
    report = command.json(scored(40).assign(g=np.arange(40) % 20), *SCORES, "--by-code", "G")
    assert list(sizes(report).items()) == [(str(code), 2) for code in range(20)]


@pytest.mark.parametrize("cells, words", [
    (["La Paz", "la_paz", "Lima", "Lima "], ": 'La Paz', 'la_paz'."), (["EU", "NA"], "'NA' stands"),
    ([*range(12), "7 kg"], "'7 kg'"), ([f"{i}.05.2024" for i in range(1, 13)], "2025-04-18")])
def test_a_doubt_about_segments_is_a_note(command, cells, words):
    rows = scored(30 * len(cells)).assign(g=30 * cells)
    [note] = command.json(rows, *SCORES, "--by", "g")["notes"]
    assert words in note


@pytest.mark.parametrize("cells, words", [
    ([f"u{i}" for i in range(10_001)], "more than 10,000"), ([*range(200), "7 kg"], "'7 kg'"),
    ([f"${i}" for i in range(200)] + ["€5"], "€5"), ([f"{i} kg" for i in range(200)], "'0 kg'"),
    ([f"${i * 37:,}" for i in range(200)], "--decimal .")],
    ids=["ids", "one unit", "two currencies", "units", "thousands"])
def test_a_segment_for_every_row_is_refused(command, cells, words):
    assert words in command.error(scored(len(cells)).assign(g=cells), *SCORES, "--by", "g")


def assert_found(report, rows, is_weak):
    """The first finding's condition picks those rows from the file, and its figures are theirs."""
    database, found = sqlite3.connect(":memory:"), report["weak_segments"][0]
    rows.to_sql("t", database)
    inside = np.array(database.execute(f"SELECT ({found['segment']}) IS TRUE FROM t").fetchall(),
                      bool).ravel()
    assert sum(inside & is_weak) / sum(inside | is_weak) > 0.85
    assert_has(found, n=inside.sum(), value=metrics.roc_auc_score(rows.y[inside], rows.p[inside]),
               rest=metrics.roc_auc_score(rows.y[~inside], rows.p[~inside]))


STEP = np.arange(6000)
LATE = STEP >= 4500


@pytest.mark.parametrize("most_cells", [250_000, 2000])
@pytest.mark.parametrize("cells", [
    1_740_000_000 + 400 * STEP, 40.7 + STEP / 1e5, np.where(LATE, -999, STEP / 7),
    np.where(LATE, np.inf, STEP / 7), np.where(LATE, STEP % 2 - 2, np.where(STEP % 2, np.inf, 0)),
    (np.datetime64("2025-01-01T00:00") + 37 * STEP).astype(str)],
    ids=["Unix times", "latitudes", "a code", "infinity", "a set beside infinity", "dates"])
def test_a_weak_range_is_a_condition_on_the_file(command, monkeypatch, cells, most_cells):
    monkeypatch.setattr(weak, "MOST_CELLS", most_cells)
    rows = scored(6000, LATE).assign(g=cells)
    report = command.json(rows, *SCORES, "--by", "g")
    assert_found(report, rows, LATE)
    assert not report["notes"]


def test_a_search_of_a_sample_is_measured_on_all_rows(command, monkeypatch):
    monkeypatch.setattr(weak, "MOST_CELLS", 3000)
    rows = scored(6000, LATE).assign(late=1 * LATE, a=STEP % 71, b=STEP % 73)
    report = command.json(rows, *SCORES, "--by", "late", "a", "b")
    assert_found(report, rows, LATE)
    assert "one row in 2 was searched" in report["notes"][0]


@pytest.mark.parametrize("rows, options", [(59, []), (600, ["--cluster", "user"])])
def test_too_little_to_search_is_no_good_news(command, rows, options):
    table = scored(rows).assign(g=np.arange(rows) % 2, user=np.arange(rows) % 19)
    report = command.json(table, *SCORES, "--by", "g", *options)
    assert "could not be made: it needs" in report["notes"][0] and len(report["findings"]) == 1


def test_long_names_are_searched_and_too_many_are_a_note(command):
    is_weak = np.arange(1000) % 3 == 0
    columns = {f"{'a long name ' * 7}{k}": np.arange(1000) % (k + 2) % 3 for k in range(1, 34)}
    rows = scored(1000, is_weak).assign(**columns)
    assert_found(command.json(rows, *SCORES, "--by", *list(columns)[:16]), rows, is_weak)
    report = command.json(rows, *SCORES, "--by", *columns)
    assert len(report["segments"]) == 99 and "at most 32 columns" in report["notes"][0]


@pytest.mark.parametrize("condition, words", [
    ("\"a\" >= 40 AND \"a\" < 65 AND \"b\" = 'x AND y'",
     "a is from 40 to under 65 and b is x AND y"),
    ("\"it\"\"s\" IN ('a', 'b''s', 'c')", "it\"s is a, b's or c"),
    ("(\"a\" NOT IN (1, 2) OR \"a\" IS NULL)", "(a is none of 1, 2 or a is missing)"),
    ("\"a\" IS NULL AND as_number(\"b\") < -1e-05", "a is missing and b is under -1e-05"),
    ("\"day\" >= '2025-04-18'", "day is 2025-04-18 or later")])
def test_a_condition_in_words(condition, words):
    assert in_words(condition) == words
    assert translated(condition, {key: key for key in ("a", "b", "day", 'it"s')}, {}) == condition
