"""The demo's CSV as other programs save it: the clean file's result, or the cause in an error."""

import csv
import subprocess

import pytest
from databases import assert_same
from sklearn import metrics

from tools.project import ROOT, SQLITE_LIBRARY

with open(ROOT / "sql/demo/predictions.csv", newline="") as file:
    ROWS = [(row["health"], row["label"], row["score"]) for row in csv.DictReader(file)][::40]
QUERY = """SELECT roc_auc(label, score), brier_score(label, score),
                  true_positives(label, score, 0.1), multiclass_accuracy(health, 'good') FROM t"""


def saved(label="{}".format, score="{}".format, line="{},{},{}\n", header="health,label,score\n"):
    return header + "".join(line.format(health, label(int(y)), score(float(s)))
                            for health, y, s in ROWS)


def comma(score):
    return str(score).replace(".", ",")


CLEAN = saved()
READABLE = {
    "clean": CLEAN,
    "Excel": "\ufeff" + saved(["FALSE", "TRUE"].__getitem__, "{:.2%}".format).replace("\n", "\r\n"),
    "Excel in German": saved(score=comma, line="{};{};{}\r\n", header="health;label;score\r\n"),
    "Excel in French": saved(score=lambda s: comma(f"{100 * s:.2f}") + "\u202f%",
                             line="{};{};{}\n", header="health;label;score\n"),
    "quoted decimal commas": saved(score=comma, line='{},{},"{}"\n'),
    "scientific": saved(score="{:.4E}".format),
    "R": saved(line='"1","{}",{},{}\n', header='"","health","label","score"\n') + '"2",,NA,NA\n',
    "pandas with booleans": saved(bool) + ",True,\n,,0.5\n",
    "pandas with a missing label": saved(float) + ",,0.5\n,nan,nan\n",
    "psql": saved("ft".__getitem__) + ",\\N,\\N\n",
    "spaces": saved(line=" {} , {}\t, {}\u00a0\n"),
    "blank lines and empty rows": saved(line="{},{},{}\n\n") + ",,\n,#N/A,#N/A\n",
}
REFUSED = {
    "got 'label'": CLEAN + CLEAN,
    "got 'WAHR'": saved(["0", "WAHR"].__getitem__),
    "got '#DIV/0!'": CLEAN + "good,1,#DIV/0!\n",
    "as_label(y, 1)": saved([-1, 1].__getitem__),
    "as_number(x) / 100": saved(score=lambda s: round(100 * s, 2)),
    "convert the file to UTF-8": CLEAN.encode() + "très bien,1,0.5\n".encode("latin-1"),
}


def run_on(contents, folder, schema=""):
    data = contents if isinstance(contents, bytes) else contents.encode()
    (folder / "t.csv").write_bytes(data)
    separator = ";" if b";" in data else ","
    return subprocess.run(
        ["sqlite3", "-init", "/dev/null", "-batch", ":memory:", f".load '{SQLITE_LIBRARY}'", schema,
         ".mode csv", f".separator '{separator}'", f".import --skip {int(bool(schema))} t.csv t",
         ".mode list", ".separator |", QUERY],
        cwd=folder, capture_output=True, text=True, errors="replace")


@pytest.mark.parametrize("typed", [False, True], ids=["as text", "into typed columns"])
@pytest.mark.parametrize("name", READABLE)
def test_gives_what_the_clean_file_gives(tmp_path, name, typed):
    schema = f"CREATE TABLE t ({'id, ' * (name == 'R')}health text, label integer, score real)"
    done = run_on(READABLE[name], tmp_path, schema * typed)
    assert done.returncode == 0, done.stderr[-300:]
    y, s = [int(row[1]) for row in ROWS], [float(row[2]) for row in ROWS]
    assert_same([float(x) for x in done.stdout.split("|")], [
        metrics.roc_auc_score(y, s), metrics.brier_score_loss(y, s),
        sum(label for label, score in zip(y, s) if score >= 0.1),
        [row[0] for row in ROWS].count("good") / len(ROWS)])


@pytest.mark.parametrize("cause", REFUSED)
def test_is_refused_with_the_cause(tmp_path, cause):
    done = run_on(REFUSED[cause], tmp_path)
    assert done.returncode != 0 and not done.stdout and cause in done.stderr
