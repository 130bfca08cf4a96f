"""The report as a whole: what it shows, the files that it writes, its SQL, and `evaluate`."""

import base64
import inspect
import json
import os
import pty
import re
import select
import signal
import sqlite3
import subprocess
import sys
from dataclasses import fields

import numpy as np
import pandas as pd
import pytest
from databases import assert_same
from report_command import SCORES, Page, address_of, assert_pasted, scored
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from sqlite_ext.python import sqlmetrics
from sqlite_ext.python.sqlmetrics.request import COMMON_OPTIONS, TASK_OPTIONS
from sqlite_ext.python.sqlmetrics.sources import Reading
from sqlite_ext.python.sqlmetrics.tasks import TASKS
from tools.project import ROOT, connect_sqlite, lay_out_python_package

FOUR = {"y": [1, 0, 1, 0], "p": [0.9, 0.6, 0.5, 0.1]}


@pytest.fixture(scope="module")
def rows():
    """Columns for every task. The scores only guess in the north."""
    rng, n = np.random.default_rng(0), 600
    region = rng.choice(["north", "south", None], n)
    rows = scored(n, region == "north").round(4)
    kind, chances = rng.choice(["cat", "dog"], n), rng.random(n).round(3)
    return rows.assign(
        q=(rows.p + rng.normal(0, 0.2, n)).mask(rng.random(n) < 0.02), region=region,
        age=rng.integers(5, 105, n), user=rng.integers(0, 100, n), w=rng.integers(1, 4, n),
        kind=kind, guess=np.where(rng.random(n) < 0.7, kind, "cat"), other=rng.permutation(kind),
        p_cat=chances, p_dog=1 - chances, name=["a", "b"] * (n // 2), item=np.arange(n) // 2,
        day=(np.datetime64("2025-01-01") + np.arange(n) // 9).astype(str))


def test_a_much_worse_part_of_a_broad_finding_is_the_headline(command):
    hour = np.arange(4800) % 24
    error = np.where(hour == 17, 9, np.where(hour >= 8, 4, 1)) + np.arange(4800) // 24 % 2
    report = command.json({"y": 0, "p": error, "hour": hour}, "--actual", "y", "--forecast", "p",
                          "--by", "hour")
    assert report["weak_segments"][0]["segment"] == '"hour" >= 8'
    assert "weakest where hour is 17" in report["findings"][1]


def test_the_page_stands_alone_and_opens_with_its_findings(command, rows):
    arguments = [rows, *SCORES, "--by", "region"]
    page, findings = command.page(*arguments), command.json(*arguments)["findings"]
    assert not {"script", "link", "iframe", "a"} & {tag for tag, _ in page.tags}
    assert "url(" not in page.text and len(page.pictures) == 5
    for picture in page.pictures:
        assert base64.b64decode(picture["src"].removeprefix("data:image/svg+xml;base64,"))
    assert f"Evaluation of rows.csv {' '.join(findings)} All rows" in page.text
    auc = f"{metrics.roc_auc_score(rows.y, rows.p):.3f}"
    assert auc in findings[0] and "better than the 0.5 of guessing" in findings[0]
    assert "weakest where region is north" in findings[1]
    assert "region is north \"region\" = 'north'" in page.text
    assert "north weak AUC" in page.text and "south weak" not in page.text


def test_each_figure_is_shown_with_its_own_interval(command, rows):
    page = command.page(rows, *SCORES, "--threshold", 0.6)
    hits = sum((rows.p >= 0.6) & (rows.y == 1))
    for title, trials in [("Precision", sum(rows.p >= 0.6)), ("Recall", rows.y.sum())]:
        lower, upper = proportion_confint(hits, trials, method="wilson")
        assert f"{title} {hits / trials:.3f} {lower:.3f} to {upper:.3f}" in page.text


def test_a_difference_is_shown_between_its_bounds(command, rows):
    arguments = [rows, *SCORES, "--score", "q"]
    [line] = command.json(*arguments)["comparisons"]
    assert line["lower_bound"] < line["gap"] < line["upper_bound"] < 0
    shown = "q minus p{} {gap:.3f} {lower_bound:.3f} to {upper_bound:.3f}"
    assert shown.format("", **line) in command.words(*arguments)
    assert shown.format(" worse", **line) in command.page(*arguments).text


def test_the_largest_segments_and_every_weak_one_are_shown_and_drawn(command):
    shop = np.repeat(np.arange(50), [90] + [100] * 19 + [110] * 30)
    rows = scored(len(shop)).assign(g=[f"shop {i}" for i in shop])
    rows.loc[shop == 0, "p"] = 1 - rows.p
    page, expected = command.page(rows, *SCORES, "--by", "g"), set(rows.g[shop >= 20]) | {"shop 0"}
    assert set(re.findall(r"shop \d+", page.text)) == expected
    assert set(re.findall(r"shop \d+", page.pictures[0]["alt"])) == expected
    for words in (page.text, page.pictures[0]["alt"]):
        assert "the largest 30 of 50 and each weak one" in words
    assert len(command.json(rows, *SCORES, "--by", "g")["segments"]) == 50


def test_models_share_a_picture_and_head_their_tables(command, rows):
    page = command.page(rows, *SCORES, "--score", "q", "--by", "region")
    assert page.pictures[0]["alt"].count("north") == 2
    html = (command.folder / "page.html").read_text()
    assert re.search(r'<thead>\s*<tr class="caption"><th colspan="\d+">q</th>', html)


def test_undefined_values_are_not_zeros(command):
    rows = {"y": [0, 0], "p": [0.2, "inf"], "g": ["a", ""]}
    text = command.words(rows, *SCORES, "--by", "g", "--html", command.folder / "a.html")
    assert "no threshold could be chosen" in text and "(missing) 1 0 n/a n/a n/a n/a" in text
    assert command.json(rows, *SCORES)["gains"][0]["min_score"] == "Infinity"


def test_gains_are_cumulative(command):
    """The top 3 of 10 rows hold 2 of the 4 positives, which is 1.67 times 30%."""
    rows = {"y": [1, 0, 1, 0, 0, 1, 0, 0, 1, 0], "p": range(19, 9, -1)}
    assert "30% 17 50% 1.67" in command.page(rows, *SCORES).text


def test_logits_lose_only_their_calibration(command, rows):
    for scores, pictures in [(["q"], 2), (["q", "p"], 3)]:
        page = command.page(rows, "--label", "y", *(f"--score={name}" for name in scores))
        assert len(page.pictures) == pictures and "'q' has values outside" in page.text


def test_names_and_values_stay_text(command):
    odd = "<b>\"x\" 'y' {truth} [red]; --"
    rows = {f"y{odd}": [odd, "no"] * 2, f"p{odd}": [0.9, 0.1] * 2,
            f"g{odd}": [odd, odd, "\x1b[2J", "\x1b[2J"]}
    for task in (["--score", f"p{odd}", "--positive", odd], ["--predicted", f"g{odd}"]):
        arguments = [rows, "--label", f"y{odd}", *task, "--by", f"g{odd}"]
        text, page = command.text(*arguments), command.page(*arguments)
        assert f"By g{odd}" in text and "\x1b" not in text + page.text
        assert f"By g{odd}" in page.text and "b" not in {tag for tag, _ in page.tags}
        assert odd in page.pictures[0]["alt"]


def test_a_page_replaces_only_a_page(command, tmp_path):
    (other := tmp_path / "other.html").write_text("y,p\n")
    assert "no HTML page" in command.error(FOUR, *SCORES, "--html", other)
    assert "names the source" in command.error(FOUR, *SCORES, "--html", tmp_path / "rows.csv")
    assert "no folder" in command.error(FOUR, *SCORES, "--html", tmp_path / "none/a.html")
    assert other.read_text() == "y,p\n"
    command.page(FOUR, *SCORES)
    assert "AUC of 0.250" in command.page(FOUR, *SCORES, "--positive", 0).text


def test_a_full_disk_leaves_the_last_page_whole(command, tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(28, os.strerror(28))

    command.page(FOUR, *SCORES)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    monkeypatch.setattr(os, "fsync", fail)
    assert "No space" in command.error(FOUR, *SCORES, "--positive", 0, "--html",
                                       tmp_path / "page.html")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


PASTED = [
    "--label y --score p --score q --by region age day --where age>10",
    "--label y --score p --score q --by region --cluster user --weight w --threshold 0.5",
    "--label kind --predicted guess --predicted other --by region",
    "--label kind --predicted guess --confidence p --positive cat --by-code w",
    "--label kind --probabilities p_cat p_dog --by w --cluster user",
    "--actual age --forecast p --forecast q --by region",
    "--value y --model name --item item --by region"]


@pytest.mark.parametrize("options", PASTED)
def test_the_sql_gives_the_same_numbers_on_a_server(command, postgres, rows, options):
    postgres.load("scored", **rows.astype(object).where(rows.notna(), None).to_dict("list"))
    postgres.script("ALTER TABLE scored ALTER p TYPE real, ALTER day TYPE date USING day::date, "
                    "ALTER y TYPE boolean USING y = 1; SET DateStyle = German")
    arguments = [*address_of(postgres), *options.split()]
    assert_pasted(postgres, command.text(*arguments, "--sql", "--html", command.folder / "a.html"),
                  command.json(*arguments))


@pytest.mark.parametrize("options", PASTED)
def test_the_sql_gives_the_same_numbers_on_imported_text(command, sqlite, rows, options):
    sqlite.load("predictions", **rows.fillna("").astype(str).to_dict("list"))
    arguments = [rows, *options.split()]
    assert_pasted(sqlite, command.text(*arguments, "--sql"), command.json(*arguments))


def test_a_real_score_is_flagged_at_the_threshold_that_it_prints_as(command, postgres):
    postgres.script("CREATE TABLE scored AS SELECT y, p::real "
                    "FROM (VALUES (1, 0.7), (1, 0.6), (0, 0.1)) AS t(y, p)")
    arguments = [*address_of(postgres), *SCORES, "--threshold", 0.7]
    report = command.json(*arguments)
    assert report["overall"][0]["recall_score"] == 0.5
    assert_pasted(postgres, command.text(*arguments, "--sql"), report)


def test_a_database_of_imported_text_gives_the_files_report(command, rows, tmp_path):
    with sqlite3.connect(tmp_path / "a.db") as database:
        rows.fillna("NA").astype(str).to_sql("report_rows", database, index=False)
    options = [*SCORES, "--score", "q", "--by", "age", "day", "--where", "age >= 20"]
    for name in ("overall", "segments", "comparisons"):
        assert_same(command.json(tmp_path / "a.db", *options)[name],
                    command.json(rows, *options)[name])


def test_evaluate_is_the_command(command, rows):
    report = sqlmetrics.evaluate(rows, label="y", score=["p", "q"], by="region", threshold=0.5)
    printed = command.json(rows, *SCORES, "--score", "q", "--by", "region", "--threshold", 0.5)
    printed["source"] = report.source
    assert_same({key: getattr(report, key) for key in printed}, printed)
    assert_same(json.loads(report.json()), printed)
    assert len(pd.DataFrame(report.segments)) == 6 and report.findings[0] in repr(report)
    [(tag, frame)] = Page(report._repr_html_()).tags
    assert (tag, frame["srcdoc"]) == ("iframe", report.html()) and Page(report.html()).pictures


@pytest.mark.parametrize("data, options", [
    (FOUR, {"label": "y", "score": "p"}), ("no such file", {"label": "y", "score": "p"}),
    (None, {"label": "y"}), (None, {"label": ["y", "p"], "score": "p"}),
    (None, {"label": "y", "score": "none"}), (None, {"label": "y", "score": "p", "where": "y ="}),
    (None, {"label": "y", "score": "p", "on": "y"}),
    (pd.DataFrame(FOUR).assign(w=-1), {"label": "y", "score": "p", "weight": "w"})])
def test_evaluate_raises_one_exception(command, data, options):
    with pytest.raises(sqlmetrics.Problem):
        sqlmetrics.evaluate(pd.DataFrame(FOUR) if data is None else data, **options)


def test_evaluate_takes_every_option():
    names = {each.name for each in (*TASK_OPTIONS, *COMMON_OPTIONS, *fields(Reading))}
    assert names - {"is_shared"} <= set(inspect.signature(sqlmetrics.evaluate).parameters)


@pytest.mark.parametrize("task", TASKS)
def test_the_help_has_an_example_that_works(command, rows, task, monkeypatch):
    monkeypatch.chdir(command.folder)
    assert f"sqlmetrics report rows.csv {task.example}" in command.text("--help")
    named = rows.assign(
        churned=rows.y, plan=rows.w, species=rows.kind, camera=rows.w, p_bird=0, sure=rows.p,
        price=rows.age, old=rows.p, new=rows.q, district=rows.w, correct=rows.y, subject=rows.w,
        question=rows["item"])
    report = command.json(named, *task.example.split())
    assert report["task"] == task.name and report["overall"][0]["n"] > 290


def test_the_manual_shows_what_the_command_prints(command, monkeypatch, tmp_path):
    manual = (ROOT / "docs/report.md").read_text()
    typed, shown = re.findall(r"```\w+\n(.*?)```", manual, re.DOTALL)[:2]
    (tmp_path / "predictions.csv").symlink_to(ROOT / "sql/demo/predictions.csv")
    monkeypatch.chdir(tmp_path)
    printed = " ".join(command.text(*typed.replace("\\\n", "").split()[2:]).split())
    for part in shown.split("..."):
        assert " ".join(part.split()) in printed
    monkeypatch.setitem(sys.modules, "sqlmetrics", sqlmetrics)
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], names := {})
    assert len(names["segments"]) == 8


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
            [sys.executable, "-m", "sqlmetrics", "report", tmp_path / "a.db", *SCORES],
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
