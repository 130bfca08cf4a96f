"""The numbers, tables, page and SQL of `sqlmetrics report`."""

import base64
import csv
import os
import pty
import re
import select
import signal
import sqlite3
import subprocess
import sys
from html.parser import HTMLParser

import numpy as np
import pytest
from databases import PValue, assert_same
from scipy.stats import norm
from sklearn import metrics

from tools.project import ROOT, connect_sqlite, lay_out_python_package

COLUMNS = ["--label", "y", "--score", "p"]


def write(path, **columns):
    with open(path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([list(columns), *zip(*columns.values())])
    return path


@pytest.fixture(scope="module")
def rows():
    """Made up, with a model that only guesses on tablets in the north."""
    rng, n = np.random.default_rng(0), 3000
    y = rng.binomial(1, 0.3, n)
    region, device = rng.choice(["north", "south", ""], n), rng.choice(["phone", "tablet"], n)
    logit = rng.normal(np.where((region == "north") & (device == "tablet"), 0, 2.5 * y) - 1.5)
    return {"y": y, "p": (1 / (1 + np.exp(-logit))).round(4), "logit": logit + rng.normal(size=n),
            "region": region, "device": device, "age": rng.integers(5, 105, n)}


@pytest.fixture(scope="module")
def file(rows, tmp_path_factory):
    return write(tmp_path_factory.mktemp("report") / "rows.csv", **rows)


def expected_metrics(y, p, threshold):
    return {"n": len(y), "positives": y.sum(), "roc_auc": metrics.roc_auc_score(y, p),
            "average_precision": metrics.average_precision_score(y, p),
            "precision_score": metrics.precision_score(y, p >= threshold),
            "recall_score": metrics.recall_score(y, p >= threshold)}


def assert_metrics(line, rows, chosen, threshold):
    expected = expected_metrics(rows["y"][chosen], rows["p"][chosen], threshold)
    assert_same({name: line[name] for name in expected}, expected)


def test_overall_and_by_segment(command, file, rows):
    report = command.json(file, *COLUMNS, "--by", "region", "--by", "device", "--threshold", "0,4")
    assert_metrics(report["overall"][0], rows, slice(None), 0.4)
    assert [line["segment"] for line in report["segments"]] == [
        "north", "south", None, "phone", "tablet"]
    for line in report["segments"]:
        assert_metrics(line, rows, rows[line["by_column"]] == (line["segment"] or ""), 0.4)


def test_many_numbers_are_cut_into_ranges(command, file, rows):
    lines = command.json(file, *COLUMNS, "--by", "age", "--threshold", 0.4)["segments"]
    assert len(lines) == 5 and sum(line["n"] for line in lines) == 3000
    for line in lines:
        low = re.match(r"(?:>= )?(\d+)", line["segment"])
        high = re.search(r"< (\d+)", line["segment"])
        assert_metrics(line, rows, (rows["age"] >= int(low[1] if low else 0))
                       & (rows["age"] < int(high[1] if high else 999)), 0.4)
        assert 500 < line["n"] < 700


def test_codes_stay_whole(command, file, rows):
    lines = command.json(file, *COLUMNS, "--by-code", "AGE", "--threshold", 0.4)["segments"]
    assert [line["segment"] for line in lines] == [str(age) for age in range(5, 105)]
    assert_metrics(lines[0], rows, rows["age"] == 5, 0.4)


def test_segments_that_look_alike_are_pointed_out(command, tmp_path):
    file = write(tmp_path / "a.csv", y=[0, 1] * 3, p=range(6),
                 g=["La Paz", "la_paz", "Lima", "Lima ", "-1", "1"])
    [note] = command.json(file, *COLUMNS, "--by", "g")["notes"]
    assert note.endswith(": 'La Paz', 'la_paz'.")


def test_the_chosen_threshold_flags_as_many_as_are_positive(command, file, rows):
    [line] = command.json(file, *COLUMNS)["overall"]
    assert sum(rows["p"] >= line["threshold"]) == rows["y"].sum()


def test_the_table_by_hand(command, tmp_path):
    """Three of four pairs are in order. DeLong's se is sqrt(1/16 + 1/16), so 0.75 - 0.693."""
    file = write(tmp_path / "a.csv", y=[1, 0, 1, 0, "", 1], p=[0.9, 0.6, 0.5, 0.1, 0.3, "NA"])
    assert "Rows 4 2 skipped Positives 2 50% of rows AUC 0.750 0.057 to 1.000" in " ".join(
        command.text(file, *COLUMNS, "--threshold", 0.5).split())


def test_the_weak_segment_is_found(command, file, rows):
    arguments = [file, *COLUMNS, "--by", "region", "device", "age"]
    inside = (rows["region"] == "north") & (rows["device"] == "tablet")
    auc, recall = command.json(*arguments)["weak_segments"]
    where = "\"device\" = 'tablet' AND \"region\" = 'north'"
    assert (auc["segment"], recall["segment"], recall["metric"]) == (where, where, "recall_score")
    assert_same([auc["value"], auc["rest"]], [
        metrics.roc_auc_score(rows["y"][part], rows["p"][part]) for part in (inside, ~inside)])
    assert where in command.text(*arguments)
    assert "No segment by age has" in command.text(file, *COLUMNS, "--by", "age")


def test_two_scores_get_the_paired_test(command, file, rows):
    def placements(score):
        wins = np.sign(score[rows["y"] == 1, None] - score[rows["y"] == 0]) / 2 + 0.5
        return wins.mean(axis=1), wins.mean(axis=0)

    gaps = [a - b for a, b in zip(placements(rows["logit"]), placements(rows["p"]))]
    diff, se = gaps[0].mean(), np.sqrt(sum(gap.var(ddof=1) / len(gap) for gap in gaps))
    assert_same(command.json(file, *COLUMNS, "--score", "logit")["comparisons"], [{
        "model": "logit", "baseline": "p", "roc_auc_diff": diff, "gap": diff,
        "lower_bound": diff - norm.ppf(0.975) * se, "upper_bound": diff + norm.ppf(0.975) * se,
        "p_value": PValue(2 * norm.sf(abs(diff) / se)),
        "adjusted_p_value": PValue(2 * norm.sf(abs(diff) / se)), "differs": 1}], within=1e-9)


def test_undefined_values_are_not_zeros(command, tmp_path):
    file = write(tmp_path / "a.csv", y=[0, 0], p=[0.2, "inf"], g=["a", ""])
    text = command.text(file, *COLUMNS, "--by", "g", "--html", tmp_path / "a.html")
    assert "no threshold could be chosen" in text
    assert "(missing) 1 0 n/a n/a n/a n/a" in " ".join(text.split())
    assert command.json(file, *COLUMNS)["gains"][0]["min_score"] == "Infinity"


def test_only_the_largest_of_many_segments_are_shown(command, tmp_path):
    names = [f"shop {i}" for i in range(70) for _ in range(2 + (i >= 40))]
    file = write(tmp_path / "a.csv", y=np.arange(170) % 2, p=np.arange(170), g=names)
    text = command.text(file, *COLUMNS, "--by", "g", "--html", tmp_path / "a.html")
    assert "largest 30 of 70" in " ".join(text.split())
    assert set(re.findall(r"shop \d+", text)) == set(names[80:])
    assert len(command.json(file, *COLUMNS, "--by", "g")["segments"]) == 70


def test_a_column_of_ids_is_refused_and_one_of_amounts_is_cut(command, tmp_path):
    numbers = np.arange(10_001)
    file = write(tmp_path / "a.csv", y=numbers % 2, p=numbers % 7, amount=numbers / 7,
                 user=[f"u{i}" for i in numbers])
    assert "more than 10,000" in command.error(file, *COLUMNS, "--by", "user")
    report = command.json(file, *COLUMNS, "--by", "amount")
    first = report["segments"][0]
    assert first["n"] == sum(numbers / 7 < float(first["segment"].removeprefix("< ")))


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text(encoding="utf-8"))
        self.pictures = [attributes for tag, attributes in self.tags if tag == "img"]

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += f" {data}"


