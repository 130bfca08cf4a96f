"""The plugin's "Evaluate" form and its reports, in headless Chromium."""

import sqlite3
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import install_in, serving
from pages import PHONE, address, card, fetch, picture_widths, right_edge, set_width, table
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import url_changes
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait
from sklearn import metrics

from tools.project import ROOT, SQLITE_LIBRARY

ODD = "<b>\"it's\" & ?</b>"
ODD_TABLE = ODD.replace('"', "")  # Datasette cannot show a table with that quote in its name
ANIMALS = np.array(["bird", "cat", "dog"])


def made_up_rows(n=600):
    random = np.random.default_rng(7)
    y, species = random.integers(2, size=n), random.integers(3, size=n)
    p, q = (1 / (1 + np.exp(1 - 2 * y + random.normal(0, noise, n))) for noise in (1.5, 2.5))
    price = random.gamma(5, 2, n)
    rows = pd.DataFrame({
        "y": y, "p": p, "q": q, "mood": np.where(y, "happy", "sad"),
        "guessed_mood": np.where(p > 0.5, "happy", "sad"), "sure": np.maximum(p, 1 - p),
        "species": ANIMALS[species], "price": price, "old": price + random.normal(0, 2, n),
        "correct": (p > 0.5) == y, "bot": np.tile(["small", "large"], n // 2),
        "question": np.arange(n) // 2, "region": np.repeat(["north", "south", "west"], n // 3),
        "w": random.integers(1, 9, n), "status": random.choice(["ok", "fraud", "late", "open"], n),
        "day": pd.date_range("2025-01-06", periods=n, freq="2h").strftime("%Y-%m-%d")})
    for model in "ab":
        odds = np.exp(np.eye(3)[species] * 1.5 + random.normal(size=(n, 3)))
        rows[[f"{model}_{animal}" for animal in ANIMALS]] = odds / odds.sum(1, keepdims=True)
    return rows.assign(guess=ANIMALS[odds.argmax(1)])


ROWS = made_up_rows()
A, B = ([f"{model}_{animal}" for animal in ANIMALS] for model in "ab")
TASKS = {  # what is filled in, the title of a figure, and its value for each model
    "Scores for one class of two": (
        {"Label": "y", "Score": "p", "Score 2": "q"}, "AUC",
        [metrics.roc_auc_score(ROWS.y, ROWS[score]) for score in "pq"]),
    "Predicted classes": (
        {"Label": "species", "Predicted": "guess"}, "MCC",
        [metrics.matthews_corrcoef(ROWS.species, ROWS.guess)]),
    "A probability for each class": (
        {"Label": "species", "Probabilities": A, "Probabilities 2": B}, "Log loss",
        [metrics.log_loss(ROWS.species, ROWS[columns]) for columns in (A, B)]),
    "One class of two, with its confidence": (
        {"Label": "mood", "Predicted": "guessed_mood", "Confidence": "sure", "Positive": "happy"},
        "AUC", [metrics.roc_auc_score(ROWS.y, ROWS.p)]),
    "Predicted numbers": (
        {"Actual": "price", "Forecast": "old"}, "MAE",
        [metrics.mean_absolute_error(ROWS.price, ROWS.old)]),
    "Graded answers": (
        {"Value": "correct", "Model": "bot", "Item": "question"}, "Mean",
        list(ROWS.groupby("bot").correct.mean()))}


@pytest.fixture(scope="module")
def mine(datasette, tmp_path_factory):
    folder = tmp_path_factory.mktemp("mine")
    quoted = '"' + ODD.replace('"', '""') + '"'
    with sqlite3.connect(folder / "mine.db") as db:
        ROWS.to_sql("rows", db, index=False)
        db.execute("CREATE VIEW earlier AS SELECT y, q AS p, region FROM rows")
        db.execute("CREATE VIEW unlabelled AS SELECT p / 2 AS p, region FROM rows")
        db.execute(f"CREATE VIEW [{ODD_TABLE}] AS "
                   f"SELECT mood AS y, p, '<b>x</b>' AS {quoted} FROM rows")
    with serving(datasette, folder / "mine.db", "--setting", "sql_time_limit_ms", "30000", "--port",
                 env=install_in(folder)) as url:
        yield url


def go(browser, element):
    before = browser.current_url
    element.click()
    WebDriverWait(browser, 60).until(url_changes(before))


def open_form(browser, table_page):
    browser.get(table_page)
    browser.find_element(By.CSS_SELECTOR, ".actions-menu-links summary").click()
    [link] = browser.find_elements(By.LINK_TEXT, "Evaluate")
    go(browser, link)


def submit(browser, choices):
    """Finds each field by its title, as a visitor does."""
    browser.execute_script("document.querySelectorAll('details').forEach(each => each.open = true)")
    for title, choice in choices.items():
        holder = browser.find_element(By.XPATH, f"//*[label='{title}' or legend='{title}']")
        if isinstance(choice, list):
            for column in choice:
                holder.find_element(By.CSS_SELECTOR, f"[value={column}]").click()
        elif menus := holder.find_elements(By.TAG_NAME, "select"):
            Select(menus[0]).select_by_value(choice)
        else:
            holder.find_element(By.CSS_SELECTOR, "input, textarea").send_keys(choice)
    go(browser, browser.find_element(By.TAG_NAME, "button"))


def figures(browser, title):
    return sorted(map(float, card(browser.page_source, title)))


def is_on_screen(browser, selector):
    return browser.execute_script(
        "const box = document.querySelector(arguments[0]).getBoundingClientRect();"
        "return box.top >= 0 && box.bottom <= innerHeight && box.height > 0", selector)


@pytest.mark.parametrize("width", [1200, PHONE])
@pytest.mark.parametrize("task", TASKS)
def test_each_task_from_its_form(browser, mine, task, width):
    choices, title, expected = TASKS[task]
    set_width(browser, width)
    open_form(browser, f"{mine}/mine/rows?_size=1")
    assert [link.text for link in browser.find_elements(By.CSS_SELECTOR, "nav a")] == list(TASKS)
    go(browser, browser.find_element(By.LINK_TEXT, task))
    assert not browser.find_elements(By.CSS_SELECTOR, "[role=alert]")
    assert right_edge(browser, "main *") <= width
    assert browser.execute_script(
        "return [...document.querySelectorAll('select, textarea, [type=text], fieldset')].every("
        "field => document.getElementById(field.getAttribute('aria-describedby')).textContent)")

    submit(browser, {**choices, "By": ["region"]})
    assert figures(browser, title) == pytest.approx(sorted(expected), abs=0.005)
    assert is_on_screen(browser, ".findings li") and "north" in browser.page_source
    assert min(picture_widths(browser)) > 300 and right_edge(browser, "main *") <= width


def test_the_form_has_every_option_of_the_command_that_names_no_file(browser, mine):
    browser.get(f"{mine}/-/evaluate?database=mine&table=rows")
    names = set()
    for task in TASKS:
        go(browser, browser.find_element(By.LINK_TEXT, task))
        names |= set(browser.execute_script(
            "return [...document.querySelectorAll('form [name]:not([type=hidden])')]"
            ".map(field => field.name)"))
    assert names == set(
        "label score predicted probabilities probabilities2 confidence actual forecast value model "
        "item positive negative threshold by by_code weight cluster where time every "
        "reference require".split())


def test_the_options_reach_the_report_and_stay_in_the_form(browser, mine):
    open_form(browser, f"{mine}/mine/rows?region__not=west")
    submit(browser, {"Label": "status", "Score": "p", "Positive": "fraud", "Negative": "ok\nlate",
                     "Weight": "w", "Cluster": "question", "Where": "price > 6"})
    rows = ROWS.query("region != 'west' and status != 'open' and price > 6")
    expected = [metrics.roc_auc_score(rows.status == "fraud", rows[score], sample_weight=rows.w)
                for score in "pq"]
    assert figures(browser, "AUC") == pytest.approx(expected[:1], abs=0.0005)
    submit(browser, {"Score 2": "q"})
    assert figures(browser, "AUC") == pytest.approx(sorted(expected), abs=0.0005)

    browser.find_element(By.TAG_NAME, "summary").click()
    go(browser, browser.find_element(By.LINK_TEXT, "Predicted numbers"))
    submit(browser, {"Actual": "price", "Forecast": "old"})
    rows = ROWS.query("region != 'west' and price > 6")
    assert figures(browser, "MAE") == pytest.approx(
        [metrics.mean_absolute_error(rows.price, rows.old, sample_weight=rows.w)], abs=0.005)


def test_periods(browser, mine):
    set_width(browser, PHONE)
    open_form(browser, f"{mine}/mine/rows")
    submit(browser, {"Label": "y", "Score": "p", "Time": "day", "Every": "month"})
    text = browser.find_element(By.TAG_NAME, "main").text
    for month, rows in ROWS.groupby(ROWS.day.str[:7]):
        assert f"{metrics.roc_auc_score(rows.y, rows.p):.3f}" in text.rpartition(month)[2][:80]
    assert right_edge(browser, "main *") <= PHONE


def test_a_reference_is_filtered_alike_and_rules_are_judged(browser, mine):
    set_width(browser, PHONE)
    open_form(browser, f"{mine}/mine/rows?region=north")
    submit(browser, {"Label": "y", "Score": "p", "Reference": "earlier",
                     "Require": "'roc_auc >= 0.5'\nroc_auc >= 0.99"})
    rows = ROWS.query("region == 'north'")
    before, after = (f"{metrics.roc_auc_score(rows.y, rows[score]):.3f}" for score in "qp")
    findings = browser.find_element(By.CLASS_NAME, "findings").text
    assert f"{before} in the reference to {after}" in findings
    assert f"Of the 2 rules, 'roc_auc >= 0.99' ({after}) failed." in findings
    assert right_edge(browser, "main *") <= PHONE


def test_drift_needs_no_label(browser, mine):
    open_form(browser, f"{mine}/mine/unlabelled")
    submit(browser, {"Score": "p", "Reference": "rows"})
    assert "moved" in browser.find_element(By.CSS_SELECTOR, "table mark").text


def test_from_a_filtered_table_to_a_report_that_can_be_shared(browser, site):
    table_page = f"{site}/demo/predictions?plan=deductible&diseases__gt=5&_sort=score"
    open_form(browser, table_page)
    submit(browser, {"Label": "label", "Score": "score", "Threshold": "0.1", "By": ["health"]})
    shared = browser.current_url
    browser.get("about:blank")
    browser.get(shared)
    rows = pd.read_csv(ROOT / "sql/demo/predictions.csv").query(
        "plan == 'deductible' and diseases > 5")
    shown = {line["Segment"].partition(" weak")[0]: (line["AUC"][:5], line["Recall"][:5])
             for line in table(browser, ".segments table") if "AUC" in line}
    assert shown == {name: (f"{metrics.roc_auc_score(group.label, group.score):.3f}",
                            f"{metrics.recall_score(group.label, group.score >= 0.1):.3f}")
                     for name, group in [*rows.groupby("health"), ("All rows", rows)]}
    assert 'where diseases > 5 and plan = "deductible"' in browser.find_element(
        By.CLASS_NAME, "rows").text
    go(browser, browser.find_element(By.LINK_TEXT, "Back to the rows"))
    assert browser.current_url == table_page


def test_an_error_is_in_sight_and_names_stay_text(browser, mine):
    set_width(browser, PHONE)
    browser.get(address(mine, ODD_TABLE, by=ODD))
    submit(browser, {"Threshold": "0.5"})
    assert is_on_screen(browser, "[role=alert]")
    focused = WebDriverWait(browser, 10).until(
        lambda _: browser.find_element(By.CSS_SELECTOR, "[role=alert]:focus"))
    assert "“Positive”" in focused.text
    submit(browser, {"Positive": "happy"})
    assert figures(browser, "AUC") == [round(metrics.roc_auc_score(ROWS.y, ROWS.p), 3)]
    assert "<b>x</b>" in [line["Segment"] for line in table(browser, ".segments table")]
    assert not browser.find_elements(By.TAG_NAME, "b")


@pytest.mark.parametrize("fields, message", [
    ({"task": "probabilities"}, "Choose a column for Probabilities."),
    ({"filter": "region=east"}, "No row meets the filter."),
    ({"filter": "région=north"}, "The filter names &#39;région&#39;"),
    ({"filter": "region__in=[north"}, "The filter cannot be read"),
    ({"filter": f"w__gt={10 ** 30}"}, "too large"),
    ({"filter": "_where=price >"}, "incomplete input"),
    ({"where": "cost > 1"}, "In “Where”: no such column: cost"),
    ({"label": ""}, "Choose a column for Label."),
    ({"reference": "earlier", "filter": "w=1"}, "In the reference"),
    ({"threshold": "high"}, "must be a number"),
    ({"by": "gone"}, "There is no column &#39;gone&#39;")])
def test_a_slip_is_explained_beside_the_form(mine, fields, message):
    status, page = fetch(address(mine, "rows", **fields))
    assert status == 400 and "<form" in page
    assert message in page.partition('role="alert"')[2].partition("</p>")[0]


def test_an_address_needs_no_task(mine):
    _, page = fetch(f"{mine}/-/evaluate?database=mine&table=rows&label=species&predicted=guess")
    assert card(page, "MCC") == [f"{metrics.matthews_corrcoef(ROWS.species, ROWS.guess):.3f}"]


@pytest.mark.parametrize("cause", ["the library", "Python"])
def test_datasette_starts_where_the_extension_cannot_load(serve, cause, capfd):
    with sqlite3.connect("mine.db") as db:
        ROWS.to_sql("rows", db)
    if cause == "the library":
        Path("sqlmetrics", SQLITE_LIBRARY.name).write_text("for another system")
    else:
        with open("sqlmetrics/__init__.py", "a") as loader:
            loader.write("\n_METHODS.clear()\n")
    site = serve("mine.db")
    assert fetch(f"{site}/mine/rows")[0] == 200
    assert "extension is not loaded" in fetch(address(site, "rows"))[1]
    assert capfd.readouterr().err.count("SQL functions are not available") == 1