def test_the_page_stands_alone_and_describes_its_pictures(command, file, rows, tmp_path):
    command.text(file, *COLUMNS, "--by", "region", "--html", tmp_path / "a.html")
    page = Page(tmp_path / "a.html")
    assert not {"script", "link", "iframe", "a"} & {tag for tag, _ in page.tags}
    assert "url(" not in page.text and len(page.pictures) == 5
    for picture in page.pictures:
        assert base64.b64decode(picture["src"].removeprefix("data:image/svg+xml;base64,"))
    auc = f"{metrics.roc_auc_score(rows['y'], rows['p']):.3f}"
    assert auc in page.text and auc in page.pictures[2]["alt"]
    assert page.pictures[1]["alt"].startswith("Recall by region. ")


def test_gains_are_cumulative(command, tmp_path):
    """The top 3 of 10 rows hold 2 of the 4 positives, which is 1.67 times 30%."""
    file = write(tmp_path / "a.csv", y=[1, 0, 1, 0, 0, 1, 0, 0, 1, 0], p=range(19, 9, -1))
    command.text(file, *COLUMNS, "--html", tmp_path / "a.html")
    assert "30% 17 50% 1.67" in " ".join(Page(tmp_path / "a.html").text.split())


def test_logits_lose_only_their_calibration(command, file, tmp_path):
    for scores, pictures in [(["logit"], 2), (["logit", "p"], 3)]:
        command.text(file, "--label", "y", *(f"--score={name}" for name in scores),
                     "--html", tmp_path / "a.html")
        page = Page(tmp_path / "a.html")
        assert len(page.pictures) == pictures and "'logit' has values outside" in page.text


def test_names_and_values_stay_text(command, tmp_path):
    odd = "<b>\"x\" 'y' {label} [red]; --"
    file = write(tmp_path / "a.csv", **{f"y{odd}": [odd, "no"] * 2, f"p{odd}": [0.9, 0.1] * 2,
                                        f"g{odd}": [odd, odd, "\x1b[2J", "\x1b[2J"]})
    text = command.text(file, "--label", f"y{odd}", "--score", f"p{odd}", "--by", f"g{odd}",
                        "--positive", odd, "--html", tmp_path / "a.html")
    page = Page(tmp_path / "a.html")
    assert f"By g{odd}" in text and "1.000" in text and "\x1b" not in text
    assert f"By g{odd}" in page.text and "b" not in {tag for tag, _ in page.tags}
    assert odd in page.pictures[0]["alt"]


def test_the_sql_can_be_pasted(command, db, rows, tmp_path):
    db.load("scored", **{name: [x or None for x in column] if name == "region" else column
                         for name, column in rows.items()})
    if db.name == "sqlite":
        db.connection.commit()
        db.connection.backup(sqlite3.connect(source := tmp_path / "a.db"))
        table = "scored"
    else:
        info = db.connection.info
        source = f"postgresql:///{info.dbname}?host={info.host}&port={info.port}&user={info.user}"
        table = f"{db.value('SELECT current_schema()')}.scored"
    arguments = [source, "--table", table, *COLUMNS, "--score", "logit", "--by", "region",
                 "device", "age"]
    script = command.text(*arguments, "--sql", "--html", tmp_path / "a.html")
    pasted = [row for sql in script.split(";\n\n") for row in db.rows(sql)]
    report = command.json(*arguments)
    shown = [list(row.values()) for name in (
        "overall", "comparisons", "weak_segments", "segments", "segment_comparisons", "gains")
        for row in report[name]]
    assert_same([row for row in pasted if len(row) > 1], shown, within=1e-9)


def test_the_manual_shows_what_the_command_prints(command, monkeypatch, tmp_path):
    manual = (ROOT / "docs/report.md").read_text()
    typed, shown = re.findall(r"```\w+\n(.*?)```", manual, re.DOTALL)[:2]
    (tmp_path / "sql").symlink_to(ROOT / "sql")
    monkeypatch.chdir(tmp_path)
    printed = " ".join(command.text(*typed.replace("\\\n", "").split()[2:]).split())
    for part in shown.split("..."):
        assert " ".join(part.split()) in printed


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The environment in which Python finds the package."""
    folder = tmp_path_factory.mktemp("package")
    lay_out_python_package(folder)
    return {**os.environ, "PYTHONPATH": str(folder), "TERM": "xterm"}


def test_importing_the_package_imports_no_library(installed):
    modules = subprocess.check_output(
        [sys.executable, "-c", "import sqlmetrics, sys; print(*sys.modules)"], env=installed)
    assert not {b"rich", b"jinja2", b"bs4", b"openpyxl"} & set(modules.split())


def test_long_work_shows_progress_and_stops_at_ctrl_c(installed, tmp_path):
    connect_sqlite(tmp_path / "a.db").execute(
        "CREATE VIEW endless AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)"
        " SELECT i % 2 AS y, i % 5 AS p FROM n")
    screen, terminal = pty.openpty()
    with subprocess.Popen(
            [sys.executable, "-m", "sqlmetrics", "report", tmp_path / "a.db", *COLUMNS],
            env=installed, stderr=terminal,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        try:
            shown = b""
            while b"Looking" not in shown:
                assert select.select([screen], [], [], 60)[0], shown
                shown += os.read(screen, 4096)
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
        finally:
            process.kill()
    assert b"Traceback" not in os.read(screen, 1 << 16)
